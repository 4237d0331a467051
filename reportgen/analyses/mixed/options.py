"""The keys of `kind: mixed`."""

from typing import Literal

from pydantic import Field

from reportgen.analyses.options import RegressionOptions


class Options(RegressionOptions):
    method: Literal["reml", "ml"] = Field(
        "reml", description="Restricted or full maximum likelihood."
    )
