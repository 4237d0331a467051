"""A table's rows as HTML, with its numbers aligned on the decimal mark."""

import re
from collections.abc import Callable, Iterable

from reportgen.document.blocks import Cell, Table
from reportgen.document.inlines import Inline, plain

# In widths of a digit. We don't know the reader's font, and these are close enough for any.
_WIDTHS = {".": 0.5, ",": 0.5, "*": 0.85, "%": 1.6, "\u00a0": 0.45, "\u202f": 0.3, "−": 1.05}


def grid(table: Table, decimal: str, html_of: Callable[[Iterable[Inline]], str]) -> str:
    """The table's head and body."""
    width = len(table.alignments)
    head = body = ""
    for row in table.head:
        sides = table.alignments if row is table.head[-1] else ["spanner"] * len(row)
        cells = (
            _head_cell(html_of(c.children), c.span, s) for c, s in zip(row, sides, strict=True)
        )
        head += f"<tr>{''.join(cells)}</tr>"
    full = [row for row in table.body if len(row) == width]
    shifts = [iter(_shifts([row[index] for row in full], decimal)) for index in range(width)]
    for row in table.body:
        if len(row) < width:
            heading = f'<th colspan="{width}" scope="colgroup">{html_of(row[0].children)}</th>'
            body += f'<tr class="rg-group">{heading}</tr>'
            continue
        body += "<tr>"
        for index, (cell, side) in enumerate(zip(row, table.alignments, strict=True)):
            html, shift = html_of(cell.children), next(shifts[index])
            tag, scope = ("th", ' scope="row"') if index == 0 and html else ("td", "")
            attributes = f'{scope} class="rg-{side}{" rg-indent" * cell.indent}"'
            if side == "decimal" and html and abs(shift) > 0.05:
                attributes += f' style="text-indent:{shift:.2g}ch"'
            body += f"<{tag}{attributes}>{html}</{tag}>"
        body += "</tr>"
    return f"<thead>{head}</thead><tbody>{body}</tbody>"


def _head_cell(html: str, span: int, side: str) -> str:
    columns = f' colspan="{span}"' if span > 1 else ""
    return f'<th scope="col" class="rg-{side}"{columns}>{html}</th>' if html else "<td></td>"


def _shifts(cells: list[Cell], decimal: str) -> list[float]:
    """The indent that puts each centred cell's decimal mark in line."""
    sides = []
    for cell in cells:
        text = plain(cell.children)
        mark = re.search(rf"{re.escape(decimal)}\d|[%*]| \(|$", text)
        assert mark
        halves = text[: mark.start()], text[mark.start() :]
        sides.append([sum(_WIDTHS.get(character, 1) for character in half) for half in halves])
    before, after = (max((side[half] for side in sides), default=0) for half in (0, 1))
    return [(before - whole) - (after - rest) for whole, rest in sides]
