"""What pages need to know of figures without drawing them: their colours and printed size."""

import re
from typing import NamedTuple

PRINT_SCALE = 0.82  # figures are lettered to stay legible on a phone, which is large for print


class Colour(NamedTuple):
    name: str
    light: str
    dark: str


INK = Colour("ink", "#1c1e21", "#e6e8eb")
AXIS = Colour("axis", "#4a4f57", "#aab0ba")
GUIDE = Colour("guide", "#858b94", "#7d8490")
PAPER = Colour("paper", "#ffffff", "#16181d")
# After Okabe and Ito's hues for colour-blind readers; dark and light by turns, for grey print.
SERIES = (
    Colour("1", "#0b5c9c", "#5fb0ee"),
    Colour("2", "#d97a00", "#ffc266"),
    Colour("3", "#00614a", "#1fa583"),
    Colour("4", "#c9709f", "#efb0d3"),
    Colour("5", "#33363b", "#9298a1"),
    Colour("6", "#3f9fd8", "#bfe4fb"),
    Colour("7", "#a33a00", "#e8672c"),
    Colour("8", "#9c9420", "#ebe46a"),
)
# A heat map's tints, which text in INK is read against.
POSITIVE = Colour("positive", "#1467ab", "#3590dd")
NEGATIVE = Colour("negative", "#dd7700", "#cf7a10")
_COLOURS = (INK, AXIS, GUIDE, PAPER, POSITIVE, NEGATIVE, *SERIES)
_VARIABLES = {colour.light: f"--figure-{colour.name}" for colour in _COLOURS}
# A label can't pass for an attribute, since its quotation marks are escaped.
_PAINT = re.compile(rf' (fill|stroke)="({"|".join(_VARIABLES)})"')
_PAINTS = re.compile(f"(?:{_PAINT.pattern})+")

DARK: dict[str, str] = {_VARIABLES[colour.light]: colour.dark for colour in _COLOURS}


def series_colour(series: int) -> Colour:
    return SERIES[series % len(SERIES)]


def themed(svg: str) -> str:
    """A figure whose colours follow the page's CSS variables, the keys of DARK."""

    def style(attributes: re.Match[str]) -> str:
        paints = _PAINT.findall(attributes[0])
        rules = (f"{name}:var({_VARIABLES[colour]}, {colour})" for name, colour in paints)
        return f' style="{";".join(rules)}"'

    return _PAINTS.sub(style, svg)
