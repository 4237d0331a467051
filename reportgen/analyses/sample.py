"""The rows that an analysis can use, and the sentence that says so."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportgen.diagnostics import Place, error, listed
from reportgen.results.values import Message, Value, count, message

Array: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]


class Sample(NamedTuple):
    kept: Mask

    @property
    def n(self) -> int:
        return int(self.kept.sum())

    @property
    def n_dropped(self) -> int:
        return len(self.kept) - self.n

    def values(self) -> dict[str, Value]:
        return {"n": count(self.n), "n_dropped": count(self.n_dropped)}

    def sentence(self) -> Message:
        return rows_used(self.n, self.n_dropped)


def rows_used(n: int, dropped: int) -> Message:
    key = f"analysis.rows.{'some' if dropped else 'all'}"
    return message(key, n=count(n), n_dropped=count(dropped))


def is_complete(columns: Iterable[pd.Series]) -> Mask:
    """Which rows have a value in each of the columns."""
    return np.asarray(np.all([column.notna().to_numpy() for column in columns], axis=0))


def complete_rows(columns: Iterable[pd.Series], at: Place | None) -> Sample:
    """The complete rows, of which there must be some."""
    given = list(columns)
    kept = is_complete(given)
    if not len(kept):
        raise error("no rows are left to analyse", at, "check `filter` and `exclude`")
    if not kept.any():
        empty = [column.name for column in given if column.name and column.isna().all()]
        hint = (
            f"{listed(empty)} has no values" if empty else "leave out the variable with most gaps"
        )
        raise error("no row has a value for every variable of this analysis", at, hint)
    return Sample(kept)
