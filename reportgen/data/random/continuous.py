"""Standard normal and exponential numbers."""

import math
from statistics import NormalDist

import numpy as np

from reportgen.data.random.stream import BLOCK, Floats, Stream

# One uniform number has too few bits for the tails, so a second one fills in below the 27th.
_COARSE = 2.0**27
_quantile = NormalDist().inv_cdf

# Wichura (1988), AS 241, for |p - 0.5| <= 0.425; highest power first.
_CENTRAL_NUMERATOR = (
    2.5090809287301226727e3,
    3.3430575583588128105e4,
    6.7265770927008700853e4,
    4.5921953931549871457e4,
    1.3731693765509461125e4,
    1.9715909503065514427e3,
    1.3314166789178437745e2,
    3.3871328727963666080e0,
)
_CENTRAL_DENOMINATOR = (
    5.2264952788528545610e3,
    2.8729085735721942674e4,
    3.9307895800092710610e4,
    2.1213794301586595867e4,
    5.3941960214247511077e3,
    6.8718700749205790830e2,
    4.2313330701600911252e1,
    1.0,
)
# The same, out to p = exp(-25).
_TAIL_NUMERATOR = (
    7.74545014278341407640e-4,
    2.27238449892691845833e-2,
    2.41780725177450611770e-1,
    1.27045825245236838258e0,
    3.64784832476320460504e0,
    5.76949722146069140550e0,
    4.63033784615654529590e0,
    1.42343711074968357734e0,
)
_TAIL_DENOMINATOR = (
    1.05075007164441684324e-9,
    5.47593808499534494600e-4,
    1.51986665636164571966e-2,
    1.48103976427480074590e-1,
    6.89767334985100004550e-1,
    1.67638483018380384940e0,
    2.05319162663775882187e0,
    1.0,
)

# Ahrens and Dieter (1972): q_k is the sum of (ln 2)^i / i! for i up to k.
_LN2 = math.log(2)
_Q = np.cumsum([_LN2**i / math.factorial(i) for i in range(1, 17)])
_MULTIPLES_OF_LN2 = np.cumsum([0.0] + [_LN2] * 34)


def normal(stream: Stream, count: int) -> Floats:
    """By inversion, from two uniform numbers each."""
    values = np.empty(count)
    for start in range(0, count, BLOCK):
        u = stream.take(2 * min(BLOCK, count - start))
        values[start : start + BLOCK] = normal_quantiles(
            (np.floor(_COARSE * u[::2]) + u[1::2]) / _COARSE
        )
    return values


def next_normal(stream: Stream) -> float:
    """One value of `normal`, without the cost of arrays."""
    return _quantile((int(_COARSE * stream.next()) + stream.next()) / _COARSE)


def normal_quantiles(p: Floats) -> Floats:
    """R's own algorithm, which SciPy's ndtri is not, and without the cost of importing SciPy."""
    q = p - 0.5
    r = 0.180625 - q * q
    z = q * _polynomial(_CENTRAL_NUMERATOR, r) / _polynomial(_CENTRAL_DENOMINATOR, r)
    tail = np.flatnonzero(np.abs(q) > 0.425)
    if len(tail):
        r = np.sqrt(-np.log(np.minimum(p[tail], 1 - p[tail])))
        size = _polynomial(_TAIL_NUMERATOR, r - 1.6) / _polynomial(_TAIL_DENOMINATOR, r - 1.6)
        z[tail] = np.copysign(size, q[tail])
        for far in tail[r > 5]:
            z[far] = _quantile(p[far])
    return z


def _polynomial(coefficients: tuple[float, ...], x: Floats) -> Floats:
    total = coefficients[0] * x
    for coefficient in coefficients[1:-1]:
        total += coefficient
        total *= x
    return total + coefficients[-1]


def exponential(stream: Stream, count: int) -> Floats:
    """Ahrens and Dieter's (1972) algorithm SA."""
    values = np.empty(count)
    done = 0
    while done < count:
        found = _some_exponentials(stream, min(BLOCK, count - done))
        values[done : done + len(found)] = found
        done += len(found)
    return values


def _some_exponentials(stream: Stream, most: int) -> Floats:
    # A draw's first number tells how many more it consumes. So work that out for every number,
    # as if a draw began there, then hop from one draw to the next.
    window = 2 * most
    u = stream.peek(window + len(_Q) + 1)
    mantissa, exponent = np.frexp(u[:window])
    power_of_two = mantissa == 0.5
    leading_zeros = power_of_two - exponent
    rest = np.where(power_of_two, 1.0, 2 * mantissa - 1)
    k = np.searchsorted(_Q[:-1], rest) + 1
    lengths = np.where(k == 1, 1, k + 1).tolist()

    hops, position = [], 0
    for _ in range(most):
        hops.append(position)
        position += lengths[position]
        if position >= window:
            break
    stream.skip(position)

    starts = np.array(hops)
    bounds = np.column_stack([starts + 1, [*hops[1:], position]]).ravel()
    smallest = np.minimum.reduceat(u[: position + 1], bounds)[::2]
    fraction = np.where(k[starts] == 1, rest[starts], smallest * _LN2)
    values: Floats = _MULTIPLES_OF_LN2[leading_zeros[starts]] + fraction
    return values
