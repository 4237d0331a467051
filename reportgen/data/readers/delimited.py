"""CSV and its relatives."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from reportgen.data.code import Action
from reportgen.data.column import EITHER_MARK, Column
from reportgen.data.hints import under_data
from reportgen.data.readers import layout
from reportgen.data.readers.dialect import ENCODING_HINT, encoding_of, records, separator_of
from reportgen.data.readers.limits import check_shape, damaged
from reportgen.data.readers.table import Table
from reportgen.data.readers.text_calls import TextFile, r_mends, reading_code
from reportgen.data.tidy import tidy_text
from reportgen.diagnostics import Place, error
from reportgen.spec.data import DataSpec

_HEAD_CHARACTERS = 1_000_000


def read_delimited(path: Path, spec: DataSpec) -> Table:
    encoding = encoding_of(path, spec.encoding)
    try:
        table = _Reader(path, spec, encoding).table()
    except UnicodeError:
        text = path.read_bytes().decode(encoding, "replace")
        place = Place(str(path), text.count("\n", 0, text.find("\ufffd")) + 1)
        raise error(f"{path.name} is not {encoding} text", place, ENCODING_HINT) from None
    if spec.encoding or encoding.startswith("utf"):
        return table
    notice = f"{path.name} is read as {encoding}; if its letters come out wrong, set 'encoding'"
    return replace(table, notices=(notice, *table.notices))


class _Reader:
    def __init__(self, path: Path, spec: DataSpec, encoding: str) -> None:
        self.path, self.spec, self.encoding = path, spec, encoding
        with path.open(encoding=encoding, newline="") as file:
            self.start = file.read(_HEAD_CHARACTERS)
        if "\0" in self.start:
            hint = "if it is a spreadsheet or an SPSS file, give it the right extension"
            raise error(f"{path.name} is not a text file", Place(str(path)), hint)
        self.separator = separator_of(self.start, spec.separator)
        head = list(islice(self._records(), (spec.header_row or 0) + layout.HEAD_ROWS))
        self.head = {line: cells for line, _, cells in head}
        if self.start.lstrip('"').startswith("sep="):
            self.head[1] = []
        self.header_line = layout.header_row(path, self.head, spec)
        self.records_above = list(self.head).index(self.header_line)
        _, self.header_end, self.header = head[self.records_above]
        check_shape(path, 0, len(self.header))
        body = [cells for _, _, cells in head[self.records_above + 1 :] if _is_filled(cells)]
        self.width = len(self.header)
        if len({len(cells) for cells in body}) == 1:
            # The header or the rows may end in separators that the other lacks.
            shared = min(len(body[0]), self.width)
            if not any(_is_filled(cells[shared:]) for cells in (self.header, *body)):
                self.width = len(body[0])

    def table(self) -> Table:
        columns, row_steps = self._cases()
        layout.refuse_other_rows(columns, self._place, self.spec)
        file = self._for_listings()
        names = [*self.header, *[""] * self.width]
        column = partial(Column, by_position=not file.has_header, guessed_under=EITHER_MARK)
        return Table(
            [column(values, names[i], i) for i, values in enumerate(columns)],
            self._place,
            partial(reading_code, file),
            guesses_types=True,
            separator=self.separator,
            row_steps=row_steps,
            notices=layout.title_notice(self.head, self.header_line, self.spec),
        )

    def _cases(self) -> tuple[list[pd.Series], tuple[Action, ...]]:
        """The columns without the empty and the skipped rows, and the code that drops those."""
        columns, has_odd_rows = self._cells()
        empty, steps = layout.empty_rows(columns)
        if len(empty):
            columns = [values.drop(empty).reset_index(drop=True) for values in columns]
        # Arrow reads an unclosed quotation in the last column as one long cell.
        is_wrapped = columns[-1].str.contains("\n", regex=False).any()
        if has_odd_rows or is_wrapped or self.spec.skip_rows:
            rows = [(line, len(cells) == self.width) for line, cells in self._checked_rows()]
            if has_odd_rows:
                steps = (layout.dropping_empty_rows(has_spaces=True),)
            steps += layout.skipping((line for line, _ in rows), self.path, self.spec)
            kept = ~np.isin([line for line, was_read in rows if was_read], self.spec.skip_rows)
            columns = [values[kept].reset_index(drop=True) for values in columns]
        return columns, steps

    def _for_listings(self) -> TextFile:
        has_header = self.width == len(self.header)
        return TextFile(
            self.path.name,
            self.separator,
            self.encoding,
            self.header_line - 1 if has_header else self.header_end,
            self.records_above + (not has_header),
            has_header,
            r_mends=r_mends(self.path, self.separator, self.encoding),
        )

    def _cells(self) -> tuple[list[pd.Series], bool]:
        """Every cell as text, and whether some rows were left out for their number of cells."""
        odd_rows = []

        def skip(_row: object) -> str:
            odd_rows.append(True)
            return "skip"

        if not any(_is_filled(row) for line, row in self.head.items() if line > self.header_end):
            return [pd.Series([], dtype="str")] * self.width, False
        names = list(map(str, range(self.width)))
        reading = arrow_csv.ReadOptions(
            use_threads=False,
            block_size=2**23,
            skip_rows=self.header_end,
            column_names=names,
            encoding=self.encoding.removesuffix("-sig"),
        )
        parsing = arrow_csv.ParseOptions(
            delimiter=self.separator, newlines_in_values=True, invalid_row_handler=skip
        )
        converting = arrow_csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.large_string()),
            null_values=[""],
            strings_can_be_null=True,
        )
        try:
            table = arrow_csv.read_csv(self.path, reading, parsing, converting)
        except pa.ArrowInvalid as failure:
            deque(self._checked_rows(), maxlen=0)  # finds the line, which Arrow doesn't tell
            raise damaged(self.path, failure) from None
        check_shape(self.path, table.num_rows, self.width)
        return [pd.Series(column, dtype="str") for column in table.columns], bool(odd_rows)

    def _records(self) -> Iterator[tuple[int, int, list[str]]]:
        with self.path.open(encoding=self.encoding, newline="") as file:
            yield from records(self.path, file, self.separator)

    def _checked_rows(self) -> Iterator[tuple[int, list[str]]]:
        for line, _, cells in self._records():
            if line <= self.header_end or not _is_filled(cells):
                continue
            is_short = len(cells) < self.width
            if len(cells) > self.width or (is_short and line not in self.spec.skip_rows):
                skip = under_data(f"skip_rows: {[*self.spec.skip_rows, line]}")
                raise error(
                    f"this row has {_counted(cells)}, but the header of {self.path.name} "
                    f"has {len(self.header)}",
                    Place(str(self.path), line),
                    f"give it a cell for each column; or to leave it out, {skip}"
                    if is_short
                    else f"put quotes around a cell that holds {self.separator!r}; or if that "
                    f"""is not the separator, {under_data('separator: ";"')}""",
                )
            yield line, cells

    def _place(self, row: int) -> Place:
        lines = (line for line, _ in self._checked_rows() if line not in self.spec.skip_rows)
        return Place(str(self.path), next(islice(lines, row, None), 0))


def _is_filled(cells: list[str]) -> bool:
    return any(map(tidy_text, cells))


def _counted(cells: list[str]) -> str:
    return f"{len(cells)} cell{'s' * (len(cells) != 1)}"
