"""Differences between two means, with p values and intervals that allow for all the pairs."""

import math
from typing import NamedTuple

from scipy import special

from reportgen.analyses.anova.options import Options
from reportgen.analyses.shared.adjustment import adjusted
from reportgen.analyses.shared.groups.pairwise import Pair
from reportgen.analyses.shared.studentized_range import range_quantile, range_tail
from reportgen.results.values import Interval, Number, Test, Value, number

# For `verify`. R's ptukey is off by up to 2e-4 at few df, and by 2e-5 past 25,000; its qtukey stops
# searching at 1e-4.
_FEW_DF = 5
_P_MARGIN = 5e-5
_QUANTILE_SHARE = 1e-4
_ROUGHER = 20


class Difference(NamedTuple):
    first: str
    second: str
    value: float
    se: float
    df: float
    sd: float  # the unit of Cohen's d

    @property
    def t(self) -> float:
        return self.value / self.se


def range_pairs(differences: list[Difference], means: int, options: Options) -> list[Pair]:
    """Tukey's test with a pooled error, and Games and Howell's with each pair's own."""
    pairs = []
    for each in differences:
        p = Number(range_tail(math.sqrt(2) * abs(each.t), means, each.df), "p", options.alpha)
        critical = range_quantile(options.confidence, means, each.df) / math.sqrt(2)
        pairs.append(_pair(each, p, critical, options.confidence))
    return pairs


def adjusted_pairs(differences: list[Difference], options: Options) -> list[Pair]:
    """Holm's method has no intervals, so they are Bonferroni's, as in emmeans."""
    raw = [2 * float(special.stdtr(each.df, -abs(each.t))) for each in differences]
    tail = (1 - options.confidence) / 2 / (1 if options.adjust == "none" else len(raw))
    critical = -float(special.stdtrit(differences[0].df, tail))
    return [
        _pair(each, Number(p.value, "p", p.alpha), critical, options.confidence)
        for each, p in zip(differences, adjusted(raw, options.adjust, options.alpha), strict=True)
    ]


def range_margins(path: str, pairs: list[Pair]) -> dict[str, float]:
    """What `verify` allows the numbers that R takes from the studentized range."""
    intervals = [each for pair in pairs if isinstance(each := pair.values["ci"], Interval)]
    widest = max((each.upper.value - each.lower.value for each in intervals), default=0)
    few = any(isinstance(df := p.values["df"], Number) and df.value < _FEW_DF for p in pairs)
    times = _ROUGHER if few else 1
    return {
        f"{path}.p": times * _P_MARGIN,
        f"{path}.ci.*": times * _QUANTILE_SHARE * widest / 2,
    }


def _pair(each: Difference, p: Number, critical: float, level: float) -> Pair:
    lower, upper = (number(each.value + side * critical * each.se) for side in (-1, 1))
    values: dict[str, Value] = {
        "estimate": number(each.value, "mean_difference"),
        "se": number(each.se, "se"),
        "ci": Interval(lower, upper, level),
        "statistic": number(each.t, "t"),
        "df": number(each.df, "df"),
        "p": p,
        "d": number(each.value / each.sd, "cohens_d"),
    }
    # A sentence names the higher mean first, so its statistics are positive.
    test = Test(number(abs(each.t), "t"), (each.df,), p)
    told = (test, number(abs(each.value) / each.sd, "cohens_d"))
    return Pair(each.first, each.second, 1 if each.value > 0 else -1, p, values, told)
