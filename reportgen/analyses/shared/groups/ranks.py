"""What the rank tests share: their statistics, effect size and pairwise comparisons."""

import math
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.options import AnalysisOptions
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.adjustment import adjusted
from reportgen.analyses.shared.groups.comparison import tail_area
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.analyses.shared.groups.pairwise import Pair
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.scores import ranked
from reportgen.diagnostics import error
from reportgen.results.values import Interval, Value, number, p_value

_EXACT_BELOW = 50  # wilcox.test's bound on the sample size for an exact p value


class RankTest(NamedTuple):
    statistic: float
    z: float
    p: float
    is_exact: bool
    r: float  # rank-biserial
    r_se: float  # of atanh(r)

    def effect(self, level: float) -> dict[str, Value]:
        """Fisher's interval, as in effectsize. A correlation of ±1 has none."""
        values: dict[str, Value] = {"r": number(self.r, "rank_biserial")}
        if abs(self.r) < 1:
            margin = special.ndtri((1 + level) / 2) * self.r_se
            bounds = (math.tanh(math.atanh(self.r) + side * margin) for side in (-1, 1))
            lower, upper = (number(bound, "rank_biserial") for bound in bounds)
            values["r_ci"] = Interval(lower, upper, level)
        return values

    @property
    def sign(self) -> int:
        return (self.r > 0) - (self.r < 0)


def rank_sum(x: Array, y: Array, alternative: str = "two.sided", *, exact: bool = True) -> RankTest:
    """U counts the pairs in which x is the higher, and ties as halves."""
    m, n, ranks = len(x), len(y), ranked(np.concatenate([x, y]))
    u = float(ranks[:m].sum()) - m * (m + 1) / 2
    z, p = _normal(u - m * n / 2, m * n / (m + n) * float(ranks.var(ddof=1)), alternative)
    if is_exact := exact and max(m, n) < _EXACT_BELOW and len(np.unique(ranks)) == m + n:
        p = _exact_p(alternative, x, y)
    return RankTest(u, z, p, is_exact, 2 * u / (m * n) - 1, math.sqrt((m + n + 1) / (3 * m * n)))


def signed_rank(
    sample: GroupSample, pair: tuple[str, str], alternative: str = "two.sided"
) -> RankTest:
    """V sums the ranks of the positive differences. Zeros are dropped (Wilcoxon, 1945)."""
    differences = sample.arrays[pair[0]] - sample.arrays[pair[1]]
    changed = differences[differences != 0]
    if not (n := len(changed)):
        hint = "there is no difference to test; check that both columns are the right ones"
        raise error(f"'{pair[0]}' equals '{pair[1]}' in every row", sample.outcome.place, hint)
    ranks, total = ranked(np.abs(changed)), n * (n + 1) / 2
    v, squares = float(ranks[changed > 0].sum()), float(ranks @ ranks)
    z, p = _normal(v - total / 2, squares / 4, alternative)
    if is_exact := n < _EXACT_BELOW and len(np.unique(ranks)) == len(differences):
        p = _exact_p(alternative, changed)
    return RankTest(v, z, p, is_exact, 2 * v / total - 1, math.sqrt((2 * n + 1) / (3 * total)))


def rank_chi_square(sample: GroupSample) -> float:
    """Kruskal and Wallis's H for groups, and Friedman's χ² for measurements.

    Both set the spread of the mean ranks against the variance of the ranks that chance would
    shuffle. Taking that variance from the ranks themselves corrects for ties.
    """
    centre, means = sample.ranks.mean(), sample.mean_ranks
    between = sum(len(x) * (means[key] - centre) ** 2 for key, x in sample.arrays.items())
    return float(between / sample.ranks.var(axis=0, ddof=1).mean())


def corrected_pairs(
    tests: dict[tuple[str, str], RankTest], adjust: Adjust, options: AnalysisOptions
) -> tuple[Pair, ...]:
    corrected = adjusted([test.p for test in tests.values()], adjust, options.alpha)
    pairs = []
    for ((first, second), test), p in zip(tests.items(), corrected, strict=True):
        values: dict[str, Value] = {"z": number(test.z, "z"), "p": p_value(test.p, options.alpha)}
        values |= {} if adjust == "none" else {"p_adjusted": p}
        values |= test.effect(options.confidence)
        sign = 1 if test.z > 0 else -1
        pairs.append(Pair(first, second, sign, p, values, (values["z"], p, values["r"])))
    return tuple(pairs)


def _exact_p(alternative: str, *samples: Array) -> float:
    """Of the differences, or of two groups."""
    from scipy import stats  # slow to import, and only small samples without ties need it

    test: Any = stats.wilcoxon if len(samples) == 1 else stats.mannwhitneyu
    return float(test(*samples, alternative=alternative.replace(".", "-"), method="exact").pvalue)


def _normal(excess: float, variance: float, alternative: str) -> tuple[float, float]:
    """z and p with the continuity correction. Two groups of one and the same value get z = 0."""
    correction = {"greater": 0.5, "less": -0.5}.get(alternative, 0.5 * float(np.sign(excess)))
    z = (excess - correction) / math.sqrt(variance) if variance else 0.0
    return z, tail_area(special.ndtr, z, alternative)
