"""What Poisson and negative binomial models both report."""

import numpy as np

from reportgen.analyses.poisson.model import CountData, Model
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
    report: ModelReport, counts: CountData, model: Model, likelihood: Likelihood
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
    note = message("counts.note", exposure=exposure, **report.about)
    report.add_coefficients(coefficients, f"counts.effect.{scale}", note)

    def predict(rows: Array) -> tuple[Array, Array, Array]:
        logs = Estimates.of_sums(rows, maximum.estimates, maximum.covariance, level)
        return logs.with_limits(np.exp)

    report.add_expected(predict, message(f"counts.expected.{scale}"))
    _add_distribution(report, counts.y, model)
    offset = [message("counts.exposure", exposure=exposure)] if counts.exposure else []
    report.add_method(report.say("method"), *offset)
    exposed = counts.exposure.node if counts.exposure else None
    names = names_in(exposed) if exposed else []
    read = [name.name for name in names if name.name in design.dataset.columns]
    return report.findings("poisson", exposure=exposed, unit_columns=read)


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
