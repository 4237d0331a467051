"""The keys of `kind: crosstab`."""

from reportgen.analyses.options import TestOptions
from reportgen.spec.fields import Scalar, Scalars
from reportgen.spec.model import field, invalid


class Options(TestOptions):
    variables: Scalars = field([], description="Two columns: the table's rows, then its columns.")
    paired: Scalars = field(
        [], description="In place of `variables`: two measurements of the same cases."
    )
    weights: Scalar | None = field(None, description="A column with each row's number of cases.")

    def check(self) -> None:
        if self.variables and self.paired:
            raise invalid("'paired' can't stand beside 'variables'", "give one of them")
        if len(self.variables or self.paired) != 2:
            raise invalid(
                "a crosstab needs exactly two columns",
                "write variables: [group, answer], or paired: [before, after]",
            )
