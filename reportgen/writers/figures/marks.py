"""Draws the layers that hold data and no text, once for all languages."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from reportgen.results.figures import Band, Bars, Box, Layer, Line, Points, Ranges, Rule
from reportgen.writers.figures import symbols
from reportgen.writers.figures.clipping import visible_area, visible_parts
from reportgen.writers.figures.palette import GUIDE, INK, PAPER, series_colour
from reportgen.writers.figures.scales import Scale
from reportgen.writers.figures.scene import Array, Rect, Shape, Style, shape

Mark = Band | Bars | Box | Rule | Points | Line | Ranges
KEY = Rect(0, -4.5, 24, 4.5)  # a series' sample in the legend
_KEY_LINE = ((KEY.left, 0), (KEY.right, 0))
_KEY_MIDDLE = np.array([(KEY.width / 2, 0)])
_GUIDE = Style(GUIDE, 0.9, (3.5, 2.5))
_FROM_BACK_TO_FRONT = (Band, Bars, Box, Points, Rule, Line, Ranges)
_CAP = 2.6  # half the width of an interval's end
_BOX_LIGHTNESS = 0.45


class Marks(NamedTuple):
    shapes: tuple[Shape, ...]
    keys: dict[int, tuple[Shape, ...]]  # by series


@lru_cache(maxsize=64)
def marks_of(layers: tuple[Mark, ...], x: Scale, y: Scale) -> Marks:
    painter = _Painter(layers, x, y)
    shapes: list[Shape] = []
    samples: dict[int, dict[str, list[Shape]]] = {}
    for layer in sorted(layers, key=_depth):
        drawn, sample = painter.paint(layer)
        shapes += drawn
        if not isinstance(layer, Rule):
            kind = layer.weight if isinstance(layer, Line) else type(layer).__name__
            samples.setdefault(layer.series, {})[kind] = sample
    return Marks(tuple(shapes), {series: _key(kinds) for series, kinds in samples.items()})


def side_by_side(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    """Moves apart the series whose bars, boxes or intervals stand on the same category."""
    taken: dict[tuple[type, float], set[int]] = {}
    for layer in layers:
        if isinstance(layer, Bars | Box | Ranges):
            for position in np.atleast_1d(layer.x if isinstance(layer, Bars) else layer.position):
                taken.setdefault((type(layer), position), set()).add(layer.series)
    clashing = sorted({series for shared in taken.values() if len(shared) > 1 for series in shared})
    if not clashing:
        return layers
    widths = [layer.width for layer in layers if isinstance(layer, Bars | Box)]
    step = (max(0.75, *widths) if widths else min(0.6, 0.12 * len(clashing))) / len(clashing)
    shifts = {series: (n - (len(clashing) - 1) / 2) * step for n, series in enumerate(clashing)}
    flipped = any(isinstance(layer, Ranges) and layer.horizontal for layer in layers)
    return tuple(_shifted(layer, shifts, step, flipped) for layer in layers)


def _shifted(layer: Layer, shifts: dict[int, float], step: float, flipped: bool) -> Layer:
    if not isinstance(layer, Bars | Box | Ranges | Points | Line) or layer.series not in shifts:
        return layer
    shift = shifts[layer.series]
    if isinstance(layer, Box):
        return replace(layer, position=layer.position + shift, width=step * 0.85)
    name = "position" if isinstance(layer, Ranges) else "y" if flipped else "x"
    moved = replace(layer, **{name: tuple(value + shift for value in getattr(layer, name))})
    return replace(moved, width=step * 0.92) if isinstance(moved, Bars) else moved


def _depth(layer: Mark) -> float:
    if isinstance(layer, Line) and layer.weight != "normal":
        return _FROM_BACK_TO_FRONT.index(Line) - 0.5
    return _FROM_BACK_TO_FRONT.index(type(layer))


def _key(samples: dict[str, list[Shape]]) -> tuple[Shape, ...]:
    """A series' samples on top of each other, less those that would hide a better one."""
    hidden = {"faint", "guide", "Ranges"} if "normal" in samples else set()
    if samples.keys() & {"Box", "Bars"}:
        hidden = samples.keys() - {"Box", "Bars"}
    return tuple(each for kind, shapes in samples.items() if kind not in hidden for each in shapes)


class _Painter:
    def __init__(self, layers: tuple[Mark, ...], x: Scale, y: Scale) -> None:
        self.x, self.y = x, y
        self.area = Rect(0, 0, x.length, y.length)
        self.points = sum(len(layer.x) for layer in layers if isinstance(layer, Points))
        self.faint = sum(isinstance(layer, Line) and layer.weight == "faint" for layer in layers)
        self.has_bars = any(isinstance(layer, Bars) for layer in layers)

    def paint(self, layer: Mark) -> tuple[list[Shape], list[Shape]]:
        """A layer's shapes, and those of its sample in the legend."""
        match layer:
            case Points():
                points = self._inside(self._at(layer.x, layer.y))
                sample = symbols.markers(_KEY_MIDDLE, layer.series)
                return symbols.scatter(points, layer.series, self.points), [sample]
            case Line():
                return self._line(layer)
            case Band():
                style = Style(fill=series_colour(layer.series), opacity=0.17)
                return [Shape(tuple(self._band(layer)), style)], [shape([KEY.corners], style)]
            case Bars():
                bars = [
                    self._rect(x, layer.width, 0, height)
                    for x, height in zip(layer.x, layer.height, strict=True)
                    if height and not np.isnan(height)
                ]
                return symbols.patches(bars, layer.series), symbols.patches([KEY], layer.series)
            case Box():
                return self._box(layer), symbols.patches([KEY], layer.series, _BOX_LIGHTNESS)
            case Ranges():
                stroke = shape([_KEY_LINE], Style(series_colour(layer.series), 1.1))
                return self._ranges(layer), [stroke, symbols.markers(_KEY_MIDDLE, layer.series)]
            case Rule():
                at = float((self.x if layer.axis == "x" else self.y)(layer.at))
                across = np.array([(0, at), (self.area.right, at)])
                ends = np.array([(at, self.area.bottom), (at, 0)]) if layer.axis == "x" else across
                # Grey would be lost among bars.
                style = _GUIDE._replace(stroke=INK, width=1.2) if self.has_bars else _GUIDE
                return [Shape(visible_parts(ends, self.area), style)], []

    def _line(self, layer: Line) -> tuple[list[Shape], list[Shape]]:
        points = self._at(layer.x, layer.y)
        colour, style = series_colour(layer.series), symbols.line_style(layer.series)
        sample = None
        if layer.weight == "guide":
            style = _GUIDE
        elif layer.weight == "faint":
            opacity = round(min(0.55, max(0.06, 1.3 / self.faint**0.5)), 2)
            style, sample = Style(colour, 0.6, opacity=opacity), Style(colour, 0.8, opacity=0.6)
        elif np.nansum(np.abs(np.diff(points[:, 1]))) > 12 * self.area.height:
            # A line as jagged as a chain's trace would be a blot, and its dashes unreadable.
            style, sample = Style(colour, 0.45, opacity=0.75), Style(colour, 1.2)
        drawn = [Shape(visible_parts(points, self.area), style)]
        if layer.weight == "normal" and not sample and self.points > 300:
            # A pale edge lifts the line off a cloud of its own colour.
            drawn.insert(0, Shape(drawn[0].outlines, Style(PAPER, 3.4, opacity=0.75)))
        samples = [shape([_KEY_LINE], sample or style)]
        if layer.markers:
            size = symbols.MARKER_SIZE if len(points) <= 30 else 3.6
            drawn.append(symbols.markers(self._inside(points), layer.series, size))
            samples.append(symbols.markers(_KEY_MIDDLE, layer.series))
        return drawn, samples

    def _band(self, layer: Band) -> Iterator[Array]:
        lower, upper = self._at(layer.x, layer.lower), self._at(layer.x, layer.upper)
        gaps = np.isnan((lower + upper).sum(axis=1))
        for stretch in np.split(np.arange(len(gaps)), np.flatnonzero(gaps)):
            known = stretch[~gaps[stretch]]
            yield from visible_area(np.vstack([lower[known], upper[known][::-1]]), self.area)

    def _box(self, layer: Box) -> list[Shape]:
        low, first, median, third, high = layer.summary
        at, colour = layer.position, series_colour(layer.series)
        width = min(layer.width, 60 * abs(self.x.high - self.x.low) / self.x.length)

        def stroke(half_width: float, start: float, end: float) -> tuple[Array, ...]:
            ends = self._at((at - half_width, at + half_width), (start, end))
            return visible_parts(ends, self.area)

        stems = stroke(0, low, first) + stroke(0, third, high)
        caps = stroke(width / 5, low, low) + stroke(width / 5, high, high)
        outliers = self._inside(self._at([at] * len(layer.outliers), layer.outliers))
        return [
            *symbols.patches([self._rect(at, width, first, third)], layer.series, _BOX_LIGHTNESS),
            Shape(stems + caps, Style(colour, 0.9)),
            Shape(stroke(width / 2, median, median), Style(colour, 2)),
            *symbols.scatter(outliers, layer.series, max(100, len(outliers))),
        ]

    def _ranges(self, layer: Ranges) -> list[Shape]:
        order, colour = (-1 if layer.horizontal else 1), series_colour(layer.series)
        estimates, lowers, uppers = (
            self._at(*(layer.position, values)[::order])
            for values in (layer.estimate, layer.lower, layer.upper)
        )
        cap = np.array((_CAP, 0)[::order])
        strokes: list[Array] = []
        heads = []
        for ends in np.stack([lowers, uppers], axis=1):
            if np.isnan(ends).any():
                continue
            strokes += visible_parts(ends, self.area)
            for end, edge in zip(ends, self._held(ends), strict=True):
                if beyond := np.hypot(*(end - edge)):  # the interval runs off the panel
                    tip = Style(fill=colour)
                    heads.append(symbols.arrowhead(edge, (end - edge) / beyond, 6, tip))
                else:
                    strokes.append(np.array([end - cap, end + cap]))
        dots = symbols.markers(self._inside(estimates), layer.series)
        return [Shape(tuple(strokes), Style(colour, 1.1)), *heads, dots]

    def _at(self, x: ArrayLike, y: ArrayLike) -> Array:
        return np.column_stack([self.x(x), self.y(y)])

    def _held(self, points: Array) -> Array:
        return np.clip(points, 0, (self.area.right, self.area.bottom))

    def _inside(self, points: Array) -> Array:
        inside: Array = points[(self._held(points) == points).all(axis=1)]
        return inside

    def _rect(self, x: float, width: float, start: float, end: float) -> Rect:
        corners = self._held(self._at((x - width / 2, x + width / 2), (start, end)))
        return Rect(*np.sort(corners, axis=0).ravel().tolist())
