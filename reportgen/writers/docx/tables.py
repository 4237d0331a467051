"""APA tables: horizontal rules, repeated headers, and numbers aligned on the decimal mark."""

from typing import NamedTuple

from reportgen.document.blocks import Cell, Table
from reportgen.writers import columns as layout
from reportgen.writers.docx.inlines import Runs
from reportgen.writers.docx.markup import paragraph, w
from reportgen.writers.docx.styles import Styles

SPACER = paragraph("Spacer")
_RULE = w("bottom", val="single", sz=4, space=0, color="auto")


def grid(style: str, widths: list[int], rows: str, indent: int = 0, padding: int = 0) -> str:
    properties = w(
        "tblPr",
        w("tblStyle", val=style),
        w("tblW", w=sum(widths), type="dxa"),
        w("tblInd", w=indent, type="dxa"),
        w("tblLayout", type="fixed"),
        w("tblCellMar", w("left", w=padding, type="dxa"), w("right", w=padding, type="dxa")),
    )
    return w("tbl", properties, w("tblGrid", *(w("gridCol", w=width) for width in widths)), rows)


class _Fit(NamedTuple):
    style: str
    em: float  # twips
    width: int


class TableWriter:
    def __init__(self, table: Table, runs: Runs, styles: Styles) -> None:
        self._table = table
        self._runs = runs
        self._sizes = styles.table_sizes
        self._ruler = layout.Ruler(styles.font, runs.decimal, lambda tex: runs.formulas[tex].width)
        self._columns = layout.columns_of(table, self._ruler)

    def _fit(self, width: int) -> _Fit:
        """The largest text at which the table fits, or else the smallest."""
        fits = [_Fit(style, 20 * size, width) for style, size in self._sizes.items()]
        least = sum(column.least for column in self._columns)
        return next((fit for fit in fits if least * fit.em <= width), fits[-1])

    def is_cramped(self, width: int) -> bool:
        """Whether it would need the smallest text, which we keep for a page on its side."""
        return self._fit(width).style == list(self._sizes)[-1]

    def markup(self, width: int, indent: int) -> str:
        fit = self._fit(width)
        parts = layout.in_parts(self._columns, width / fit.em)
        return paragraph("TableGap").join(self._part(part, fit, indent) for part in parts)

    def _part(self, part: list[int], fit: _Fit, indent: int) -> str:
        shares = layout.shared_out([self._columns[index] for index in part], fit.width / fit.em)
        widths = {index: int(share * fit.em) for index, share in zip(part, shares, strict=True)}
        table = self._table
        rows = table.head + table.body
        has_notes = bool(table.caption and table.caption.notes)
        markup = ""
        for number, row in enumerate(rows):
            in_head = number < len(table.head)
            below = len(rows) - 1 - number
            # A short table stays on one page; a long one leaves no row alone at either end.
            keep = (below > 0 or has_notes) and (
                not layout.is_long(table)
                or number <= len(table.head)
                or below < 2
                or len(row) == 1 < row[0].span
            )
            cells = "".join(
                self._cell(cell, start, widths, fit, number, keep)
                for start, cell in layout.cells_in(row, part, len(self._columns))
            )
            markup += w("tr", w("trPr", w("cantSplit"), w("tblHeader") if in_head else ""), cells)
        padding = int(layout.PADDING * fit.em)
        return grid("APATable", list(widths.values()), markup, indent, padding)

    def _cell(
        self, cell: Cell, start: int, widths: dict[int, int], fit: _Fit, row: int, keep: bool
    ) -> str:
        width = sum([width for index, width in widths.items() if index >= start][: cell.span])
        head_rows = len(self._table.head)
        alignment: str = self._table.alignments[start]
        indent, border = layout.INDENT * cell.indent, ""
        if row < head_rows and cell.span > 1:
            alignment = "center"
            # On the paragraph, so that the rules under two spanners don't run together.
            border = w("pBdr", _RULE) if cell.children and row < head_rows - 1 else ""
        elif cell.span == len(widths) > 1:  # a heading among the rows
            alignment = "left"
        elif alignment == "decimal":
            offset = self._offset(cell, start, width / fit.em) if row >= head_rows else None
            alignment, indent = ("center", indent) if offset is None else ("left", offset)
        properties = w(
            "tcPr",
            w("tcW", w=width, type="dxa"),
            w("gridSpan", val=cell.span) if cell.span > 1 else "",
            w("tcBorders", _RULE) if row == head_rows - 1 else "",
            w("vAlign", val="bottom") if row < head_rows else "",
        )
        position = w("ind", left=round(indent * fit.em)) if indent else ""
        position += w("jc", val=alignment)
        runs = self._runs.of(cell.children)
        return w("tc", properties, paragraph(fit.style, runs, keep=keep, layout=border + position))

    def _offset(self, cell: Cell, index: int, width: float) -> float | None:
        """The indent, in em, that puts a number's decimal mark in line with its column's.

        A decimal tab would follow the reader's Windows settings, not the document's mark.
        """
        column, whole_part = self._columns[index], self._ruler.measure(cell).whole_part
        free = width - 2 * layout.PADDING - column.before_mark - column.after_mark
        if whole_part is None or cell.span > 1 or free < 0:
            return None
        return free / 2 + column.before_mark - whole_part
