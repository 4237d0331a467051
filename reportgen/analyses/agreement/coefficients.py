"""Cohen's kappa and the intraclass correlation."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import fdtri, ndtr, ndtri

from reportgen.analyses.agreement.options import Form, Weights
from reportgen.analyses.sample import Array


class Kappa(NamedTuple):
    observed: float  # agreement, with partial credit where weighted
    expected: float
    estimate: float
    se: float
    lower: float
    upper: float
    z: float
    p: float


class MeanSquares(NamedTuple):
    cases: float
    raters: float
    error: float
    within: float


class Intraclass(NamedTuple):
    single: Array  # the estimate, then its bounds
    average: Array | None  # None where the ratings are too discordant for it to mean anything
    f: float
    df: tuple[float, float]


def kappa(table: NDArray[np.int64], weights: Weights, confidence: float) -> Kappa:
    """Both variances are Fleiss, Cohen and Everitt's (1969); the test uses the one under H0.

    statsmodels has them too, but takes longer to import than a whole build may.
    """
    n, positions = table.sum(), np.arange(len(table))
    distance = np.abs(positions[:, None] - positions) / positions[-1]
    credit = 1 - {"none": np.ceil(distance), "linear": distance, "quadratic": distance**2}[weights]
    shares = table / n
    rows, columns = shares.sum(axis=1), shares.sum(axis=0)
    chance = np.outer(rows, columns)
    observed, expected = float((credit * shares).sum()), float((credit * chance).sum())
    estimate = (observed - expected) / (1 - expected)
    mean_credit = (credit @ columns)[:, None] + rows @ credit

    def standard_error(cells: Array, value: float) -> float:
        influence = credit - mean_credit * (1 - value)
        variance = (cells * (influence - (cells * influence).sum()) ** 2).sum()
        return sqrt(variance / n) / (1 - expected)

    se, null_se = standard_error(shares, estimate), standard_error(chance, 0)
    z = estimate / null_se if null_se > 1e-12 else np.nan
    margin = float(ndtri((1 + confidence) / 2)) * se
    bounds = max(-1, estimate - margin), min(1, estimate + margin)
    return Kappa(observed, expected, estimate, se, *bounds, z, float(2 * ndtr(-abs(z))))


def mean_squares(ratings: Array) -> MeanSquares:
    n, k = ratings.shape
    within = ratings - ratings.mean(axis=1, keepdims=True)
    return MeanSquares(
        cases=float(k * ratings.mean(axis=1).var(ddof=1)),
        raters=float(n * ratings.mean(axis=0).var(ddof=1)),
        error=float(((within - within.mean(axis=0)) ** 2).sum() / ((n - 1) * (k - 1))),
        within=float((within**2).sum() / (n * (k - 1))),
    )


def intraclass(ratings: Array, form: Form, confidence: float) -> Intraclass:
    """Shrout and Fleiss (1979). The bounds are the estimate's formula with MS(cases) rescaled."""
    n, k = ratings.shape
    squares = mean_squares(ratings)
    error, df = (
        (squares.within, n * (k - 1)) if form == "oneway" else (squares.error, (n - 1) * (k - 1))
    )
    bias = k * (squares.raters - error) / n if form == "agreement" else 0

    def single(cases: float) -> float:
        return float((cases - error) / (cases + (k - 1) * error + bias))

    estimate, interval_df = single(squares.cases), float(df)
    if form == "agreement":  # Satterthwaite's df
        of_raters = k * estimate * squares.raters
        of_error = (n * (1 + (k - 1) * estimate) - k * estimate) * error
        interval_df = (of_raters + of_error) ** 2 / (of_raters**2 / (k - 1) + of_error**2 / df)
    levels = (1 + confidence) / 2, (1 - confidence) / 2
    bounds = [single(squares.cases / float(fdtri(n - 1, interval_df, each))) for each in levels]
    of_one = np.array([estimate, *bounds])
    shared = 1 + (k - 1) * of_one  # Spearman and Brown's formula has a pole where this is 0
    f = squares.cases / error
    average = k * of_one / shared if (shared > 1e-9).all() else None
    return Intraclass(of_one, average, f, (n - 1.0, float(df)))
