"""Poisson numbers, after Ahrens and Dieter (1982), algorithm PD, in the paper's notation."""

import math

import numpy as np

from reportgen.data.random.continuous import exponential, next_normal
from reportgen.data.random.stream import BLOCK, Floats, Stream

MAX_MEAN = 10**12

_LARGE_MEAN = 10
# (log(1 + v) - v) / v² for |v| <= 1/4, highest power first.
_SERIES = (0.125006, -0.1384794, 0.1421878, -0.1661269, 0.2000118, -0.2500068, 0.3333333, -0.5)


def poisson(stream: Stream, means: Floats) -> Floats:
    """A draw for each mean. A mean of 0 consumes no number."""
    counts = np.zeros(len(means))
    uncertain = np.flatnonzero(means)
    for start in range(0, len(uncertain), BLOCK):
        rows = uncertain[start : start + BLOCK]
        counts[rows] = _draw(stream, means[rows])
    return counts


def _draw(stream: Stream, means: Floats) -> Floats:
    small = means < _LARGE_MEAN
    if small.all():
        return _search(stream.take(len(means)), means)
    # A small mean takes exactly one number, so its search can wait until all are drawn.
    drawn = np.array(
        [stream.next() if mu < _LARGE_MEAN else _large(stream, mu) for mu in means.tolist()], float
    )
    drawn[small] = _search(drawn[small], means[small])
    return drawn


def _search(u: Floats, means: Floats) -> Floats:
    """Case B: inversion. It ends by 35, where the sum has passed the largest uniform number."""
    counts = np.zeros(len(u))
    p = np.exp(-means)
    total = p.copy()
    k = 0
    while (beyond := u > total).any():
        counts += beyond
        k += 1
        p *= means / k
        total += p
    return counts


def _large(stream: Stream, mu: float) -> int:
    """Case A: a normal number rounded down, or failing that one from a Laplace hat."""
    s = math.sqrt(mu)
    k = math.floor(mu + s * next_normal(stream))
    if k >= int(mu - 1.1484):
        return k
    if k >= 0:
        u = stream.next()
        if 6 * mu * mu * u >= (mu - k) ** 3:
            return k
        px, py, fx, fy = _densities(mu, k)
        if fy * (1 - u) <= py * math.exp(px - fx):
            return k
    while True:
        e, u = exponential(stream, 1).item(), 2 * stream.next() - 1
        t = 1.8 + math.copysign(e, u)
        if t > -0.6744:
            k = math.floor(mu + s * t)
            px, py, fx, fy = _densities(mu, k)
            if 0.1069 / mu * abs(u) <= py * math.exp(px + e) - fy * math.exp(fx + e):
                return k


def _densities(mu: float, k: int) -> tuple[float, float, float, float]:
    """Procedure F: the Poisson probability is py exp(px), the discrete normal one fy exp(fx)."""
    if k < 10:
        px, py = -mu, mu**k / math.factorial(k)
    else:
        delta = 1 / (12 * k)
        delta -= 4.8 * delta**3
        v = (mu - k) / k
        if abs(v) <= 0.25:
            series = 0.0
            for coefficient in _SERIES:
                series = series * v + coefficient
            px = k * v * v * series - delta
        else:
            px = k * math.log(1 + v) - (mu - k) - delta
        py = 1 / math.sqrt(math.tau * k)
    b1 = 1 / (24 * mu)
    b2 = 0.3 * b1 * b1
    c3 = b1 * b2 / 7
    c2, c1, c0 = b2 - 15 * c3, b1 - 6 * b2 + 45 * c3, 1 - b1 + 3 * b2 - 15 * c3
    x2 = (k - mu + 0.5) ** 2 / mu
    return px, py, -x2 / 2, (((c3 * x2 + c2) * x2 + c1) * x2 + c0) / math.sqrt(math.tau * mu)
