"""The keys that every kind of analysis takes."""

from typing import ClassVar, Literal

from pydantic import Field

from reportgen.spec.fields import Model, Scalar, Text

Direction = Literal["positive", "negative", "any"]


class AnalysisOptions(Model):
    needs_data: ClassVar[bool] = True

    kind: Scalar
    title: Text | None = None
    hypothesis: Text | None = Field(
        None, description="Its wording. The write-up says whether the result supports it."
    )
    predicts: dict[Scalar, Direction] | Direction = Field(
        "any", description="The direction that the hypothesis predicts, for all effects or by name."
    )
    data: Scalar | None = Field(None, description="One of `datasets`, in place of `data`.")
    filter: Scalar | None = Field(None, description="An R expression: the rows to keep.")
    # The bounds catch one being typed for the other, which would make nearly anything significant.
    confidence: float = Field(0.95, ge=0.5, lt=1)
    alpha: float = Field(0.05, gt=0, le=0.5)

    def models_named(self) -> list[Scalar]:
        """The other analyses that this one works on, as `compare` does."""
        return []
