"""What the rank tests share: the rank-biserial correlation, and the signed-rank test."""

import math
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.groups.code import alternative_argument
from reportgen.analyses.shared.groups.comparison import tail_area
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.scores import ranked
from reportgen.data.code import Code
from reportgen.diagnostics import error
from reportgen.results.values import Interval, Value, number

EXACT_BELOW = 50  # wilcox.test's bound on the sample size for an exact p value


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


def rank_sum(x: Array, y: Array, alternative: str = "two.sided") -> RankTest:
    """U counts the pairs in which x is the higher, and ties as halves."""
    m, n, ranks = len(x), len(y), ranked(np.concatenate([x, y]))
    u = float(ranks[:m].sum()) - m * (m + 1) / 2
    z, p = _normal(u - m * n / 2, m * n / (m + n) * float(ranks.var(ddof=1)), alternative)
    if is_exact := max(m, n) < EXACT_BELOW and len(np.unique(ranks)) == m + n:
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
    if is_exact := n < EXACT_BELOW and len(np.unique(ranks)) == len(differences):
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


def z_code(alternative: str) -> Code:
    """From `excess` and `variance`."""
    sided = {"greater": "- 0.5", "less": "+ 0.5"}.get(alternative)
    return Code(
        f"z <- (excess {sided or '- sign(excess) / 2'}) / sqrt(variance)",
        f"z = (excess {sided or '- np.sign(excess) / 2'}) / np.sqrt(variance)",
    )


def interval_code(level: float) -> str:
    """Python, from `r` and `se`."""
    tails = f"[{(1 - level) / 2:.12g}, {(1 + level) / 2:.12g}]"
    return f"lower, upper = np.tanh(np.arctanh(r) + stats.norm.ppf({tails}) * se)"


def signed_rank_code(alternative: str, level: float) -> tuple[Code, Code]:
    """From `x` and `y`: the test with `z`, then the effect size."""
    z, side = z_code(alternative), alternative_argument(alternative)
    test = Code(
        f"""\
changed <- (x - y)[x != y]
ranks <- rank(abs(changed))
exact <- length(x) < 50 && length(unique(ranks)) == length(x)
test <- wilcox.test(x, y, paired = TRUE, exact = exact{side.r})
excess <- test$statistic[[1]] - sum(ranks) / 2
variance <- sum(ranks^2) / 4
{z.r}""",
        f"""\
changed = (x - y)[x != y]
ranks = changed.abs().rank()
method = "exact" if len(x) < 50 and ranks.nunique() == len(x) else "asymptotic"
test = stats.wilcoxon(changed, correction=True, method=method{side.python})
v = ranks[changed > 0].sum()
excess, variance = v - ranks.sum() / 2, (ranks**2).sum() / 4
{z.python}""",
    )
    # effectsize counts the zeros in n, and loses the sign where all differences are equal.
    effect = Code(
        "r <- 2 * test$statistic[[1]] / sum(ranks) - 1\n"
        "se <- sqrt((2 * length(ranks) + 1) / (3 * sum(ranks)))\n"
        f"margin <- qnorm({(1 + level) / 2:.12g}) * se\n"
        "bounds <- tanh(atanh(r) + c(-margin, margin))\n"
        "size <- data.frame(r, CI_low = bounds[1], CI_high = bounds[2])",
        "r = 2 * v / ranks.sum() - 1\nse = np.sqrt((2 * len(ranks) + 1) / (3 * ranks.sum()))\n"
        + interval_code(level),
    )
    return test, effect


EFFECT_PROBES = {
    "z": Code("z", "z"),
    "r": Code("size[[1]]", "r"),
    "r_ci.lower": Code("size$CI_low", "lower"),
    "r_ci.upper": Code("size$CI_high", "upper"),
}
PRINT_EFFECT = 'print(f"r = {r:.4f} [{lower:.4f}, {upper:.4f}]")'
