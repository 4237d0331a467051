"""Pareto smoothing of importance ratios (Vehtari, Simpson, Gelman, Yao & Gabry, 2024)."""

import math

import numpy as np

from reportgen.analyses.sample import Array

# A tail of ties is harmless if its few other ratios are not many times larger.
_LEVEL = 10
_HOPELESS_K = 10.0


def tail_length(draws: int, efficiency: float = 1.0) -> int:
    return math.ceil(min(0.2 * draws, 3 * math.sqrt(draws / efficiency)))


def k_threshold(draws: int) -> float:
    """The k above which this many draws can't give a reliable estimate."""
    return min(1 - 1 / math.log10(draws), 0.7)


def smooth(tails: Array) -> tuple[Array, Array]:
    """The smoothed tails, and their shapes k (algorithm 1).

    Each row holds the largest ratios in rising order, after the one that the tail starts from.
    """
    cutoffs, raw = tails[:, :1], tails[:, 1:]
    with np.errstate(all="ignore"):  # a tail of ties has no shape, and is left as it is
        k, scale = _generalised_pareto(raw - cutoffs)
        survival = np.log1p(-(np.arange(raw.shape[1]) + 0.5) / raw.shape[1])
        quantiles = cutoffs + (scale / k)[:, None] * np.expm1(-k[:, None] * survival)
    known = np.isfinite(k)
    smoothed = np.where(known[:, None], np.minimum(quantiles, raw[:, -1:]), raw)
    is_level = raw[:, -1] < _LEVEL * cutoffs[:, 0]
    return smoothed, np.where(known, k, np.where(is_level, 0.0, _HOPELESS_K))


def tail_shape(draws: Array) -> float:
    """Of the heavier tail. From 1/2 on there is no variance, and from 1 on no mean."""
    ordered, length = np.sort(draws), tail_length(len(draws)) + 1
    return float(smooth(np.array([ordered[-length:], -ordered[:length][::-1]]))[1].max())


def _generalised_pareto(excesses: Array) -> tuple[Array, Array]:
    """Zhang and Stephens (2009), section 4, with k pulled towards 0.5 by ten observations."""
    size = excesses.shape[1]
    points = 30 + math.isqrt(size)
    quartile = excesses[:, int(size / 4 + 0.5) - 1, None]
    offsets = 1 - np.sqrt(points / (np.arange(points) + 0.5))
    grid = 1 / excesses[:, -1:] + offsets / (3 * quartile)
    shapes = _mean_log(grid, excesses)
    profile = size * (np.log(-grid / shapes) - shapes - 1)
    weights = np.exp(profile - profile.max(axis=1, keepdims=True))
    theta = (weights * grid).sum(axis=1) / weights.sum(axis=1)
    k = np.log1p(-theta[:, None] * excesses).mean(axis=1)
    return (size * k + 5) / (size + 10), -k / theta


def _mean_log(grid: Array, excesses: Array) -> Array:
    """The mean of log(1 − θx) for each θ. Factors are multiplied in pairs to halve the logs."""
    half = excesses.shape[1] // 2
    first, second = excesses[:, :half], excesses[:, half : 2 * half]
    # (1 − θa)(1 − θb) − 1 = −θ(a + b) + θ²ab
    terms = np.stack([-grid, grid**2], axis=2) @ np.stack([first + second, first * second], axis=1)
    total = np.log1p(terms, out=terms).sum(axis=2)
    if excesses.shape[1] % 2:
        total += np.log1p(-grid * excesses[:, -1:])
    return np.asarray(total / excesses.shape[1])
