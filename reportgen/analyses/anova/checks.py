"""What a model must have in order to be fitted, and the assumptions of its tests."""

from dataclasses import dataclass, field

import numpy as np

from reportgen.analyses.anova.layout import Layout
from reportgen.analyses.anova.model import Model, design_matrix
from reportgen.analyses.anova.options import Options
from reportgen.analyses.shared.groups.assumptions import levene
from reportgen.analyses.shared.normality import SHAPIRO_SIZES, SMALL_SAMPLE, shapiro_wilk
from reportgen.analyses.shared.significance import f_test, is_significant
from reportgen.diagnostics import error, listed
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

_NOTHING_LEFT = 1e-9  # of a variance, or of a column's length


def estimable_model(layout: Layout) -> Model:
    x, spans = design_matrix(layout, layout.terms)
    needed = x.shape[1] + max(2, len(layout.outcomes) - 1)
    if layout.n < needed:
        raise error(
            f"this design needs at least {needed} complete rows, and there are {layout.n}",
            layout.place,
            "leave out an interaction or a factor; with gaps in repeated measures, use kind: mixed",
        )
    left = np.abs(np.diag(np.linalg.qr(x, mode="r"))) / np.linalg.norm(x, axis=0)
    for term, span in spans.items():
        if left[span].min() < _NOTHING_LEFT:
            cause = f"'{':'.join(term)}' is determined by the other variables of this design"
            raise error(cause, layout.place, "leave it out")
    model, names = Model(layout), listed(each.name for each in layout.outcomes)
    variances = [*np.diag(model.covariance), model.covariance_of(within=False).item()]
    if min(variances) < _NOTHING_LEFT * layout.y.var():
        hint = "without variation about the model, there is nothing to test against"
        what = f"one of {names}, or their sum," if layout.is_repeated else names
        raise error(f"the design predicts {what} exactly", layout.place, hint)
    roots = np.linalg.eigvalsh(model.covariance_of(layout.is_repeated))
    if roots.min() < _NOTHING_LEFT * layout.y.var():
        hint = "look for a column that is a copy, or the mean, of others"
        raise error(f"one of {names} is determined by the rest", layout.place, hint)
    return model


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
    if layout.covariates and (ratio := model.slopes()):
        slopes = {layout.outcomes[0].name: f_test(*ratio, options.alpha)}
        if _add(found, "slopes", dict(slopes)):
            found.doubts.append(message("anova.doubts.slopes"))
    if model.k > 2:
        _add_sphericity(found, model, options)
    return found


def _add(found: Assumptions, key: str, by_outcome: dict[str, Test | None]) -> bool:
    """Whether the assumption fails for any outcome."""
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
