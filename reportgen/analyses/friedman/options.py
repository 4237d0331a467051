"""The keys of `kind: friedman`."""

from pydantic import Field

from reportgen.analyses.options import AnalysisOptions
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.spec.fields import Scalars


class Options(AnalysisOptions):
    repeated: Scalars = Field(description="Three or more measurements, or a range such as t1..t4.")
    adjust: Adjust = Field("holm", description="The correction of the pairwise tests.")
