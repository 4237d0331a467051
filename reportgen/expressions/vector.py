"""R's vectors. Every kind is held as floats, so that NaN is the one missing value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from reportgen.expressions.collation import alphabetical
from reportgen.expressions.literals import level_code

Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]
Kind: TypeAlias = Literal["number", "logical", "text", "category"]
TRUTHS = frozenset(("TRUE", "FALSE"))


@dataclass(frozen=True, slots=True)
class Vector:
    """Logicals are 0 and 1. Text and categories are positions in `levels`."""

    kind: Kind
    data: Floats
    levels: tuple[str, ...] = ()
    ordered: bool = False

    @classmethod
    def of_numbers(cls, values: ArrayLike) -> Self:
        return cls("number", np.array(values, dtype=float, copy=None, ndmin=1))

    @classmethod
    def of_logicals(cls, values: ArrayLike, missing: ArrayLike = False) -> Self:
        return cls("logical", np.atleast_1d(np.where(missing, np.nan, values)))

    @classmethod
    def of_constant(cls, value: float | str | bool | None) -> Self:
        if isinstance(value, str):
            return cls("text", np.zeros(1), (value,))
        kind: Kind = "logical" if value is None or isinstance(value, bool) else "number"
        return cls(kind, np.array([value], dtype=float))

    @classmethod
    def of_series(cls, series: "pd.Series[Any]") -> Self:
        if isinstance(series.dtype, pd.CategoricalDtype):
            levels = tuple(map(level_code, series.cat.categories))
            codes = series.cat.codes.to_numpy()
            return cls("category", _positions(codes), levels, bool(series.cat.ordered))
        if series.dtype.kind in "fiub":
            kind: Kind = "logical" if series.dtype.kind == "b" else "number"
            return cls(kind, series.to_numpy(dtype=float, na_value=np.nan))
        codes, words = series.factorize()
        return cls("text", _positions(codes), tuple(map(level_code, words)))

    def to_series(self, index: "pd.Index[Any] | None" = None) -> "pd.Series[Any]":
        if self.kind == "number":
            return pd.Series(self.data, index)
        if self.kind == "logical":
            return pd.Series(pd.arrays.BooleanArray(self.data == 1, self.missing), index)
        codes = np.nan_to_num(self.data, nan=-1).astype(np.intp)
        levels = pd.Index(self.levels, dtype="str")
        series = pd.Series(pd.Categorical.from_codes(codes, levels, self.ordered), index)
        return series if self.kind == "category" else series.astype("str")

    def __len__(self) -> int:
        return len(self.data)

    @property
    def missing(self) -> Mask:
        return np.isnan(self.data)

    @property
    def has_missing(self) -> bool:
        return bool(self.missing.any())

    @property
    def has_words(self) -> bool:
        return self.kind in ("text", "category")

    @property
    def used_levels(self) -> list[str]:
        return [self.levels[int(position)] for position in np.unique(self.data[~self.missing])]

    def holding(self, data: Floats) -> Self:
        return replace(self, data=data)

    def as_text(self) -> "Vector":
        if self.has_words:
            return Vector("text", self.data, self.levels)
        codes, values = pd.factorize(self.data, sort=True)
        words = [level_code(bool(value) if self.kind == "logical" else value) for value in values]
        # Numbers that differ past the 15th digit become one word.
        return Vector("text", _positions(codes), tuple(words)).within(list(dict.fromkeys(words)))

    def within(self, levels: Sequence[str]) -> Self:
        """The same words as positions in other levels; a word that they lack is missing."""
        position = {level: number for number, level in enumerate(levels)}
        moved = self.looked_up([position.get(level, np.nan) for level in self.levels])
        return replace(self, data=moved, levels=tuple(levels))

    def looked_up(self, by_level: Sequence[float]) -> Floats:
        table = np.array([*by_level, np.nan], dtype=float)
        return table[np.nan_to_num(self.data, nan=-1).astype(np.intp)]


def unified(vectors: Sequence[Vector]) -> list[Vector]:
    """The vectors as one kind: logicals widen to numbers, and numbers to text."""
    if any(vector.has_words for vector in vectors):
        texts = [vector.as_text() for vector in vectors]
        levels = list(dict.fromkeys(level for text in texts for level in text.levels))
        return [text.within(levels) for text in texts]
    if any(vector.kind == "number" for vector in vectors):
        return [Vector("number", vector.data) for vector in vectors]
    return list(vectors)


def numbers_in(words: Iterable[str]) -> list[float]:
    """The number that each word spells, or NaN."""
    spelled = pd.to_numeric(pd.Series(list(words), dtype=object), errors="coerce")
    return [float(number) for number in spelled]


def sorted_levels(levels: Sequence[str]) -> list[str]:
    """Numbers by size, then words."""
    sizes = dict(zip(levels, np.nan_to_num(numbers_in(levels), nan=np.inf), strict=True))
    return sorted(levels, key=lambda level: (sizes[level], alphabetical(level)))


def _positions(codes: NDArray[np.integer[Any]]) -> Floats:
    return np.where(codes < 0, np.nan, codes)
