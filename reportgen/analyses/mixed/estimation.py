"""Fits a linear mixed model, with Satterthwaite's df (Kuznetsova et al., 2017, section 2).

statsmodels' MixedLM has no such df, and takes many seconds over thousands of groups.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from reportgen.analyses.mixed.criterion import Criterion, RandomTerm
from reportgen.analyses.sample import Array

_STEP = 1e-3
_MAX_ITERATIONS = 100
_SINGULAR = 1e-4  # lme4's isSingular


@dataclass(frozen=True)
class MixedFit:
    estimates: Array
    covariance: Array
    residual_variance: float
    covariances: list[Array]  # of each term's effects
    effects: list[Array]  # for each term, groups by effects
    singular: list[bool]  # by term
    log_likelihood: float
    n_parameters: int
    # The covariance's derivatives along independent directions of the variance parameters, each
    # one standard error long.
    sensitivities: Array

    def df(self, contrast: Array) -> float:
        variance = contrast @ self.covariance @ contrast
        return float(2 * variance**2 / np.square(self.sensitivities @ contrast @ contrast).sum())

    def f_test(self, columns: Sequence[int]) -> tuple[float, float]:
        """F and its denominator df, for the hypothesis that these coefficients are all 0."""
        variances, directions = np.linalg.eigh(self.covariance[np.ix_(columns, columns)])
        contrasts = directions.T @ np.eye(len(self.estimates))[list(columns)]
        statistic = float(np.mean((contrasts @ self.estimates) ** 2 / variances))
        each = np.array([self.df(contrast) for contrast in contrasts])
        if np.ptp(each) < 1e-8:
            return statistic, float(each.mean())
        if each.min() <= 2:  # such an F has no mean to match
            return statistic, 2.0
        expected = float((each / (each - 2)).sum())
        return statistic, 2 * expected / (expected - len(columns))


def estimate(y: Array, x: Array, terms: Sequence[RandomTerm], reml: bool) -> MixedFit | None:
    """None if the search doesn't converge."""
    criterion = Criterion(y, x, terms, reml)

    def summarised(theta: Array) -> Array:
        solution = criterion.solve(theta)
        leading = [criterion.deviance(solution), solution.squares]
        return np.concatenate([leading, solution.unscaled_covariance.ravel()])

    if (found := _minimise(summarised, criterion.start, criterion.resolution)) is None:
        return None
    theta, slopes, curvature = found
    solution = criterion.solve(theta)
    variance = solution.squares / criterion.df
    covariance = variance * solution.unscaled_covariance
    # With σ² profiled out, θ's information is half the curvature, and σ² moves with θ. What is
    # left of σ² is independent of θ, with a relative variance of 2 / df.
    along_theta = variance * slopes[:, 2:].reshape(-1, *covariance.shape)
    along_theta += np.multiply.outer(slopes[:, 1] / solution.squares, covariance)
    strengths, directions = np.linalg.eigh(curvature)
    informative = strengths > 1e-6
    errors = directions[:, informative] * np.sqrt(2 / strengths[informative])
    along_variance = np.sqrt(2 / criterion.df) * covariance
    factors, singular = criterion.factors(theta), []
    for factor, triangle in zip(factors, criterion.triangles(theta), strict=True):
        singular.append(bool(np.linalg.svd(triangle, compute_uv=False).min() < _SINGULAR))
        factor *= np.abs(triangle).max() >= _SINGULAR  # what is left of a 0 is rounding error
    return MixedFit(
        solution.estimates,
        covariance,
        variance,
        [variance * factor @ factor.T for factor in factors],
        criterion.effects(theta, solution),
        singular,
        -criterion.deviance(solution) / 2,
        x.shape[1] + len(theta) + 1,
        np.concatenate([np.tensordot(errors.T, along_theta, 1), along_variance[None]]),
    )


def _minimise(
    function: Callable[[Array], Array], theta: Array, resolution: Array
) -> tuple[Array, Array, Array] | None:
    """Newton's method on the first element: the minimum, all slopes, and the curvature there.

    θ needs no bounds, since a factor's sign doesn't matter: a variance of 0 is a stationary point.
    """
    value = function(theta)[0]
    for _ in range(_MAX_ITERATIONS):
        scale = np.abs(theta) + resolution
        slopes, curvature = _derivatives(function, theta, value, _STEP * scale)
        strengths, directions = np.linalg.eigh(curvature * np.outer(scale, scale))
        pulls = directions.T @ (slopes[:, 0] * scale)
        moves = -pulls / np.maximum(np.abs(strengths), 1e-4)
        # Where the deviance curves down, the slope may be 0 and the way out must be taken anyway.
        moves = np.where(strengths < -1e-3, np.copysign(np.maximum(abs(moves), 0.2), moves), moves)
        step = scale * (directions @ moves) / max(1, np.abs(moves).max() / 0.8)
        if np.abs(moves).max() < 1e-5:
            return theta + step, slopes, curvature
        for shrink in 0.5 ** np.arange(12):
            if (tried := function(theta + shrink * step)[0]) < value:
                theta, value = theta + shrink * step, tried
                break
        else:
            return (theta, slopes, curvature) if -pulls @ moves < 1e-4 else None
    return None


def _derivatives(
    function: Callable[[Array], Array], theta: Array, value: float, steps: Array
) -> tuple[Array, Array]:
    """Central differences (Abramowitz and Stegun, 25.3.21, 25.3.23 and 25.3.27)."""
    shifts = np.diag(steps)
    above = np.array([function(theta + shift) for shift in shifts])
    below = np.array([function(theta - shift) for shift in shifts])
    bends = above[:, 0] + below[:, 0] - 2 * value
    curvature = np.diag(bends)
    for i, j in combinations(range(len(theta)), 2):
        both = shifts[i] + shifts[j]
        bend = function(theta + both)[0] + function(theta - both)[0] - 2 * value
        curvature[i, j] = curvature[j, i] = (bend - bends[i] - bends[j]) / 2
    return (above - below) / (2 * steps[:, None]), curvature / np.outer(steps, steps)
