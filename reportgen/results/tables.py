"""Tables as data. One place lays them out."""

from reportgen.results.values import Fact, Message, Number, Value


class Marked(Fact, frozen=True):
    """A number in a cell, with significance stars or in bold."""

    number: Number
    stars: int = 0
    bold: bool = False


def stars(p: float) -> int:
    return sum(p < level for level in (0.05, 0.01, 0.001))


class Column(Fact, frozen=True):
    key: str  # its name in a declared table's `columns`
    head: Value
    spanner: Value | None = None  # neighbours with an equal spanner share one head above theirs
    numeric: bool = True  # aligned on the decimal mark; otherwise flush left
    optional: bool = False  # shown only in a declared table that asks for it


class Row(Fact, frozen=True):
    """A row with a single cell is a heading across the table. None leaves a cell empty."""

    cells: tuple[Value | Marked | None, ...]
    indent: bool = False


class Table(Fact, frozen=True):
    """The first column names the rows."""

    title: Message
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    notes: tuple[Message, ...] = ()
