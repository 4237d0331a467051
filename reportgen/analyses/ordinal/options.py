"""The keys of `kind: ordinal`."""

from reportgen.analyses.options import RegressionOptions


class Options(RegressionOptions):
    pass
