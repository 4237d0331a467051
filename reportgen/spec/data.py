"""The `data` and `variables` sections."""

from typing import Annotated, Any, Literal

from reportgen.spec.fields import Scalar, Scalars, Text, Verbatim
from reportgen.spec.model import Model, field, invalid
from reportgen.spec.schemas import before, within

MAX_SIMULATED_ROWS = 5_000_000


class Simulation(Model):
    seed: int = field(ge=-(2**31) + 1, lt=2**31, description="As in R's set.seed().")
    n: int = field(ge=1, le=MAX_SIMULATED_ROWS, description="The number of rows.")
    columns: dict[Scalar, Scalar] = field(
        min_length=1, description="An R expression for each column, drawn in this order."
    )


class Recode(Model):
    columns: Scalars = field(description="Names, or ranges such as q1..q20.")
    values: dict[Scalar, Scalar | None] = field(
        description="From old value to new; null makes it missing. Every value must be listed."
    )


class Scale(Model):
    items: Scalars = field(description="Names, or ranges such as q1..q8.")
    reverse: Scalars = field([], description="The items to score in reverse; needs `range`.")
    range: tuple[float, float] | None = field(None, description="The lowest and highest answer.")
    score: Literal["mean", "sum"] = "mean"
    min_answered: int | None = field(None, ge=1, description="By default, every item.")

    def check(self) -> None:
        if not self.items:
            raise invalid("this scale has no items", "list them, as in items: q1..q8")
        if self.reverse and self.range is None:
            raise invalid(
                "reversing an item needs the scale's range",
                "add the lowest and highest answer, as in range: [1, 5]",
                self.reverse[0],
            )
        if self.range and self.range[0] >= self.range[1]:
            raise invalid("this range doesn't rise", "give the lowest answer, then the highest")


def _for_all_columns(value: Any) -> Any:
    return value if isinstance(value, dict) else {"*": value}


class DataSpec(Model):
    """One data set: where it comes from, then the steps that prepare it, in this order."""

    file: Verbatim | None = field(
        None, description="csv, tsv, txt, xlsx, xls, ods, sav, dta, rds or parquet."
    )
    simulate: Simulation | None = None
    rows: list[dict[Scalar, Scalar | None]] | None = field(
        None,
        min_length=1,
        description="Typed-in data: a mapping from column to value for each row.",
    )
    sheet: Verbatim | None = field(None, description="A sheet's name, or its number from 1.")
    header_row: int | None = field(None, ge=1, description="The row that holds the column names.")
    skip_rows: list[Annotated[int, within(ge=1)]] = field(
        [], description="Rows below the header that hold no case, such as a row of totals."
    )
    encoding: Scalar | None = field(None, description="Such as utf-8, cp1250 or cp932.")
    separator: Scalar | None = field(None, description="One character, or the word tab or space.")
    decimal: Literal["point", "comma", ".", ","] | None = field(
        None, description="Settles numbers that could be read two ways, such as 1,234."
    )
    rename: dict[Scalar, Scalar] = field(
        {}, description='By header, or by position: "5..24": "q{i}".'
    )
    drop: Scalars = []
    missing: Annotated[
        dict[Scalar, Scalars],
        before(_for_all_columns, written=dict[Scalar, Scalars] | Scalars),
    ] = field({}, description="Values that mean no answer, in all columns or by column.")
    recode: list[Recode] = []
    scales: dict[Scalar, Scale] = {}
    exclude: dict[Scalar, Scalar] = field(
        {}, description="From a reason to the rows that it drops."
    )
    derive: dict[Scalar, Scalar] = field({}, description="An R expression for each new column.")
    publish: bool | None = field(
        None, description="Offer the data for download. By default, only if they come from no file."
    )

    def check(self) -> None:
        given = [key for key in ("file", "simulate", "rows") if getattr(self, key) is not None]
        if len(given) != 1:
            found = f"has both '{given[0]}' and '{given[1]}'" if given else "names no data"
            raise invalid(f"this data set {found}", "give one of 'file', 'simulate' and 'rows'")

    @property
    def decimal_mark(self) -> str | None:
        return {"point": ".", "comma": ","}.get(self.decimal or "", self.decimal)

    @property
    def published(self) -> bool:
        return self.file is None if self.publish is None else self.publish


def _unlabelled(value: Any) -> Any:
    return (
        dict.fromkeys(value)
        if isinstance(value, list) and all(isinstance(code, str) for code in value)
        else value
    )


class VariableSpec(Model):
    label: Text | None = None
    levels: Annotated[
        dict[Scalar, Text | None],
        before(_unlabelled, written=dict[Scalar, Text | None] | list[Scalar]),
    ] = field({}, description="The values in order: a list, or a mapping from value to label.")
    reference: Scalar | None = field(None, description="The level that others are compared with.")
    type: Literal["numeric", "nominal", "ordinal"] | None = None
