"""The keys of `kind: poisson`."""

from pydantic import Field

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.fields import Scalar


class Options(RegressionOptions):
    exposure: Scalar | None = Field(
        None, description="How long, or how much, each row was observed. Its log is the offset."
    )
