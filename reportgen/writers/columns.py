"""How wide a table's columns are, and where its numbers stand in them. Lengths are in em."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from reportgen.document import inlines as tree
from reportgen.document.blocks import Cell, Table
from reportgen.locale.cjk import is_cjk
from reportgen.writers import fonts

PADDING = 0.3  # on each side of a cell
INDENT = 1.0
_MOST_ROWS_UNBROKEN = 18
_SLACK = 0.25  # for a font a little wider than we measured
_CUSHION = 0.3  # of a number's width, so that a substitute font doesn't break it in two
_UNWRAPPED = 8.0  # a label shorter than this isn't worth wrapping
_LONGEST_WORD = 16.0  # Word breaks a longer one
# We measure in a font with Times' widths, and scale by the width of a font's digits.
_SCALES = {"times": 1.0, "liberation serif": 1.0, "calibri": 1.02, "mincho": 1.0, "verdana": 1.28}
_USUAL_SCALE = 1.12


class Ruler(NamedTuple):
    font: str
    decimal: str
    formula_width: Callable[[str], float]

    def _widths(self, nodes: list[tree.Inline], scale: float) -> Iterator[tuple[str, float]]:
        for node in nodes:
            match node:
                case tree.Text(text):
                    yield from ((c, 1 if is_cjk(c) else scale * _advance(c)) for c in text)
                case tree.Code(text):
                    yield from ((c, 0.55) for c in text)
                case tree.Math(tex):
                    yield "x", self.formula_width(tex)
                case tree.NoteMark() | tree.LineBreak():
                    yield (" " if isinstance(node, tree.LineBreak) else "*"), 0.4
                case tree.Sub(children) | tree.Sup(children):
                    yield from (("*", width) for _, width in self._widths(children, scale * 0.67))
                case tree.Parent(children):
                    yield from self._widths(children, scale)

    def measure(self, cell: Cell) -> "Extent":
        name = self.font.lower()
        scale = next((scale for key, scale in _SCALES.items() if key in name), _USUAL_SCALE)
        characters = list(self._widths(cell.children, scale))
        text = "".join(character for character, _ in characters)

        def width(start: int, end: int) -> float:
            return sum(advance for _, advance in characters[start:end])

        words = re.finditer(r"[^ \u2e80-\U0003ffff]+|[^ ]", text)
        longest = max((width(*word.span()) for word in words), default=0)
        grouping = r"[\s,]" if self.decimal == "." else r"\s"
        number = re.match(rf"[\s\[(<>≤≥=≈+−-]*(?:\d+(?:{grouping}\d{{3}})*|(?=[.,]\d))", text)
        indent = INDENT * cell.indent
        whole = width(0, number.end()) if number else None
        return Extent(indent + width(0, len(text)), indent + min(longest, _LONGEST_WORD), whole)


class Extent(NamedTuple):
    full: float
    longest_word: float
    whole_part: float | None  # up to the decimal mark, if the cell starts with a number


class Column(NamedTuple):
    least: float
    natural: float
    before_mark: float = 0
    after_mark: float = 0


@cache
def _advance(character: str) -> float:
    if character in "−+<>=":  # STIX draws these wider than Times does
        return 0.564
    times = fonts.TIMES[0]
    return fonts.advance(times, character) if fonts.glyph_of(times, character) else 0.6


def is_long(table: Table) -> bool:
    """Whether it may run on to another page."""
    return len(table.body) > _MOST_ROWS_UNBROKEN


def _placed(row: list[Cell]) -> Iterator[tuple[int, Cell]]:
    """Each cell with the column that it starts in."""
    column = 0
    for cell in row:
        yield column, cell
        column += cell.span


def columns_of(table: Table, ruler: Ruler) -> list[Column]:
    heads: list[list[Extent]] = [[] for _ in table.alignments]
    bodies: list[list[Extent]] = [[] for _ in table.alignments]
    spanners = []
    for rows, extents in ((table.head, heads), (table.body, bodies)):
        for row in rows:
            for index, cell in _placed(row):
                if cell.span == 1:
                    extents[index].append(ruler.measure(cell))
                else:
                    spanners.append((range(index, index + cell.span), ruler.measure(cell)))
    columns = [
        _column(head, body, alignment == "decimal")
        for head, body, alignment in zip(heads, bodies, table.alignments, strict=True)
    ]
    for spanned, extent in spanners:
        lack = extent.longest_word + 2 * PADDING - sum(columns[index].least for index in spanned)
        for index in spanned if lack > 0 else ():
            least = columns[index].least + lack / len(spanned)
            natural = max(least, columns[index].natural)
            columns[index] = columns[index]._replace(least=least, natural=natural)
    return columns


def _column(head: list[Extent], body: list[Extent], decimal: bool) -> Column:
    before = after = least = 0.0
    for cell in body:
        if decimal and cell.whole_part is not None:
            before, after = max(before, cell.whole_part), max(after, cell.full - cell.whole_part)
        # Three lines at most, or two where it's short.
        least = max(least, cell.longest_word, min(cell.full, _UNWRAPPED), min(cell.full / 2.5, 12))
    least = max(least, min(before + after, _LONGEST_WORD), *(cell.longest_word for cell in head))
    natural = max([least, *(cell.full for cell in body + head)])
    margins = 2 * PADDING + _SLACK
    return Column(least + margins, natural + margins, before, after)


def shared_out(columns: list[Column], room: float) -> list[float]:
    """Widths that fill `room`. Numbers get their cushion before any label is unwrapped."""
    least = [column.least for column in columns]
    cushioned = [c.least + _CUSHION * (c.before_mark + c.after_mark) for c in columns]
    natural = [max(width, c.natural) for width, c in zip(cushioned, columns, strict=True)]
    steps = [[0.0] * len(columns), least, cushioned, natural, [width + room for width in natural]]
    low, high = next(pair for pair in pairwise(steps) if sum(pair[1]) >= room)
    share = (room - sum(low)) / (sum(high) - sum(low))
    return [start + share * (end - start) for start, end in zip(low, high, strict=True)]


def in_parts(columns: list[Column], room: float) -> list[list[int]]:
    """The columns of each part of a table that's too wide. Every part repeats the first."""
    parts = [[0]]
    for index in range(1, len(columns)):
        used = sum(columns[taken].least for taken in parts[-1])
        if len(parts[-1]) > 1 and used + columns[index].least > room + 1e-6:
            parts.append([0])
        parts[-1].append(index)
    return parts


def cells_in(row: list[Cell], part: list[int], columns: int) -> list[tuple[int, Cell]]:
    """The row cut down to the columns of `part`, and filled up where it ends early."""
    lacking = columns - sum(cell.span for cell in row)
    cells = []
    for start, cell in _placed(row + [Cell([])] * lacking):
        if shown := [index for index in part if start <= index < start + cell.span]:
            cells.append((shown[0], replace(cell, span=len(shown))))
    return cells
