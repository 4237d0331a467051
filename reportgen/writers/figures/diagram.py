"""Draws labels and the arrows between them, on their own or over a panel's data."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from reportgen.results.figures import Arrow, Label, Layer, Panel
from reportgen.writers.figures import symbols
from reportgen.writers.figures.clipping import crosses
from reportgen.writers.figures.lettering import longest_word, widest, wrap
from reportgen.writers.figures.palette import INK
from reportgen.writers.figures.scales import Scale
from reportgen.writers.figures.scene import Array, Rect, Sketch, Style, Text, block_height, shape

_PADDING = 7.0  # inside a box
_USUAL_TEXT = 92.0  # the width at which a box's text wraps
_ARROW_TEXT = 130.0
_HEAD = 7.0
_BOX_GAP = 8.0
_ROW_GAP = 34.0  # an arrow and its label can pass between two boxes
_ROW_PITCH = 96.0
_SHORTEST_ARROW = 44.0
# Where an arrow's label is tried, as a share of the way along it.
_STOPS = (0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26, 0.82, 0.18, 0.9, 0.1)


class _Node(NamedTuple):
    label: Label
    lines: list[str]
    width: float
    height: float


def diagram(panel: Panel, width: float, size: float) -> Sketch:
    """A panel without axes. Its coordinates are stretched until boxes and arrows have room."""
    nodes = _nodes(panel.layers, size)
    arrows = [layer for layer in panel.layers if isinstance(layer, Arrow)]
    points = [(node.label.x, node.label.y) for node in nodes]
    points += [point for arrow in arrows for point in (arrow.start, arrow.end)]
    low, high = np.min(points or [(0, 0)], axis=0), np.max(points or [(0, 0)], axis=0)
    span = np.where(high > low, high - low, 1)
    box = max((node.width for node in nodes), default=0)
    across = max(width - box, 2 * _SHORTEST_ARROW)
    down = _ROW_PITCH * min(len({y for _, y in points}) - 1, 2) or 1
    for arrow in arrows:
        if arrow.start[1] == arrow.end[1] and (run := abs(arrow.start[0] - arrow.end[0])):
            text = widest(wrap(arrow.text, size - 1, _ARROW_TEXT), size - 1)
            across = max(across, (box + max(_SHORTEST_ARROW, text + 12)) * span[0] / run)
    for a, b in combinations(nodes, 2):
        run, rise = np.abs((a.label.x - b.label.x, a.label.y - b.label.y)) / span
        abreast = (a.width + b.width) / 2 + _BOX_GAP
        if rise > 0.05 and run * across < abreast:
            down = max(down, ((a.height + b.height) / 2 + _ROW_GAP) / rise)
        elif run:
            across = max(across, abreast / run)
    x = Scale(low[0], low[0] + span[0], 0, across)
    y = Scale(low[1], low[1] + span[1], 0, -down)
    sketch = Sketch(Rect(0, -down * (high[1] > low[1]), across * (high[0] > low[0]), 0))
    annotate(sketch, panel.layers, x, y, size)
    return sketch


def annotate(sketch: Sketch, layers: tuple[Layer, ...], x: Scale, y: Scale, size: float) -> None:
    boxes: dict[tuple[float, float], Rect] = {}
    for label, lines, width, height in _nodes(layers, size):
        centre = float(x(label.x)), float(y(label.y))
        box = boxes[label.x, label.y] = Rect.around(*centre, width, height)
        if label.boxed:
            sketch.draw(symbols.node(box))
            sketch.cover(box.widened(1))
        sketch.write(lines, Text(*centre, size))
    arrows = [layer for layer in layers if isinstance(layer, Arrow) and layer.start != layer.end]
    shafts = []
    for arrow, (start, end) in zip(arrows, _routes(arrows, boxes, x, y), strict=True):
        direction = (end - start) / (np.hypot(*(end - start)) or 1)
        style = Style(INK, 0.9, (4, 3) if arrow.dashed else ())
        head = symbols.arrowhead(end, direction, _HEAD, Style(fill=INK))
        sketch.draw(shape([[start, end - direction * (_HEAD - 1)]], style), head)
        shafts.append((start, end, direction))
    taken = list(boxes.values())
    for arrow, shaft in zip(arrows, shafts, strict=True):
        if lines := wrap(arrow.text, size - 1, _ARROW_TEXT):
            spot = _spot(
                widest(lines, size - 1), block_height(lines, size - 1), shaft, shafts, taken
            )
            taken.append(spot)
            sketch.write(lines, Text(*_middle(spot), size - 1))


def _nodes(layers: tuple[Layer, ...], size: float) -> list[_Node]:
    """Every label with its size. Boxes are all as large as the largest."""
    labels = [layer for layer in layers if isinstance(layer, Label)]
    words = (longest_word(label.text, size) for label in labels if label.boxed)
    room = min(max([_USUAL_TEXT, *words]), 1.4 * _USUAL_TEXT)
    blocks = [(label, wrap(label.text, size, room if label.boxed else 200)) for label in labels]
    boxed = [lines for label, lines in blocks if label.boxed]
    width = max([44, *(widest(lines, size) for lines in boxed)]) + 2 * _PADDING
    height = max([size, *(block_height(lines, size) for lines in boxed)]) + 2 * _PADDING
    return [
        _Node(label, lines, width, height)
        if label.boxed
        else _Node(label, lines, widest(lines, size), block_height(lines, size))
        for label, lines in blocks
    ]


def _routes(
    arrows: list[Arrow], boxes: dict[tuple[float, float], Rect], x: Scale, y: Scale
) -> list[tuple[Array, Array]]:
    """Arrows aim at the boxes' centres, or at the sides of stacked ones if they would cross any."""

    def at(point: tuple[float, float]) -> Array:
        return np.array([x(point[0]), y(point[1])])

    blocked = any(
        crosses(at(arrow.start), at(arrow.end), box)
        for arrow in arrows
        for point, box in boxes.items()
        if point not in (arrow.start, arrow.end)
    )

    def aim(point: tuple[float, float], other: tuple[float, float]) -> Array:
        stacked = point in boxes and sum(each[0] == point[0] for each in boxes) > 1
        side = np.sign(other[0] - point[0]) * boxes[point].width / 2 if blocked and stacked else 0
        return np.array([x(point[0]) + side, y(point[1])])

    routes = []
    for arrow in arrows:
        start, end = aim(arrow.start, arrow.end), aim(arrow.end, arrow.start)
        routes.append(
            (_edge(boxes.get(arrow.start), start, end), _edge(boxes.get(arrow.end), end, start))
        )
    return routes


def _edge(box: Rect | None, point: Array, towards: Array) -> Array:
    """Where the line from a box's centre, or from a point on its side, leaves it."""
    if box is None or abs(point[0] - _middle(box)[0]) > 1:
        return point
    way = towards - point
    return point + way / max(abs(way[0]) / box.width * 2, abs(way[1]) / box.height * 2, 1)


def _middle(rect: Rect) -> tuple[float, float]:
    return (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2


def _spot(
    width: float,
    height: float,
    shaft: tuple[Array, Array, Array],
    shafts: list[tuple[Array, Array, Array]],
    taken: list[Rect],
) -> Rect:
    """A free place beside an arrow, on the diagram's outer side if there is one."""
    start, end, direction = shaft
    normal = direction[::-1] * (1, -1)
    centre = np.mean([each[:2] for each in shafts], axis=(0, 1))
    outwards = normal @ ((start + end) / 2 - centre)
    if outwards < -1 or (abs(outwards) <= 1 and normal[1] > 0):
        normal = -normal
    offset = normal * (np.abs(normal) @ (width / 2, height / 2) + 2.5)
    spots: list[tuple[int, int, Rect]] = []
    for stop in _STOPS:
        for side in (1, -1):
            x, y = (start + (end - start) * stop + side * offset).tolist()
            spot = Rect.around(x, y, width, height)
            clashes = 2 * sum(map(spot.overlaps, taken))
            clashes += sum(crosses(a, b, spot) for a, b, _ in shafts)
            if not clashes:
                return spot
            spots.append((clashes, len(spots), spot))
    return min(spots)[2]
