"""Columns of numbers as the layers of a figure, which stay small however many the rows are."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reportgen.analyses.sample import Array
from reportgen.results.figures import Bars, Box, Floats, Points
from reportgen.results.values import Message, count, message

MOST_POINTS = 2000
_EXTREMES = 25  # kept at each end of each axis when points are thinned
_MOST_OUTLIERS = 200
_MOST_DEFAULT_BINS = 40
_WIDEST_WHOLE_RANGE = 30  # whole numbers within it get a bar each
_FINE_GRID = 2048


def floats(values: ArrayLike) -> Floats:
    return tuple(np.asarray(values, dtype=float).tolist())


def thinned(*axes: Array, most: int = MOST_POINTS) -> NDArray[np.intp]:
    """The rows to draw: the extremes of each axis, and a fixed random sample of the rest."""
    rows = len(axes[0])
    if rows <= most:
        return np.arange(rows)
    priority = np.random.RandomState(0).permutation(rows)
    for values in axes:
        order = np.argsort(values, kind="stable")
        priority[order[:_EXTREMES]] = priority[order[-_EXTREMES:]] = -1
    return np.sort(np.argsort(priority, kind="stable")[:most])


def points(x: Array, y: Array, series: int = 0) -> Points:
    """Thinned: give the figure `thinning_notes(len(x))`."""
    kept = thinned(x, y)
    return Points(floats(x[kept]), floats(y[kept]), series)


def thinning_notes(rows: int) -> tuple[Message, ...]:
    if rows <= MOST_POINTS:
        return ()
    return (message("plots.thinned", shown=count(MOST_POINTS), n=count(rows)),)


def histogram_edges(values: Array, bins: int | None = None) -> Array:
    """`bins` equal bins over the range; by default, bins of a round width."""
    low, high = float(values.min()), float(values.max())
    if math.isclose(low, high):
        return np.array([low - 0.5, high + 0.5])
    if bins is not None:
        return np.linspace(low, high, bins + 1)
    width = _round_width((high - low) / _bin_count(values))
    if (values == np.round(values)).all() and (width <= 1 or high - low <= _WIDEST_WHOLE_RANGE):
        return np.arange(low - 0.5, high + 1, dtype=np.float64)
    steps = np.arange(math.floor(low / width + 1e-9), math.ceil(high / width - 1e-9) + 1)
    return np.asarray(steps * width, dtype=np.float64)


def histogram(values: Array, edges: Array, series: int = 0) -> Bars:
    """Counts in equal bins that are closed on the right, as in R's hist()."""
    width = float(edges[1] - edges[0])
    # A value on an edge, such as 0.3, must not cross it by a rounding error.
    bins = np.searchsorted(edges[1:-1] + width * 1e-7, values)
    counts = np.bincount(bins, minlength=len(edges) - 1)
    return Bars(floats(edges[:-1] + width / 2), floats(counts), width, series)


def box(values: Array, position: float, series: int = 0) -> Box:
    """Tukey's (1977) hinges and whiskers, as in R and SPSS. `plots.box.note` explains them."""
    ordered = np.sort(values)
    half = (len(ordered) + 1) // 2
    first, median, third = (float(np.median(p)) for p in (ordered[:half], ordered, ordered[-half:]))
    reach = 1.5 * (third - first)
    is_within = (ordered >= first - reach) & (ordered <= third + reach)
    within, outliers = ordered[is_within], np.unique(ordered[~is_within])
    if len(outliers) > _MOST_OUTLIERS:  # so many are drawn on top of each other
        outliers = outliers[thinned(outliers, most=_MOST_OUTLIERS)]
    summary = (float(within[0]), first, median, third, float(within[-1]))
    return Box(position, summary, floats(outliers), series)


def bandwidth(values: Array) -> float:
    """Silverman's (1986, eq. 3.31) rule of thumb, R's default."""
    sd = float(values.std(ddof=1)) if len(values) > 1 else 0.0
    spread = min(sd, _interquartile_range(values) / 1.34) or sd or abs(float(values[0])) or 1.0
    return float(0.9 * spread * len(values) ** -0.2)


def density(values: Array, grid: Array) -> Array:
    """A Gaussian kernel density at the points of `grid`, in time linear in the rows."""
    width = bandwidth(values)
    start, end = grid.min() - 5 * width, grid.max() + 5 * width
    step = (end - start) / (_FINE_GRID - 1)
    # Each value is shared between its two neighbours on a fine grid (Wand, 1994).
    place = (values[(values >= start) & (values < end)] - start) / step
    left = place.astype(int)
    mass = np.bincount(left, 1 - (place - left), _FINE_GRID + 1)
    mass += np.bincount(left + 1, place - left, len(mass))[: len(mass)]
    reach = min(math.ceil(5 * width / step), _FINE_GRID // 2)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) * step / width) ** 2)
    smooth = np.convolve(mass, kernel / (kernel.sum() * step * len(values)), mode="same")
    return np.asarray(np.interp(grid, start + step * np.arange(len(smooth)), smooth))


def _interquartile_range(values: Array) -> float:
    return float(np.diff(np.quantile(values, [0.25, 0.75]))[0])


def _bin_count(values: Array) -> int:
    """Freedman and Diaconis's (1981) count, but no fewer than Sturges's."""
    width = 2 * _interquartile_range(values) / len(values) ** (1 / 3)
    robust = math.ceil(min(float(np.ptp(values)) / width, _MOST_DEFAULT_BINS)) if width else 1
    return max(math.ceil(math.log2(len(values)) + 1), robust)


def _round_width(width: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(width))
    return power * (1, 2, 5, 10)[int(np.searchsorted((1.4, 2.8, 7), width / power))]
