"""The keys of `kind: factor_analysis`."""

from typing import Literal

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalars, Share
from reportgen.spec.model import field

Method = Literal["minres", "ml", "pa", "pca"]
Rotation = Literal["none", "varimax", "oblimin", "promax"]


class Options(AnalysisOptions):
    items: Scalars = field(description="Names, or ranges such as q1..q20.")
    factors: int | None = field(None, ge=1, description="By default, as parallel analysis says.")
    method: Method = field(
        "minres", description="Minimum residuals, likelihood, principal axes or components."
    )
    rotation: Rotation | None = field(None, description="By default oblimin; varimax for pca.")
    salient: Share = field(0.4, description="The size from which a loading is set in bold.")
    seed: int = field(1, ge=0, lt=2**31, description="For the parallel analysis.")
