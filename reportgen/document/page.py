"""One page in one language."""

from msgspec import Struct

from reportgen.document.blocks import Block
from reportgen.document.inlines import Inline


class Print(Struct, frozen=True):
    """How the page is set on paper."""

    paper: tuple[float, float] = (210, 297)  # mm
    margins: tuple[float, float, float, float] = (25, 25, 25, 25)  # mm: top, right, bottom, left
    font: str = ""  # empty for ours
    font_size: float = 11  # pt
    line_spacing: float = 1.15  # as in Word: times the font's own line height
    first_page: int = 1


class Document(Struct):
    language: str
    layout: str  # glossary, article or appendix
    slug: str
    title: list[Inline]
    blocks: list[Block]
    notes: list[list[Block]] = []
    subtitle: list[Inline] = []
    byline: list[Inline] = []  # authors and dates, as a line of text
    authors: list[str] = []
    published: str = ""  # ISO 8601
    modified: str = ""
    description: str = ""
    term: str = ""
    aliases: list[str] = []
    category: str = ""
    tags: list[str] = []
    decimal: str = "."
    print: Print = Print()
