"""The keys of `kind: t_test`."""

from reportgen.analyses.options import TestOptions
from reportgen.analyses.shared.groups.options import GroupOptions
from reportgen.spec.fields import Scalars
from reportgen.spec.model import field


class Options(GroupOptions, TestOptions):
    paired: Scalars = field(
        [], description="Two measurements; the first minus the second is tested."
    )
    mu: float | None = field(None, description="With `formula: y ~ 1`, the mean to test against.")
    equal_variances: bool = field(False, description="Student's test in place of Welch's.")

    def designs(self) -> dict[str, object]:
        return super().designs() | {"paired": self.paired}
