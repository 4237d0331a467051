"""Leave-one-out cross-validation by PSIS (Vehtari, Gelman & Gabry, 2017), and Bayesian R².

The matrix of observations by draws is never held whole: it is made and used a few rows at a time.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.bayes.sampling.blocks import blocks
from reportgen.analyses.bayes.sampling.families import Family
from reportgen.analyses.bayes.sampling.pareto import smooth, tail_length
from reportgen.analyses.sample import Array

_BOOTSTRAPS = 4000


class Pointwise(NamedTuple):
    elpd: Array
    lpd: Array  # with the observation left in
    k: Array
    variance: Array  # of the Monte Carlo error of elpd
    weights: Array  # by observation and draw, each row summing to 1


class Scores(NamedTuple):
    elpd: Array
    p_loo: Array
    k: Array
    mcse: float  # as the loo package has it, which takes the observations' errors as independent
    influence: Array  # of each draw on the total elpd: its SD over √ESS is the total's true error
    fitted: Array  # posterior means
    left_out: Array  # the same, each without its own observation
    r2: Array  # by draw


def total_and_se(pointwise: Array) -> tuple[float, float]:
    """Equation 23."""
    return float(pointwise.sum()), math.sqrt(len(pointwise)) * float(pointwise.std(ddof=1))


def leave_one_out(log_likelihood: Array, efficiency: float = 1.0) -> Pointwise:
    """Equation 10, for a row of draws for each observation."""
    rows, draws = log_likelihood.shape
    lowest = log_likelihood.min(axis=1, keepdims=True)
    weights = lowest - log_likelihood
    np.exp(weights, out=weights)
    body = draws - tail_length(draws, efficiency)
    each = np.arange(rows)[:, None]
    top = np.argpartition(weights, body - 1, axis=1)[:, body - 1 :]
    top = top[each, np.argsort(weights[each, top], axis=1)]
    tails = weights[each, top]
    smoothed, k = smooth(tails)
    with np.errstate(all="ignore"):
        lpd = np.log((1 / weights).mean(axis=1)) + lowest[:, 0]
        # Outside the tail, a weight times its likelihood is the same for every draw.
        changes = np.where(tails[:, 1:] > 0, smoothed / tails[:, 1:], 1.0)
    for row in np.flatnonzero(np.isinf(lpd)):  # a wild outlier, whose ratios underflow
        lpd[row] = np.logaddexp.reduce(log_likelihood[row]) - math.log(draws)
    weights[each, top[:, 1:]] = smoothed
    total, mass = weights.sum(axis=1), body + changes.sum(axis=1)
    weights *= 1 / total[:, None]
    # The sum of (weight × likelihood / estimate − weight)², multiplied out.
    cross = 1 + ((changes - 1) * smoothed).sum(axis=1) / total
    squares = (body + (changes**2).sum(axis=1)) / mass**2 - 2 * cross / mass
    variance = np.log1p(np.maximum(squares + np.vecdot(weights, weights), 0) / efficiency)
    return Pointwise(lowest[:, 0] + np.log(mass / total), lpd, k, variance, weights)


def score(family: Family, x: Array, y: Array, draws: Array, efficiency: float) -> Scores:
    """`draws` has a row for each coefficient, then for each of the family's own parameters."""
    count, centre = draws.shape[1], y.mean()
    elpd, lpd, k, variance, fitted, left_out = np.empty((6, len(y)))
    influence, squares, sums = np.zeros(count), np.zeros(count), np.zeros((2, count))
    factors = np.array([np.ones(len(y)), y - centre])
    for rows, eta, log_likelihood in _log_likelihoods(family, x, y, draws):
        part = leave_one_out(log_likelihood, efficiency)
        elpd[rows], lpd[rows], k[rows], variance[rows] = part[:4]
        influence += part.weights.sum(axis=0)
        means = family.mean(eta)
        means -= centre
        fitted[rows], left_out[rows] = means.mean(axis=1), np.vecdot(means, part.weights)
        sums += factors[:, rows] @ means
        squares += np.einsum("ij,ij->j", means, means)
    # Gelman, Goodrich, Gabry and Vehtari (2019), with the variance of the residuals as in brms.
    explained = np.maximum(squares - sums[0] ** 2 / len(y), 0)
    r2 = explained / (2 * explained - 2 * sums[1] + factors[1] @ factors[1])
    mcse = math.sqrt(variance.sum())
    return Scores(
        elpd, lpd - elpd, k, mcse, count * influence, fitted + centre, left_out + centre, r2
    )


def _log_likelihoods(
    family: Family, x: Array, y: Array, draws: Array
) -> Iterator[tuple[NDArray[np.intp], Array, Array]]:
    """A few rows, with their eta and their log-likelihood. Rows that share a constant adjoin."""
    coefficients, extra = np.split(draws, [x.shape[1]])
    constant = lru_cache(1)(lambda outcome: family.constant(np.array([[outcome]]), extra)[0])
    stand_ins = family.stand_ins(y)
    order = np.argsort(stand_ins, kind="stable")
    for block in blocks(len(y), draws.shape[1] // 2):
        rows = order[block]
        eta = x[rows] @ coefficients
        log_likelihood = family.kernel(y[rows, None], eta, extra)
        for row, outcome in zip(log_likelihood, stand_ins[rows], strict=True):
            row += constant(outcome)
        yield rows, eta, log_likelihood


def loo_r2(y: Array, left_out: Array, random: np.random.Generator) -> Array:
    """Its draws under the Bayesian bootstrap (Rubin, 1981), cut off at −1 as in brms."""
    centred, errors = y - y.mean(), y - left_out
    powers = np.array([np.ones(len(y)), centred, centred**2, errors, errors**2])
    sums = np.zeros((len(powers), _BOOTSTRAPS))
    for rows in blocks(len(y), _BOOTSTRAPS):
        sums += powers[:, rows] @ random.standard_exponential((len(y[rows]), _BOOTSTRAPS))
    mean, square, error, squared_error = sums[1:] / sums[0]
    return np.asarray(np.maximum(1 - (squared_error - error**2) / (square - mean**2), -1))
