"""The keys that comparisons of groups share. Nothing heavy is imported."""

from typing import Literal, TypeAlias

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, Scalars
from reportgen.spec.model import field, invalid

Adjust: TypeAlias = Literal["holm", "bonferroni", "fdr", "none"]


class GroupOptions(AnalysisOptions):
    formula: Scalar | None = field(None, description="As in R: outcome ~ group.")
    outcomes: Scalars = field([], description="Several outcomes, or a range such as q1..q8.")
    by: Scalar | None = field(None, description="The groups that `outcomes` are compared in.")
    adjust: Adjust = field("holm", description="The correction of p values for many tests.")

    def designs(self) -> dict[str, object]:
        """The keys of which exactly one must be given."""
        return {"formula": self.formula, "outcomes": self.outcomes}

    def check(self) -> None:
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
