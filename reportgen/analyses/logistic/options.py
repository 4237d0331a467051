"""The keys of `kind: logistic`."""

from typing import Literal

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.fields import Scalar, Share
from reportgen.spec.model import field, invalid


class Options(RegressionOptions):
    event: Scalar | None = field(
        None,
        description="The outcome's value to model. By default 1, true, yes, tak, はい or あり.",
    )
    method: Literal["ml", "firth"] = field(
        "ml", description="Maximum likelihood, or Firth's penalised likelihood for separation."
    )
    cutoff: Share = field(0.5, description="The probability from which an event is predicted.")
    expect_problem: Literal["separation"] | None = field(
        None, description="For a page about separation: show the invalid fit in place of an error."
    )

    def check(self) -> None:
        if self.expect_problem and (self.method == "firth" or self.predict):
            key = "predict" if self.predict else "method: firth"
            raise invalid(
                f"'expect_problem' can't stand beside '{key}'",
                "declare two analyses: one that shows the problem, and one with 'method: firth'",
            )
