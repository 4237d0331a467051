"""Draws a figure. A character that no font has raises MissingGlyph."""

from reportgen.document.blocks import Drawing
from reportgen.writers.figures.layout import lay_out
from reportgen.writers.figures.svg import write_svg


def draw_svg(drawing: Drawing) -> str:
    """An <svg> element to put in a page, sized in points, on a transparent background."""
    return write_svg(lay_out(drawing))


def draw_png(drawing: Drawing) -> bytes:
    """The same figure on white, at better than 300 dpi."""
    from reportgen.writers.figures.png import write_png  # the renderer is slow to import

    return write_png(lay_out(drawing))
