"""Differences between two means, with p values and intervals that allow for all the pairs."""

import math
from typing import TypeAlias

from scipy import special

from reportgen.analyses.anova.options import Options
from reportgen.analyses.shared.adjustment import adjusted
from reportgen.analyses.shared.groups.pairwise import Pair
from reportgen.analyses.shared.groups.squares import Difference
from reportgen.analyses.shared.studentized_range import range_quantile, range_tail
from reportgen.results.values import Interval, Number, Test, Value, number, p_value

# For `verify`. R's ptukey is off by up to 2e-4 at few df, and by 2e-5 past 25,000; its qtukey stops
# searching at 1e-4.
_FEW_DF = 5
_P_MARGIN = 5e-5
_QUANTILE_SHARE = 1e-4
_ROUGHER = 20


Differences: TypeAlias = dict[tuple[str, str], Difference]  # the first level less the second


def range_pairs(differences: Differences, means: int, options: Options) -> list[Pair]:
    """Tukey's test with a pooled error, and Games and Howell's with each pair's own."""
    pairs = []
    for levels, each in differences.items():
        p = p_value(range_tail(math.sqrt(2) * abs(each.t), means, each.df), options.alpha)
        critical = range_quantile(options.confidence, means, each.df) / math.sqrt(2)
        pairs.append(_pair(levels, each, p, critical, options.confidence))
    return pairs


def adjusted_pairs(differences: Differences, options: Options) -> list[Pair]:
    """Holm's method has no intervals, so they are Bonferroni's, as in emmeans."""
    raw = [2 * float(special.stdtr(each.df, -abs(each.t))) for each in differences.values()]
    corrected = adjusted(raw, options.adjust, options.alpha)
    tail = (1 - options.confidence) / 2 / (1 if options.adjust == "none" else len(raw))
    pairs = []
    for (levels, each), p in zip(differences.items(), corrected, strict=True):
        critical = -float(special.stdtrit(each.df, tail))
        pairs.append(_pair(levels, each, p_value(p.value, p.alpha), critical, options.confidence))
    return pairs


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


def _pair(
    levels: tuple[str, str], each: Difference, p: Number, critical: float, level: float
) -> Pair:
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
    return Pair(*levels, 1 if each.value > 0 else -1, p, values, told)
