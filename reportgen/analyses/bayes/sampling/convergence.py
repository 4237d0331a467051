"""R-hat, effective sample sizes and Monte Carlo errors.

From Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021). Draws have a row for each chain.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from reportgen.analyses.sample import Array


class Convergence(NamedTuple):
    rhat: float
    ess_bulk: float
    ess_tail: float
    mcse: float  # of the mean


def diagnose(draws: Array) -> Convergence:
    halves = _split(draws)
    if not np.ptp(halves, axis=1).all():  # a chain that never moved
        return Convergence(math.inf, 0, 0, math.inf)
    scores = _normal_scores(halves)
    folded = _normal_scores(np.abs(halves - np.median(draws)))  # equation 15
    tails = [_ess((halves <= each).astype(float)) for each in np.quantile(draws, [0.05, 0.95])]
    mcse = float(np.std(draws, ddof=1)) / math.sqrt(_ess(halves))
    return Convergence(max(_rhat(scores), _rhat(folded)), _ess(scores), min(tails), mcse)


def effective_size(draws: Array) -> float:
    """For the mean."""
    return _ess(_split(draws))


def _split(draws: Array) -> Array:
    half = draws.shape[1] // 2
    return np.vstack([draws[:, :half], draws[:, -half:]])


def _normal_scores(draws: Array) -> Array:
    """Equation 14, with the mean rank for ties."""
    _, index, counts = np.unique(draws.ravel(), return_inverse=True, return_counts=True)
    ranks = np.cumsum(counts) - (counts - 1) / 2
    return np.asarray(ndtri((ranks - 3 / 8) / (draws.size + 1 / 4))[index].reshape(draws.shape))


def _variances(draws: Array) -> tuple[float, float]:
    """Within the chains, and over all of them (equations 1 to 3)."""
    length = draws.shape[1]
    within = float(draws.var(axis=1, ddof=1).mean())
    return within, within * (length - 1) / length + float(draws.mean(axis=1).var(ddof=1))


def _rhat(draws: Array) -> float:
    within, overall = _variances(draws)
    return math.sqrt(overall / within) if within else math.inf


def _ess(draws: Array) -> float:
    """Equations 10 to 13: autocorrelations summed in pairs, by Geyer's initial monotone rule."""
    length = draws.shape[1]
    within, overall = _variances(draws)
    if not overall:
        return 1.0
    size = 1 << (2 * length - 1).bit_length()
    spectrum = np.fft.rfft(draws - draws.mean(axis=1, keepdims=True), size)
    covariances = np.fft.irfft((spectrum.real**2 + spectrum.imag**2).mean(axis=0))[:length] / length
    correlations = 1 - (within - covariances) / overall
    correlations[0] = 1
    pairs = correlations[: (length - 2) // 2 * 2].reshape(-1, 2).sum(axis=1)
    kept = int(np.argmax(pairs <= 0)) if (pairs <= 0).any() else len(pairs) - 1
    # Half of the next pair steadies the estimate for antithetic chains (section 3.2).
    time = 2 * np.minimum.accumulate(pairs[:kept]).sum() - 1 + max(correlations[2 * kept], 0)
    return float(draws.size / max(time, 1 / math.log10(draws.size)))
