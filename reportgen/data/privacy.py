"""Tells the columns whose values may name people, and so stay out of results and starter specs."""

import re

import numpy as np
import pandas as pd

from reportgen.data.factors import MAX_LEVELS
from reportgen.data.variables import folded

ADDRESS = r"\S@\S|://"
_IDENTIFYING = re.compile(
    r"(?<![^\W_])(id|pesel|nip|phone|telefonu?|tel|indeksu|albumu|zip|postcode|ip)(?![^\W_])"
    r"|電話|学籍番号|郵便番号"
)


def is_identifier(name: str, values: pd.Series) -> bool:
    """Whether a column of numbers names people. Its minimum would then be someone's number."""
    is_long = values.min() >= 1e8 and values.nunique() * 2 > values.count()
    if not is_long and not _IDENTIFYING.search(folded(name)):
        return False
    given = values.dropna().to_numpy()
    return len(given) > 0 and np.array_equal(given, np.floor(given))


def are_shared_answers(values: pd.Series) -> bool:
    """Whether a column of text holds categories. What only one person wrote may be free text."""
    counts = values.value_counts()
    is_personal = counts.index.astype("str").str.contains(ADDRESS).any()
    return 0 < len(counts) <= MAX_LEVELS and counts.min() > 1 and not is_personal
