"""Where the table stands in a sheet or a text file: below a title, among empty rows."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, pairwise, takewhile
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportgen.data.code import Action, Code, wrapped
from reportgen.data.column import is_text
from reportgen.data.hints import under_data
from reportgen.data.numerals import are_numbers
from reportgen.data.tidy import BLANK, tidy_text
from reportgen.diagnostics import Place, error
from reportgen.spec.data import DataSpec

HEAD_ROWS = 200
_FOOTER = re.compile(
    r"(?i)(grand )?totals?:?|sum:?|mean:?|average:?|razem:?|suma:?|ogółem:?|łącznie:?|średnia:?"
    r"|合計|総計|計|平均|(source|notes?|źródło|uwag[ai]|出典|出所|注) ?[:：].*"
)


def header_row(path: Path, head: dict[int, list[str]], spec: DataSpec) -> int:
    """The number of the row with the column names. `head` holds the first rows by number."""
    rows = {number: [tidy_text(cell) for cell in row] for number, row in head.items()}
    rows = {number: row for number, row in rows.items() if any(row)}
    if spec.header_row is not None:
        if spec.header_row not in rows:
            message = f"row {spec.header_row} of {path.name} holds no column names"
            raise error(message, spec.place, "'header_row' counts the file's rows from 1")
        return spec.header_row
    if not rows:
        raise error(f"{path.name} is empty", Place(str(path)), "it needs a row of column names")
    filled = {number: sum(map(bool, row)) for number, row in rows.items()}
    width = max(filled.values())
    # A title fills a cell or two. R and pandas leave the name of their first column empty.
    wide = [n for n, row in rows.items() if filled[n] * 2 > width or (not row[0] and all(row[1:]))]
    wide = [n for n in wide if filled[n] * 2 >= width]
    numbers = {n: int(are_numbers(pd.Series(rows[n], dtype="str")).sum()) for n in wide[:12]}
    chosen = wide[0]
    for row, following in pairwise(wide[1:12]):
        is_fuller = filled[row] == width > filled[chosen] and bool(rows[chosen][0])
        if is_fuller and not numbers[row] and numbers[following]:
            chosen = row
    if numbers[chosen] == filled[chosen]:
        raise error(
            f"{path.name} starts with numbers, where the column names should be",
            Place(str(path), chosen),
            f"add a row of names; if these are the names, {under_data(f'header_row: {chosen}')}",
        )
    return chosen


def title_notice(head: dict[int, list[str]], header: int, spec: DataSpec) -> tuple[str, ...]:
    above = [cell for number, row in head.items() if number < header for cell in row]
    if spec.header_row or not any(cell.strip() and not cell.startswith("sep=") for cell in above):
        return ()
    return (f"the column names are taken from row {header}, and what is above it is left out",)


def empty_rows(columns: list[pd.Series]) -> tuple[NDArray[np.intp], tuple[Action, ...]]:
    """The rows with nothing in them, and the code that drops them."""
    rows = np.arange(len(columns[0]))
    for values in columns:
        cells = values.iloc[rows] if len(rows) < len(values) else values
        blank = cells.str.fullmatch(BLANK, na=True) if is_text(cells) else cells.isna()
        rows = rows[blank.to_numpy(dtype=bool)]
    if not len(rows):
        return rows, ()
    has_spaces = any(values.iloc[rows].notna().any() for values in columns)
    return rows, (dropping_empty_rows(has_spaces=has_spaces),)


def dropping_empty_rows(*, has_spaces: bool) -> Action:
    code = Code("d <- d[rowSums(!is.na(d)) > 0, , drop = FALSE]", 'd = d.dropna(how="all")')
    if has_spaces:
        code = Code(
            'filled <- apply(d, 1, function(row) any(grepl("[^\\\\h\\\\v]", row, perl = TRUE)))\n'
            "d <- d[filled, , drop = FALSE]",
            'd = d[d.fillna("").agg("".join, axis=1).str.strip() != ""]',
        )
    return Action("empty_rows", code)


def skipping(numbers: Iterable[int], path: Path, spec: DataSpec) -> tuple[Action, ...]:
    """The code for `skip_rows`. `numbers` are those of the rows below the header, bar the empty."""
    if not spec.skip_rows:
        return ()
    wanted = set(spec.skip_rows)
    found = {number: index for index, number in enumerate(numbers) if number in wanted}
    if lacking := sorted(wanted - found.keys()):
        raise error(
            f"row {lacking[0]} of {path.name} is not a row of data, so it can't be skipped",
            spec.place,
            "'skip_rows' counts the file's rows from 1",
        )
    r = wrapped("c(", (str(index + 1) for index in found.values()), ")")
    python = wrapped("[", map(str, found.values()), "]")
    code = Code(f"d <- d[-{r}, , drop = FALSE]", f"d = d.drop(d.index[{python}])")
    return (Action("skipped_rows", code),)


def refuse_other_rows(
    columns: list[pd.Series], place: Callable[[int], Place], spec: DataSpec
) -> None:
    """A second header, a row of units or a row of totals would pass for one more case."""
    missing = [str(word) for words in spec.missing.values() for word in words]
    found = list(takewhile(lambda row: _is_heading(columns, row, missing), range(3)))
    what = "more of the header"
    if not found:
        count = len(columns[0])
        found = [row for row in range(max(count - 3, 1), count) if _is_footer(columns, row)]
        what = "a total or a note"
    if found:
        lines = sorted([*spec.skip_rows, *(place(row).line for row in found)])
        raise error(
            f"this row looks like {what}, not a case",
            place(found[0]),
            f"to leave it out, {under_data(f'skip_rows: {lines}')}\n"
            "if it is a case, move it to the middle of the file",
        )


def _is_heading(columns: list[pd.Series], row: int, missing: list[str]) -> bool:
    """Whether the row has no number, but words above two or more columns of numbers."""
    if len(columns[0]) < row + 4:
        return False
    filled = [values for values in columns if pd.notna(values.iloc[row])]
    if not all(map(is_text, filled)):
        return False
    cells = pd.Series([tidy_text(values.iloc[row]) for values in filled], dtype="str")
    if are_numbers(cells).any():
        return False
    words = cells.index[~cells.isin([*missing, "", "NA"])]
    below = (filled[index].iloc[3:HEAD_ROWS].dropna().str.strip() for index in words)
    numeric = (texts for texts in below if len(texts) and are_numbers(texts).all())
    return len(list(islice(numeric, 2))) == 2


def _is_footer(columns: list[pd.Series], row: int) -> bool:
    first = next((values for values in columns if pd.notna(values.iloc[row])), None)
    if first is None or not is_text(first):
        return False
    word = first.iloc[row]
    return bool(_FOOTER.fullmatch(tidy_text(word)) and (first == word).sum() == 1)
