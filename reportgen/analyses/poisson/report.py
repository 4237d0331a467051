"""What Poisson and negative binomial models both report."""

import numpy as np

from reportgen.analyses.poisson.model import Counts, Model
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.marks import floats
from reportgen.expressions.tree import names_in
from reportgen.results.figures import Axis, Bars, Line, Panel, Plot
from reportgen.results.findings import Findings
from reportgen.results.values import Group, count, message, number

_MOST_BARS = 60


def count_findings(
    report: ModelReport, counts: Counts, model: Model, likelihood: Likelihood
) -> Findings:
    design, options, maximum = report.design, report.options, model.maximum
    level, scale = options.confidence, "rate" if counts.exposure else "count"
    report.add_collinearity(maximum.covariance)
    report.add_fit(likelihood, "mcfadden")
    estimates = Estimates.wald(maximum.estimates, maximum.se, level)
    coefficients = Coefficients(
        design, design.columns, estimates, level, options.alpha, ratio="rate_ratio"
    )
    exposure = counts.exposure.label() if counts.exposure else ""
    note = message(
        "counts.note", n=report.values["n"], outcome=design.outcome.label(), exposure=exposure
    )
    report.add_coefficients(coefficients, f"counts.effect.{scale}", note)

    def predict(rows: Array) -> tuple[Array, Array, Array]:
        se = np.sqrt((rows @ maximum.covariance * rows).sum(axis=1))
        logs = Estimates.wald(rows @ maximum.estimates, se, level)
        return np.exp(logs.estimate), np.exp(logs.lower), np.exp(logs.upper)

    report.add_predictions(predict, message(f"counts.expected.{scale}"))
    _add_distribution(report, counts.y, model)
    method = [report.say("method")]
    if counts.exposure:
        method.append(message("counts.exposure", exposure=exposure))
    exposed = counts.exposure.node if counts.exposure else None
    names = names_in(exposed) if exposed else []
    read = [name.name for name in names if name.name in design.dataset.columns]
    return report.findings(method, "poisson", exposure=exposed, unit_columns=read)


def _add_distribution(report: ModelReport, y: Array, model: Model) -> None:
    expected_zeros = np.exp(model.log_probabilities(0)).sum()
    zeros = Group({"observed": count((y == 0).sum()), "expected": number(expected_zeros, "fixed")})
    report.values["zeros"] = zeros
    if np.median(y) >= _MOST_BARS:
        return
    shown = np.arange(min(int(y.max()) + 1, _MOST_BARS))
    observed = np.bincount(y[y < _MOST_BARS].astype(int), minlength=len(shown))
    expected = [np.exp(model.log_probabilities(int(value))).sum() for value in shown]
    panel = Panel(
        Axis(report.design.outcome.label(), "count"),
        Axis(message("counts.distribution.axis"), "count"),
        (Bars(floats(shown), floats(observed), 0.8), Line(floats(shown), floats(expected), 1)),
        legend=(message("counts.distribution.observed"), message("counts.distribution.expected")),
    )
    cut_off = message("counts.distribution.cut_off", highest=count(shown[-1]))
    report.figures["distribution"] = Plot(
        message("counts.distribution.title"),
        message("counts.distribution.alt", **zeros.items),
        (panel,),
        (cut_off,) * bool(y.max() >= _MOST_BARS),
    )
