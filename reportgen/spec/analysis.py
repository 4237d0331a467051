"""The keys that every kind of analysis takes."""

from typing import ClassVar, Literal

from reportgen.spec.fields import Scalar, Text
from reportgen.spec.model import Model, field

Direction = Literal["positive", "negative", "any"]


class AnalysisOptions(Model):
    needs_data: ClassVar[bool] = True

    kind: Scalar
    title: Text | None = None
    hypothesis: Text | None = field(
        None, description="Its wording. The write-up says whether the result supports it."
    )
    predicts: dict[Scalar, Direction] | Direction = field(
        "any", description="The direction that the hypothesis predicts, for all effects or by name."
    )
    data: Scalar | None = field(None, description="One of `datasets`, in place of `data`.")
    filter: Scalar | None = field(None, description="An R expression: the rows to keep.")
    # The bounds catch one being typed for the other, which would make nearly anything significant.
    confidence: float = field(0.95, ge=0.5, lt=1)
    alpha: float = field(0.05, gt=0, le=0.5)

    def models_named(self) -> list[Scalar]:
        """The other analyses that this one works on, as `compare` does."""
        return []
