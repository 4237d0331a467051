"""What a paragraph is made of. All text is final: translated, formatted and unescaped."""

from collections.abc import Iterable
from copy import copy
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from reportgen.diagnostics import Place
from reportgen.document.tex import readable

ITALIC = "\ufdd3"  # a noncharacter


class Text(Struct):
    text: str


class Code(Struct):
    text: str


class Math(Struct):
    tex: str
    place: Place | None = None


class LineBreak(Struct):
    pass


class NoteMark(Struct):
    """Points at Document.notes[number - 1]."""

    number: int


class Parent(Struct):
    children: list["Inline"]


class Emph(Parent):
    pass


class Strong(Parent):
    pass


class Sub(Parent):
    pass


class Sup(Parent):
    pass


class Span(Parent):
    # "value": a computed number or a test; "verbatim": a name from the data; "address": a URL
    role: str = ""
    lang: str = ""  # where it differs from the page's


class Link(Parent):
    """A target that starts with # is the id of a heading, equation, table, figure or reference."""

    target: str
    role: str = ""  # "crossref", "citation" or "entry"
    title: str = ""


Inline: TypeAlias = Text | Code | Math | LineBreak | NoteMark | Parent


def plain(inlines: Iterable[Inline]) -> str:
    """The text alone, for a title bar or alt text."""
    return "".join(map(_plain, inlines))


def one_line(inlines: Iterable[Inline]) -> str:
    return " ".join(plain(inlines).split())


def lettered(inlines: Iterable[Inline], italic: bool = False) -> str:
    """The text of a figure's label, with ITALIC after each letter that is emphasised."""
    return "".join(
        lettered(node.children, italic != isinstance(node, Emph))
        if isinstance(node, Parent)
        else "".join(c + ITALIC * (italic and c.isalpha()) for c in _plain(node))
        for node in inlines
    )


def unlinked(inlines: Iterable[Inline]) -> list[Inline]:
    """A copy on one line, without links or notes, to repeat in a link or a running head."""
    copied: list[Inline] = []
    for node in inlines:
        if isinstance(node, Link):
            copied += unlinked(node.children)
        elif isinstance(node, Parent):
            copied.append(replace(node, children=unlinked(node.children)))
        elif not isinstance(node, NoteMark):
            copied.append(Text(" ") if isinstance(node, LineBreak) else copy(node))
    return copied


def _plain(node: Inline) -> str:
    match node:
        case Text(text) | Code(text):
            return text
        case Math(tex):
            return readable(tex)
        case Parent(children):
            return plain(children)
        case LineBreak():
            return " "
    return ""
