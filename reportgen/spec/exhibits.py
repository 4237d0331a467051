"""Declared figures, tables, values and listings."""

from typing import Annotated, Literal

from reportgen.diagnostics import Source, nearest
from reportgen.results.findings import CodeLanguage
from reportgen.results.statistics import STATISTICS
from reportgen.spec.fields import Scalar, Scalars, Text
from reportgen.spec.model import Model, field, invalid
from reportgen.spec.schemas import after


class FigureSpec(Model):
    origin: Scalar | None = field(None, alias="from", description="As in model.roc.")
    kind: Literal["scatter", "histogram", "box", "bar", "curve"] | None = field(
        None, description="A plot of the data themselves."
    )
    panels: Scalars = field([], max_length=12, description="Figures to set side by side.")
    caption: Text | None = None
    alt: Text | None = field(None, description="What the figure shows, for a screen reader.")
    note: Text | None = None
    x_label: Text | None = None
    y_label: Text | None = None
    titles: list[Text] = field([], description="A title for each panel.")
    # What follows changes the numbers that are drawn.
    data: Scalar | None = None
    x: Scalar | None = None
    y: Scalars = field([], description="A column; for a curve, expressions in x.")
    by: Scalar | None = None
    trend: bool = False
    bins: int | None = field(None, ge=1, le=200)
    range: tuple[float, float] | None = field(None, description="Of x, for a curve.")
    legend: list[Text] = field([], description="A name for each curve.")
    draws: int | None = field(None, ge=0, le=500, description="Posterior draws to show.")
    scale: Literal["model", "response"] | None = None
    at: dict[Scalar, Scalar] = field({}, description="Values to hold predictors at.")

    def check(self) -> None:
        if sum(map(bool, (self.origin, self.kind, self.panels))) != 1:
            raise invalid("a figure needs exactly one origin", "give `from`, `kind` or `panels`")

    @property
    def drawing_options(self) -> frozenset[str]:
        """The keys given that ask for other numbers than the analysis's own figure has."""
        wording = {"origin", "panels", "caption", "alt", "note", "x_label", "y_label", "titles"}
        return self.given - wording


class TableSpec(Model):
    origin: Scalar = field(alias="from", description="As in model.coefficients.")
    columns: Scalars = field([], description="The columns to keep, in order.")
    caption: Text | None = None
    note: Text | None = None


def _statistic(name: str) -> str:
    if name not in STATISTICS:
        raise invalid(f"unknown statistic '{name}'", nearest(name, STATISTICS))
    return name


class ValueSpec(Model):
    expr: Scalar = field(description="An R expression that gives one number.")
    data: Scalar | None = None
    stat: Annotated[str, after(_statistic)] = field(
        "number", alias="as", description="How it prints: percent, count, p, r, mean…"
    )


class ListingSpec(Model):
    r: Text | None = None
    python: Text | None = None
    input: Text | None = field(None, description="What the code starts from.")
    read: Text | None = field(None, description="What to read from its output.")

    def check(self) -> None:
        if not (self.r or self.python):
            raise invalid("this listing has no code", "give `r`, `python` or both")
        for code in (self.r, self.python):
            if code and not isinstance(code.written, Source):
                raise invalid("code is the same in every language", "give it once, or as {file: …}")

    def code(self) -> dict[CodeLanguage, Source]:
        given: dict[CodeLanguage, Text | None] = {"r": self.r, "python": self.python}
        return {language: text.source("") for language, text in given.items() if text}
