"""The keys of `kind: agreement`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalars, invalid

Weights = Literal["none", "linear", "quadratic"]
Form = Literal["agreement", "consistency", "oneway"]


class Options(AnalysisOptions):
    raters: Scalars = Field(description="A column for each rater, with a row for each case.")
    method: Literal["kappa", "icc"] = Field(
        "kappa", description="Cohen's kappa for categories, the ICC for numbers."
    )
    weights: Weights = Field("none", description="For kappa of ordered categories.")
    form: Form = Field(
        "agreement", description="The ICC: two-way agreement or consistency, or one-way."
    )
    unit: Literal["single", "average"] = Field(
        "single", description="The ICC of one rater's rating, or of the mean of all."
    )

    @model_validator(mode="after")
    def _keys_fit_method(self) -> Self:
        other, keys = (
            ("icc", ("form", "unit")) if self.method == "kappa" else ("kappa", ("weights",))
        )
        for key in keys:
            if key in self.model_fields_set:
                raise invalid(f"'{key}' goes with 'method: {other}'", "remove it, or set 'method'")
        return self
