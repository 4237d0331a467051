"""A data set on its way from the file to the analyses, with a record of what was done to it."""

import re
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from reportgen.data.code import Action
from reportgen.data.column import Column, Doubt, is_number
from reportgen.data.factors import spelling_doubt
from reportgen.data.hints import missing_line
from reportgen.data.readers.table import Table
from reportgen.data.tidy import tidy_text
from reportgen.diagnostics import InputError, Place, Source, error, listed, nearest
from reportgen.expressions.evaluate import Scope
from reportgen.expressions.tree import Name

_NUMBERED = re.compile(r"(.*?)([0-9]{1,6})")
_LARGEST = 1e300  # so that no sum or range overflows


@dataclass
class Frame:
    name: str  # for messages
    table: Table
    columns: dict[str, Column]
    rows: NDArray[np.intp]  # for each row here, its number among the rows read
    with_levels: set[str] = field(default_factory=set)  # columns whose `levels` the spec lists
    gone: dict[str, str] = field(default_factory=dict)  # what became of names that were here
    actions: list[Action] = field(default_factory=list)
    notes: dict[str, list[str]] = field(default_factory=dict)  # the columns for each notice

    def copy(self) -> Self:
        return replace(self, columns=dict(self.columns), actions=list(self.actions))

    def find(self, name: str, at: Place | None) -> str:
        """The column's own name, for one that may be typed with other spaces or accents."""
        for spelling in (str(name), tidy_text(name)):
            if spelling in self.columns:
                return spelling
        hint = self.gone.get(name) or nearest(name, self.columns)
        raise error(f"no column '{name}' in {self.name}", at, hint)

    def is_spelled_out(self, name: str) -> bool:
        """Whether the spec itself has every value of the column."""
        return name in self.with_levels or self.columns[name].has_spec_words

    def doubt(self, name: str) -> Doubt | None:
        column = self.columns[name]
        if column.doubt:
            return column.doubt
        if is_number(column.values):
            return self._size_doubt(name, column.values)
        return None if self.is_spelled_out(name) else spelling_doubt(name, column, self.rows)

    def usable(self, name: str, at: Place | None) -> Column:
        name = self.find(name, at)
        if doubt := self.doubt(name):
            raise self.refusal(doubt, at)
        return self.columns[name]

    def refusal(self, doubt: Doubt, at: Place | None) -> InputError:
        place = None if doubt.row is None else self.table.place(doubt.row)
        return error(doubt.message, place or at, doubt.hint)

    def first_row(self, where: ArrayLike) -> int:
        return int(self.rows[np.flatnonzero(where)[0]])

    def scope(self) -> Scope:
        def values(name: Name) -> pd.Series:
            # Code is printed from the expression, so it must have the name exactly.
            if (found := self.find(name.name, name.place)) != name.name:
                raise name.error(f"no column '{name.name}' in {self.name}", f"write `{found}`")
            return self.usable(found, name.place).values

        return Scope(values)

    def expand(self, names: list[Source]) -> list[Source]:
        return [Source(each, name.origin) for name in names for each in self._range(name)]

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        kept = np.flatnonzero(wanted)
        self.rows = self.rows[kept]
        self.columns = {
            name: replace(column, values=column.values.iloc[kept].reset_index(drop=True))
            for name, column in self.columns.items()
        }

    def note(self, name: str, notice: str) -> None:
        self.notes.setdefault(notice, []).append(name)

    def notices(self) -> list[str]:
        return [f"{listed(dict.fromkeys(names))}: {notice}" for notice, names in self.notes.items()]

    def _size_doubt(self, name: str, values: pd.Series) -> Doubt | None:
        is_huge = values.abs() > _LARGEST
        if not is_huge.any():
            return None
        value, hint = values[is_huge].iloc[0], "mend or empty that cell"
        if np.isfinite(value):
            hint += f"; or if it means no answer, {missing_line(name, [str(value)])}"
        message = f"column '{name}' holds {value}, which is too large to compute with"
        return Doubt(message, hint, self.first_row(is_huge))

    def _range(self, name: Source) -> list[str]:
        at = name.place()
        if ".." not in name or tidy_text(name) in self.columns:
            return [self.find(name, at)]
        first, last = (self.find(end.strip(), at) for end in name.split("..", 1))
        start, end = _NUMBERED.fullmatch(first), _NUMBERED.fullmatch(last)
        if start and end and start[1] == end[1]:
            # By number, so that a column such as q3_other between two items is left out.
            numbers = range(int(start[2]), int(end[2]) + 1)
            names = [self.find(f"{start[1]}{n:0{len(start[2])}}", at) for n in numbers]
        else:
            order = list(self.columns)
            names = order[order.index(first) : order.index(last) + 1]
        if not names:
            raise name.error(f"'{first}' comes after '{last}'", f"write {last}..{first}")
        return names


def new_name(written: Source) -> str:
    if name := tidy_text(written):
        return name
    raise written.error("a column's new name is empty", "give it a name")
