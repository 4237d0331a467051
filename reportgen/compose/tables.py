"""Lays out a table of results as APA has it."""

from itertools import groupby
from typing import TypeGuard

from msgspec.structs import replace

from reportgen.compose.operands import Quantity
from reportgen.compose.printing import capitalised
from reportgen.compose.prose import Prose
from reportgen.diagnostics import nearest
from reportgen.document import blocks
from reportgen.document.blocks import Alignment, Caption, Cell
from reportgen.document.inlines import Inline, Strong, Text, plain
from reportgen.locale.numbers import format_number
from reportgen.results.statistics import STATISTICS
from reportgen.results.tables import Column, Marked, Row, Table
from reportgen.results.values import Interval, Message, Number, Symbol, Value
from reportgen.spec.exhibits import FigureSpec, TableSpec


def caption(
    prose: Prose,
    identifier: str,
    title: Message,
    notes: tuple[Message, ...],
    declared: TableSpec | FigureSpec | None,
) -> Caption:
    words = prose.line(declared.caption) if declared else []
    own = prose.line(declared.note if declared else None)
    note = prose.printer.running_on([prose.printer.sentences(notes), own])
    lines = [prose.say("page.note", text=note)] if note else []
    return Caption(identifier, "", "", capitalised(words or prose.printer.inlines(title)), lines)


def lay_out(
    prose: Prose, table: Table, identifier: str, declared: TableSpec | None = None
) -> blocks.Table:
    table = _with_columns(table, declared)
    digits = _percent_digits(table)
    return blocks.Table(
        [_alignment(table, index) for index in range(len(table.columns))],
        _head(prose, table.columns),
        [_row(prose, row, len(table.columns), digits) for row in table.rows],
        caption(prose, identifier, table.title, table.notes, declared),
    )


def _with_columns(table: Table, declared: TableSpec | None) -> Table:
    """The first column, which names the rows, and those asked for."""
    kept = [index for index, column in enumerate(table.columns) if not column.optional]
    if declared and declared.columns:
        positions = {column.key: index for index, column in enumerate(table.columns)}
        for key in declared.columns:
            if key not in positions:
                raise key.error(f"no column '{key}' in {declared.origin}", nearest(key, positions))
        kept = list(dict.fromkeys([0, *(positions[key] for key in declared.columns)]))
    rows = [
        replace(row, cells=tuple(row.cells[index] for index in kept)) if len(row.cells) > 1 else row
        for row in table.rows
    ]
    return replace(table, columns=tuple(table.columns[i] for i in kept), rows=tuple(rows))


def _alignment(table: Table, index: int) -> Alignment:
    if index == 0 or not table.columns[index].numeric:
        return "left"
    cells = (row.cells[index] for row in table.rows if len(row.cells) > 1)
    return "center" if any(isinstance(cell, Interval) for cell in cells) else "decimal"


def _head(prose: Prose, columns: tuple[Column, ...]) -> list[list[Cell]]:
    heads = [Cell(_content(prose, column.head)) for column in columns]
    if all(column.spanner is None for column in columns):
        return [heads]
    spanners = []
    for spanner, members in groupby(columns, lambda column: column.spanner):
        width = len(list(members))
        above = [Cell([]) for _ in range(width)]
        spanners += above if spanner is None else [Cell(_content(prose, spanner), width)]
    return [spanners, heads]


def _percent_digits(table: Table) -> int:
    """A table has 80.0% beside 4.7%, and 80% if all are whole."""
    shares = (cell for row in table.rows for cell in row.cells if _is_percent(cell))
    return int(any("." in format_number(share) for share in shares))


def _is_percent(cell: object) -> TypeGuard[Number]:
    return isinstance(cell, Number) and STATISTICS[cell.stat].form == "percent"


def _row(prose: Prose, row: Row, width: int, percent_digits: int) -> list[Cell]:
    padded = (
        Quantity(cell, percent_digits)
        if _is_percent(cell) and "." not in format_number(cell)
        else cell
        for cell in row.cells
    )
    cells = [Cell(_content(prose, cell)) for cell in padded]
    cells[0].indent = row.indent
    cells[0].span = width if len(cells) == 1 else 1
    return cells


def _content(prose: Prose, cell: Value | Marked | Quantity | None) -> list[Inline]:
    if isinstance(cell, Symbol):  # elpd keeps its case
        return prose.printer.inlines(cell)
    if not isinstance(cell, Marked):
        return [] if cell is None else capitalised(prose.printer.inlines(cell))
    shown: list[Inline] = [Text(plain(prose.printer.inlines(cell.number)) + "*" * cell.stars)]
    return [Strong(shown)] if cell.bold else shown
