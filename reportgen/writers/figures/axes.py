"""Draws a panel with axes. The origin is the top left corner of the area that holds the data."""

import math
from functools import lru_cache
from typing import NamedTuple

from reportgen.results.figures import Arrow, Axis, Label, Panel, Tiles
from reportgen.writers.figures import heat_map
from reportgen.writers.figures.diagram import annotate
from reportgen.writers.figures.lettering import LEADING, longest_word, tidy, widest, wrap
from reportgen.writers.figures.marks import Mark, Marks, marks_of, side_by_side
from reportgen.writers.figures.palette import AXIS
from reportgen.writers.figures.scales import Scale, scale_of, ticks_of
from reportgen.writers.figures.scene import Rect, Shape, Sketch, Style, Text, block_height, shape

_SPINE = Style(AXIS, 0.8)
_TICK = 3.5
_GAP = 3.0  # between a tick and its label
_ASPECTS = {"wide": 0.62, "square": 1.0, "low": 0.36}
_LARGEST_SQUARE = 230
_MOST_LINES = 4  # of a category's name under the axis


class Room(NamedTuple):
    """What a panel is given: the width to aim for, and sizes of type."""

    width: float
    margin: float  # the part of it kept for the y axis
    small: float  # ticks and legends
    large: float  # axis labels and titles


class _Numbering(NamedTuple):
    scale: Scale
    ticks: tuple[tuple[float, str], ...]


class _Geometry(NamedTuple):
    x: _Numbering
    y: _Numbering
    marks: Marks


def usual_margin(axis: Axis) -> float:
    """The width to keep for a y axis. It ignores the text, so all languages get the same area."""
    return 26 * axis.ticks + 20 * bool(axis.label)


def panel_with_axes(
    panel: Panel, room: Room, decimal: str
) -> tuple[Sketch, Rect, dict[int, tuple[Shape, ...]]]:
    """The panel, its area, and the legend's key for each series."""
    tiles = next((layer for layer in panel.layers if isinstance(layer, Tiles)), None)
    size = heat_map.type_size(tiles, room.small) if tiles else room.small
    names = panel.y.categories if panel.y.ticks else ()
    for share in (0.34, 0.42, 0.5) if len(names) > 8 else (0.4,):
        rows = [wrap(name, size, room.width * share) for name in names]
        if all(len(lines) <= 2 for lines in rows):
            break
    area = _area(panel, rows, tiles, room, size)
    layers = tuple(layer for layer in panel.layers if not isinstance(layer, Tiles | Arrow))
    # Without their text, layers and axes are the same in every language.
    bare = tuple(Label(each.x, each.y, "") if isinstance(each, Label) else each for each in layers)
    x, y, marks = _geometry(bare, _bare(panel.x), _bare(panel.y), area, size, decimal)

    sketch = Sketch(area.widened(1))
    if tiles:
        heat_map.draw_tiles(sketch, tiles, area, size)
    else:
        sketch.draw(_spines(area, x, y))
    sketch.draw(*marks.shapes)
    reach = _GAP if tiles else _TICK + _GAP
    for at, label in x.ticks:
        sketch.write([label], Text(at, area.bottom + reach + size / 2, size))
    for at, label in y.ticks:
        sketch.write([label], Text(-reach, at, size, "end"))
    for index, lines in enumerate(rows):
        sketch.write(lines, Text(-_GAP - 2, area.height * (index + 0.5) / len(rows), size, "end"))
    if panel.x.categories and panel.x.ticks:
        _name_columns(sketch, panel.x, area, size)
    _label_axes(sketch, panel, area, room.large)
    if tiles:
        heat_map.draw_scale(sketch, area, size, decimal)
    annotate(sketch, panel.layers, x.scale, y.scale, size)
    return sketch, area, marks.keys


def _area(
    panel: Panel, rows: list[list[str]], tiles: Tiles | None, room: Room, size: float
) -> Rect:
    margin = max((widest(lines, size) for lines in rows), default=0) + 20 * bool(panel.y.label)
    width = room.width - max(room.margin, math.ceil(margin / 20) * 20)
    row = max((block_height(lines, size) for lines in rows), default=0)
    columns = len(panel.x.categories)
    if tiles:
        across, down = heat_map.tile_size(tiles, width, size)
        return Rect(0, 0, across * columns, max(down, row + 2) * len(panel.y.categories))
    if panel.shape == "square":
        width = min(width, _LARGEST_SQUARE)
    height = width * _ASPECTS[panel.shape]
    if panel.shape != "square" and width < 250:  # in a grid, the same shape would be too flat
        height = max(height * 1.22, 100 if panel.shape == "wide" else 50)
    if rows:
        height = len(rows) * max(row + 6, min(30, 200 / len(rows)))
    return Rect(0, 0, max(width, columns * size * LEADING), round(height))


def _bare(axis: Axis) -> Axis:
    return Axis("", axis.stat, axis.limits, axis.log, ("",) * len(axis.categories), axis.ticks)


@lru_cache(maxsize=64)
def _geometry(
    layers: tuple[Mark | Label, ...], x: Axis, y: Axis, area: Rect, size: float, decimal: str
) -> _Geometry:
    placed = side_by_side(layers) if x.categories or y.categories else layers

    def numbering(axis: Axis, name: str, length: float) -> _Numbering:
        scale = scale_of(axis, placed, name, length)
        numbered = axis.ticks and not axis.categories
        ticks = ticks_of(scale, axis.stat, decimal, size, name == "x") if numbered else ()
        return _Numbering(scale, ticks)

    across, down = numbering(x, "x", area.width), numbering(y, "y", area.height)
    data = tuple(layer for layer in placed if isinstance(layer, Mark))
    return _Geometry(across, down, marks_of(data, across.scale, down.scale))


@lru_cache(maxsize=64)
def _spines(area: Rect, x: _Numbering, y: _Numbering) -> Shape:
    overlap = _SPINE.width / 2  # fills the corner
    spines = [[(0.0, 0.0), (0.0, area.bottom)], [(-overlap, area.bottom), area.corners[2]]]
    below = [[(at, area.bottom), (at, area.bottom + _TICK)] for at, _ in x.ticks]
    return shape(spines + below + [[(0.0, at), (-_TICK, at)] for at, _ in y.ticks], _SPINE)


def _name_columns(sketch: Sketch, axis: Axis, area: Rect, size: float) -> None:
    """Names stand level if they can do so with their words whole, and slant if not."""
    names = axis.categories
    slot, top = area.width / len(names), area.bottom + _GAP + 1
    for smaller in (size, size - 1, size - 2):
        if smaller >= min(size, 8.5) and all(longest_word(n, smaller) <= slot - 3 for n in names):
            blocks = [wrap(name, smaller, slot - 3) for name in names]
            if max(map(len, blocks)) <= _MOST_LINES:
                for index, lines in enumerate(blocks):
                    middle = top + block_height(lines, smaller) / 2
                    sketch.write(lines, Text(slot * (index + 0.5), middle, smaller))
                return
    for angle, length in ((45, 115), (90, 115), (90, 160), (90, 220), (90, math.inf)):
        blocks = [wrap(name, size, length) if length < math.inf else [tidy(name)] for name in names]
        depth = max(block_height(lines, size) for lines in blocks)
        if depth <= slot * math.sin(math.radians(angle)):
            break
    for index, lines in enumerate(blocks):
        drop = block_height(lines, size) / 2 * math.cos(math.radians(angle))
        sketch.write(lines, Text(slot * (index + 0.5), top + drop, size, "end", angle))


def _label_axes(sketch: Sketch, panel: Panel, area: Rect, size: float) -> None:
    taken = sketch.bounds
    lines = wrap(panel.x.label, size, area.width + 10)
    middle = taken.bottom + 4 + block_height(lines, size) / 2
    sketch.write(lines, Text(area.width / 2, middle, size))
    lines = wrap(panel.y.label, size, max(area.height + 24, 90))
    middle = taken.left - 4 - block_height(lines, size) / 2
    sketch.write(lines, Text(middle, area.height / 2, size, angle=90))
