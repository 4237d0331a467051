"""Writes a figure as SVG that can stand inside a page: no ids, no style sheet, real text.

Lengths are whole tenths of a point, which keeps the file small.
"""

from functools import lru_cache
from html import escape
from itertools import groupby

import numpy as np

from reportgen.writers.figures.lettering import runs
from reportgen.writers.figures.palette import INK
from reportgen.writers.figures.scene import Array, Shape, Sketch, Style, Text
from reportgen.writers.fonts import JAPANESE, SANS, SYMBOLS

# Narrow fonts come first. WeasyPrint would take a space after a comma for part of a name.
_SUBSTITUTES = "'Segoe UI',Roboto,Arial,system-ui,sans-serif"
_SPANS = ("<tspan>{}</tspan>", '<tspan font-style="italic">{}</tspan>')


def write_svg(figure: Sketch) -> str:
    width, height = _tenths(figure.bounds.right), _tenths(figure.bounds.bottom)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / 10:g}pt"'
        f' height="{height / 10:g}pt" viewBox="0 0 {width} {height}">'
        '<g fill="none" stroke-linejoin="round">'
    ]
    for (x, y), placed in groupby(figure.shapes, key=lambda each: each[:2]):
        parts.append(f'<g transform="translate({_tenths(x)} {_tenths(y)})">')
        shapes = (shape for each in placed for shape in each[2] if len(shape.outlines))
        for style, alike in groupby(shapes, key=lambda shape: shape.style):
            first, *others = map(_path_data, alike)
            if others:
                paths = "".join(f'<path d="{data}"/>' for data in (first, *others))
                parts.append(f"<g {_attributes(style)}>{paths}</g>")
            else:
                parts.append(f'<path {_attributes(style)} d="{first}"/>')
        parts.append("</g>")
    parts.append(f'</g><g fill="{INK.light}" font-family="{_families()}">')
    for (size, anchor), texts in groupby(figure.texts, key=lambda text: (text.size, text.anchor)):
        lines = "".join(map(_text, texts))
        parts.append(f'<g font-size="{_tenths(size)}" text-anchor="{anchor}">{lines}</g>')
    return "".join(parts) + "</g></svg>"


def _tenths(points: float) -> int:
    return round(points * 10)


@lru_cache(maxsize=256)
def _attributes(style: Style) -> str:
    """Attributes, not CSS: WeasyPrint would warn of each property in a `style`."""
    painted = "fill" if style.fill else "stroke"
    values = {
        "fill": style.fill and style.fill.light,
        "stroke": style.stroke and style.stroke.light,
        "stroke-width": style.stroke and f"{style.width * 10:g}",
        f"{painted}-opacity": style.opacity < 1 and f"{style.opacity:.2g}",
        "stroke-dasharray": " ".join(str(_tenths(dash)) for dash in style.dashes),
        "stroke-linecap": style.round_ends and "round",
    }
    return " ".join(f'{name}="{value}"' for name, value in values.items() if value)


@lru_cache(maxsize=2048)
def _path_data(shape: Shape) -> str:
    end = "z" if shape.style.fill else ""
    outlines = shape.outlines
    batches = [each[None] for each in outlines] if isinstance(outlines, tuple) else [outlines]
    return "".join(_outlines(batch, end) for batch in batches).replace(" -", "-")


def _outlines(batch: Array, end: str) -> str:
    """Each outline's first corner, and the steps from there."""
    steps = np.rint(batch * 10).astype(int)
    steps[:, 1:] -= steps[:, :-1].copy()
    pattern = "M%d %dl" + " ".join(["%d %d"] * (steps.shape[1] - 1)) + end
    return (pattern * len(steps)) % tuple(steps.ravel().tolist())


def _families(*fallbacks: str) -> str:
    return "".join(f"'{family}'," for family in (SANS[0].family, *fallbacks)) + _SUBSTITUTES


def _text(text: Text) -> str:
    x, y = _tenths(text.x), _tenths(text.y)
    attributes = f'x="{x}" y="{y}"'
    if text.angle:
        attributes += f' transform="rotate({-text.angle:g} {x} {y})"'
    if text.bold:
        attributes += ' font-weight="bold"'
    # Named only where needed: a browser that lacks our first font would set all text in these.
    stretches = runs(text.text, text.bold)
    used = {face.family for face, _ in stretches}
    if fallbacks := [faces[0].family for faces in (SYMBOLS, JAPANESE) if faces[0].family in used]:
        attributes += f' font-family="{_families(*fallbacks)}"'
    content = "".join(escape(run) for _, run in stretches)
    if any(face.italic for face, _ in stretches):
        # WeasyPrint drops an ordinary space at the edge of a span.
        content = "".join(
            _SPANS[face.italic].format(escape(run).replace(" ", "\u00a0"))
            for face, run in stretches
        )
    return f"<text {attributes}>{content}</text>"
