"""The proportional-odds model, logit P(Y ≤ j) = τⱼ − xb (McCullagh, 1980), and Brant's test.

statsmodels' OrderedModel differentiates numerically, which is slow and fails on large values.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray
from scipy import special

from reportgen.analyses.regression.newton import Maximum, NoMaximum, basis_of, maximise
from reportgen.analyses.sample import Array


def cumulative_logit(x: Array, positions: NDArray[np.intp]) -> Maximum:
    """The thresholds, then the slopes. `x` has no intercept."""
    cuts, means = int(positions.max()), x.mean(axis=0)
    basis = basis_of(x - means)
    # How each row's upper and lower limit on the latent scale depend on the parameters.
    upper, lower = (
        np.column_stack([np.eye(cuts + 1, cuts, shift)[positions], -basis.columns])
        for shift in (0, -1)
    )

    def objective(parameters: Array) -> tuple[float, Array, Array]:
        high = np.where(positions == cuts, np.inf, upper @ parameters)
        low = np.where(positions == 0, -np.inf, lower @ parameters)
        below, above = special.expit(low), special.expit(-high)
        # F(high) − F(low) = F(high) F(−low) (1 − exp(low − high)), which keeps its digits.
        gap = -np.expm1(low - high)
        value = (special.log_expit(high) + special.log_expit(-low) + np.log(gap)).sum()
        pull, width = (1 - gap) / gap, upper - lower
        gradient = upper.T @ above - lower.T @ below + width.T @ pull
        information = (
            (upper.T * (above * (1 - above))) @ upper
            + (lower.T * (below * (1 - below))) @ lower
            + (width.T * (pull / gap)) @ width
        )
        return float(value), gradient, information

    shares = np.cumsum(np.bincount(positions))[:-1] / len(positions)
    to_estimates = np.eye(upper.shape[1])
    to_estimates[cuts:, cuts:] = basis.to_coefficients
    to_estimates[:cuts, cuts:] = means @ basis.to_coefficients
    return maximise(objective, np.append(special.logit(shares), 0 * means), to_estimates)


def probabilities(x: Array, estimates: Array) -> Array:
    thresholds, slopes = np.split(estimates, [-x.shape[1]])
    return np.diff(special.expit(thresholds - (x @ slopes)[:, None]), prepend=0, append=1)


def brant(x: Array, positions: NDArray[np.intp], blocks: list[list[int]]) -> list[float] | None:
    """For each block of columns, the Wald χ² that its slopes are the same at every threshold.

    The slopes come from a binary model for each threshold (Brant, 1990, section 3). None if one of
    those has no estimate, or their differences no valid covariance.
    """
    cuts, size = int(positions.max()), x.shape[1]
    x = (x - x.mean(axis=0)) / x.std(axis=0)
    try:
        fits = [cumulative_logit(x, (positions > cut).astype(np.intp)) for cut in range(cuts)]
    except NoMaximum:
        return None
    rows = np.column_stack([-np.ones(len(x)), x])
    exceeding = [special.expit(rows @ fit.estimates) for fit in fits]
    covariance = np.empty((cuts, size, cuts, size))
    for j, k in combinations_with_replacement(range(cuts), 2):
        between = (rows.T * (exceeding[k] * (1 - exceeding[j]))) @ rows
        covariance[j, :, k] = (fits[j].covariance @ between @ fits[k].covariance)[1:, 1:]
        covariance[k, :, j] = covariance[j, :, k].T
    differences = np.diff([fit.estimates[1:] for fit in fits], axis=0)
    spread = np.diff(np.diff(covariance, axis=0), axis=2).reshape(differences.size, -1)
    if np.linalg.eigvalsh(spread).min() <= 0:
        return None
    statistics = []
    for block in blocks:
        chosen = np.arange(differences.size).reshape(differences.shape)[:, block].ravel()
        tested = differences.ravel()[chosen]
        statistics.append(float(tested @ np.linalg.solve(spread[np.ix_(chosen, chosen)], tested)))
    return statistics
