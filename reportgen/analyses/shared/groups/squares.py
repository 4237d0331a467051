"""Sums of squares, and the F ratio of two."""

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


def one_way_squares(arrays: list[Array]) -> tuple[Squares, Squares]:
    """Between the groups, and within them."""
    n, means, variances = np.array([(len(x), x.mean(), x.var()) for x in arrays]).T
    between = n @ (means - np.average(means, weights=n)) ** 2
    return Squares(float(between), len(n) - 1.0), Squares(float(n @ variances), n.sum() - len(n))
