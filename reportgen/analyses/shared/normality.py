"""The shape of a distribution: skewness, kurtosis and the Shapiro–Wilk test.

Most analyses check normality, and importing scipy.stats for it would add half to the time of their
build. So the test is Royston's (1992, 1995) approximation, written out. R's is the same.
"""

import math

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy.special import ndtr, ndtri

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.columns import is_constant
from reportgen.results.values import Number, Test, number, p_value

SHAPIRO_SIZES = range(3, 5001)  # where the approximation holds
SHAPIRO_MARGIN = 1e-6  # for `verify`: SciPy's test has rougher normal quantiles
SMALL_SAMPLE = 30  # below it, a mean's distribution may be as far from normal as the data's
# What the largest and the second largest weight gain, in rising powers of 1 / √n.
_END_CORRECTIONS = (
    (0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)


def shape_of(values: Array) -> dict[str, Number]:
    """Joanes and Gill's (1998) G1 and G2, which SPSS gives, as far as the values allow them."""
    if (n := len(values)) < 3 or is_constant(values):
        return {}
    z = (values - values.mean()) / values.std(ddof=1)
    shape = {"skewness": n * np.sum(z**3) / ((n - 1) * (n - 2))}
    if n > 3:
        excess = n * (n + 1) / (n - 1) * np.sum(z**4) - 3 * (n - 1) ** 2
        shape["kurtosis"] = excess / ((n - 2) * (n - 3))
    return {name: number(value, name) for name, value in shape.items()}


def shapiro_wilk(values: Array, alpha: float) -> Test | None:
    """None for a constant, and for too few or too many values."""
    if (n := len(values)) not in SHAPIRO_SIZES or is_constant(values):
        return None
    ordered = np.sort(values - values.mean()) / np.ptp(values)
    w = min(1.0, np.corrcoef(ordered, _weights(n))[0, 1] ** 2)
    return Test(number(w, "shapiro_w"), (), p_value(_lower_tail(w, n), alpha))


def _weights(n: int) -> Array:
    """Blom's normal scores at length 1. The ends are corrected, and the rest make room for them."""
    weights: Array = ndtri((np.arange(1, n + 1) - 3 / 8) / (n + 1 / 4))
    weights /= np.linalg.norm(weights)
    if n > 3:
        k = 2 if n > 5 else 1
        ends = weights[::-1][:k] + [polyval(n**-0.5, each) for each in _END_CORRECTIONS[:k]]
        weights *= math.sqrt(1 - 2 * ends @ ends) / np.linalg.norm(weights[k:-k])
        weights[:k], weights[-k:] = -ends, ends[::-1]
    return weights


def _lower_tail(w: float, n: int) -> float:
    """Exact for three values. For more, a transformation of W is close to normal."""
    if n == 3:
        return max(0, 6 / math.pi * math.asin(math.sqrt(w)) - 2)
    gap = np.log1p(-w)
    if n < 12:
        gap = -np.log(0.459 * n - 2.273 - gap)
        mean = polyval(n, (0.544, -0.39978, 0.025054, -0.0006714))
        log_sd = polyval(n, (1.3822, -0.77857, 0.062767, -0.0020322))
    else:
        mean = polyval(math.log(n), (-1.5861, -0.31082, -0.083751, 0.0038915))
        log_sd = polyval(math.log(n), (-0.4803, -0.082676, 0.0030302))
    return float(ndtr((mean - gap) / math.exp(log_sd)))
