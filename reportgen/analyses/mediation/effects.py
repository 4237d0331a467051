"""The paths of a mediation model, and its indirect effects with their bootstrap intervals."""

from typing import NamedTuple

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.mediation import bootstrap
from reportgen.analyses.mediation.equations import Equations
from reportgen.analyses.mediation.options import Options
from reportgen.analyses.regression.coefficients import Coefficients
from reportgen.analyses.sample import Array
from reportgen.results.findings import Effect
from reportgen.results.values import Group, Interval, Number, Series, Value, number, series


class Path(NamedTuple):
    """One coefficient of one of the regressions."""

    coefficients: Coefficients
    at: int
    stat: str = "b"  # gives the estimate its symbol

    @property
    def estimate(self) -> float:
        return float(self.coefficients.estimates.estimate[self.at])

    @property
    def p(self) -> float:
        return float(self.coefficients.estimates.p[self.at])

    @property
    def verdict(self) -> str:
        return self.coefficients.direction(self.at)

    def values(self) -> dict[str, Value]:
        return self.coefficients.row(self.at) | {"estimate": number(self.estimate, self.stat)}

    def stats(self) -> Series:
        _, *rest = self.coefficients.stats(self.at).items
        return series((number(self.estimate, self.stat), *rest))


class Indirect(NamedTuple):
    estimate: Number
    se: Number
    ci: Interval
    beta: Number
    beta_ci: Interval

    @property
    def effect(self) -> Effect:
        excludes_zero = self.ci.lower.value > 0 or self.ci.upper.value < 0
        return Effect(excludes_zero, 1 if self.estimate.value > 0 else -1)

    @property
    def verdict(self) -> str:
        if not self.effect.significant:
            return "none"
        return "positive" if self.estimate.value > 0 else "negative"

    def values(self) -> dict[str, Value]:
        return self._asdict() | {"lower": self.ci.lower, "upper": self.ci.upper}

    def stats(self) -> Series:
        return series((self.estimate, self.se, self.ci, self.beta))


class Effects:
    def __init__(self, equations: Equations, options: Options) -> None:
        self.equations, self.level, x_at = equations, options.confidence, equations.x_at
        outcome = self.coefficients(equations.outcome_model)
        self.a = [Path(self.coefficients(model), x_at) for model in equations.mediator_models]
        self.b = [Path(outcome, at) for at in range(x_at + 1, len(outcome.columns))]
        self.direct = Path(outcome, x_at, "direct_effect")
        self.total = Path(self.coefficients(equations.total_model), x_at, "total_effect")

        x, y = equations.outcome_model.fit.x, equations.outcome_model.fit.y
        drawn = bootstrap.resample(
            x[:, 1:x_at], x[:, x_at], x[:, x_at + 1 :], y, options.resamples, options.seed
        )
        self.dropped = options.resamples - len(drawn.sd_y)
        if self.dropped > options.resamples / 2:
            raise options.x.error(
                "most bootstrap samples give no estimate of the indirect effect",
                "the sample is too small, or a variable differs in too few rows",
            )
        # Hayes (2022): the SD of two groups reflects their sizes, so it is no unit.
        unit = (1 if equations.is_binary else x[:, x_at].std(ddof=1)) / y.std(ddof=1)
        units = (1 if equations.is_binary else drawn.sd_x) / drawn.sd_y
        products = [a.estimate * b.estimate for a, b in zip(self.a, self.b, strict=True)]
        draws = [*drawn.indirect.T, drawn.indirect.sum(axis=1)]
        *self.specific, self.indirect = (
            self._summary(estimate, each, unit, units)
            for estimate, each in zip([*products, sum(products)], draws, strict=True)
        )
        self.margins = self._margins(draws, units)

    def coefficients(self, model: LinearModel) -> Coefficients:
        return model.coefficients([self.equations.x_at] * self.equations.is_binary)

    def regression(self, model: LinearModel) -> Group:
        fit = model.values()
        coefficients = self.coefficients(model).values()
        return Group({"coefficients": coefficients, "r2": fit["r2"], "f_test": fit["f_test"]})

    def _summary(self, estimate: float, draws: Array, unit: float, units: Array) -> Indirect:
        def interval(values: Array, stat: str) -> Interval:
            lower, upper = bootstrap.percentile_interval(values, self.level)
            return Interval(number(lower, stat), number(upper, stat), self.level)

        return Indirect(
            number(estimate, "indirect"),
            number(draws.std(ddof=1), "se"),
            interval(draws, "indirect"),
            number(estimate * unit, "beta"),
            interval(draws * units, "beta"),
        )

    def _margins(self, draws: list[Array], units: Array) -> dict[str, float]:
        """For the Python listing, whose generator draws other rows than R's."""
        margins = {"resamples_dropped": 7 * (self.dropped + 1) ** 0.5}
        paths = [f"mediators.{each.name}.indirect" for each in self.equations.mediators]
        for path, each in zip([*paths, "indirect"], draws, strict=True):
            raw = bootstrap.interval_margin(each, self.level)
            standard = bootstrap.interval_margin(each * units, self.level)
            margins[f"{path}.se"] = bootstrap.se_margin(each)
            for end in ("lower", "upper"):
                margins |= {f"{path}.{end}": raw, f"{path}.ci.{end}": raw}
                margins[f"{path}.beta_ci.{end}"] = standard
        return margins
