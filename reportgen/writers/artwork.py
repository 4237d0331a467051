"""What a document needs drawn before it can be written: its formulas, figures and code."""

from typing import NamedTuple, TypeAlias

from reportgen.diagnostics import Place, error
from reportgen.document.blocks import CodeBlock, Drawing, Equation, Figure, walk
from reportgen.document.inlines import Math
from reportgen.document.page import Document
from reportgen.document.tex import FormulaError
from reportgen.writers.math.formula import Formula


class Tex(NamedTuple):
    tex: str
    display: bool


class Listing(NamedTuple):
    text: str
    language: str


Order: TypeAlias = Tex | Listing | Drawing
Artwork: TypeAlias = dict[Order, Formula | str]


def orders(document: Document) -> dict[Order, Place | None]:
    """Each thing to draw, with the place to blame if it can't be drawn."""
    found: dict[Order, Place | None] = {}
    for node in walk(document):
        if isinstance(node, Math | Equation):
            found.setdefault(Tex(node.tex, isinstance(node, Equation)), node.place)
        elif isinstance(node, CodeBlock):
            found[Listing(node.text, node.language)] = None
        elif isinstance(node, Figure) and isinstance(node.image, Drawing):
            found[node.image] = None
    return found


def draw(order: Order, place: Place | None = None) -> Formula | str:
    """Each branch imports a slow library, which a cached page never needs."""
    if isinstance(order, Drawing):
        from reportgen.writers.figures.draw import draw_svg

        return draw_svg(order)
    if isinstance(order, Listing):
        from reportgen.writers.highlighting import highlighted

        return highlighted(*order)
    from reportgen.writers.math.engine import typeset

    try:
        return typeset(*order)
    except FormulaError as failure:
        hint = failure.hint or "check its braces and the spelling of its commands"
        raise error(f"broken formula: {failure.message}", place, hint) from None
