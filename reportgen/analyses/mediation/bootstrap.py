"""Indirect effects in resamples of the rows, from each resample's cross-products."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from reportgen.analyses.sample import Array, Mask
from reportgen.data.random.sampling import with_replacement
from reportgen.data.random.stream import Stream

_CELLS = 1 << 18  # in a batch of resamples, whatever the size of the data
_MOST_PRODUCTS = 1 << 22
_ALIASED = 1e-10  # of a column's variance, left over after the columns before it
_MONTE_CARLO_ERRORS = 7  # five standard errors of the difference between two runs


class Resamples(NamedTuple):
    """Without those in which the predictor or a mediator has no coefficient."""

    indirect: Array  # a column for each mediator
    sd_x: Array
    sd_y: Array


def resample(
    covariates: Array, x: Array, mediators: Array, y: Array, resamples: int, seed: int
) -> Resamples:
    """Draws the rows that `sample.int(n, replace = TRUE)` draws in R after `set.seed(seed)`."""
    columns = np.vstack([covariates.T, x, mediators.T, y])
    spread = columns.std(axis=1)
    standard = (columns - columns.mean(axis=1)[:, None]) / spread[:, None]
    moments = _weighted_moments(np.vstack([np.ones(len(y)), standard]))
    stream, n, batch = Stream(seed), len(y), max(1, _CELLS // (len(y) + len(columns) ** 2))
    parts = []
    for done in range(0, resamples, batch):
        size = min(batch, resamples - done)
        rows = with_replacement(stream, n, size * n).reshape(size, n)
        rows += np.arange(size)[:, None] * n
        weights = np.bincount(rows.ravel(), minlength=size * n).reshape(size, n) / n
        parts.append(_effects(moments(weights), covariates.shape[1] + 1))
    indirect, sd_x, sd_y = map(np.concatenate, zip(*parts, strict=True))
    unit_x, unit_y, unbiased = spread[covariates.shape[1]], spread[-1], (n / (n - 1)) ** 0.5
    return Resamples(indirect * unit_y / unit_x, sd_x * unit_x * unbiased, sd_y * unit_y * unbiased)


def _weighted_moments(columns: Array) -> Callable[[Array], Array]:
    """From rows of weights to a matrix of cross-products for each."""
    first, second = np.triu_indices(len(columns))
    if len(first) * columns.shape[1] > _MOST_PRODUCTS:
        return lambda weights: np.array([(each * columns) @ columns.T for each in weights])
    # With the products at hand, a whole batch is one multiplication of matrices.
    products, places = columns[first] * columns[second], np.empty((len(columns),) * 2, int)
    places[first, second] = places[second, first] = range(len(first))
    return lambda weights: (weights @ products.T)[:, places]


def _effects(moments: Array, x: int) -> Resamples:
    """`moments` are of 1, the covariates, the predictor at index `x`, the mediators and y."""
    _eliminate(moments, 0)
    variances = moments[:, [x, -1], [x, -1]]
    for covariate in range(1, x):
        _eliminate(moments, covariate)  # one that is constant in a resample drops out, as in lm()
    is_valid = _eliminate(moments, x) & (variances[:, 1] > _ALIASED)
    a = moments[:, x, x + 1 : -1].copy()
    for mediator in range(x + 1, moments.shape[1] - 1):
        is_valid &= _eliminate(moments, mediator)
    sd_x, sd_y = np.sqrt(variances[is_valid]).T
    return Resamples((a * moments[:, x + 1 : -1, -1])[is_valid], sd_x, sd_y)


def _eliminate(moments: Array, column: int) -> Mask:
    """A Gauss–Jordan step: rows so treated hold the later columns' regression coefficients."""
    pivot = moments[:, column, column]
    is_free = pivot > _ALIASED
    row = moments[:, column] / np.where(is_free, pivot, np.inf)[:, None]
    moments -= moments[:, :, column, None] * row[:, None]
    moments[:, column] = row
    return is_free


def percentile_interval(draws: Array, confidence: float) -> Array:
    return np.asarray(np.quantile(draws, [(1 - confidence) / 2, (1 + confidence) / 2]))


def interval_margin(draws: Array, confidence: float) -> float:
    """How far another run's limits may lie from these, by the binomial error of a percentile."""
    tails = np.array([(1 - confidence) / 2, (1 + confidence) / 2])
    reach = _MONTE_CARLO_ERRORS * np.sqrt(tails * (1 - tails) / len(draws))
    near = np.quantile(draws, np.clip([tails - reach, tails + reach], 0, 1))
    # With few draws beyond a limit, another run's may lie beyond all of these.
    is_sparse = tails[0] < reach[0]
    return float(np.abs(near - np.quantile(draws, tails)).max() + is_sparse * draws.std())


def se_margin(draws: Array) -> float:
    """The same for their standard deviation, by the delta method."""
    squares = (draws - draws.mean()) ** 2
    return float(_MONTE_CARLO_ERRORS * squares.std() / (2 * draws.std() * len(draws) ** 0.5))
