"""Columns from files that state their types."""

from dataclasses import replace

import pandas as pd

from reportgen.data.code import TO_NUMBER, TO_TEXT, Edit, X
from reportgen.data.column import Column, Doubt
from reportgen.diagnostics import Place

_TO_TRUTHS = Edit("truths", f"as.logical({X})", f'{X}.astype("boolean")')
_NUMERIC = ("integer", "floating", "mixed-integer-float", "decimal", "empty")
_TEMPORAL = ("date", "datetime", "datetime64", "time", "timedelta", "timedelta64")


def typed_column(header: str, position: int, values: pd.Series) -> Column:
    values = values.reset_index(drop=True)
    kind = pd.api.types.infer_dtype(values)
    if kind in _NUMERIC and not isinstance(values.dtype, pd.StringDtype):
        column = _numbers(values, kind)
    elif kind == "boolean":
        column = Column(values.astype("boolean"), tidying=(_TO_TRUTHS,))
    elif kind == "categorical":
        column = replace(Column.of(values), tidying=(TO_TEXT,))
    elif kind == "string":
        column = Column(values.astype("str"))
    else:
        return unusable(header, position, values, is_temporal=kind in _TEMPORAL)
    return replace(column, header=header, position=position)


def unusable(header: str, position: int, values: pd.Series, *, is_temporal: bool) -> Column:
    doubt = date_doubt(header)
    if not is_temporal:
        doubt = Doubt(f"column '{header}' holds neither numbers nor text", "save it as one of them")
    return Column(values.map(str, na_action="ignore").astype("str"), header, position, doubt=doubt)


def date_doubt(header: str, row: int | None = None) -> Doubt:
    return Doubt(
        f"column '{header}' holds dates or times, which can't be analysed",
        "add a column with what you need of them to the file, such as the year or the age",
        row,
    )


def case_place(file: str, row: int) -> Place:
    """A file without lines is shown with the number of the case."""
    return Place(file, row + 1)


def _numbers(values: pd.Series, kind: str) -> Column:
    # R's NA is a signalling NaN, on which NumPy's arithmetic warns.
    numbers = values.astype("float64").mask(values.isna())
    if kind == "integer" and (numbers.abs() > 2**53).any():
        # Identifiers this long would merge as floats.
        return Column(values.astype("str"), tidying=(TO_TEXT,))
    return Column(numbers, tidying=() if values.dtype in ("float64", "int64") else (TO_NUMBER,))
