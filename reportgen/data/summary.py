"""The values that prose can name as `data.…`."""

import numpy as np
import pandas as pd

from reportgen.data.factors import Factor
from reportgen.expressions.literals import level_code
from reportgen.results.values import Group, Value, count, number

_MOST_COUNTED_NUMBERS = 11  # an answer from 0 to 10


def of_numbers(values: pd.Series) -> dict[str, Value]:
    given = values.dropna().to_numpy()
    if not len(given):
        return {}
    lowest, q1, median, q3, highest = np.quantile(given, [0, 0.25, 0.5, 0.75, 1])
    is_whole = np.array_equal(given, np.floor(given))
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
        found |= _by_level(dict(zip(map(level_code, cells.tolist()), counts.tolist(), strict=True)))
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
