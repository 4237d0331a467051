"""The keys of `kind: anova`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from reportgen.analyses.shared.groups.options import GroupOptions
from reportgen.spec.fields import Scalar, Scalars, invalid


class Options(GroupOptions):
    formula: Scalar | None = Field(None, description="As in R: y ~ a, y ~ a * b or y ~ a + age.")
    repeated: Scalars = Field([], description="The columns of one measure, taken several times.")
    between: Scalars = Field([], description="With `repeated`: the columns of groups.")
    equal_variances: bool = Field(
        True, description="For one factor. If false: Welch's test, and Games–Howell comparisons."
    )
    correction: Literal["always", "if_violated", "never"] = Field(
        "always", description="With `repeated`: when Greenhouse and Geisser's correction applies."
    )

    def designs(self) -> dict[str, object]:
        return super().designs() | {"repeated": self.repeated}

    @model_validator(mode="after")
    def _keys_suit_the_design(self) -> Self:
        for key in ("between", "correction"):
            if key in self.model_fields_set and not self.repeated:
                raise invalid(f"'{key}' goes with 'repeated'", "leave it out")
        if "adjust" in self.model_fields_set and self.formula:
            raise invalid(
                "'adjust' goes with 'outcomes' or 'repeated'",
                "leave it out: pairs of groups get Tukey's or Games and Howell's correction",
            )
        return self
