"""The keys of `kind: wilcoxon`."""

from pydantic import Field

from reportgen.analyses.options import TestOptions
from reportgen.spec.fields import Scalars


class Options(TestOptions):
    paired: Scalars = Field(description="Two measurements; the first minus the second is tested.")
