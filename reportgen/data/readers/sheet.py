"""Excel and OpenDocument spreadsheets."""

import zipfile
import zlib
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from reportgen.data.code import TO_NUMBER, Code, Edit, X, call, literal
from reportgen.data.column import Column, Doubt
from reportgen.data.hints import scalar, under_data
from reportgen.data.readers import layout, limits
from reportgen.data.readers.archive import check_archive
from reportgen.data.readers.stated_types import date_doubt
from reportgen.data.readers.table import Request, Table
from reportgen.diagnostics import Place, error, listed, nearest
from reportgen.expressions.literals import python_number
from reportgen.spec.data import DataSpec

_READXL_GUESSES_FROM = 1000
_TRUTHS = {"True": "TRUE", "False": "FALSE"}  # from pandas' spelling to R's
_SPELL_TRUTHS = Edit(
    "text",
    f'ifelse({X} %in% c("True", "False"), toupper({X}), {X})',
    f'{X}.replace({{"True": "TRUE", "False": "FALSE"}})',
)


@dataclass(frozen=True)
class _Area:
    """Where a listing finds the table."""

    file: str
    sheet: str | None  # None for the first
    header_row: int
    last_row: int
    width: int
    starts_at_a1: bool


def read_sheet(path: Path, spec: DataSpec) -> Table:
    try:
        check_archive(path)
        with CalamineWorkbook.from_path(path) as book:
            sheet = _chosen(path, book, spec)
            is_first = sheet.name == book.sheet_names[0]
            last_row, last_column = sheet.end or (0, 0)
            limits.check_shape(path, last_row + 1, last_column + 1, limits.MAX_SHEET_CELLS)
            grid: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as failure:
        raise limits.damaged(path, failure) from None
    head_rows = grid[: (spec.header_row or 0) + layout.HEAD_ROWS]
    head = {n: [_text(cell) or "" for cell in row] for n, row in enumerate(head_rows, 1)}
    header = layout.header_row(path, head, spec)
    body = np.array(grid[header:], dtype=object).reshape(len(grid) - header, len(head[header]))
    numbers = np.arange(header + 1, len(grid) + 1)
    empty, steps = layout.empty_rows([_values(cells) for cells in body.T])
    kept = np.setdiff1d(np.arange(len(body)), empty)
    steps += layout.skipping(numbers[kept].tolist(), path, spec)
    kept = kept[~np.isin(numbers[kept], spec.skip_rows)]
    body, numbers = body[kept], numbers[kept]

    def place(row: int) -> Place:
        return Place(str(path), int(numbers[row]))

    columns = [_column(grid[header - 1][i], i, cells) for i, cells in enumerate(body.T)]
    if _is_ods(path.name):
        # readODS guesses the type of text cells too, and takes 10:30 for a time.
        columns = [replace(c, guessed_under=frozenset()) if c.in_cells else c for c in columns]
    layout.refuse_other_rows([column.values for column in columns], place, spec)
    notices = layout.title_notice(head, header, spec)
    if failed := [c.header for c in columns if CellError in map(type, body[:, c.position])]:
        notices += (f"{listed(failed)}: a cell with an error is read as no answer",)
    starts_at_a1 = header == 1 and bool(head[1][0])
    name = None if is_first else sheet.name
    area = _Area(path.name, name, header, len(grid), len(columns), starts_at_a1)
    return Table(
        columns,
        place,
        partial(_reading_code, area),
        ("python-calamine",),
        guesses_types=True,
        row_steps=steps,
        notices=notices,
    )


def _chosen(path: Path, book: CalamineWorkbook, spec: DataSpec) -> CalamineSheet:
    if spec.sheet is not None:
        by_number = {str(number): name for number, name in enumerate(book.sheet_names, 1)}
        name = spec.sheet if spec.sheet in book.sheet_names else by_number.get(spec.sheet)
        if name is None:
            hint = nearest(spec.sheet, book.sheet_names)
            raise spec.sheet.error(f"no sheet '{spec.sheet}' in {path.name}", hint)
        return book.get_sheet_by_name(str(name), load_merged_cells=False)
    sheets = [
        book.get_sheet_by_name(about.name, load_merged_cells=False)
        for about in book.sheets_metadata
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
    ]
    sheets = [sheet for sheet in sheets if sheet.height > 1]
    if len(sheets) > 1:
        largest = max(sheets, key=lambda sheet: sheet.height * sheet.width)
        raise error(
            f"{path.name} has data on several sheets: {listed(sheet.name for sheet in sheets)}",
            spec.file.place() if spec.file else None,
            f"to choose one, {under_data(f'sheet: {scalar(largest.name)}')}",
        )
    if not sheets:
        raise limits.no_rows(path)
    return sheets[0]


def _text(cell: Any) -> str | None:
    if isinstance(cell, CellError) or cell == "":
        return None
    if isinstance(cell, bool):
        return str(cell).upper()
    return python_number(cell) if isinstance(cell, float) else str(cell)


def _kinds(cells: Any) -> set[type]:
    return {type(cell) for cell in cells if cell != ""} - {CellError}


def _values(cells: Any) -> pd.Series:
    if _kinds(cells) <= {int, float}:
        numbers = [cell if isinstance(cell, int | float) else np.nan for cell in cells]
        return pd.Series(numbers, dtype="float64")
    return pd.Series([_text(cell) for cell in cells], dtype="str")


def _column(name: Any, position: int, cells: Any) -> Column:
    header, kinds = _text(name) or "", _kinds(cells)
    # R's readers take a name such as x...1 for one of their own, and number it again.
    by_position = not isinstance(name, str) or "..." in name
    column = Column(_values(cells), header, position, by_position=by_position)
    if kinds <= {int, float}:
        return replace(column, guessed_under=frozenset("."), tidying=(TO_NUMBER,))
    if dates := kinds - {int, float, str, bool}:
        row = next(row for row, cell in enumerate(cells) if type(cell) in dates)
        doubt = date_doubt(header, row)
        if kinds & {int, float}:
            message = f"column '{header}' holds numbers, but also the date {cells[row]}"
            doubt = Doubt(message, "the spreadsheet took a number for a date: type it again", row)
        return replace(column, doubt=doubt)
    if bool in kinds and len(kinds) > 1:
        column = replace(column, values=column.values.replace(_TRUTHS), tidying=(_SPELL_TRUTHS,))
    has_fractions = any(isinstance(cell, float) and cell % 1 for cell in cells)
    return replace(
        column,
        decimal="." if has_fractions else None,
        in_cells=True,
        guessed_under=frozenset("." if kinds == {str} else ""),
    )


def _reading_code(area: _Area, request: Request) -> Code:
    name, is_ods = literal(area.file), _is_ods(area.file)
    r, python = [name.r], [name.python, 'engine="calamine"']
    if area.sheet is not None:
        r.append(f"sheet = {literal(area.sheet).r}")
        python.append(f"sheet_name={literal(area.sheet).python}")
    if not area.starts_at_a1:
        r.append(f'range = "A{area.header_row}:{_letters(area.width)}{area.last_row}"')
    python += [f"skiprows={area.header_row - 1}"] * (area.header_row > 1)
    if request.decimal is None:
        r.append("col_types = NA" if is_ods else 'col_types = "text"')
        python += ['dtype="str"', "keep_default_na=False", 'na_values=""']
    elif area.last_row > _READXL_GUESSES_FROM:
        r.append(f"guess_max = {area.last_row}")
    function = "readODS::read_ods" if is_ods else "readxl::read_excel"
    blanks = '\nd[d == ""] <- NA' * (is_ods and request.decimal is None)
    return Code(
        f"d <- as.data.frame({call(function, r)}){blanks}", f"d = {call('pd.read_excel', python)}"
    )


def _is_ods(file: str) -> bool:
    return file.lower().endswith(".ods")


def _letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)
