"""The keys of `kind: describe`."""

from pydantic import Field

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, Scalars


class Options(AnalysisOptions):
    variables: Scalars = Field(description="Numeric or categorical columns, or ranges: q1..q8.")
    by: Scalar | None = Field(None, description="A column of groups to describe one by one.")
