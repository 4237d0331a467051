"""Rotates loadings, and puts the factors in psych's order and direction."""

from typing import NamedTuple

import numpy as np

from reportgen.analyses.factor_analysis.options import Rotation
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.common_factors import MOST_ITERATIONS

PROMAX_POWER = 4
VARIMAX_TOLERANCE = 1e-5  # R's: a stricter one would move the third decimal away from R's


class Solution(NamedTuple):
    loadings: Array  # the pattern matrix
    correlations: Array  # of the factors
    variances: Array
    communalities: Array


def rotated(unrotated: Array, rotation: Rotation, normalise_promax: bool) -> Solution:
    communalities = (unrotated**2).sum(axis=1)
    # An item that shares nothing has no direction to normalise.
    lengths = np.sqrt(np.maximum(communalities, 1e-300))[:, None]
    if rotation == "none":
        turn = np.eye(unrotated.shape[1])
    elif rotation == "oblimin":
        turn = _oblimin(unrotated)
    else:
        turn = _varimax(unrotated / lengths)
    if rotation == "promax":
        turn = turn @ _promax((unrotated / lengths if normalise_promax else unrotated) @ turn)
    turn = turn * np.where((unrotated @ turn).sum(axis=0) < 0, -1, 1)
    loadings, correlations = unrotated @ turn, np.linalg.inv(turn.T @ turn).astype(float)
    variances = (correlations @ loadings.T @ loadings).diagonal()
    order = np.argsort(-variances, kind="stable")
    return Solution(
        loadings[:, order], correlations[np.ix_(order, order)], variances[order], communalities
    )


def _varimax(loadings: Array) -> Array:
    """Kaiser's (1958) criterion, by repeated polar decomposition of its gradient."""
    turn, reached = np.eye(loadings.shape[1]), 0.0
    for _ in range(MOST_ITERATIONS):
        turned = loadings @ turn
        gradient = loadings.T @ (turned * (turned**2 - (turned**2).mean(axis=0)))
        left, singular_values, right = np.linalg.svd(gradient)
        turn = left @ right
        if singular_values.sum() < reached * (1 + VARIMAX_TOLERANCE):
            break
        reached = singular_values.sum()
    return turn


def _promax(varimax: Array) -> Array:
    """Hendrickson and White (1964). statsmodels' promax fits an orthogonal target instead."""
    target = np.sign(varimax) * np.abs(varimax) ** PROMAX_POWER
    turn = np.linalg.lstsq(varimax, target)[0]
    return np.asarray(turn * np.sqrt(np.linalg.inv(turn.T @ turn).diagonal()))


def _oblimin(loadings: Array) -> Array:
    from statsmodels.multivariate.factor_rotation import rotate_factors

    _, axes = rotate_factors(loadings, "quartimin", max_tries=MOST_ITERATIONS, tol=1e-7)
    return np.asarray(np.linalg.inv(axes).T, dtype=float)
