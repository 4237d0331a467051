"""The keys of `kind: describe`."""

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, Scalars
from reportgen.spec.model import field


class Options(AnalysisOptions):
    variables: Scalars = field(description="Numeric or categorical columns, or ranges: q1..q8.")
    by: Scalar | None = field(None, description="A column of groups to describe one by one.")
