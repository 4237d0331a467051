"""SPSS and Stata files, with their labels. Every user-missing code is read as missing."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
import pyreadstat

from reportgen.data.code import Code, call, literal
from reportgen.data.column import Column, is_number
from reportgen.data.readers.limits import check_shape, damaged
from reportgen.data.readers.stated_types import case_place, typed_column
from reportgen.data.readers.table import Table
from reportgen.data.tidy import tidy_text
from reportgen.expressions.literals import level_code
from reportgen.spec.data import DataSpec


def read_labelled(path: Path, spec: DataSpec) -> Table:
    function = "read_dta" if path.suffix.lower() == ".dta" else "read_sav"
    encoding = str(spec.encoding) if spec.encoding else None
    read = partial(getattr(pyreadstat, function), str(path), encoding=encoding)
    try:
        # Only with user_missing do the metadata list the missing codes.
        _, meta = read(metadataonly=True, user_missing=True)
        check_shape(path, meta.number_rows or 0, meta.number_columns)
        frame, _ = read()
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError, OverflowError) as e:
        raise damaged(path, e) from None
    columns = [_column(name, i, frame[name], meta) for i, name in enumerate(frame.columns)]
    name, named = literal(path.name), literal(encoding)
    r = call(f"haven::{function}", [name.r, *[f"encoding = {named.r}"] * bool(encoding)])
    python = [name.python, *[f"encoding={named.python}"] * bool(encoding)]
    code = Code(
        f"d <- as.data.frame(haven::zap_labels({r}))",
        f"import pyreadstat\nd, _ = {call(f'pyreadstat.{function}', python)}",
    )
    return Table(columns, partial(case_place, str(path)), lambda _: code, ("pyreadstat",))


def _column(name: str, position: int, values: pd.Series, meta: Any) -> Column:
    column = typed_column(name, position, values)
    missing = meta.missing_ranges.get(name, [])
    labels = {
        level_code(code): tidy_text(label)
        for code, label in meta.variable_value_labels.get(name, {}).items()
        # Stata's labels for .a to .z come under those letters.
        if isinstance(code, str) != is_number(column.values) and code == code
        if tidy_text(label) and not any(span["lo"] <= code <= span["hi"] for span in missing)
    }
    return replace(
        column,
        label=tidy_text(meta.column_names_to_labels.get(name) or ""),
        value_labels=labels,
        ordered=meta.variable_measure.get(name) == "ordinal",
    )
