"""The values that prose can name as `data.…`. They reach results.json, so they name nobody."""

import re

import numpy as np
import pandas as pd

from reportgen.data.factors import MAX_LEVELS, Factor, code_of
from reportgen.data.variables import folded
from reportgen.results.values import Group, Value, count, number

ADDRESS = r"\S@\S|://"
_MOST_COUNTED_NUMBERS = 11  # an answer from 0 to 10
_IDENTIFYING = re.compile(
    r"(?<![^\W_])(id|pesel|nip|phone|telefonu?|tel|indeksu|albumu|zip|postcode|ip)(?![^\W_])"
    r"|電話|学籍番号|郵便番号"
)


def is_identifier(name: str, values: pd.Series) -> bool:
    """Whether a column of numbers names people. Its minimum would then be someone's number."""
    given = values.dropna().to_numpy()
    if not len(given) or (given % 1).any():
        return False
    is_long = given.min() >= 1e8 and len(np.unique(given)) * 2 > len(given)
    return bool(is_long or _IDENTIFYING.search(folded(name)))


def are_shared_answers(values: pd.Series) -> bool:
    """Whether a column of text holds categories. What only one person wrote may be free text."""
    counts = values.value_counts()
    is_personal = counts.index.astype("str").str.contains(ADDRESS).any()
    return 0 < len(counts) <= MAX_LEVELS and counts.min() > 1 and not is_personal


def of_numbers(values: pd.Series) -> dict[str, Value]:
    given = values.dropna().to_numpy()
    if not len(given):
        return {}
    lowest, q1, median, q3, highest = np.quantile(given, [0, 0.25, 0.5, 0.75, 1])
    is_whole = not (given % 1).any()
    with np.errstate(over="ignore", invalid="ignore"):
        moments = {"mean": given.mean(), "sd": given.std(ddof=1) if len(given) > 1 else np.nan}
        total = given.sum()
    figures = {**moments, "median": median, "q1": q1, "q3": q3, "min": lowest, "max": highest}
    found: dict[str, Value] = {s: number(v, s) for s, v in figures.items() if np.isfinite(v)}
    if is_whole:
        found |= {"min": number(lowest, "exact"), "max": number(highest, "exact")}
    if np.isfinite(total):
        found["sum"] = number(total, "exact" if is_whole else "number")
    if is_whole and highest - lowest < _MOST_COUNTED_NUMBERS:
        cells, counts = np.unique(given, return_counts=True)
        found |= _by_level(dict(zip(map(code_of, cells.tolist()), counts.tolist(), strict=True)))
    return found


def of_levels(values: pd.Series, factor: Factor) -> dict[str, Value]:
    counts = values.value_counts().to_dict()
    return _by_level({code: counts.get(cell, 0) for code, cell in factor.levels.items()})


def _by_level(counts: dict[str, int]) -> dict[str, Value]:
    total = sum(counts.values())
    if not total:
        return {}
    return {
        "count": Group({code: count(n) for code, n in counts.items()}),
        "share": Group({code: number(n / total, "percent") for code, n in counts.items()}),
    }
