"""One correlation, with the p value that R's cor.test gives by default."""

from functools import cache
from itertools import permutations
from math import atanh, exp, sqrt, tanh
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, ndtri, stdtr

from reportgen.analyses.correlation.options import Method
from reportgen.analyses.sample import Array

SPEARMAN_ENUMERATED = 9
SPEARMAN_SERIES = 1290  # up to this n, untied ranks get the Edgeworth series
# Its coefficients: a row for each power of z², and a column for each power of 1 / n.
EDGEWORTH = (
    (0.2274, 0.2531, 0.1745),
    (-0.0758, 0.1033, 0.3932),
    (0, -0.0879, -0.0151),
    (0, 0.0072, -0.0831),
    (0, 0, 0.0131),
    (0, 0, -0.00046),
)
KENDALL_EXACT = 49
# The variance of atanh(r) is a / (n − b): Fisher's, and Fieller, Hartley and Pearson's (1957).
Z_VARIANCE: dict[Method, tuple[float, int]] = {
    "pearson": (1, 3),
    "spearman": (1.06, 3),
    "kendall": (0.437, 4),
}


class Correlation(NamedTuple):
    n: int
    estimate: float
    lower: float
    upper: float
    p: float
    is_exact: bool  # p comes from the distribution of untied ranks, not from t or z


def correlate(
    x: Array, y: Array, method: Method, alternative: str, confidence: float
) -> Correlation:
    """`x` and `y` are complete and vary. For a rank method, they are ranks."""
    n = len(x)
    limit = {"pearson": 0, "spearman": SPEARMAN_SERIES, "kendall": KENDALL_EXACT}[method]
    is_exact = n <= limit and len(np.unique(x)) == len(np.unique(y)) == n
    if method == "kendall":
        r, p = _kendall(x, y, alternative, is_exact)
    else:
        r = float(np.corrcoef(x, y)[0, 1])
        less, greater = _rank_tails(x, y) if is_exact else _t_tails(r, n)
        sides = {"less": less, "greater": greater, "two.sided": min(1, 2 * min(less, greater))}
        p = sides[alternative]
    return Correlation(n, r, *_interval(r, n, method, alternative, confidence), p, is_exact)


def is_perfect(r: float) -> bool:
    return abs(r) > 1 - 1e-14


def t_statistic(r: float, n: int) -> float:
    return r * sqrt((n - 2) / (1 - r * r))


def _t_tails(r: float, n: int) -> tuple[float, float]:
    t = r * np.inf if is_perfect(r) else t_statistic(r, n)
    return float(stdtr(n - 2, t)), float(stdtr(n - 2, -t))


def _kendall(x: Array, y: Array, alternative: str, is_exact: bool) -> tuple[float, float]:
    from scipy.stats import kendalltau  # slow to import, and no other method needs it

    test = kendalltau(
        x,
        y,
        method="exact" if is_exact else "asymptotic",
        alternative=alternative.replace(".", "-"),  # type: ignore[call-overload]
    )
    return float(test.statistic), float(test.pvalue)


def _rank_tails(x: Array, y: Array) -> tuple[float, float]:
    """S, the sum of squared rank differences, is symmetric about half of its maximum."""
    n, s = len(x), round(float(np.sum((x - y) ** 2)))
    return _s_at_least(s, n), _s_at_least((n**3 - n) // 3 - s, n)


def _s_at_least(s: int, n: int) -> float:
    """Best and Roberts (1975)."""
    if n <= SPEARMAN_ENUMERATED:
        return float(np.mean(_every_s(n) >= s))
    z = (6 * (s - 1) / (n**3 - n) - 1) * sqrt(n - 1)
    series = np.polynomial.polynomial.polyval2d(z * z, 1 / n, np.array(EDGEWORTH))
    return float(np.clip(ndtr(-z) + z / n * series * exp(-z * z / 2), 0, 1))


@cache
def _every_s(n: int) -> NDArray[np.int64]:
    orders = np.array(list(permutations(range(n))), dtype=np.int8)
    sums: NDArray[np.int64] = ((orders - np.arange(n)) ** 2).sum(axis=1)
    return sums


def _interval(
    r: float, n: int, method: Method, alternative: str, confidence: float
) -> tuple[float, float]:
    spread, lost = Z_VARIANCE[method]
    level = (1 + confidence) / 2 if alternative == "two.sided" else confidence
    margin = float(ndtri(level)) * sqrt(spread / (n - lost))
    z = r * np.inf if is_perfect(r) else atanh(r)
    return (
        -1.0 if alternative == "less" else tanh(z - margin),
        1.0 if alternative == "greater" else tanh(z + margin),
    )
