"""Binary logistic regression."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from reportgen.analyses.logistic import exhibits, performance
from reportgen.analyses.logistic.estimation import Model, Outcome
from reportgen.analyses.logistic.model import checked_outcome, fit_model
from reportgen.analyses.logistic.options import Options
from reportgen.analyses.logistic.penalised import NotConverged
from reportgen.analyses.logistic.separated import separated_findings
from reportgen.analyses.regression.checks import no_convergence
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.regression.tables import fit_table
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.significance import chi_square_test, verdict_of
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Number, count, group, message, number

if TYPE_CHECKING:
    from reportgen.analyses.logistic.firth import FirthFit

_EVENTS_PER_SLOPE = 10  # Peduzzi and others (1996)
_REMEDY = "add `method: firth`, merge sparse levels, or take it out of the formula"


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    outcome = checked_outcome(design, options.event)
    if options.expect_problem:
        return separated_findings(options, design, outcome)
    report = ModelReport(options, design, about={"event": outcome.event})
    _add_method(report, outcome, options.method)
    firth = None
    if options.method == "ml":
        model, probabilities = _add_ordinary_model(report, outcome.events)
    else:
        firth, probabilities = _add_firth_model(report, outcome.events)
        model = firth.model
    exhibits.add_roc(report, outcome, probabilities)
    exhibits.add_discrimination(report, outcome, probabilities)
    exhibits.add_calibration(report, outcome, probabilities)
    exhibits.add_classification(report, outcome, probabilities, options.cutoff)
    _add_predictions(report, model)
    return report.findings("logistic", outcome=outcome, firth=firth)


def _add_method(report: ModelReport, outcome: Outcome, method: str) -> None:
    events, rate = count(outcome.events.sum()), number(outcome.events.mean(), "percent")
    report.values |= {"event": outcome.event, "events": events, "event_rate": rate}
    report.add_method(report.say(f"method.{method}"))
    report.method.append(report.say("method.events", events=events, rate=rate))
    report.method.append(report.say(f"method.measures.{method}"))


def _add_ordinary_model(report: ModelReport, events: Array) -> tuple[Model, Array]:
    design = report.design
    model, likelihood = fit_model(design, events, _REMEDY)
    if min(events.sum(), (1 - events).sum()) < _EVENTS_PER_SLOPE * (len(design.columns) - 1):
        report.doubts.append(report.say("few_events"))
    report.add_collinearity(model.covariance)
    probabilities = performance.fitted(model, design.matrix)
    report.add_fit(likelihood, "nagelkerke", tjur=_tjur(probabilities, events))
    se = np.sqrt(np.diag(model.covariance))
    estimates = Estimates.wald(model.coefficients, se, report.options.confidence)
    _add_odds_ratios(report, estimates, "z", "ml")
    return model, probabilities


def _add_firth_model(report: ModelReport, events: Array) -> tuple["FirthFit", Array]:
    """Its likelihood is penalised, so it has no AIC and no pseudo-R² but Tjur's."""
    from reportgen.analyses.logistic.firth import firth  # loads scipy.optimize

    design, options = report.design, report.options
    try:
        fitted = firth(design.matrix, events, options.confidence)
    except (NotConverged, np.linalg.LinAlgError):
        raise no_convergence(design) from None
    if fitted.has_several_peaks:
        report.doubts.append(report.say("several_peaks"))
    test = chi_square_test(fitted.lr_statistic, len(design.columns) - 1, options.alpha)
    probabilities = performance.fitted(fitted.model, design.matrix)
    tjur = _tjur(probabilities, events)
    report.values |= {"lr_test": test, "r2": group(tjur=tjur), "vif": group()}
    report.tolerance = 1e-4  # the limits of the intervals are searched for
    note = message("regression.fit.note", test=test, **report.about)
    report.tables["fit"] = fit_table({"tjur": tjur}, note)
    overall = report.say(f"firth.{verdict_of(test)}", test=test, r2=tjur)
    report.conclude([overall], message("regression.fit.mention"), table="fit")
    _add_odds_ratios(report, fitted.estimates, "chi2", "firth")
    return fitted, probabilities


def _tjur(probabilities: Array, events: Array) -> Number:
    return number(performance.tjur(probabilities, events), "r2_tjur")


def _add_odds_ratios(report: ModelReport, estimates: Estimates, test: str, method: str) -> None:
    design, options = report.design, report.options
    coefficients = Coefficients(
        design, design.columns, estimates, options.confidence, options.alpha, test, "odds_ratio"
    )
    note = report.say(f"coefficients.note.{method}")
    report.add_coefficients(coefficients, "logistic.effect", note)


def _add_predictions(report: ModelReport, model: Model) -> None:
    predict = partial(model.predict, level=report.options.confidence)
    title, axis = report.say("probabilities"), exhibits.probability_axis("probability")
    report.add_predictions(predict, title, axis.label, "probability")
    report.add_curves("probabilities", predict, title, axis)
