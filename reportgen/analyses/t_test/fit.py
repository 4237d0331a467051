"""Student's (1908) and Welch's (1947) tests, with standardised differences."""

import math
from typing import Literal, TypeAlias

from scipy import special

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.columns import is_constant
from reportgen.analyses.shared.groups import assumptions, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method, tail_area
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.samples import Design, GroupSample
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.analyses.shared.groups.squares import Difference, mean_difference, one_way_squares
from reportgen.analyses.shared.groups.summaries import t_interval
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN, SMALL_SAMPLE, shapiro_wilk
from reportgen.analyses.shared.significance import is_significant
from reportgen.analyses.t_test.options import Options
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error, listed
from reportgen.results.findings import Findings
from reportgen.results.values import (
    Interval,
    Message,
    Test,
    Value,
    members,
    message,
    number,
    p_value,
)

Variant: TypeAlias = Literal["welch", "student", "paired", "one"]
# effectsize finds these bounds with optim(), on R's approximate noncentral t.
_MARGINS = {"d_ci.*": 2e-3, "g_ci.*": 2e-3}
_LARGEST_T = 10_000  # past it, SciPy's search for them goes astray, and then never ends


def fit(options: Options, dataset: Dataset) -> Findings:
    variant, design = _design(options, dataset)
    comparisons = [_compared(sample, variant, options) for sample in design.samples]
    checks = [assumptions.check(sample, options.alpha) for sample in design.samples if sample.by]
    said: list[Message] = []
    if checks:
        doubts = assumptions.normality_doubts(checks, message("t_test.instead"))
        if variant == "student" and (unequal := [c for c in checks if c.unequal_spread]):
            doubts.append(assumptions.about("t_test.doubts.variances", unequal))
    else:
        said, doubts = _normality(comparisons[0], design.n, variant)
    names = compared_names(design) | ({} if options.mu is None else {"mu": _mu(options.mu)})
    method = Method(
        name=message(f"t_test.name.{variant}"),
        folder="t_test",
        ranks=False,
        described=(message(f"t_test.method.{variant}", **names),),
        reported=("test", "d", "d_ci"),
        notes=(message(f"t_test.note.{variant}", **names),),
        checked=tuple(said),
        alternative=options.alternative,
        checks=checks,
        doubts=tuple(doubts),
        context={"variant": variant},
        margins=_MARGINS | {"normality.p": SHAPIRO_MARGIN},
    )
    return compare(options, design, method, comparisons)


def _design(options: Options, dataset: Dataset) -> tuple[Variant, Design]:
    outcome, by = samples.formula_columns(options.formula) if options.formula else (None, None)
    is_one_sample = outcome is not None and by is None
    if is_one_sample and options.mu is None:
        hint = "add the mean to test against, as in mu: 100"
        raise error("a one-sample test needs 'mu'", options.place_of("formula"), hint)
    if options.mu is not None and not is_one_sample:
        hint = "write formula: outcome ~ 1, or leave 'mu' out"
        raise error("'mu' is for a one-sample test", options.place_of("mu"), hint)
    if options.equal_variances and (is_one_sample or options.paired):
        place = options.place_of("equal_variances")
        raise error("'equal_variances' is for two independent groups", place, "leave it out")
    if outcome and is_one_sample:
        return "one", samples.by_columns([outcome], dataset)
    if options.paired:
        return "paired", samples.by_pair(
            options.paired, options.place_of("paired"), dataset, ranks=False
        )
    design = samples.by_groups(options, dataset)
    samples.require_two_groups(design, "anova")
    return "student" if options.equal_variances else "welch", design


def _mu(value: float) -> Value:
    return number(value, "exact" if round(value, 2) == value else "number")


def _compared(sample: GroupSample, variant: Variant, options: Options) -> Comparison:
    arrays, level = list(sample.arrays.values()), options.confidence
    values: dict[str, Value] = {}
    if sample.by:
        estimate = _of_groups(sample, pooled=variant == "student")
    else:
        tested = arrays[0] - arrays[1] if variant == "paired" else arrays[0]
        estimate = _of_values(sample, tested)
        if normality := shapiro_wilk(tested, options.alpha):
            values["normality"] = normality
    if options.mu is not None:
        values["mu"] = _mu(options.mu)
    difference, df = estimate.value - (options.mu or 0), estimate.df
    t = difference / estimate.se
    if abs(t) > _LARGEST_T:
        raise error(
            f"'{sample.outcome.name}' gives a t over {_LARGEST_T:,}, where d has no interval",
            sample.outcome.place,
            "the values hardly vary beside their difference: check 'mu' and any derived column",
        )
    p = tail_area(lambda x: float(special.stdtr(df, x)), t, options.alternative)
    interval = t_interval(estimate.value, estimate.se, df, level)
    values |= {
        "estimate": number(estimate.value, "mean" if variant == "one" else "mean_difference"),
        "se": number(estimate.se, "se"),
        "ci": interval,
        **members(interval),
    }
    # The noncentralities that put t at each tail (Steiger and Fouladi, 1997), on the scale of d.
    tails = [(1 + level) / 2, (1 - level) / 2]
    sizes = [n * estimate.se / estimate.sd for n in (t, *special.nctdtrinc(df, tails, t))]
    values |= _effect("d", "cohens_dz" if variant == "paired" else "cohens_d", sizes, level)
    if df > 1:  # Hedges's exact correction, which is 0 at one df
        shrink = math.exp(math.lgamma(df / 2) - math.lgamma((df - 1) / 2)) / math.sqrt(df / 2)
        values |= _effect("g", "hedges_g", [size * shrink for size in sizes], level)
    test = Test(number(t, "t"), (df,), p_value(p, options.alpha))
    return Comparison(test, values, (t > 0) - (t < 0))


def _effect(name: str, stat: str, sizes: list[float], level: float) -> dict[str, Value]:
    size, lower, upper = (number(each, stat) for each in sizes)
    return {name: size, f"{name}_ci": Interval(lower, upper, level)}


def _of_groups(sample: GroupSample, pooled: bool) -> Difference:
    x, y = sample.arrays.values()
    if is_constant(x) and is_constant(y):
        raise error(
            f"'{sample.outcome.name}' doesn't vary within either group of '{sample.by}'",
            sample.outcome.place,
            "a t test needs some variation; check that the outcome isn't made from the groups",
        )
    return mean_difference(x, y, one_way_squares([x, y])[1] if pooled else None)


def _of_values(sample: GroupSample, values: Array) -> Difference:
    if is_constant(values, sample.arrays[sample.outcome.name]):
        what = "the difference of " * (len(sample.arrays) == 2) + listed(sample.arrays)
        hint = "a t test needs some variation"
        raise error(f"{what} has the same value in every row", sample.outcome.place, hint)
    sd = float(values.std(ddof=1))
    return Difference(float(values.mean()), sd / math.sqrt(len(values)), len(values) - 1.0, sd)


def _normality(
    comparison: Comparison, n: int, variant: Variant
) -> tuple[list[Message], list[Message]]:
    """The check of one sample or of the differences, and any doubt that it raises."""
    test = comparison.values.get("normality")
    if not isinstance(test, Test):
        return [assumptions.UNTESTED], []
    failed = is_significant(test)
    said = message(f"t_test.checks.{variant}.{'not_normal' if failed else 'normal'}", test=test)
    doubt = message(f"t_test.doubts.{variant}", size=number(SMALL_SAMPLE, "exact"))
    return [said], [doubt] if failed and n < SMALL_SAMPLE else []
