"""Corrections of p values for many tests, as R's p.adjust makes them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reportgen.analyses.shared.groups.options import Adjust
from reportgen.data.code import Code
from reportgen.results.values import Message, Number, message


class _Names(NamedTuple):
    stat: str
    r: str
    statsmodels: str


_NAMES = {
    "holm": _Names("p_holm", "holm", "holm"),
    "bonferroni": _Names("p_bonferroni", "bonferroni", "bonferroni"),
    "fdr": _Names("p_fdr", "BH", "fdr_bh"),
}


def adjusted(p: Sequence[float], method: Adjust, alpha: float) -> list[Number]:
    if method == "none":
        return [Number(float(each), "p", alpha) for each in p]
    # statsmodels' multipletests would run the garbage collector for each family of tests.
    order, m = np.argsort(p), len(p)
    rising, rank = np.asarray(p)[order], np.arange(1, m + 1)
    corrected = np.empty(m)
    if method == "holm":
        corrected[order] = np.maximum.accumulate(rising * (m + 1 - rank))
    elif method == "fdr":
        corrected[order] = np.minimum.accumulate((rising * m / rank)[::-1])[::-1]
    else:
        corrected[order] = rising * m
    return [Number(min(1.0, float(each)), _NAMES[method].stat, alpha) for each in corrected]


def adjustment_code(p: str, method: Adjust) -> Code:
    """An expression for the corrected values of the vector `p`."""
    if method == "none":
        return Code(p, p)
    names = _NAMES[method]
    return Code(
        f'p.adjust({p}, "{names.r}")', f'multipletests({p}, method="{names.statsmodels}")[1]'
    )


def adjustment_note(method: Adjust) -> Message:
    """For the note of a table that has the corrected values."""
    return message(f"groups.adjust.note.{method}")
