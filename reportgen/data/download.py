"""The data as a clean CSV file, for a page to offer and its listings to read."""

import csv
import io
import re
from dataclasses import replace
from functools import partial

import pandas as pd

from reportgen.data.code import TO_NUMBER, Edit, X
from reportgen.data.column import Column, distinct, is_number, is_text
from reportgen.data.readers.table import Table
from reportgen.data.readers.text_calls import TextFile, reading_code
from reportgen.data.tidy import is_guessed_as_text
from reportgen.expressions.literals import python_number

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_GUARDED = r"^([=+\-@\t\r'＝＋－＠])"
_UNGUARD = Edit("guard", f"""sub("^'", "", {X})""", f"""{X}.str.removeprefix("'")""")
_TO_TRUTHS = Edit(
    "truths", f"as.logical({X})", f'{X}.map({{"TRUE": True, "FALSE": False}}).astype("boolean")'
)


def csv_bytes(columns: dict[str, Column]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_guarded, columns))
    writer.writerows(zip(*(_cells(column.values) for column in columns.values()), strict=True))
    return text.getvalue().encode()


def as_downloaded(
    file_name: str, columns: dict[str, Column], table: Table
) -> tuple[Table, dict[str, Column]]:
    """The table and its columns as a listing meets them in the file that `csv_bytes` makes."""
    has_blank_lines = len(columns) == 1 and any(c.values.hasnans for c in columns.values())
    read = partial(reading_code, TextFile(file_name, keeps_blank_lines=has_blank_lines))
    written = {
        name: replace(_as_written(column), header=_guarded(name), position=position)
        for position, (name, column) in enumerate(columns.items())
    }
    return Table([], table.place, read, guesses_types=True, separator=","), written


def _as_written(column: Column) -> Column:
    values = column.values
    column = replace(column, by_position=False, tidying=(), edits=(), guessed_under=frozenset())
    if is_number(values):
        return replace(column, tidying=(TO_NUMBER,), guessed_under=frozenset("."))
    if not is_text(values):
        return replace(column, tidying=(_TO_TRUTHS,))
    texts = distinct(values)
    if texts.str.contains(_GUARDED.replace("(", "(?:")).any():
        return replace(column, tidying=(_UNGUARD,))
    return replace(column, guessed_under=frozenset("." if is_guessed_as_text(texts) else ""))


def _guarded(text: str) -> str:
    return re.sub(_GUARDED, r"'\1", text)


def _cells(values: pd.Series) -> list[str]:
    if is_number(values):
        return ["" if value != value else python_number(value) for value in values.tolist()]
    if is_text(values):
        return values.str.replace(_GUARDED, r"'\1", regex=True).fillna("").tolist()
    return values.map({True: "TRUE", False: "FALSE"}).fillna("").tolist()
