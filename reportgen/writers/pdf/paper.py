"""HTML for paper: notes at the foot of the page, every tab in view, tables that fit."""

import math
import re
from collections.abc import Iterable, Mapping
from html import escape

from msgspec.structs import replace

from reportgen.diagnostics import error
from reportgen.document.blocks import (
    Cell,
    CodeBlock,
    Download,
    Equation,
    Figure,
    Paragraph,
    Table,
    Tabs,
    runs,
    walk,
)
from reportgen.document.inlines import Inline, Span, plain
from reportgen.document.page import Document
from reportgen.locale.cjk import is_cjk
from reportgen.writers import columns as layout
from reportgen.writers.artwork import Artwork, Tex
from reportgen.writers.figures.palette import PRINT_SCALE
from reportgen.writers.html.markup import Markup
from reportgen.writers.pdf.font_faces import with_own_fonts

# Two Japanese marks in a row share their blank half (JIS X 4051). Browsers see to that themselves.
_CROWDED = re.compile(r"[）」』、。，．](?=(?:</?[a-z][^>]*>)*[）」』、。，．（「『])(?![^<]*>)")
# Pango lets a space at the end of a run hang past the margin, and WeasyPrint then breaks the line
# at the run's first word.
_SPACE_LAST = re.compile(r"(?<![^>])([^<>]*[^<>\s])([ \u00a0])(?=<[a-z])")
# Pango would break .05 after its point.
_BARE_FRACTION = re.compile(r"(?<![\w.])\.\d+")
# A number, a symbol or a relation, with its brackets and punctuation.
_SHORT_WORD = re.compile(r"[(\[]?(?:−?[\d.,]*\d%?|[A-Za-zα-ω²]{1,6}(?:\(\d+\))?|[=<>])?[)\].,;]*")
_POINTS_PER_MM = 72 / 25.4
_SMALLEST_TYPE = 8.0  # points
_NOTE_TYPE, _NOTE_LEADING = 0.83, 1.55  # as in print.css, at most
_USUAL_LINES = {Equation: 3, Figure: 20}  # of a note's text
_TAG_ROOM = 6  # em, for an equation's number and as much on the other side


def is_set_in_times(document: Document) -> bool:
    font = document.print.font.lower()
    return font in ("times", "times new roman") if font else document.layout == "appendix"


class PaperMarkup(Markup):
    def __init__(self, document: Document, artwork: Artwork, words: Mapping[str, str]) -> None:
        super().__init__(document, artwork, words)
        self.marked: set[int] = set()
        self.images: dict[str, str] = {}  # the address that the HTML gives to each SVG

    def body(self) -> str:
        html = self.blocks(self.document.blocks)
        return _CROWDED.sub(r'<span class="rg-half">\g<0></span>', html)

    def inlines(self, nodes: Iterable[Inline]) -> str:
        return _SPACE_LAST.sub(_with_space_apart, super().inlines(nodes))

    def text(self, text: str) -> str:
        return _BARE_FRACTION.sub(r'<span class="rg-value">\g<0></span>', super().text(text))

    def span(self, span: Span) -> str:
        """WeasyPrint's time goes by the number of elements, and most values need none."""
        is_whole = span.role == "value" and _is_one_word(plain(span.children))
        return self.inlines(span.children) if is_whole else super().span(span)

    def formula(self, tex: Tex) -> str:
        formula = self.typeset(tex)
        room = self._text_width() / self.document.print.font_size - _TAG_ROOM * tex.display
        scale = min(1, room / formula.width) if formula.width else 1
        lengths = {
            "width": formula.width,
            "height": formula.height + formula.depth,
            "vertical-align": -formula.depth,
        }
        style = ";".join(f"{name}:{length * scale:.3f}em" for name, length in lengths.items())
        return self._image(formula.svg, tex.tex, style)

    def note_mark(self, number: int) -> str:
        if number in self.marked:
            return f"<sup>{number}</sup>"
        self.marked.add(number)
        self._check_room(number)
        blocks, lead = self.document.notes[number - 1], ""
        if blocks and isinstance(first := blocks[0], Paragraph):  # it runs on from the number
            blocks, lead = blocks[1:], self.inlines(first.children)
        html = lead + self.blocks(blocks)
        # In a <span>, a list or an equation would end the paragraph and stay in the text.
        return f'<object class="rg-footnote" data-number="{number}">{html}</object>'

    def _check_room(self, number: int) -> None:
        """WeasyPrint doesn't continue a note on the next page: it cuts off what doesn't fit."""
        setup, nodes = self.document.print, walk(self.document.notes[number - 1])
        lines = sum(_USUAL_LINES.get(type(node), 0) for node in nodes)
        lines += sum(node.text.count("\n") + 1 for node in nodes if isinstance(node, CodeBlock))
        size = setup.font_size * _NOTE_TYPE
        for run in runs(nodes):
            width = sum(1 if is_cjk(character) else 0.5 for character in plain(run))
            lines += math.ceil(width * size / self._text_width())
        top, _, bottom, _ = setup.margins
        if lines * size * _NOTE_LEADING > (setup.paper[1] - top - bottom) * _POINTS_PER_MM:
            message = f"note {number} is longer than a page of the PDF"
            raise error(message, hint="shorten it, or move its text into the body")

    def drawing(self, svg: str, alt: str) -> str:
        width = float(svg.partition('width="')[2].partition("pt")[0])
        return self._image(with_own_fonts(svg), alt, f"width:{width * PRINT_SCALE:.1f}pt")

    def _image(self, svg: str, alt: str, style: str) -> str:
        url = self.images.setdefault(svg, f"image:{len(self.images)}")
        return f'<img src="{url}" alt="{escape(alt)}" style="{style}">'

    def table(self, table: Table) -> str:
        font = "Times" if is_set_in_times(self.document) else self.document.print.font
        ruler = layout.Ruler(
            font, self.document.decimal, lambda tex: self.typeset(Tex(tex, False)).width
        )
        columns = layout.columns_of(table, ruler)
        size, turned = self._fit(sum(column.least for column in columns))
        room = self._text_width(turned) / size
        classes = "rg-table" + " rg-turned" * turned + " rg-long" * layout.is_long(table)
        parts, html = layout.in_parts(columns, room), ""
        for part in parts:
            caption = table.caption
            if caption and part is not parts[0]:
                number = f"{caption.number} ({self.words['ui.continued']})"
                caption = replace(caption, id="", number=number)
            if caption and part is not parts[-1]:
                caption = replace(caption, notes=[])
            widths = layout.shared_out([columns[index] for index in part], room)
            shares = "".join(f'<col style="width:{100 * width / room:.2f}%">' for width in widths)
            rows = self.rows(_cut(table, part))
            grid = f'<table style="font-size:{size:g}pt">{shares}{rows}</table>'
            html += self.captioned(classes, caption, grid)
        return html

    def _fit(self, least_width: float) -> tuple[float, bool]:
        """The size of type for a table so many em wide, and whether its page is turned."""
        largest = max(_SMALLEST_TYPE, min(self.document.print.font_size - 1.5, 11))
        for turned in (False, True):
            size = min(largest, math.floor(2 * self._text_width(turned) / least_width) / 2)
            if size >= _SMALLEST_TYPE:
                return size, turned
        return _SMALLEST_TYPE, True

    def _text_width(self, turned: bool = False) -> float:
        """In points."""
        _, right, _, left = self.document.print.margins
        return (self.document.print.paper[turned] - left - right) * _POINTS_PER_MM

    def tabs(self, tabs: Tabs) -> str:
        return self.panels(tabs)

    def download(self, download: Download) -> str:
        return ""


def _is_one_word(text: str) -> bool:
    """Whether it surely holds no place to break a line or to hyphenate."""
    return all(map(_SHORT_WORD.fullmatch, text.split("\u00a0")))


def _with_space_apart(run: re.Match[str]) -> str:
    return run[0] if _is_one_word(run[1]) else f"{run[1]}<span>{run[2]}</span>"


def _cut(table: Table, part: list[int]) -> Table:
    def rows(whole: list[list[Cell]]) -> list[list[Cell]]:
        count = len(table.alignments)
        return [[cell for _, cell in layout.cells_in(row, part, count)] for row in whole]

    return Table([table.alignments[index] for index in part], rows(table.head), rows(table.body))
