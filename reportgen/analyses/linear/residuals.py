"""What a linear model's residuals say of its assumptions.

A failed assumption is a doubt if the analysis, as it was run, depends on it.
"""

import numpy as np
from scipy import special

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN, shapiro_wilk
from reportgen.analyses.shared.significance import chi_square_test, is_significant
from reportgen.results.figures import Axis, Line, Panel, Plot, Rule
from reportgen.results.values import count, message, number

_FEW_DF = 50  # below it, t and F lean on normal residuals
_INFLUENTIAL = 1  # Cook and Weisberg (1982)
_UNREMARKABLE_DW = (1, 3)


def add_diagnostics(report: ModelReport, model: LinearModel) -> None:
    fit = model.fit
    spread = _check_spread(report, model)
    shape = check_normality(report, fit.residuals, is_small=fit.df < _FEW_DF)
    if shape == "untested":
        report.checks.append(message("linear.checks.normality.untested"))
    _check_influence(report, fit)
    _check_order(report, fit)
    report.add_collinearity(fit.unscaled)
    if len(np.unique(fit.y)) == 2:
        report.doubts.append(message("linear.checks.binary", name=model.design.outcome.label()))
    _add_figures(report, fit, spread, shape)


def check_normality(report: ModelReport, residuals: Array, *, is_small: bool) -> str:
    """Gives the verdict: passed, failed or untested."""
    test = shapiro_wilk(residuals, report.options.alpha)
    if test is None:
        return "untested"
    report.values["normality"] = test
    report.margins["normality.*"] = SHAPIRO_MARGIN
    verdict = "failed" if is_significant(test) else "passed"
    key = "large" if verdict == "failed" and not is_small else verdict
    report.add_check(message(f"linear.checks.normality.{key}", test=test), key == "failed")
    return verdict


def residual_panel(fitted: Array, residuals: Array) -> Panel:
    return Panel(
        Axis(message("linear.axes.fitted")),
        Axis(message("linear.axes.residual")),
        (marks.points(fitted, residuals), Rule("y", 0.0)),
    )


def quantile_panel(standardised: Array) -> Panel:
    """At Blom's plotting positions."""
    n = len(standardised)
    expected = special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    ends = marks.floats(expected[[0, -1]])
    return Panel(
        Axis(message("linear.axes.quantile")),
        Axis(message("linear.axes.standardised")),
        (marks.points(expected, np.sort(standardised)), Line(ends, ends, weight="guide")),
    )


def _check_spread(report: ModelReport, model: LinearModel) -> str:
    """Koenker's (1981) studentised Breusch–Pagan test: n R² of the squared residuals."""
    fit = model.fit
    squares = fit.residuals**2
    if np.ptp(squares) <= 1e-9 * squares.max():
        return "untested"
    centred = squares - squares.mean()
    statistic = fit.n * np.sum((fit.q.T @ centred) ** 2) / (centred @ centred)
    test = chi_square_test(statistic, fit.x.shape[1] - 1, model.alpha)
    report.values["breusch_pagan"] = test
    verdict = "failed" if is_significant(test) else "passed"
    key = "robust" if verdict == "failed" and model.robust else verdict
    report.add_check(message(f"linear.checks.spread.{key}", test=test), key == "failed")
    return verdict


def _check_influence(report: ModelReport, fit: LeastSquares) -> None:
    distances = fit.cooks_distance
    largest = report.values["cooks_distance"] = number(np.nanmax(distances), "cooks_distance")
    if influential := np.count_nonzero(distances > _INFLUENTIAL):
        said = message("linear.checks.influence.failed", n=count(influential), d=largest)
        report.doubts.append(said)
    if fit.decides_a_coefficient.any():
        report.doubts.append(message("linear.checks.influence.alone"))
    elif not influential:
        report.checks.append(message("linear.checks.influence.passed", d=largest))


def _check_order(report: ModelReport, fit: LeastSquares) -> None:
    statistic = np.sum(np.diff(fit.residuals) ** 2) / fit.rss
    dw = report.values["durbin_watson"] = number(statistic, "durbin_watson")
    verdict = "passed" if _UNREMARKABLE_DW[0] <= statistic <= _UNREMARKABLE_DW[1] else "failed"
    report.add_check(message(f"linear.checks.order.{verdict}", dw=dw), verdict == "failed")


def _add_figures(report: ModelReport, fit: LeastSquares, spread: str, shape: str) -> None:
    known = ~fit.decides_a_coefficient
    against_fitted = residual_panel(fit.fitted, fit.residuals)
    qq = quantile_panel(fit.standardised_residuals[known])
    influence = Panel(
        Axis(message("linear.axes.leverage")),
        Axis(message("linear.axes.cook")),
        (marks.points(fit.leverage[known], fit.cooks_distance[known]),),
    )
    of_spread = message(f"linear.figures.residuals.alt.{spread}")
    of_shape = message(f"linear.figures.qq.alt.{shape}")
    of_both = message("linear.figures.diagnostics.alt", spread=of_spread, shape=of_shape)
    largest = message("linear.figures.influence.alt", d=report.values["cooks_distance"])
    parts = {
        "residuals": (of_spread, (against_fitted,)),
        "qq": (of_shape, (qq,)),
        "diagnostics": (of_both, (against_fitted, qq)),
        "influence": (largest, (influence,)),
    }
    for name, (alt, panels) in parts.items():
        title = message(f"linear.figures.{name}.title")
        report.figures[name] = Plot(title, alt, panels, marks.thinning_notes(fit.n), len(panels))
