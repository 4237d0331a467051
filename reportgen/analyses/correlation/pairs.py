"""The pairs of variables to correlate, each on the rows that have both."""

from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
import pandas as pd

from reportgen.analyses.correlation.coefficients import Z_VARIANCE, Correlation, correlate
from reportgen.analyses.correlation.options import Options
from reportgen.analyses.sample import Sample
from reportgen.analyses.shared.adjustment import adjusted
from reportgen.analyses.shared.columns import Named, is_constant, named
from reportgen.analyses.shared.scores import (
    Scores,
    has_numeric_codes,
    ranked,
    scores_of,
    usable_rows,
)
from reportgen.analyses.shared.significance import is_significant
from reportgen.data.dataset import Dataset
from reportgen.data.hints import variable_line
from reportgen.diagnostics import error
from reportgen.results.values import Interval, Number, Symbol, Test, number, p_value

MOST_PAIRS = 5000
STATS = {"pearson": "r", "spearman": "rho", "kendall": "tau"}


class Pair(NamedTuple):
    first: str
    second: str
    found: Correlation
    estimate: Number
    interval: Interval
    p: Number
    judged_p: Number  # corrected, if the spec asks for it

    @property
    def significant(self) -> bool:
        return is_significant(self.judged_p)

    def test(self, p: Number) -> Test:
        """As APA has it, with n − 2 df after r and rₛ."""
        return Test(self.estimate, () if self.estimate.stat == "tau" else (self.found.n - 2.0,), p)


@dataclass(frozen=True)
class Matrix:
    options: Options
    variables: list[str]
    others: list[str]
    scores: Scores
    sample: Sample  # the rows that are in any pair
    used: pd.DataFrame
    pairs: list[Pair]

    @property
    def adjusted_p(self) -> Symbol | None:
        """What the corrected p values are called, if there are any."""
        stat = self.pairs[0].judged_p.stat
        return None if stat == "p" else Symbol(stat)


def matrix_of(options: Options, dataset: Dataset) -> Matrix:
    columns = named(dataset, [*options.variables, *options.others])
    split = len(dataset.expand(options.variables))
    variables, others = columns[:split], columns[split:]
    size = split * len(others) if others else split * (split - 1) // 2
    if not 0 < size <= MOST_PAIRS:
        raise error(
            f"{size} pairs are more than the limit of {MOST_PAIRS}"
            if size
            else "a correlation needs at least two variables",
            options.place_of("variables"),
            "split the variables among analyses" if size else "write, say, variables: [a, b]",
        )
    for column in columns:
        _require_quantity(dataset, column, options)
    scores = scores_of(dataset, columns, ranks=options.method != "pearson")
    couples = list(product(variables, others) if others else combinations(variables, 2))
    found, sample = _correlations(scores.frame, couples, options)
    judged = adjusted(
        [each.p for each in found], options.adjust if size > 1 else "none", options.alpha
    )
    stat, pairs = STATS[options.method], []
    for (first, second), each, p in zip(couples, found, judged, strict=True):
        interval = Interval(number(each.lower, stat), number(each.upper, stat), options.confidence)
        estimate, plain_p = number(each.estimate, stat), p_value(each.p, options.alpha)
        pairs.append(Pair(first.name, second.name, each, estimate, interval, plain_p, p))
    names = [each.name for each in columns]
    used = scores.frame[sample.kept]
    return Matrix(options, names[:split], names[split:], scores, sample, used, pairs)


def _correlations(
    frame: pd.DataFrame, couples: list[tuple[Named, Named]], options: Options
) -> tuple[list[Correlation], Sample]:
    by_ranks, least = options.method != "pearson", Z_VARIANCE[options.method][1] + 1
    arrays = {name: each.to_numpy() for name, each in (frame.rank() if by_ranks else frame).items()}
    found, is_used = [], np.zeros(len(frame), dtype=bool)
    for couple in couples:
        x, y = (arrays[each.name] for each in couple)
        complete = ~np.isnan(x + y)
        if not complete.all():
            x, y = (ranked(each[complete]) if by_ranks else each[complete] for each in (x, y))
        if len(x) < least or is_constant(x) or is_constant(y):
            usable_rows(frame, list(couple), least)  # raises, naming the cause
        is_used |= complete
        found.append(correlate(x, y, options.method, options.alternative, options.confidence))
    return found, Sample(is_used)


def _require_quantity(dataset: Dataset, variable: Named, options: Options) -> None:
    """Any two values make a quantity. More need an order, and for Pearson's r, distances."""
    name, place = variable
    column = dataset.column(name, place)
    if column.dtype == float or len(column.cat.categories) <= 2:
        return
    if has_numeric_codes(column) and not column.cat.ordered:
        hint = f"if its codes are scores, {variable_line(name, 'type: numeric')}"
        raise error(f"column '{name}' is categorical", place, hint)
    if options.method == "pearson" and column.cat.ordered and not has_numeric_codes(column):
        hint = "use 'method: spearman', or 'recode' it as numbers"
        raise error(f"column '{name}' has an order, but no numbers for Pearson's r", place, hint)
