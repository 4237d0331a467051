"""The test of Mann and Whitney (1947), as R's wilcox.test makes it."""

from reportgen.analyses.mann_whitney.options import Options
from reportgen.analyses.shared.groups import assumptions, ranks, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, Value, message, number, p_value


def fit(options: Options, dataset: Dataset) -> Findings:
    design = samples.by_groups(options, dataset, ranks=True)
    samples.require_two_groups(design, "kruskal_wallis")
    comparisons = []
    for sample in design.samples:
        x, y = sample.arrays.values()
        found = ranks.rank_sum(x, y, options.alternative)
        test = Test(number(found.statistic, "mann_whitney_u"), (), p_value(found.p, options.alpha))
        values: dict[str, Value] = {"z": number(found.z, "z"), "exact": found.is_exact}
        comparisons.append(Comparison(test, values | found.effect(options.confidence), found.sign))
    exact = {each.values["exact"] for each in comparisons}
    key = "mixed" if len(exact) > 1 else "exact" if True in exact else "normal"
    how = message(f"mann_whitney.p.{key}")
    checks = [assumptions.check(sample, options.alpha) for sample in design.samples]
    method = Method(
        name=message("mann_whitney.name"),
        folder="mann_whitney",
        ranks=True,
        described=(message("mann_whitney.method", **compared_names(design)), how),
        reported=("statistic", "z", "p", "r", "r_ci"),
        notes=(message("mann_whitney.note"),),
        alternative=options.alternative,
        checks=checks,
        doubts=assumptions.spread_doubts(checks),
    )
    return compare(options, design, method, comparisons)
