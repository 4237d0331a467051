"""The keys of `kind: poisson`."""

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.fields import Scalar
from reportgen.spec.model import field


class Options(RegressionOptions):
    exposure: Scalar | None = field(
        None, description="How long, or how much, each row was observed. Its log is the offset."
    )
