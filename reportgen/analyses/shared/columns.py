"""The columns that a spec names, and what any analysis asks of them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd

from reportgen.analyses.sample import Array, Mask
from reportgen.data.dataset import Dataset
from reportgen.data.factors import MAX_LEVELS
from reportgen.diagnostics import Place, Source, error
from reportgen.expressions.literals import level_code
from reportgen.results.values import Series, Variable, message, series

_ROUNDING = 1e-13  # of the largest value: differences that arithmetic alone can leave


class Named(NamedTuple):
    """A column, and where the spec names it."""

    name: str
    place: Place | None


def named(dataset: Dataset, sources: list[Source]) -> list[Named]:
    """With ranges such as q1..q8 spelled out."""
    names = dataset.expand(sources)
    for name, times in Counter(names).items():
        if times > 1:
            raise name.error(f"column '{name}' is listed twice", "list each column once")
    return [Named(str(name), name.place()) for name in names]


def quoted(columns: Iterable[str]) -> Series:
    """Their labels for a sentence, in quotes where the language wants them."""
    return series(message("groups.variable", name=Variable(name)) for name in columns)


def require_values(column: pd.Series, place: Place | None) -> None:
    if not column.count():
        raise error(
            f"column '{column.name}' has no values in the rows that are used",
            place,
            "check 'missing' and 'filter', or leave the column out",
        )
    if column.dtype == float and np.isinf(column).any():
        raise error(
            f"column '{column.name}' has infinite values", place, "look for a division by zero"
        )


def is_constant(values: Array, scale: Array | None = None) -> bool:
    """`scale` holds the numbers that `values` were computed from, as for differences."""
    return bool(np.ptp(values) <= _ROUNDING * np.abs(values if scale is None else scale).max())


def group_rows(dataset: Dataset, by: Named, among: Mask) -> dict[str, Mask]:
    """The rows of each group that has any. A numeric column's values are its groups."""
    column = dataset.column(*by)
    present = column[among].dropna().drop_duplicates().sort_values().tolist()
    if len(present) > MAX_LEVELS:
        raise error(
            f"'{by.name}' has {len(present)} different values, too many to be groups",
            by.place,
            "name a column of groups; in a formula, it comes after the ~",
        )
    if len(present) < 2:
        found = f"only one group, '{level_code(present[0])}'," if present else "no group"
        raise error(
            f"'{by.name}' has {found} in the rows that can be used",
            by.place,
            "a comparison needs at least two: check 'filter', 'exclude' and 'missing'",
        )
    return {level_code(value): among & (column == value).to_numpy() for value in present}
