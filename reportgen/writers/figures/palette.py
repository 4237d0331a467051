"""The figures' colours, on paper and on a dark page."""

import re
from typing import NamedTuple


class Colour(NamedTuple):
    name: str
    light: str
    dark: str


INK = Colour("ink", "#1c1e21", "#e6e8eb")
AXIS = Colour("axis", "#4a4f57", "#aab0ba")
GUIDE = Colour("guide", "#858b94", "#7d8490")
PAPER = Colour("paper", "#ffffff", "#16181d")
# Okabe and Ito's hues, which colour-blind readers tell apart, dark and light by turns for grey print.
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
_COLOURS = (INK, AXIS, GUIDE, PAPER, *SERIES)
_VARIABLES = {colour.light: f"--figure-{colour.name}" for colour in _COLOURS}

DARK: dict[str, str] = {_VARIABLES[colour.light]: colour.dark for colour in _COLOURS}


def series_colour(series: int) -> Colour:
    return SERIES[series % len(SERIES)]


def themed(svg: str) -> str:
    """A figure whose colours follow the page's CSS variables, the keys of DARK."""

    def variable(colour: re.Match[str]) -> str:
        return f"var({_VARIABLES[colour[0]]}, {colour[0]})"

    # A label can't pass for an attribute: its quotation marks are escaped.
    return re.sub(r' style="[^"]*"', lambda style: _LIGHT.sub(variable, style[0]), svg)


_LIGHT = re.compile("|".join(_VARIABLES))
