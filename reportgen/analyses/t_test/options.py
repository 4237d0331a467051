"""The keys of `kind: t_test`."""

from pydantic import Field

from reportgen.analyses.options import TestOptions
from reportgen.analyses.shared.groups.options import GroupOptions
from reportgen.spec.fields import Scalars


class Options(GroupOptions, TestOptions):
    paired: Scalars = Field(
        [], description="Two measurements; the first minus the second is tested."
    )
    mu: float | None = Field(None, description="With `formula: y ~ 1`, the mean to test against.")
    equal_variances: bool = Field(False, description="Student's test in place of Welch's.")

    def designs(self) -> dict[str, object]:
        return super().designs() | {"paired": self.paired}
