"""The keys of `kind: wilcoxon`."""

from reportgen.analyses.options import TestOptions
from reportgen.spec.fields import Scalars
from reportgen.spec.model import field


class Options(TestOptions):
    paired: Scalars = field(description="Two measurements; the first minus the second is tested.")
