"""The test of Mann and Whitney (1947), as R's wilcox.test makes it."""

from reportgen.analyses.mann_whitney.options import Options
from reportgen.analyses.shared.groups import assumptions, ranks, samples
from reportgen.analyses.shared.groups.code import alternative_argument, level_argument
from reportgen.analyses.shared.groups.comparison import Comparison, Method, Part
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.data.code import Code
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, Value, message, number, p_value

_PROBES = ranks.EFFECT_PROBES | {
    "test.statistic": Code("test$statistic", "test.statistic"),
    "test.p": Code("test$p.value", "test.pvalue"),
}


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
    how = message(
        f"mann_whitney.p.{'mixed' if len(exact) > 1 else 'exact' if True in exact else 'normal'}"
    )
    checks = [assumptions.check(sample, options.alpha) for sample in design.samples]
    method = Method(
        name=message("mann_whitney.name"),
        ranks=True,
        described=(message("mann_whitney.method", **compared_names(design)), how),
        reported=("statistic", "z", "p", "r", "r_ci"),
        notes=(message("mann_whitney.note"),),
        parts=_parts(options),
        probes=_PROBES,
        doubts=assumptions.spread_doubts(checks),
    )
    return compare(options, design, method, comparisons, checks)


def _parts(options: Options) -> tuple[Part, ...]:
    side, z = alternative_argument(options.alternative), ranks.z_code(options.alternative)
    test = Code(
        f"""\
exact <- all(groups$n < 50) && !anyDuplicated(s$y)
test <- wilcox.test(y ~ g, data = s, exact = exact{side.r})
excess <- test$statistic[[1]] - prod(groups$n) / 2
variance <- prod(groups$n) / nrow(s) * var(rank(s$y))
{z.r}
print(test)
print(c(z = z))""",
        f"""\
method = "exact" if groups.n.max() < 50 and s.y.is_unique else "asymptotic"
test = stats.mannwhitneyu(*samples.values(), method=method{side.python})
excess = test.statistic - groups.n.prod() / 2
variance = groups.n.prod() / len(s) * s.y.rank().var()
{z.python}
print(f"U = {{test.statistic}}, z = {{z:.4f}}, p = {{test.pvalue:.4g}}")""",
    )
    level = level_argument("ci", options.confidence)
    effect = Code(
        f"size <- effectsize::rank_biserial(y ~ g, data = s{level})\nprint(size)",
        f"""\
r = 2 * test.statistic / groups.n.prod() - 1
se = np.sqrt((len(s) + 1) / (3 * groups.n.prod()))
{ranks.interval_code(options.confidence)}
{ranks.PRINT_EFFECT}""",
    )
    return Part("fit", "mann_whitney.code", test), Part(
        "effect", "groups.code.rank_biserial", effect
    )
