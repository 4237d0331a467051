"""A column's values, what its file says of them, and the edits that lead to them."""

from dataclasses import dataclass, field
from typing import NamedTuple

import pandas as pd

from reportgen.data.code import Edit

EITHER_MARK = frozenset(".,")


class Doubt(NamedTuple):
    """Why a column can't be used as it is. It becomes an error only when the column is used."""

    message: str
    hint: str
    row: int | None = None  # among the rows read, from 0


@dataclass(frozen=True)
class Column:
    values: pd.Series  # float64, "boolean" or "str"
    header: str = ""  # exactly as the file has it
    position: int = 0  # among the columns that R and pandas will read, from 0
    by_position: bool = False  # R or pandas will call it something other than its header
    label: str = ""
    value_labels: dict[str, str] = field(default_factory=dict)
    levels: tuple[str, ...] = ()  # of a factor in the file
    ordered: bool = False
    decimal: str | None = None  # the mark, if the file settles it for this column
    in_cells: bool = False  # of a spreadsheet, where R never takes text for a number
    doubt: Doubt | None = None
    has_spec_words: bool = False  # its values come from the spec, not from what people wrote
    # The decimal marks under which R and pandas guess this column's type and values rightly.
    # A listing that can't rely on their guess reads text, and applies `tidying`.
    guessed_under: frozenset[str] = frozenset()
    tidying: tuple[Edit, ...] = ()
    edits: tuple[Edit, ...] = ()  # what the spec asks for

    @classmethod
    def of(cls, values: pd.Series) -> "Column":
        """A factor is kept as text, with its levels."""
        if not isinstance(values.dtype, pd.CategoricalDtype):
            return cls(values)
        levels = tuple(map(str, values.cat.categories))
        return cls(values.astype("str"), levels=levels, ordered=bool(values.cat.ordered))


def is_text(values: pd.Series) -> bool:
    return isinstance(values.dtype, pd.StringDtype)


def is_number(values: pd.Series) -> bool:
    return values.dtype == "float64"


def distinct(values: pd.Series) -> pd.Series:
    """Each value once, indexed by the row in which it first stands."""
    return values.dropna().drop_duplicates()


def matching(texts: pd.Series, pattern: str) -> pd.Series:
    return texts[texts.str.fullmatch(f"(?:{pattern})", na=False)]
