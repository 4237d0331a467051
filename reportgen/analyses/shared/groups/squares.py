"""The spread between and within groups: sums of squares, and the errors that they give."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from reportgen.analyses.sample import Array


class Ratio(NamedTuple):
    f: float
    df1: float
    df2: float


class Squares(NamedTuple):
    ss: float
    df: float

    def over(self, error: "Squares") -> Ratio:
        return Ratio((self.ss / self.df) / (error.ss / error.df), self.df, error.df)


class Difference(NamedTuple):
    value: float
    se: float
    df: float
    sd: float  # the unit of Cohen's d

    @property
    def t(self) -> float:
        return self.value / self.se


def moments(arrays: Iterable[Array]) -> Array:
    """The groups' sizes, means and variances, as three rows. A lone value has variance 0."""
    return np.array([(len(x), x.mean(), x.var(ddof=min(1, len(x) - 1))) for x in arrays]).T


def one_way_squares(arrays: list[Array]) -> tuple[Squares, Squares]:
    """Between the groups, and within them."""
    n, means, variances = moments(arrays)
    between = float(n @ (means - np.average(means, weights=n)) ** 2)
    return Squares(between, len(n) - 1.0), Squares(float((n - 1) @ variances), float(sum(n - 1)))


def mean_difference(x: Array, y: Array, pooled: Squares | None) -> Difference:
    """Against a `pooled` error; or against each group's own, with Welch's (1947) df."""
    n, means, variances = moments([x, y])
    if pooled:
        variances = np.full(2, pooled.ss / pooled.df)
    errors = variances / n
    df = pooled.df if pooled else float(1 / np.sum((errors / errors.sum()) ** 2 / (n - 1)))
    se, sd = math.sqrt(errors.sum()), math.sqrt(variances.mean())
    return Difference(float(means[0] - means[1]), se, df, sd)
