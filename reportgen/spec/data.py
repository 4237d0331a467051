"""The `data` and `variables` sections."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from reportgen.spec.fields import Model, Scalar, Scalars, Text, Verbatim, invalid

MAX_SIMULATED_ROWS = 5_000_000


class Simulation(Model):
    seed: int = Field(ge=-(2**31) + 1, lt=2**31, description="As in R's set.seed().")
    n: int = Field(ge=1, le=MAX_SIMULATED_ROWS, description="The number of rows.")
    columns: dict[Scalar, Scalar] = Field(
        min_length=1, description="An R expression for each column, drawn in this order."
    )


class Recode(Model):
    columns: Scalars = Field(description="Names, or ranges such as q1..q20.")
    values: dict[Scalar, Scalar | None] = Field(
        description="From old value to new; null makes it missing. Every value must be listed."
    )


class Scale(Model):
    items: Scalars = Field(description="Names, or ranges such as q1..q8.")
    reverse: Scalars = Field([], description="The items to score in reverse; needs `range`.")
    range: tuple[float, float] | None = Field(None, description="The lowest and highest answer.")
    score: Literal["mean", "sum"] = "mean"
    min_answered: int | None = Field(None, ge=1, description="By default, every item.")

    @model_validator(mode="after")
    def _complete(self) -> Self:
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
        return self


def _for_all_columns(value: Any) -> Any:
    return value if isinstance(value, dict) else {"*": value}


class DataSpec(Model):
    """One data set: where it comes from, then the steps that prepare it, in this order."""

    file: Verbatim | None = Field(
        None, description="csv, tsv, txt, xlsx, xls, ods, sav, dta, rds or parquet."
    )
    simulate: Simulation | None = None
    rows: list[dict[Scalar, Scalar | None]] | None = Field(
        None,
        min_length=1,
        description="Typed-in data: a mapping from column to value for each row.",
    )
    sheet: Verbatim | None = Field(None, description="A sheet's name, or its number from 1.")
    header_row: int | None = Field(None, ge=1, description="The row that holds the column names.")
    skip_rows: list[Annotated[int, Field(ge=1)]] = Field(
        [], description="Rows below the header that hold no case, such as a row of totals."
    )
    encoding: Scalar | None = Field(None, description="Such as utf-8, cp1250 or cp932.")
    separator: Scalar | None = Field(None, description="One character, or the word tab or space.")
    decimal: Literal["point", "comma", ".", ","] | None = Field(
        None, description="Settles numbers that could be read two ways, such as 1,234."
    )
    rename: dict[Scalar, Scalar] = Field(
        {}, description='By header, or by position: "5..24": "q{i}".'
    )
    drop: Scalars = []
    missing: Annotated[
        dict[Scalar, Scalars],
        BeforeValidator(_for_all_columns, json_schema_input_type=dict[Scalar, Scalars] | Scalars),
    ] = Field({}, description="Values that mean no answer, in all columns or by column.")
    recode: list[Recode] = []
    scales: dict[Scalar, Scale] = {}
    exclude: dict[Scalar, Scalar] = Field(
        {}, description="From a reason to the rows that it drops."
    )
    derive: dict[Scalar, Scalar] = Field({}, description="An R expression for each new column.")
    publish: bool | None = Field(
        None, description="Offer the data for download. By default, only if they come from no file."
    )

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        given = [key for key in ("file", "simulate", "rows") if getattr(self, key) is not None]
        if len(given) != 1:
            found = f"has both '{given[0]}' and '{given[1]}'" if given else "names no data"
            raise invalid(f"this data set {found}", "give one of 'file', 'simulate' and 'rows'")
        return self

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
        BeforeValidator(
            _unlabelled, json_schema_input_type=dict[Scalar, Text | None] | list[Scalar]
        ),
    ] = Field({}, description="The values in order: a list, or a mapping from value to label.")
    reference: Scalar | None = Field(None, description="The level that others are compared with.")
    type: Literal["numeric", "nominal", "ordinal"] | None = None
