"""The keys of `kind: correlation`."""

from typing import Literal

from reportgen.analyses.options import TestOptions
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.spec.fields import Scalars
from reportgen.spec.model import field

Method = Literal["pearson", "spearman", "kendall"]


class Options(TestOptions):
    variables: Scalars = field(description="Names, or ranges such as q1..q8.")
    others: Scalars = field(
        [], alias="with", description="Correlate `variables` with these, not with each other."
    )
    method: Method = "pearson"
    adjust: Adjust = field("none", description="The correction of p values for many pairs.")
