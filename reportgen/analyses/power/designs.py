"""The power of each test (Cohen, 1988), and the effect or the sample that reaches a given power."""

import math
from typing import NamedTuple, SupportsFloat

from scipy import special
from scipy.optimize import brentq

from reportgen.analyses.power.options import MOST_ROWS, Options, TestName
from reportgen.analyses.shared.bands import COHEN_R
from reportgen.diagnostics import error

_TINY = 1e-7


class EffectSize(NamedTuple):
    stat: str
    benchmarks: tuple[float, float, float]  # Cohen's small, medium and large
    largest: float = 10.0
    signed: bool = True


_D = EffectSize("cohens_d", (0.2, 0.5, 0.8))
_H = EffectSize("cohens_h", (0.2, 0.5, 0.8), math.pi)
EFFECT_SIZES: dict[TestName, EffectSize] = {
    "t_test": _D,
    "paired_t_test": _D._replace(stat="cohens_dz"),
    "one_sample_t_test": _D,
    "anova": EffectSize("cohens_f", (0.1, 0.25, 0.4), signed=False),
    "correlation": EffectSize("r", COHEN_R, 1 - _TINY),
    "chi_square": EffectSize("cohens_w", (0.1, 0.3, 0.5), signed=False),
    "regression": EffectSize("cohens_f2", (0.02, 0.15, 0.35), signed=False),
    "two_proportions": _H,
    "one_proportion": _H,
}


class Design:
    """`n` is always the size of one group."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.size = EFFECT_SIZES[options.test]
        self.groups = options.groups or (2 if options.test in ("t_test", "two_proportions") else 1)
        self.predictors = options.predictors or 0
        self.tested = options.tested or self.predictors
        self.least_n = 4 if options.test == "correlation" else self.predictors + 2
        self.sign = -1 if options.alternative == "less" else 1
        self.tails = 2 if options.alternative == "two.sided" else 1

    def power(self, effect: float, n: float) -> float:
        alpha, size = self.options.alpha, abs(effect)
        match self.options.test:
            case "anova":
                rows = self.groups * n
                return _f_power(self.groups - 1, rows - self.groups, rows * size**2, alpha)
            case "regression":
                df = n - self.predictors - 1
                return _f_power(self.tested, df, size * (self.tested + df + 1), alpha)
            case "chi_square":
                assert self.options.df
                critical = float(special.chdtri(self.options.df, alpha))
                return _beyond(special.chndtr(critical, self.options.df, n * size**2))
            case "correlation":
                t = -special.stdtrit(n - 2, alpha / self.tails)
                shift = math.atanh(size) + size / (2 * (n - 1))
                root = math.sqrt(n - 3)
                return self._z_power(shift * root, math.asinh(t / math.sqrt(n - 2)) * root)
            case "two_proportions" | "one_proportion":
                shift = size * math.sqrt(n / self.groups)
                return self._z_power(shift, -special.ndtri(alpha / self.tails))
        df, shift = self.groups * (n - 1), size * math.sqrt(n / self.groups)
        if self.tails == 2:
            return _f_power(1, df, shift**2, alpha)
        return _beyond(special.nctdtr(df, shift, -special.stdtrit(df, alpha)))

    def n_for(self, effect: float, power: float) -> float:
        """Not yet rounded up."""
        place = self.options.place_of("effect")
        if self.power(effect, self.least_n) >= power:
            raise error(
                f"even n = {self.least_n}, the least that this test takes, has that power",
                place,
                "check that the effect is standardized, not in the units of the data",
            )
        if self.power(effect, MOST_ROWS) < power:
            message = f"this effect is too small to detect with n up to {MOST_ROWS:,}"
            raise error(message, place, "give the smallest effect that would matter")
        return float(brentq(lambda n: self.power(effect, n) - power, self.least_n, MOST_ROWS))

    def effect_for(self, n: int, power: float) -> float:
        largest = self.size.largest
        if not self.power(_TINY, n) < power < self.power(largest, n):
            message = f"no effect has a power of {power:g} with n = {n}"
            raise error(message, self.options.place_of("n"), "raise 'n', or change 'power'")
        return self.sign * float(brentq(lambda size: self.power(size, n) - power, _TINY, largest))

    def _z_power(self, shift: float, critical: float) -> float:
        far_tail = special.ndtr(-shift - critical) if self.tails == 2 else 0
        return float(special.ndtr(shift - critical) + far_tail)


def _f_power(df1: float, df2: float, noncentrality: float, alpha: float) -> float:
    critical = 1 / float(special.fdtri(df2, df1, alpha))  # 1 − alpha would round a tiny alpha away
    return _beyond(special.ncfdtr(df1, df2, noncentrality, critical))


def _beyond(below: SupportsFloat) -> float:
    # SciPy gives NaN where the probability underflows.
    return 1.0 if math.isnan(below) else 1 - float(below)
