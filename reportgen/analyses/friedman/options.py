"""The keys of `kind: friedman`."""

from reportgen.analyses.options import AnalysisOptions
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.spec.fields import Scalars
from reportgen.spec.model import field


class Options(AnalysisOptions):
    repeated: Scalars = field(description="Three or more measurements, or a range such as t1..t4.")
    adjust: Adjust = field("holm", description="The correction of the pairwise tests.")
