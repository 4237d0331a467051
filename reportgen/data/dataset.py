"""A prepared data set, as analyses use it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

import pandas as pd

from reportgen.data import privacy, summary
from reportgen.data.column import Column, Doubt, distinct, is_number, is_text
from reportgen.data.factors import MAX_LEVELS, Factor, cell_for, factor_of
from reportgen.data.hints import scalar
from reportgen.data.listings import listings
from reportgen.data.steps.expressions import keep_where
from reportgen.data.steps.frame import Frame
from reportgen.data.variables import NO_WORDS, YES_WORDS, Coding, folded
from reportgen.diagnostics import Place, Source, error, listed
from reportgen.expressions.evaluate import Scope
from reportgen.expressions.literals import level_code
from reportgen.results.findings import CodeLanguage, DataSummary, Listing
from reportgen.results.values import Group, Value, count
from reportgen.spec.data import Scale


@dataclass(frozen=True)
class Provenance:
    """Where a listing starts from."""

    file_name: str
    columns: dict[str, Column]  # as they are in that file
    contents: Callable[[], bytes] | None  # None for the user's own file
    is_published: bool
    rows_read: int
    excluded: dict[str, int]
    notices: tuple[str, ...]


@dataclass(frozen=True)
class Dataset:
    scales: dict[str, Scale]
    _frame: Frame
    _whole: Frame  # before any filter, which leaves the levels as they were
    _codings: dict[str, Coding]
    _provenance: Provenance
    _factors: dict[str, Factor | Doubt | None] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self._frame.name

    @property
    def columns(self) -> list[str]:
        return list(self._frame.columns)

    def __len__(self) -> int:
        return len(self._frame.rows)

    def column(self, name: str, at: Place | None = None) -> pd.Series:
        """float64, or category with its levels in their final order."""
        name = self._frame.find(name, at)
        factor = self._factor(name, at)
        values = self._frame.columns[name].values
        return (factor.of(values) if factor else values.copy(deep=False)).rename(name)

    def scope(self) -> Scope:
        """The columns as `column` gives them, and as `script` leaves those that it is given."""
        return Scope(lambda name: self.column(name.name, name.place))

    def plain_scope(self) -> Scope:
        """The columns as `derive` and `filter` see them: numbers, truths and text."""
        return self._frame.scope()

    def expand(self, names: list[Source]) -> list[Source]:
        return self._frame.expand(names)

    def reference(self, name: str) -> str | None:
        """The level that the spec sets others against, if it names one."""
        word = self._codings.get(name, Coding()).reference
        if word is None:
            return None
        key = next(key for key in self._codings if key == name)
        return self.level_named(name, Source(word, getattr(key, "origin", None)))

    def has_stated_order(self, name: str) -> bool:
        """Whether the spec's `levels` or the file put the levels in order, and not the alphabet."""
        coding, column = self._codings.get(name, Coding()), self._frame.columns[name]
        return bool(coding.levels) or column.ordered

    def identifier(self, name: str, at: Place | None) -> pd.Series:
        """A column that only tells groups apart, as it is and with any number of values."""
        return self._frame.usable(name, at).values.rename(self._frame.find(name, at))

    def with_identifiers(self, names: list[str]) -> Self:
        """The data set whose `script` leaves these columns as `identifier` gives them."""
        return replace(self, _factors={**self._factors, **dict.fromkeys(names)})

    def level_named(self, column: str, word: Source) -> str:
        """The code of the level that has `word` as its code or as a label."""
        column = self._frame.find(column, word.place())
        codes = self._codes(column, word.place())
        cell = cell_for(word, self._frame.columns[column].values)
        if cell is not None and level_code(cell) in codes:
            return level_code(cell)
        alike = [code for code in codes if folded(word) in self._words(column, code)]
        if len(alike) == 1:
            return alike[0]
        problem = f"several levels called '{word}'" if alike else f"no level '{word}'"
        raise word.error(
            f"column '{column}' has {problem}", f"choose from {self._described(column, codes)}"
        )

    def event(self, name: str, event: Source | None, at: Place | None = None) -> str:
        """The level that counts as the event."""
        if event is not None:
            return self.level_named(name, event)
        name = self._frame.find(name, at)
        present = set(map(level_code, distinct(self._frame.columns[name].values).tolist()))
        codes = self._codes(name, at)
        codes = [code for code in codes if code in present] if len(codes) > 2 else codes
        yes = [code for code in codes if self._words(name, code) & YES_WORDS]
        if len(codes) <= 2 and len(yes) == 1:
            return yes[0]
        if "1" in codes and set(codes) <= {"0", "1"} and not self._words(name, "1") & NO_WORDS:
            return "1"
        raise error(
            f"can't tell which value of '{name}' is the event: {self._described(name, codes)}",
            at,
            f"name it in the analysis, as in:\n  event: {scalar(codes[-1] if codes else '1')}",
        )

    def where(self, condition: Source) -> Self:
        frame = self._frame.copy()
        keep_where(frame, condition)
        return replace(self, _frame=frame)

    def script(self, columns: list[str]) -> dict[CodeLanguage, Listing]:
        """Steps that leave these rows in `d`, with those of `columns` that are categorical so."""
        names = list(dict.fromkeys(self._frame.find(name, None) for name in columns))
        factors = {name: factor for name in names if (factor := self._factor(name, None))}
        return listings(self._frame, self._provenance.columns, names, factors)

    def summary(self) -> DataSummary:
        origin = self._provenance
        own: dict[str, Value] = {
            "n": count(len(self)),
            "n_read": count(origin.rows_read),
            "n_excluded": count(sum(origin.excluded.values())),
        }
        by_column: dict[str, Value] = {name: self._summarised(name) for name in self.columns}
        # A column whose name is taken, such as n, is data.columns.n.
        if hidden := {n: by_column[n] for n in (*own, "columns") if n in by_column}:
            own["columns"] = Group(hidden)
        columns = self._frame.columns
        return DataSummary(
            Group(own | {name: each for name, each in by_column.items() if name not in own}),
            origin.rows_read,
            origin.excluded,
            {name: column.label for name, column in columns.items() if column.label},
            {name: column.value_labels for name, column in columns.items() if column.value_labels},
            origin.file_name,
            origin.notices,
        )

    def listing_file(self) -> bytes | None:
        """The file that the listings read, published or not. None if it is the user's own."""
        return self._provenance.contents() if self._provenance.contents else None

    def _verdict(self, name: str) -> Factor | Doubt | None:
        if name not in self._factors:
            self._factors[name] = self._whole.doubt(name) or factor_of(
                name,
                self._whole.columns[name],
                self._codings.get(name, Coding()),
                self._whole.rows,
                is_item=any(name in scale.items for scale in self.scales.values()),
            )
        return self._factors[name]

    def _factor(self, name: str, at: Place | None) -> Factor | None:
        verdict = self._verdict(name)
        if isinstance(verdict, Doubt):
            raise self._whole.refusal(verdict, at)
        return verdict

    def _codes(self, name: str, at: Place | None) -> list[str]:
        if factor := self._factor(name, at):
            return list(factor.levels)
        return [level_code(cell) for cell in sorted(distinct(self._whole.columns[name].values))]

    def _words(self, name: str, code: str) -> set[str]:
        """What a level may be called. The spec's labels take the place of the file's."""
        column = self._frame.columns[name]
        for written, labels in self._codings.get(name, Coding()).labels.items():
            cell = cell_for(written, column.values)
            if cell is not None and level_code(cell) == code:
                return {folded(word) for word in (code, *labels)}
        return {folded(code), folded(column.value_labels.get(code, code))}

    def _described(self, name: str, codes: list[str]) -> str:
        labels = self._frame.columns[name].value_labels
        return listed(f"{code} = {labels[code]}" if code in labels else code for code in codes)

    def _summarised(self, name: str) -> Group:
        """`reportgen values` prints it, so for unpublished data it must name nobody."""
        column, verdict = self._frame.columns[name], self._verdict(name)
        values = column.values
        found: dict[str, Value] = {
            "n": count(values.count()),
            "n_missing": count(len(values) - values.count()),
        }
        if isinstance(verdict, Doubt):
            return Group(found)
        is_known = self._provenance.is_published or self._frame.is_spelled_out(name)
        if not is_known and privacy.is_identifier(name, column):
            return Group(found)
        if is_number(values):
            found |= summary.of_numbers(values)
        if verdict and len(verdict.levels) <= MAX_LEVELS:
            is_known |= not is_text(values)
            if is_known or privacy.are_shared_answers(values):
                found |= summary.of_levels(values, verdict)
        return Group(found)
