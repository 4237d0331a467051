"""Binomial numbers, after Kachitvichyanukul and Schmeiser (1988), in the paper's notation."""

import math

import numpy as np

from reportgen.data.random.stream import BLOCK, Floats, Stream

# Above this, R 4.5 overflows an integer in BTPE, and its draws are no longer binomial.
MAX_TRIALS = 100_000_000

_LARGE_MEAN = 30
_LONGEST_SEARCH = 110


def binomial(stream: Stream, size: Floats, prob: Floats) -> Floats:
    """A draw for each pair of parameters. A certain outcome consumes no number."""
    p = np.minimum(prob, 1 - prob)
    counts = np.zeros(len(p))
    uncertain = np.flatnonzero(size * p > 0)
    for start in range(0, len(uncertain), BLOCK):
        rows = uncertain[start : start + BLOCK]
        counts[rows] = _draw(stream, size[rows], p[rows])
    return np.where(prob > 0.5, size - counts, counts)


def _draw(stream: Stream, n: Floats, p: Floats) -> Floats:
    counts = np.empty(len(n))
    small = n * p < _LARGE_MEAN
    if small.all():
        counts = _search(stream.peek(len(n)), n, p)
        if counts.max() <= _LONGEST_SEARCH:
            stream.skip(len(n))
            return counts
    hat = None
    for row, (trials, chance) in enumerate(zip(n.tolist(), p.tolist(), strict=True)):
        if trials * chance < _LARGE_MEAN:
            counts[row] = _next_by_search(stream, trials, chance)
        else:
            if hat is None or hat.n != trials or hat.p != chance:
                hat = _Hat(trials, chance)
            counts[row] = hat.draw(stream)
    return counts


def _search(u: Floats, n: Floats, p: Floats) -> Floats:
    """Algorithm BINV for many draws at once."""
    counts = np.zeros(len(u))
    rows = np.arange(len(u))
    f, s = (1 - p) ** n, p / (1 - p)
    a = (n + 1) * s
    for x in range(1, _LONGEST_SEARCH + 2):
        beyond = np.flatnonzero(u >= f)
        if not len(beyond):
            break
        rows, u, f, a, s = rows[beyond], (u - f)[beyond], f[beyond], a[beyond], s[beyond]
        counts[rows] = x
        f *= a / x - s
    return counts


def _next_by_search(stream: Stream, n: float, p: float) -> int:
    """Algorithm BINV. It starts again if rounding leaves u above the sum of the probabilities."""
    s = p / (1 - p)
    a = (n + 1) * s
    while True:
        u, f = stream.next(), (1 - p) ** n
        for x in range(_LONGEST_SEARCH + 1):
            if u < f:
                return x
            u -= f
            f *= a / (x + 1) - s


class _Hat:
    """Algorithm BTPE: a triangle, two parallelograms and two exponential tails."""

    def __init__(self, n: float, p: float) -> None:
        self.n, self.p = n, p
        q = 1 - p
        f_m = n * p + p
        self.mode = int(f_m)
        self.variance = n * p * q
        self.p1 = int(2.195 * math.sqrt(self.variance) - 4.6 * q) + 0.5
        self.x_m = self.mode + 0.5
        self.x_l, self.x_r = self.x_m - self.p1, self.x_m + self.p1
        self.c = 0.134 + 20.5 / (15.3 + self.mode)
        left = (f_m - self.x_l) / (f_m - self.x_l * p)
        right = (self.x_r - f_m) / (self.x_r * q)
        self.lambda_l, self.lambda_r = left * (1 + left / 2), right * (1 + right / 2)
        self.p2 = self.p1 * (1 + 2 * self.c)
        self.p3 = self.p2 + self.c / self.lambda_l
        self.p4 = self.p3 + self.c / self.lambda_r

    def draw(self, stream: Stream) -> int:
        while True:
            u, v = stream.next() * self.p4, stream.next()
            if u <= self.p1:
                return int(self.x_m - self.p1 * v + u)
            if u <= self.p2:
                x = self.x_l + (u - self.p1) / self.c
                y, v = int(x), v * self.c + 1 - abs(self.x_m - x) / self.p1
                if not 0 < v <= 1:
                    continue
            elif u <= self.p3:
                y = int(self.x_l + math.log(v) / self.lambda_l)
                v *= (u - self.p2) * self.lambda_l
            else:
                y = int(self.x_r - math.log(v) / self.lambda_r)
                v *= (u - self.p3) * self.lambda_r
            if 0 <= y <= self.n and self._accepts(y, v):
                return y

    def _accepts(self, y: int, v: float) -> bool:
        """Step 5: whether v is below f(y) / f(mode)."""
        n, p, mode, variance = self.n, self.p, self.mode, self.variance
        k = abs(y - mode)
        if k <= 20 or k >= variance / 2 - 1:
            s = p / (1 - p)
            a, ratio = s * (n + 1), 1.0
            for i in range(min(y, mode) + 1, max(y, mode) + 1):
                ratio *= a / i - s
            return v <= ratio if y > mode else v * ratio <= 1
        rho = k / variance * ((k * (k / 3 + 0.625) + 1 / 6) / variance + 0.5)
        t, log_v = -k * k / (2 * variance), math.log(v)
        if abs(log_v - t) > rho:
            return log_v < t
        x1, f1, z, w = y + 1, mode + 1, n + 1 - mode, n - y + 1
        return log_v <= (
            self.x_m * math.log(f1 / x1)
            + (n - mode + 0.5) * math.log(z / w)
            + (y - mode) * math.log(w * p / (x1 * (1 - p)))
            + sum(map(_stirling_remainder, (f1, z, x1, w)))
        )


def _stirling_remainder(x: float) -> float:
    square = x * x
    return (13860 - (462 - (132 - (99 - 140 / square) / square) / square) / square) / x / 166320
