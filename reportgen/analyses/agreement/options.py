"""The keys of `kind: agreement`."""

from typing import Literal

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalars
from reportgen.spec.model import field, invalid

Weights = Literal["none", "linear", "quadratic"]
Form = Literal["agreement", "consistency", "oneway"]


class Options(AnalysisOptions):
    raters: Scalars = field(description="A column for each rater, with a row for each case.")
    method: Literal["kappa", "icc"] = field(
        "kappa", description="Cohen's kappa for categories, the ICC for numbers."
    )
    weights: Weights = field("none", description="For kappa of ordered categories.")
    form: Form = field(
        "agreement", description="The ICC: two-way agreement or consistency, or one-way."
    )
    unit: Literal["single", "average"] = field(
        "single", description="The ICC of one rater's rating, or of the mean of all."
    )

    def check(self) -> None:
        other, keys = (
            ("icc", ("form", "unit")) if self.method == "kappa" else ("kappa", ("weights",))
        )
        for key in keys:
            if key in self.given:
                raise invalid(f"'{key}' goes with 'method: {other}'", "remove it, or set 'method'")
