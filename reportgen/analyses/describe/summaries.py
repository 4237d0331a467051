"""The numbers that describe one variable, in all rows and in each group."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np
import pandas as pd

from reportgen.analyses.sample import Array, Mask
from reportgen.analyses.shared.groups.summaries import Summary, spread_of
from reportgen.analyses.shared.normality import shape_of, shapiro_wilk
from reportgen.results.values import Group, Value, count, number


class Numbers(NamedTuple):
    """Of a numeric variable. A statistic that the values don't allow is left out."""

    values: Array
    summary: Summary


class Counts(NamedTuple):
    """Of a categorical variable."""

    counts: dict[str, int]
    n_missing: int

    @property
    def n(self) -> int:
        return sum(self.counts.values())

    def level(self, code: str) -> Summary:
        """A share is of the rows that have a value."""
        cell: Summary = {"n": count(self.counts[code])}
        if self.n:
            cell["share"] = number(self.counts[code] / self.n, "percent")
        return cell

    @property
    def summary(self) -> Summary:
        levels: dict[str, Value] = {code: Group(self.level(code)) for code in self.counts}
        return {"n": count(self.n), "n_missing": count(self.n_missing), "levels": Group(levels)}


_Part = TypeVar("_Part", Numbers, Counts)


@dataclass(frozen=True)
class Described(Generic[_Part]):
    total: _Part
    groups: dict[str, _Part]

    def value(self) -> Group:
        groups: dict[str, Value] = {code: Group(part.summary) for code, part in self.groups.items()}
        return Group(self.total.summary | ({"groups": Group(groups)} if groups else {}))


class Description(NamedTuple):
    by: str | None
    numeric: dict[str, Described[Numbers]]
    categorical: dict[str, Described[Counts]]

    @property
    def variables(self) -> dict[str, Described[Numbers] | Described[Counts]]:
        return {**self.numeric, **self.categorical}


def numbers_of(column: pd.Series, rows: Mask, alpha: float) -> Numbers:
    values = column[rows].dropna().to_numpy()
    summary: Summary = {"n": count(len(values)), "n_missing": count(rows.sum() - len(values))}
    if not len(values):
        return Numbers(values, summary)
    summary |= spread_of(values)
    summary |= {"min": number(values.min(), "min"), "max": number(values.max(), "max")}
    summary |= shape_of(values)
    if normality := shapiro_wilk(values, alpha):
        summary["normality"] = normality
    return Numbers(values, summary)


def counts_of(column: pd.Series, rows: Mask) -> Counts:
    levels = column.cat.categories
    missing, *counts = np.bincount(column.cat.codes[rows] + 1, minlength=len(levels) + 1).tolist()
    return Counts(dict(zip(levels, counts, strict=True)), missing)
