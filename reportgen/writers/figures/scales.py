"""Maps an axis's values to points, and chooses its ticks."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reportgen.locale.numbers import format_ticks, superscript
from reportgen.results.figures import (
    Axis,
    Band,
    Bars,
    Box,
    Label,
    Layer,
    Line,
    Points,
    Ranges,
    Rule,
)
from reportgen.results.statistics import STATISTICS
from reportgen.writers.figures.lettering import width
from reportgen.writers.figures.scene import Array

_PADDING = 0.045  # between the data and the edge, as a share of the range
_PADDING_OF_LIMITS = 0.02
_FAR = 1e5  # in points: where an infinite value is put
_LONGEST_POWER = 4  # past 10 000 and 0.0001, a log axis shows powers of ten


class Scale(NamedTuple):
    """`low` and `high`, which are logarithms on a log axis, fall at `start` and `end`."""

    low: float
    high: float
    start: float
    end: float
    log: bool = False
    whole: bool = False  # ticks are whole numbers

    def __call__(self, values: ArrayLike) -> Array:
        share = (_linear(values, self.log) - self.low) / (self.high - self.low)
        return np.clip(self.start + share * (self.end - self.start), -_FAR, _FAR)

    @property
    def length(self) -> float:
        return abs(self.end - self.start)


def scale_of(axis: Axis, layers: tuple[Layer, ...], name: str, length: float) -> Scale:
    """The scale of the axis named "x" or "y"."""
    if axis.categories:
        return Scale(-0.5, len(axis.categories) - 0.5, 0, length)
    values = np.concatenate([[], *(each for layer in layers for each in _values(layer, name))])
    shown = _linear(values, axis.log)
    shown = shown[np.isfinite(shown)]
    low, high = (float(shown.min()), float(shown.max())) if len(shown) else (0.0, 1.0)
    padding = _PADDING
    if axis.limits and np.isfinite(limits := _linear(axis.limits, axis.log)).all():
        low, high = sorted(map(float, limits))
        padding = _PADDING_OF_LIMITS
    if math.isclose(low, high):
        spread = 0.3 if axis.log else abs(low) / 10 or 1
        low, high = low - spread, high + spread
    # Bars and densities stand on the axis.
    stands = not axis.ticks or any(isinstance(layer, Bars) for layer in layers)
    margin = (high - low) * padding
    low, high = (low if name == "y" and low == 0 and stands else low - margin), high + margin
    counts = axis.stat in ("count", "total", "df")
    whole = counts or (STATISTICS[axis.stat].form != "percent" and _all_whole(values))
    start, end = (0, length) if name == "x" else (length, 0)
    return Scale(low, high, start, end, axis.log, whole)


def ticks_of(
    scale: Scale, stat: str, decimal: str, size: float, across: bool
) -> tuple[tuple[float, str], ...]:
    """The closest ticks whose labels have room, each as its place and its label."""
    ticks: tuple[tuple[float, str], ...] = ()
    for values, labels in _choices(scale, stat, decimal, across):
        if ticks and len(values) < 2:
            break
        ticks = tuple(zip(scale(values).tolist(), labels, strict=True))
        if all(
            abs(b - a) >= (width(first + second, size) / 2 + size if across else 1.7 * size)
            for (a, first), (b, second) in pairwise(ticks)
        ):
            break
    return ticks


def _choices(
    scale: Scale, stat: str, decimal: str, across: bool
) -> Iterator[tuple[list[float], list[str]]]:
    """Sets of ticks, from close to sparse."""
    low, high = scale.low, scale.high
    if scale.log and high - low > 0.6:
        for ticks in _log_ticks(low, high):
            powers = any(abs(math.log10(tick)) > _LONGEST_POWER for tick in ticks)
            yield ticks, [_log_label(tick, stat, decimal, powers) for tick in ticks]
        return
    if scale.log:
        low, high = 10**low, 10**high
    closest = (high - low) / max(5, min(9, round(scale.length / (34 if across else 26))))
    if scale.whole and math.floor(high) >= low:
        closest = max(closest, 1)
    unit = 10.0 ** math.floor(math.log10(closest))
    for step in (unit * multiple for multiple in (1, 2, 5, 10, 20, 50, 100)):
        if step >= closest:
            steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
            ticks = [count * step for count in steps]
            yield ticks, format_ticks(ticks, stat, decimal)


def _log_ticks(low: float, high: float) -> Iterator[list[float]]:
    decades = range(max(math.floor(low), -300), min(math.ceil(high), 300) + 1)
    for multiples, most_decades in (((1, 1.5, 2, 3, 5, 7), 0.9), ((1, 2, 5), 3), ((1, 3), 4)):
        if high - low <= most_decades:
            ticks = [multiple * 10.0**decade for decade in decades for multiple in multiples]
            yield [tick for tick in ticks if low - 1e-9 <= math.log10(tick) <= high + 1e-9]
    for step in (1, 2, 3, 5, 10, 20, 50, 100, 200):
        yield [10.0**decade for decade in decades if decade % step == 0 and low <= decade <= high]


def _log_label(tick: float, stat: str, decimal: str, as_power: bool) -> str:
    exponent = math.floor(math.log10(tick) + 1e-9)
    if not as_power or exponent in (0, 1):
        return format_ticks([tick], stat, decimal)[0]
    multiple = format_ticks([tick / 10.0**exponent], "number", decimal)[0]
    return ("" if multiple == "1" else f"{multiple}×") + "10" + superscript(exponent)


def _linear(values: ArrayLike, log: bool) -> Array:
    array = np.asarray(values, dtype=float)
    if not log:
        return array
    with np.errstate(divide="ignore"):
        return np.asarray(np.log10(np.maximum(array, 0)))


def _all_whole(values: Array) -> bool:
    # Data of 0s and 1s alone are still read on a scale of shares.
    return bool(len(values) and (values == np.round(values)).all() and np.abs(values).max() > 1)


def _values(layer: Layer, name: str) -> list[ArrayLike]:
    """The values that a layer needs on one axis."""
    x: list[ArrayLike] = []
    y: list[ArrayLike] = []
    match layer:
        case Points() | Line():
            x, y = [layer.x], [layer.y]
        case Band():
            x, y = [layer.x], [layer.lower, layer.upper]
        case Bars():
            x = [np.add(layer.x, side * layer.width / 2) for side in (-1, 1)]
            y = [layer.height, [0]]
        case Ranges():
            x, y = [layer.position], [layer.estimate, layer.lower, layer.upper]
            x, y = (y, x) if layer.horizontal else (x, y)
        case Box():
            x = [[layer.position - layer.width / 2, layer.position + layer.width / 2]]
            y = [layer.summary, layer.outliers]
        case Rule() if layer.axis == name:
            return [[layer.at]]
        case Label():
            x, y = [[layer.x]], [[layer.y]]
    return x if name == "x" else y
