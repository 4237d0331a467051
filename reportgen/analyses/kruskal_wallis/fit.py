"""The test of Kruskal and Wallis (1952), followed by Dunn's (1964)."""

import math

import numpy as np
from scipy import special

from reportgen.analyses.kruskal_wallis.options import Options
from reportgen.analyses.shared.adjustment import adjustment_note
from reportgen.analyses.shared.groups import assumptions, ranks, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.pairwise import pairs_of
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, message, number, p_value

_SMALL_GROUP = 5  # below it, χ² is a rough guide to the distribution of H


def fit(options: Options, dataset: Dataset) -> Findings:
    design = samples.by_groups(options, dataset, ranks=True)
    comparisons = [_compared(sample, options) for sample in design.samples]
    checks = [assumptions.check(sample, options.alpha) for sample in design.samples]
    doubts = assumptions.spread_doubts(checks)
    if any(len(x) < _SMALL_GROUP for sample in design.samples for x in sample.arrays.values()):
        doubts += (message("kruskal_wallis.small", size=number(_SMALL_GROUP, "exact")),)
    described = [message("kruskal_wallis.method", **compared_names(design))]
    if comparisons[0].pairs:
        how = message(f"groups.adjust.with.{options.pair_adjust}")
        described.append(message("kruskal_wallis.dunn", how=how))
    method = Method(
        name=message("kruskal_wallis.name"),
        folder="kruskal_wallis",
        ranks=True,
        described=tuple(described),
        reported=("test", "epsilon2"),
        notes=(message("kruskal_wallis.note"),),
        pair_notes=(message("kruskal_wallis.pair_note"), adjustment_note(options.pair_adjust)),
        checks=checks,
        doubts=doubts,
    )
    return compare(options, design, method, comparisons)


def _compared(sample: GroupSample, options: Options) -> Comparison:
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
        own = ranks.rank_sum(arrays[a], arrays[b], exact=False)  # for its effect size
        tests[a, b] = own._replace(z=z, p=2 * special.ndtr(-abs(z)))
    pairs = ranks.corrected_pairs(tests, options.pair_adjust, options)
    return Comparison(test, {"epsilon2": epsilon2}, pairs=pairs)
