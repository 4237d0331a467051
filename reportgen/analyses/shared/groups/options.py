"""The keys that comparisons of groups share. Nothing heavy is imported."""

from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, Scalars, invalid

Adjust: TypeAlias = Literal["holm", "bonferroni", "fdr", "none"]


class GroupOptions(AnalysisOptions):
    formula: Scalar | None = Field(None, description="As in R: outcome ~ group.")
    outcomes: Scalars = Field([], description="Several outcomes, or a range such as q1..q8.")
    by: Scalar | None = Field(None, description="The groups that `outcomes` are compared in.")
    adjust: Adjust = Field("holm", description="The correction of p values for many tests.")

    def designs(self) -> dict[str, object]:
        """The keys of which exactly one must be given."""
        return {"formula": self.formula, "outcomes": self.outcomes}

    @model_validator(mode="after")
    def _has_one_design(self) -> Self:
        given = [key for key, value in self.designs().items() if value]
        if len(given) > 1:
            raise invalid(f"'{given[0]}' can't stand beside '{given[1]}'", "keep one of them")
        if not given:
            keys = " or ".join(f"'{key}'" for key in self.designs())
            raise invalid(f"this analysis needs {keys}", "write, say, formula: score ~ group")
        if self.outcomes and not self.by:
            raise invalid("'outcomes' needs 'by'", "name the column of groups, as in by: sex")
        if self.by and not self.outcomes:
            raise invalid("'by' goes with 'outcomes'", f"leave it out beside '{given[0]}'", self.by)
        return self
