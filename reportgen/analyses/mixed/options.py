"""The keys of `kind: mixed`."""

from typing import Literal

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.model import field


class Options(RegressionOptions):
    method: Literal["reml", "ml"] = field(
        "reml", description="Restricted or full maximum likelihood."
    )
