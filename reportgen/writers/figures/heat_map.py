"""Draws a heat map's tiles and its scale."""

import math

from reportgen.locale.numbers import format_ticks
from reportgen.results.figures import Tiles
from reportgen.writers.figures.lettering import tidy, widest
from reportgen.writers.figures.palette import NEGATIVE, POSITIVE
from reportgen.writers.figures.scene import Rect, Shape, Sketch, Style, Text, shape

_DEEPEST = 0.6  # the opacity at ±1: text stays legible on it, on a light page and a dark one
_LARGEST_TILE = 46
_STEPS = 10  # of the scale, on each side of zero
_SCALE = Rect(0, 0, 168, 7)


def type_size(tiles: Tiles, usual: float) -> float:
    return usual if len(tiles.values) <= 8 else min(usual, 9)


def tile_size(tiles: Tiles, room: float, size: float) -> tuple[float, float]:
    """The width and height of a tile, which holds its label even if `room` is then too little."""
    columns = max(map(len, tiles.values), default=1)
    needed = widest([tidy(label) for row in tiles.labels for label in row], size) + 2
    across = max(needed, size * 1.4, min(_LARGEST_TILE, room / columns))
    return across, min(across, max(room / columns, 22), 36)


def draw_tiles(sketch: Sketch, tiles: Tiles, area: Rect, size: float) -> None:
    by_tint: dict[Style, list[Rect]] = {}
    for row, values in enumerate(tiles.values):
        across, down = area.width / len(values), area.height / len(tiles.values)
        labels = tiles.labels[row] if tiles.labels else ()
        for column, value in enumerate(values):
            x, y = (column + 0.5) * across, (row + 0.5) * down
            if value is not None and not math.isnan(value):
                by_tint.setdefault(_tint(value), []).append(Rect.around(x, y, across - 1, down - 1))
            if labels and (label := tidy(labels[column])):
                sketch.write([label], Text(x, y, size))
    sketch.draw(*(_filled(rects, style) for style, rects in by_tint.items()))


def draw_scale(sketch: Sketch, area: Rect, size: float, decimal: str) -> None:
    scale = Sketch(_SCALE)
    step = _SCALE.width / (2 * _STEPS + 1)
    for index in range(2 * _STEPS + 1):
        swatch = Rect(index * step, 0, (index + 1) * step, _SCALE.bottom)
        scale.draw(_filled([swatch], _tint(index / _STEPS - 1)))
    ticks = [-1, -0.5, 0, 0.5, 1]
    for tick, label in zip(ticks, format_ticks(ticks, "r", decimal), strict=True):
        x = _SCALE.width / 2 + tick * _STEPS * step
        scale.write([label], Text(x, _SCALE.bottom + 3 + size / 2, size))
    sketch.place(scale, (area.width - _SCALE.width) / 2, sketch.bounds.bottom + 10)


def _tint(value: float) -> Style:
    # Even at zero there is a trace of colour, which tells the tile from a blank one.
    opacity = round(0.03 + min(abs(value), 1) * (_DEEPEST - 0.03), 2)
    return Style(fill=NEGATIVE if value < 0 else POSITIVE, opacity=opacity)


def _filled(rects: list[Rect], style: Style) -> Shape:
    return shape([rect.corners for rect in rects], style)
