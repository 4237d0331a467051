"""The keys of `kind: compare`."""

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar
from reportgen.spec.model import field, invalid


class Options(AnalysisOptions):
    models: list[Scalar] = field(
        min_length=2,
        max_length=12,
        description="Other analyses. List nested ones from the smallest.",
    )

    def models_named(self) -> list[Scalar]:
        return self.models

    def check(self) -> None:
        for index, name in enumerate(self.models):
            if name in self.models[:index]:
                raise invalid(f"'{name}' is listed twice", "list each model once", name)
