"""The keys of `kind: mann_whitney`."""

from reportgen.analyses.options import TestOptions
from reportgen.analyses.shared.groups.options import GroupOptions


class Options(GroupOptions, TestOptions):
    pass
