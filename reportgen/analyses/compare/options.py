"""The keys of `kind: compare`."""

from typing import Self

from pydantic import Field, model_validator

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, invalid


class Options(AnalysisOptions):
    models: list[Scalar] = Field(
        min_length=2,
        max_length=12,
        description="Other analyses. List nested ones from the smallest.",
    )

    def models_named(self) -> list[Scalar]:
        return self.models

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        for index, name in enumerate(self.models):
            if name in self.models[:index]:
                raise invalid(f"'{name}' is listed twice", "list each model once", name)
        return self
