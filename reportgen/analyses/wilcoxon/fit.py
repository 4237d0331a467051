"""Wilcoxon's (1945) signed-rank test, as R's wilcox.test makes it."""

import math

from reportgen.analyses.shared.columns import is_constant
from reportgen.analyses.shared.groups import ranks, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.analyses.shared.normality import shape_of
from reportgen.analyses.wilcoxon.options import Options
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, Value, count, message, number, p_value


def fit(options: Options, dataset: Dataset) -> Findings:
    design = samples.by_pair(options.paired, options.place_of("paired"), dataset, ranks=True)
    (sample,) = design.samples
    (first, x), (second, y) = sample.arrays.items()
    found = ranks.signed_rank(sample, (first, second), options.alternative)
    signs: dict[str, Value] = {
        "n_positive": count((x > y).sum()),
        "n_negative": count((x < y).sum()),
        "n_zero": count((x == y).sum()),
    }
    values: dict[str, Value] = {**signs, "z": number(found.z, "z"), "exact": found.is_exact}
    values |= found.effect(options.confidence)
    doubts, names = [], compared_names(design)
    if not is_constant(x - y, x) and (skewness := shape_of(x - y).get("skewness")):
        values["skewness"] = skewness
        # Both large, and more than two standard errors.
        if abs(skewness.value) > max(1, 2 * math.sqrt(6 / len(x))):
            doubts.append(message("wilcoxon.skewed", skewness=skewness))
    how = message(f"wilcoxon.p.{'exact' if found.is_exact else 'normal'}")
    method = Method(
        name=message("wilcoxon.name"),
        folder="wilcoxon",
        ranks=True,
        described=(message("wilcoxon.method", **names), how),
        reported=("statistic", "z", "p", "r", "r_ci"),
        notes=(message("wilcoxon.note", **names),),
        checked=(message("wilcoxon.signs", **names, **signs),),
        alternative=options.alternative,
        doubts=tuple(doubts),
    )
    test = Test(number(found.statistic, "wilcoxon_v"), (), p_value(found.p, options.alpha))
    return compare(options, design, method, [Comparison(test, values, found.sign)])
