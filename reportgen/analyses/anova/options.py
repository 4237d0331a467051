"""The keys of `kind: anova`."""

from typing import Literal

from reportgen.analyses.shared.groups.options import GroupOptions
from reportgen.spec.fields import Scalar, Scalars
from reportgen.spec.model import field, invalid


class Options(GroupOptions):
    formula: Scalar | None = field(None, description="As in R: y ~ a, y ~ a * b or y ~ a + age.")
    repeated: Scalars = field([], description="The columns of one measure, taken several times.")
    between: Scalars = field([], description="With `repeated`: the columns of groups.")
    equal_variances: bool = field(
        True, description="For one factor. If false: Welch's test, and Games–Howell comparisons."
    )
    correction: Literal["always", "if_violated", "never"] = field(
        "always", description="With `repeated`: when Greenhouse and Geisser's correction applies."
    )

    def designs(self) -> dict[str, object]:
        return super().designs() | {"repeated": self.repeated}

    def check(self) -> None:
        super().check()
        for key in ("between", "correction"):
            if key in self.given and not self.repeated:
                raise invalid(f"'{key}' goes with 'repeated'", "leave it out")
        if "adjust" in self.given and self.formula:
            raise invalid(
                "'adjust' goes with 'outcomes' or 'repeated'",
                "leave it out: pairs of groups get Tukey's or Games and Howell's correction",
            )
