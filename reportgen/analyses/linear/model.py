"""A design fitted by least squares, as linear regression, moderation and mediation report it."""

from collections.abc import Sequence

import numpy as np

from reportgen.analyses.regression.checks import check_estimable, require_predictors
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.likelihood import information_criteria
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.analyses.shared.significance import f_test
from reportgen.results.values import Test, Value, number
from reportgen.spec.analysis import AnalysisOptions


class LinearModel:
    def __init__(self, design: Design, options: AnalysisOptions, *, robust: bool) -> None:
        self.design, self.robust = design, robust
        self.level, self.alpha = options.confidence, options.alpha
        self.fit = _checked_fit(design)
        self.covariance = self._robust_covariance() if robust else self.fit.covariance
        self.total_squares = float(self.fit.y.var() * self.fit.n)
        self.r2 = max(0.0, 1 - self.fit.rss / self.total_squares)

    def _robust_covariance(self) -> Array:
        if self.fit.decides_a_coefficient.any():
            raise self.design.formula.source.error(
                "one row alone decides a coefficient, so there are no robust standard errors",
                "merge a level that has a single row with another, or leave `robust` out",
            )
        return self.fit.hc3

    def combinations(self, weights: Array) -> Estimates:
        """Weighted sums of the coefficients, one for each row."""
        fit = self.fit
        return Estimates.of_sums(weights, fit.coefficients, self.covariance, self.level, fit.df)

    def predict(self, rows: Array) -> tuple[Array, Array, Array]:
        return self.combinations(rows).with_limits()

    def coefficients(self, unscaled: Sequence[int] = ()) -> Coefficients:
        """β is b times the ratio of SDs, as in SPSS. Columns in `unscaled` keep their own unit."""
        design, spread = self.design, self.design.matrix.std(axis=0, ddof=1)
        spread[list(unscaled)] = 1
        return Coefficients(
            design,
            design.columns,
            self.combinations(np.eye(len(design.columns))),
            self.level,
            self.alpha,
            "t",
            beta=self.fit.coefficients * spread / self.fit.y.std(ddof=1),
            df=(float(self.fit.df),),
        )

    def test(self, columns: Sequence[int]) -> Test:
        """Wald's F that these coefficients are all zero. Unless robust, it is anova()'s."""
        block = self.covariance[np.ix_(columns, columns)]
        se = np.sqrt(np.diag(block))
        t = self.fit.coefficients[list(columns)] / se
        f = t @ np.linalg.solve(block / np.outer(se, se), t) / len(columns)
        return f_test(float(f), len(columns), self.fit.df, self.alpha)

    @property
    def overall(self) -> Test:
        return self.test(range(1, len(self.design.columns)))

    def values(self) -> dict[str, Value]:
        fit = self.fit
        return {
            "r2": number(self.r2, "r2"),
            "adjusted_r2": number(1 - (1 - self.r2) * (fit.n - 1) / fit.df, "r2_adjusted"),
            "f_test": self.overall,
            "sigma": number(fit.sigma),
            "log_likelihood": number(fit.log_likelihood, "log_likelihood"),
            **information_criteria(fit.log_likelihood, fit.parameters, fit.n),
        }


def _checked_fit(design: Design) -> LeastSquares:
    require_predictors(design)
    y, outcome = design.numeric_outcome(), design.outcome
    check_estimable(design, other_parameters=1)
    if not np.ptp(y):
        cause = f"{outcome.name} has the same value in all {len(y):,} rows used"
        raise outcome.node.error(cause, "a constant leaves nothing to explain")
    fit = LeastSquares(design.matrix, y)
    if fit.is_exact:
        raise outcome.node.error(
            f"the predictors give {outcome.name} exactly, so nothing can be tested",
            "check whether the outcome was computed from them, as a scale is from its items",
        )
    return fit
