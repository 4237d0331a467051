"""The keys of `kind: crosstab`."""

from typing import Self

from pydantic import Field, model_validator

from reportgen.analyses.options import TestOptions
from reportgen.spec.fields import Scalar, Scalars, invalid


class Options(TestOptions):
    variables: Scalars = Field([], description="Two columns: the table's rows, then its columns.")
    paired: Scalars = Field(
        [], description="In place of `variables`: two measurements of the same cases."
    )
    weights: Scalar | None = Field(None, description="A column with each row's number of cases.")

    @model_validator(mode="after")
    def _two_columns(self) -> Self:
        if self.variables and self.paired:
            raise invalid("'paired' can't stand beside 'variables'", "give one of them")
        if len(self.variables or self.paired) != 2:
            raise invalid(
                "a crosstab needs exactly two columns",
                "write variables: [group, answer], or paired: [before, after]",
            )
        return self
