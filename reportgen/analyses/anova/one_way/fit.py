"""One factor: Fisher's test with Tukey's pairs, or Welch's with Games and Howell's."""

import numpy as np

from reportgen.analyses.anova.effects import tested
from reportgen.analyses.anova.layout import require_few_levels
from reportgen.analyses.anova.model import NOTHING_LEFT
from reportgen.analyses.anova.options import Options
from reportgen.analyses.anova.pairs import range_margins, range_pairs
from reportgen.analyses.shared.columns import is_constant
from reportgen.analyses.shared.groups import assumptions
from reportgen.analyses.shared.groups.comparison import Comparison, Method
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.pairwise import pairs_of
from reportgen.analyses.shared.groups.samples import GroupSample, by_groups
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.analyses.shared.groups.squares import (
    Ratio,
    mean_difference,
    moments,
    one_way_squares,
)
from reportgen.analyses.shared.significance import f_test
from reportgen.analyses.shared.variance_explained import (
    ETA2_LIMIT_CODE,
    LIMIT_MARGIN,
    partial_eta2,
    partial_omega2,
)
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.findings import Findings
from reportgen.results.values import Value, message, number


def one_way(options: Options, dataset: Dataset) -> Findings:
    design = by_groups(options, dataset)
    assert design.by
    require_few_levels(len(design.samples[0].arrays), *design.by)
    comparisons = [_compared(sample, options) for sample in design.samples]
    checks = [assumptions.check(sample, options.alpha) for sample in design.samples]
    doubts = assumptions.normality_doubts(checks, message("anova.instead"))
    if options.equal_variances and (unequal := [each for each in checks if each.unequal_spread]):
        doubts.append(assumptions.about("anova.doubts.use_welch", unequal))
    variant, post_hoc = ("fisher", "tukey") if options.equal_variances else ("welch", "games")
    pairs = [pair for each in comparisons for pair in each.pairs]
    described = [message(f"anova.one_way.{variant}.method", **compared_names(design))]
    described += [message(f"anova.method.{post_hoc}")] * bool(pairs)
    method = Method(
        name=message(f"anova.one_way.{variant}.name"),
        folder="anova/one_way",
        ranks=False,
        described=(*described, message(f"anova.one_way.{variant}.size")),
        reported=("test", "eta2", "ci") if options.equal_variances else ("test", "omega2"),
        notes=(message(f"anova.one_way.{variant}.note"),),
        pair_notes=(message(f"anova.notes.{post_hoc}"), message(f"anova.notes.d.{post_hoc}")),
        checks=checks,
        doubts=tuple(doubts),
        context={"eta2_limit": ETA2_LIMIT_CODE},
        margins={"ci.*": LIMIT_MARGIN} | range_margins("pairs.*", pairs),
    )
    return compare(options, design, method, comparisons)


def _compared(sample: GroupSample, options: Options) -> Comparison:
    arrays = list(sample.arrays.values())
    between, within = one_way_squares(arrays)
    if within.ss <= NOTHING_LEFT * between.ss:
        hint = "with no variation inside the groups, there is nothing to test against"
        problem = f"'{sample.outcome.name}' has one value in each group of '{sample.by}'"
        raise error(problem, sample.outcome.place, hint)
    ratio = between.over(within)
    values: dict[str, Value] = {
        "eta2": number(partial_eta2(*ratio), "eta2"),
        "omega2": number(partial_omega2(ratio.f, ratio.df1, sample.n), "omega2"),
        "ss_between": number(between.ss, "ss"),
        "ss_within": number(within.ss, "ss"),
    }
    if options.equal_variances:
        values["ci"] = tested(ratio, options, "eta2").values["ci"]
    test = f_test(*(ratio if options.equal_variances else _welch(sample)), options.alpha)
    if len(arrays) == 2:
        return Comparison(test, values, int(np.sign(arrays[0].mean() - arrays[1].mean())))
    pooled = within if options.equal_variances else None
    differences = {
        (a, b): mean_difference(sample.arrays[a], sample.arrays[b], pooled)
        for a, b in pairs_of(sample)
    }
    return Comparison(test, values, pairs=tuple(range_pairs(differences, len(arrays), options)))


def _welch(sample: GroupSample) -> Ratio:
    """Welch (1951)."""
    name, place = sample.outcome
    for code, values in sample.arrays.items():
        if len(values) < 3 or is_constant(values):
            raise error(
                f"group '{code}' of '{sample.by}' has too little to estimate its variance from",
                place,
                f"Welch's test needs three values of '{name}' in each group, not all the same",
            )
    n, means, variances = moments(sample.arrays.values())
    k, weights = len(n), n / variances
    spread = weights @ (means - np.average(means, weights=weights)) ** 2 / (k - 1)
    noise = float(np.sum((1 - weights / weights.sum()) ** 2 / (n - 1))) / (k**2 - 1)
    return Ratio(spread / (1 + 2 * (k - 2) * noise), k - 1.0, 1 / (3 * noise))
