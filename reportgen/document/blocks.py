"""What a page is made of."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from reportgen.diagnostics import Place
from reportgen.document.inlines import Inline, Parent, Text
from reportgen.results.figures import Panel


class Paragraph(Struct):
    children: list[Inline]


class Heading(Struct):
    level: int  # from 2: the title is level 1
    children: list[Inline]
    id: str
    number: str = ""


class ItemList(Struct):
    items: list[list["Block"]]
    start: int | None = None  # None for bullets


class Box(Struct):
    """Blocks set apart. A "report" is the text that a student copies."""

    role: Literal["quote", "summary", "report", "doubt", "aside"]
    blocks: list["Block"]
    title: list[Inline] = []


class Divider(Struct):
    pass


class CodeBlock(Struct):
    text: str
    language: str = ""


class Tab(Struct):
    """One language's listing, with its recorded output and what `verify` found."""

    label: str
    code: CodeBlock
    output: str = ""
    proof: list[Inline] = []


class Tabs(Struct):
    tabs: list[Tab]
    folded: bool = False


class Equation(Struct):
    tex: str
    id: str = ""
    number: str = ""  # without its brackets
    place: Place | None = None


class Caption(Struct):
    """APA's parts: "Table 1" in bold above the italic title, and notes below."""

    id: str
    name: str  # "Tabela ", with its space if it takes one
    number: str  # "A1"
    title: list[Inline]
    notes: list[list[Inline]] = []


class Cell(Struct):
    children: list[Inline]
    span: int = 1
    indent: bool = False


Alignment: TypeAlias = Literal["left", "center", "right", "decimal"]


class Table(Struct):
    """A body row's first cell names the row; a cell that spans all columns is a heading."""

    alignments: list[Alignment]
    head: list[list[Cell]]
    body: list[list[Cell]]
    caption: Caption | None = None


class Drawing(Struct, frozen=True):
    """Panels whose every label is a plain string."""

    panels: tuple[Panel, ...]
    columns: int
    decimal: str  # "." or ","


class Picture(Struct):
    """A user's own image."""

    content: bytes
    media_type: str


class Figure(Struct):
    image: Drawing | Picture
    alt: str
    caption: Caption | None = None


class Reference(Struct):
    id: str
    children: list[Inline]


class References(Struct):
    items: list[Reference]


class Download(Struct):
    """A file that a web page offers. Print leaves it out."""

    label: str
    file_name: str
    media_type: str
    content: bytes
    preview: bool = False  # also show it as text, to copy


class Question(Struct):
    question: list[Inline]
    answer: list["Block"]


class Card(Struct):
    title: list[Inline]
    url: str
    description: list[Inline] = []


class Cards(Struct):
    cards: list[Card]


class ContentsEntry(Struct):
    id: str
    number: str
    title: list[Inline]
    level: int = 2


class Contents(Struct):
    """A list of the headings, tables or figures; print adds the page numbers."""

    of: Literal["headings", "tables", "figures"]
    entries: list[ContentsEntry]
    title: list[Inline] = []


Block: TypeAlias = (
    Paragraph
    | Heading
    | ItemList
    | Box
    | Divider
    | CodeBlock
    | Tabs
    | Equation
    | Table
    | Figure
    | References
    | Download
    | Question
    | Cards
    | Contents
)


def walk(node: object) -> list[Struct]:
    """Every node at or below `node`, or below a list of nodes, in reading order."""
    found: list[Struct] = []
    _gather([node], found)
    return found


def _gather(nodes: Iterable[object], found: list[Struct]) -> None:
    for node in nodes:
        if isinstance(node, list):
            _gather(node, found)
        elif isinstance(node, Struct):
            found.append(node)
            if isinstance(node, Parent):
                _gather(node.children, found)
            elif isinstance(node, Table) and (caption := node.caption):
                found.append(caption)
                _gather((caption.title, node.head, node.body, caption.notes), found)
            elif not isinstance(node, Text):
                _gather(astuple(node), found)


def runs(nodes: Iterable[Struct]) -> Iterator[list[Inline]]:
    """The stretches of text that these nodes hold directly, each one set as a whole."""
    for node in nodes:
        match node:
            case Paragraph() | Heading() | Cell():
                yield node.children
            case Caption():
                yield from (node.title, *node.notes)
            case Card():
                yield from (node.title, node.description)
            case Box() | Contents():
                yield node.title
            case Question():
                yield node.question
            case Tab():
                yield node.proof
