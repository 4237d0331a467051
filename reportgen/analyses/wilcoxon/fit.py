"""Wilcoxon's (1945) signed-rank test, as R's wilcox.test makes it."""

import math

from reportgen.analyses.shared.columns import is_constant
from reportgen.analyses.shared.groups import ranks, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method, Part
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.analyses.shared.normality import shape_of
from reportgen.analyses.wilcoxon.options import Options
from reportgen.data.code import Code
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, Value, count, message, number, p_value

_PROBES = ranks.EFFECT_PROBES | {
    "test.statistic": Code("test$statistic", "v"),
    "test.p": Code("test$p.value", "test.pvalue"),
    "skewness": Code("skewness", "skewness"),
    **{
        f"n_{name}": Code(f'signs["{name}"]', f'signs["{name}"]')
        for name in ("positive", "negative", "zero")
    },
}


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
        ranks=True,
        described=(message("wilcoxon.method", **names), how),
        reported=("statistic", "z", "p", "r", "r_ci"),
        notes=(message("wilcoxon.note", **names),),
        parts=_parts(options),
        probes=_PROBES,
        checks=(message("wilcoxon.signs", **names, **signs),),
        doubts=tuple(doubts),
    )
    test = Test(number(found.statistic, "wilcoxon_v"), (), p_value(found.p, options.alpha))
    return compare(options, design, method, [Comparison(test, values, found.sign)], [])


def _parts(options: Options) -> tuple[Part, ...]:
    signs = Code(
        """\
x <- samples[[1]]
y <- samples[[2]]
signs <- c(positive = sum(x > y), negative = sum(x < y), zero = sum(x == y))
skewness <- psych::skew(x - y, type = 2)
print(signs)
print(c(skewness = skewness))""",
        """\
x, y = samples.iloc[:, 0], samples.iloc[:, 1]
signs = dict(positive=sum(x > y), negative=sum(x < y), zero=sum(x == y))
skewness = (x - y).skew()
print(signs, f"skewness = {skewness:.4f}")""",
    )
    test, effect = ranks.signed_rank_code(options.alternative, options.confidence)
    test = Code(
        f"{test.r}\nprint(test)\nprint(c(z = z))",
        test.python + '\nprint(f"V = {v}, z = {z:.4f}, p = {test.pvalue:.4g}")',
    )
    effect = Code(f"{effect.r}\nprint(size)", f"{effect.python}\n{ranks.PRINT_EFFECT}")
    return (
        Part("checks", "wilcoxon.code.signs", signs),
        Part("fit", "wilcoxon.code.test", test),
        Part("effect", "groups.code.rank_biserial", effect),
    )
