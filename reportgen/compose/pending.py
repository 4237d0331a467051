"""Nodes whose words depend on the whole page. They are filled in once it stands."""

from reportgen.bibliography.syntax import CitedItem
from reportgen.diagnostics import Source
from reportgen.document.inlines import Link, Span

NUMBERED = "?"  # a heading's number until then


class CrossReference(Link, kw_only=True):
    written: str
    source: Source
    prefix: str  # "" for the usual word, "-" for none
    capital: bool


class Citation(Span, kw_only=True):
    items: list[CitedItem]
    narrative: bool
    source: Source
    ours: bool  # it stands in our wording, so our bibliography comes first
