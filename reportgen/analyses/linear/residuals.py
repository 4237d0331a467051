"""What a linear model's residuals say of its assumptions."""

import numpy as np
from scipy import special

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.regression.collinearity import inflation
from reportgen.analyses.sample import Array
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN, shapiro_wilk
from reportgen.analyses.shared.significance import chi_square_test, is_significant
from reportgen.results.figures import Axis, Line, Panel, Plot, Rule
from reportgen.results.values import Message, Value, count, message, number

MARGINS = {"normality.*": SHAPIRO_MARGIN}
_FEW_DF = 50  # below it, t and F lean on normal residuals
_INFLUENTIAL = 1  # Cook and Weisberg (1982)
_UNREMARKABLE_DW = (1, 3)


class Diagnosis:
    """A failed assumption is a doubt if the analysis as it was run depends on it."""

    def __init__(self, model: LinearModel) -> None:
        self.model, self.fit = model, model.fit
        vif = inflation(model.design, self.fit.unscaled)
        self.values: dict[str, Value] = {"vif": vif.values}
        self.checks: list[Message] = []
        self.doubts: list[Message] = []
        self._spread, self._shape = self._check_spread(), self._check_normality()
        self._check_influence()
        self._check_order()
        self.checks += vif.checks
        self.doubts += vif.doubts
        if len(np.unique(self.fit.y)) == 2:
            self.doubts.append(message("linear.checks.binary", name=model.design.outcome.label()))

    def _check_spread(self) -> str:
        """Koenker's (1981) studentised Breusch–Pagan test: n R² of the squared residuals."""
        squares = self.fit.residuals**2
        if np.ptp(squares) <= 1e-9 * squares.max():
            return "untested"
        centred = squares - squares.mean()
        statistic = self.fit.n * np.sum((self.fit.q.T @ centred) ** 2) / (centred @ centred)
        test = chi_square_test(statistic, self.fit.x.shape[1] - 1, self.model.alpha)
        self.values["breusch_pagan"] = test
        verdict = "failed" if is_significant(test) else "passed"
        key = "robust" if verdict == "failed" and self.model.robust else verdict
        said = message(f"linear.checks.spread.{key}", test=test)
        (self.doubts if key == "failed" else self.checks).append(said)
        return verdict

    def _check_normality(self) -> str:
        test = shapiro_wilk(self.fit.residuals, self.model.alpha)
        if test is None:
            self.checks.append(message("linear.checks.normality.untested"))
            return "untested"
        self.values["normality"] = test
        verdict = "failed" if is_significant(test) else "passed"
        key = "large" if verdict == "failed" and self.fit.df >= _FEW_DF else verdict
        said = message(f"linear.checks.normality.{key}", test=test)
        (self.doubts if key == "failed" else self.checks).append(said)
        return verdict

    def _check_influence(self) -> None:
        distances = self.fit.cooks_distance
        largest = self.values["cooks_distance"] = number(np.nanmax(distances), "cooks_distance")
        if influential := np.count_nonzero(distances > _INFLUENTIAL):
            said = message("linear.checks.influence.failed", n=count(influential), d=largest)
            self.doubts.append(said)
        elif not self.fit.decides_a_coefficient.any():
            self.checks.append(message("linear.checks.influence.passed", d=largest))
        if self.fit.decides_a_coefficient.any():
            self.doubts.append(message("linear.checks.influence.alone"))

    def _check_order(self) -> None:
        statistic = np.sum(np.diff(self.fit.residuals) ** 2) / self.fit.rss
        dw = self.values["durbin_watson"] = number(statistic, "durbin_watson")
        if _UNREMARKABLE_DW[0] <= statistic <= _UNREMARKABLE_DW[1]:
            self.checks.append(message("linear.checks.order.passed", dw=dw))
        else:
            self.doubts.append(message("linear.checks.order.failed", dw=dw))

    def figures(self) -> dict[str, Plot]:
        fit, known = self.fit, ~self.fit.decides_a_coefficient
        notes = marks.thinning_notes(fit.n)
        against_fitted = Panel(
            Axis(message("linear.axes.fitted")),
            Axis(message("linear.axes.residual")),
            (marks.points(fit.fitted, fit.residuals), Rule("y", 0.0)),
        )
        qq = quantile_panel(np.sort(fit.standardised_residuals[known]))
        influence = Panel(
            Axis(message("linear.axes.leverage")),
            Axis(message("linear.axes.cook")),
            (marks.points(fit.leverage[known], fit.cooks_distance[known]),),
        )
        spread = message(f"linear.figures.residuals.alt.{self._spread}")
        shape = message(f"linear.figures.qq.alt.{self._shape}")
        both = message("linear.figures.diagnostics.alt", spread=spread, shape=shape)
        largest = message("linear.figures.influence.alt", d=self.values["cooks_distance"])
        parts = {
            "residuals": (spread, (against_fitted,)),
            "qq": (shape, (qq,)),
            "diagnostics": (both, (against_fitted, qq)),
            "influence": (largest, (influence,)),
        }
        return {
            name: Plot(message(f"linear.figures.{name}.title"), alt, panels, notes, len(panels))
            for name, (alt, panels) in parts.items()
        }


def quantile_panel(ordered: Array) -> Panel:
    """At Blom's plotting positions."""
    n = len(ordered)
    expected = special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    ends = marks.floats(expected[[0, -1]])
    return Panel(
        Axis(message("linear.axes.quantile")),
        Axis(message("linear.axes.standardised")),
        (marks.points(expected, ordered), Line(ends, ends, weight="guide")),
    )
