"""The keys of `kind: logistic`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.fields import Scalar, Share, invalid


class Options(RegressionOptions):
    event: Scalar | None = Field(
        None,
        description="The outcome's value to model. By default 1, true, yes, tak, はい or あり.",
    )
    method: Literal["ml", "firth"] = Field(
        "ml", description="Maximum likelihood, or Firth's penalised likelihood for separation."
    )
    cutoff: Share = Field(0.5, description="The probability from which an event is predicted.")
    expect_problem: Literal["separation"] | None = Field(
        None, description="For a page about separation: show the invalid fit in place of an error."
    )

    @model_validator(mode="after")
    def _problem_is_left_unmended(self) -> Self:
        if self.expect_problem and (self.method == "firth" or self.predict):
            key = "predict" if self.predict else "method: firth"
            raise invalid(
                f"'expect_problem' can't stand beside '{key}'",
                "declare two analyses: one that shows the problem, and one with 'method: firth'",
            )
        return self
