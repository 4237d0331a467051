"""Tells the columns whose values may name people, and so stay out of results and starter specs."""

import re

import numpy as np
import pandas as pd

from reportgen.data.column import Column, distinct, is_number, is_text
from reportgen.data.factors import MAX_LEVELS
from reportgen.data.variables import folded

ADDRESS = r"\S@\S|://"
_ID = re.compile(r"(?<![a-zà-ž])id(?![a-zà-ž])")  # no space sets it off in 回答者ID
_NUMBERING = re.compile(
    r"\b(pesel|nip|phone|telefonu?|tel|indeksu?|albumu|zip|postcode|ip|nr|numer|code|kod)\b"
    r"|\bnumber\b(?! of)|\bno\.?$|電話|番号"
)


def titles(name: str, column: Column) -> list[str]:
    """What the spec and the file call a column, folded, with studentID as student id."""
    written = (name, column.header, column.label)
    return [folded(re.sub("_|(?<=[a-z])(?=[A-Z])", " ", title)) for title in written]


def is_identifier(name: str, column: Column) -> bool:
    """Whether a column numbers people. Its minimum, or any of its levels, is then someone's."""
    values = column.values
    called = titles(name, column)
    is_id, is_numbering = any(map(_ID.search, called)), any(map(_NUMBERING.search, called))
    if is_text(values):
        # A question may speak of phones or codes: its answers must be such numbers too.
        pattern = r"\S*\d\S*" if is_id else r"\S*\d{4}\S*"
        return (is_id or is_numbering) and bool(distinct(values).str.fullmatch(pattern).all())
    if not is_number(values) or not values.count():
        return False
    is_long = values.min() >= 1e8 and values.nunique() * 2 > values.count()
    if not (is_id or is_long or (is_numbering and values.max() >= 1000)):
        return False
    given = values.dropna().to_numpy()
    return np.array_equal(given, np.floor(given))


def are_shared_answers(values: pd.Series) -> bool:
    """Whether a column of text holds categories. What only one person wrote may be free text."""
    counts = values.value_counts()
    is_personal = counts.index.astype("str").str.contains(ADDRESS).any()
    return 0 < len(counts) <= MAX_LEVELS and counts.min() > 1 and not is_personal
