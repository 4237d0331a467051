"""The keys of `kind: factor_analysis`."""

from typing import Literal

from pydantic import Field

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalars, Share

Method = Literal["minres", "ml", "pa", "pca"]
Rotation = Literal["none", "varimax", "oblimin", "promax"]


class Options(AnalysisOptions):
    items: Scalars = Field(description="Names, or ranges such as q1..q20.")
    factors: int | None = Field(None, ge=1, description="By default, as parallel analysis says.")
    method: Method = Field(
        "minres", description="Minimum residuals, likelihood, principal axes or components."
    )
    rotation: Rotation | None = Field(None, description="By default oblimin; varimax for pca.")
    salient: Share = Field(0.4, description="The size from which a loading is set in bold.")
    seed: int = Field(1, ge=0, lt=2**31, description="For the parallel analysis.")
