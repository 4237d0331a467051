"""The assumptions of a model's tests, and what the write-up says of them."""

from dataclasses import dataclass, field

from reportgen.analyses.anova.model import Model
from reportgen.analyses.anova.options import Options
from reportgen.analyses.shared.groups.assumptions import levene
from reportgen.analyses.shared.normality import SHAPIRO_SIZES, SMALL_SAMPLE, shapiro_wilk
from reportgen.analyses.shared.significance import f_test, is_significant
from reportgen.results.values import (
    Group,
    Message,
    Test,
    Value,
    Variable,
    group,
    members,
    message,
    number,
    p_value,
    series,
)


@dataclass
class Assumptions:
    values: dict[str, Value] = field(default_factory=dict)
    sentences: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    epsilon: float | None = None  # if the df are to be corrected by it


def assumptions_of(model: Model, options: Options) -> Assumptions:
    layout, found = model.layout, Assumptions()
    residuals = {o.name: model.residuals[:, at] for at, o in enumerate(layout.outcomes)}
    normality = {name: shapiro_wilk(x, options.alpha) for name, x in residuals.items()}
    smallest = min(map(len, layout.cells.values()))
    if layout.n not in SHAPIRO_SIZES:
        most = number(SHAPIRO_SIZES[-1], "exact")
        found.sentences.append(message("anova.checks.untested", most=most))
    elif _add(found, "normality", normality) and smallest < SMALL_SAMPLE:
        found.doubts.append(message("anova.doubts.normality", size=number(SMALL_SAMPLE, "exact")))
    if layout.factors:
        spread = {
            name: levene([x[rows] for rows in layout.cells.values()], options.alpha)
            for name, x in residuals.items()
        }
        if _add(found, "levene", spread):
            found.doubts.append(message("anova.doubts.levene"))
    ratio = model.slopes() if layout.covariates else None
    if ratio and _add(found, "slopes", {layout.outcomes[0].name: f_test(*ratio, options.alpha)}):
        found.doubts.append(message("anova.doubts.slopes"))
    if model.k > 2:
        _add_sphericity(found, model, options)
    return found


def _add(found: Assumptions, key: str, by_outcome: dict[str, Test | None]) -> bool:
    """Adds the tests and their sentence, and says whether any of them is significant."""
    tests = {name: test for name, test in by_outcome.items() if test}
    if len(tests) < len(by_outcome):
        return False
    failed = {name: test for name, test in tests.items() if is_significant(test)}
    wording = f"anova.checks.{key}.{'failed' if failed else 'held'}"
    if len(tests) == 1:
        (found.values[key],) = tests.values()
        found.sentences.append(message(wording, test=found.values[key]))
    else:
        found.values[key] = Group(dict(tests))
        named = (message("anova.checks.at", name=Variable(n), test=t) for n, t in failed.items())
        smallest = min((test.p for test in tests.values()), key=lambda p: p.value)
        found.sentences.append(message(f"{wording}_repeated", failed=series(named), p=smallest))
    return bool(failed)


def _add_sphericity(found: Assumptions, model: Model, options: Options) -> None:
    mauchly = model.sphericity()
    test = Test(number(mauchly.chi2, "chi2"), (mauchly.df,), p_value(mauchly.p, options.alpha))
    w, epsilon = number(mauchly.w, "mauchly_w"), number(mauchly.epsilon, "epsilon")
    found.values["sphericity"] = group(test=test, **members(test), w=w, epsilon=epsilon)
    fails = is_significant(test)
    verdict = "failed" if fails else "held"
    found.sentences.append(message(f"anova.checks.sphericity.{verdict}", w=w, test=test))
    if options.correction == "always" or (options.correction == "if_violated" and fails):
        found.epsilon = mauchly.epsilon
        found.sentences.append(message(f"anova.checks.corrected.{verdict}", epsilon=epsilon))
    elif fails:
        found.doubts.append(message("anova.doubts.sphericity"))
