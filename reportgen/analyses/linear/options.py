"""The keys of `kind: linear`."""

from typing import Annotated, TypeAlias

from pydantic import Field

from reportgen.analyses.options import RegressionOptions

Robust: TypeAlias = Annotated[
    bool, Field(description="HC3 standard errors, which hold under unequal variances.")
]


class Options(RegressionOptions):
    robust: Robust = False
