"""How a model fitted by maximum likelihood compares with the one that has no predictors."""

from math import expm1, log
from typing import NamedTuple

from reportgen.analyses.shared.significance import chi_square_test
from reportgen.results.values import Number, Test, number


def information_criteria(log_likelihood: float, parameters: int, n: int) -> dict[str, Number]:
    return {
        "aic": number(2 * parameters - 2 * log_likelihood, "aic"),
        "bic": number(log(n) * parameters - 2 * log_likelihood, "bic"),
    }


class Likelihood(NamedTuple):
    """Both models are fitted to the same `n` rows."""

    full: float
    null: float
    parameters: int
    null_parameters: int
    n: int

    def lr_test(self, alpha: float) -> Test:
        return chi_square_test(
            2 * (self.full - self.null), self.parameters - self.null_parameters, alpha
        )

    def measures(self) -> dict[str, Number]:
        return {
            "null_log_likelihood": number(self.null, "log_likelihood"),
            "log_likelihood": number(self.full, "log_likelihood"),
            **information_criteria(self.full, self.parameters, self.n),
        }

    def pseudo_r2(self) -> dict[str, Number]:
        """McFadden (1974); Cox and Snell (1989), with its ceiling; Nagelkerke (1991)."""
        cox_snell, ceiling = (-expm1(2 * (self.null - best) / self.n) for best in (self.full, 0))
        return {
            "mcfadden": number(1 - self.full / self.null, "r2_mcfadden"),
            "cox_snell": number(cox_snell, "r2_cox_snell"),
            "cox_snell_max": number(ceiling, "r2_cox_snell"),
            "nagelkerke": number(cox_snell / ceiling, "r2_nagelkerke"),
        }
