"""The test of Kruskal and Wallis (1952), followed by Dunn's (1964)."""

import math

import numpy as np
from scipy import special

from reportgen.analyses.kruskal_wallis.options import Options
from reportgen.analyses.shared.adjustment import adjustment_note
from reportgen.analyses.shared.groups import assumptions, ranks, samples
from reportgen.analyses.shared.groups.code import level_argument
from reportgen.analyses.shared.groups.comparison import Comparison, Method, Part
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.analyses.shared.groups.pairwise import pairs_of
from reportgen.analyses.shared.groups.rank_pairs import PAIR_PROBES, corrected_pairs, pairs_code
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.data.code import Code
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, message, number, p_value

_SMALL_GROUP = 5  # below it, χ² is a rough guide to the distribution of H
_PROBES = PAIR_PROBES | {
    "test.statistic": Code("test$statistic", "test.statistic"),
    "test.df": Code("test$parameter", "len(groups) - 1"),
    "test.p": Code("test$p.value", "test.pvalue"),
    "epsilon2": Code("epsilon2", "epsilon2"),
}


def fit(options: Options, dataset: Dataset) -> Findings:
    design = samples.by_groups(options, dataset, ranks=True)
    adjust = options.posthoc_adjust or ("holm" if design.many else options.adjust)
    comparisons = [_compared(sample, options, adjust) for sample in design.samples]
    checks = [assumptions.check(sample, options.alpha) for sample in design.samples]
    doubts = assumptions.spread_doubts(checks)
    if any(len(x) < _SMALL_GROUP for sample in design.samples for x in sample.arrays.values()):
        doubts += (message("kruskal_wallis.small", size=number(_SMALL_GROUP, "exact")),)
    described = [message("kruskal_wallis.method", **compared_names(design))]
    parts = [Part("fit", "kruskal_wallis.code.test", _TEST)]
    if comparisons[0].pairs:
        described.append(
            message("kruskal_wallis.dunn", how=message(f"groups.adjust.with.{adjust}"))
        )
        parts.append(
            Part("pairwise", "kruskal_wallis.code.dunn", _dunn(adjust, options.confidence))
        )
    method = Method(
        name=message("kruskal_wallis.name"),
        ranks=True,
        described=tuple(described),
        reported=("test", "epsilon2"),
        notes=(message("kruskal_wallis.note"),),
        parts=tuple(parts),
        probes=_PROBES,
        pair_notes=(message("kruskal_wallis.pair_note"), adjustment_note(adjust)),
        doubts=doubts,
    )
    return compare(options, design, method, comparisons, checks)


def _compared(sample: GroupSample, options: Options, adjust: Adjust) -> Comparison:
    arrays, means = sample.arrays, sample.mean_ranks
    h, df = ranks.rank_chi_square(sample), len(arrays) - 1.0
    test = Test(number(h, "kruskal_h"), (df,), p_value(special.chdtrc(df, h), options.alpha))
    epsilon2 = number(h / (sample.n - 1), "epsilon2")
    if len(arrays) == 2:
        first, second = means.values()
        return Comparison(test, {"epsilon2": epsilon2}, int(np.sign(first - second)))
    # The variance of the ranks holds Dunn's correction for ties.
    variance = sample.ranks.var(ddof=1)
    tests = {}
    for a, b in pairs_of(sample):
        z = (means[a] - means[b]) / math.sqrt(variance * (1 / len(arrays[a]) + 1 / len(arrays[b])))
        own = ranks.rank_sum(arrays[a], arrays[b])
        tests[a, b] = own._replace(z=z, p=2 * special.ndtr(-abs(z)))
    return Comparison(test, {"epsilon2": epsilon2}, pairs=corrected_pairs(tests, adjust, options))


# kruskal.test would count as ties values that differ only past 15 digits, but rank them apart.
_TEST = Code(
    """\
test <- kruskal.test(rank(y) ~ g, data = s)
epsilon2 <- test$statistic[[1]] / (nrow(s) - 1)
print(test)
print(c(epsilon2 = epsilon2))""",
    """\
test = stats.kruskal(*samples.values())
epsilon2 = test.statistic / (len(s) - 1)
print(f"H = {test.statistic:.4f}, p = {test.pvalue:.4g}, epsilon2 = {epsilon2:.4f}")""",
)


def _dunn(adjust: Adjust, level: float) -> Code:
    body = Code(
        f"""\
se <- sqrt(var(rank(s$y)) * sum(1 / c(length(x), length(y))))
z <- -diff(groups$mean_rank[match(pair, names(samples))]) / se
size <- effectsize::rank_biserial(x, y{level_argument("ci", level)})""",
        f"""\
se = np.sqrt(s.y.rank().var() * (1 / len(x) + 1 / len(y)))
z = (groups.mean_rank[a] - groups.mean_rank[b]) / se
r = 2 * stats.mannwhitneyu(x, y).statistic / (len(x) * len(y)) - 1
se = np.sqrt((len(x) + len(y) + 1) / (3 * len(x) * len(y)))
{ranks.interval_code(level)}""",
    )
    return pairs_code(body, Code("2 * pnorm(-abs(z))", "2 * stats.norm.sf(abs(z))"), adjust)
