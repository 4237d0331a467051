"""The keys of `kind: linear`."""

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.model import field

ROBUST = field(False, description="HC3 standard errors, which hold under unequal variances.")


class Options(RegressionOptions):
    robust: bool = ROBUST
