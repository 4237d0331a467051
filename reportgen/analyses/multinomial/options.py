"""The keys of `kind: multinomial`."""

from reportgen.analyses.options import RegressionOptions


class Options(RegressionOptions):
    pass
