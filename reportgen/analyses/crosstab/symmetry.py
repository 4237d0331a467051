"""McNemar's test of two measurements of the same cases, and Bowker's for more categories."""

from math import sqrt

import numpy as np
from scipy.special import bdtr, ndtri

from reportgen.analyses.crosstab.options import Options
from reportgen.analyses.listings import listings
from reportgen.analyses.shared.counts import Counts, cells, margins_panels, margins_table, totals
from reportgen.analyses.shared.significance import (
    chi_square_test,
    is_significant,
    significance_level,
)
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.figures import Plot
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Number,
    Test,
    Value,
    count,
    members,
    message,
    number,
    p_value,
    series,
)

_FEW_CHANGES = 25  # with fewer, the test is exact
_FEW_IN_A_PAIR = 10  # of cells, for Bowker's χ²: 5 expected in each


def symmetry(options: Options, dataset: Dataset, counts: Counts) -> Findings:
    upper = np.triu_indices(len(counts.table), 1)
    above, below = counts.table[upper], counts.table.T[upper]
    above, below = above[above + below > 0], below[above + below > 0]
    changed, is_two = int(above.sum() + below.sum()), len(counts.table) == 2
    if not changed:
        problem = "the two columns agree in every row, so there is no change to test"
        raise error(problem, options.place_of("paired"), "check that they are different columns")
    values = counts.values() | {"n_changed": count(changed)}
    test: Test | Number
    if is_two and (changed < _FEW_CHANGES or options.alternative != "two.sided"):
        variant, test = "exact", _exact(above[0], below[0], options)
        values["p"] = test
    else:
        gaps = np.maximum(np.abs(above - below) - is_two, 0)
        variant = "mcnemar" if is_two else "bowker"
        test = chi_square_test((gaps**2.0 / (above + below)).sum(), len(gaps), options.alpha)
        values |= {"test": test, **members(test)}
    share = np.maximum(above, below).sum() / changed
    values["estimate"] = number(share - 0.5, "cohens_g")
    if is_two:
        interval = _wilson_less_half(share, changed, options.confidence)
        values |= {"ci": interval, **members(interval)}
    values |= {"cells": cells(counts, n=(counts.table, "count")), **totals(counts)}
    stats: list[Value] = [test, number(counts.n, "total"), values["estimate"]]
    stats += [values["ci"]] if is_two else []
    significant, about = is_significant(test), counts.about()
    result = _result(options, counts, significant, series(stats))
    note = message(f"crosstab.paired.notes.{variant}", stats=test)
    is_sparse = not is_two and (above + below).min() < _FEW_IN_A_PAIR
    effect = Effect(significant, (1 if below[0] > above[0] else -1) if is_two else 0)
    bars = Plot(message("crosstab.figures.paired", **about), result, margins_panels(counts))
    return Findings(
        title=message("crosstab.title.symmetry", **about),
        values=Group(values),
        sentence=(result,),
        writeup=(
            Passage("method", _method(options, counts, variant, changed)),
            Passage("result", (result, message("crosstab.paired.mention")), ("counts",), ("bars",)),
        ),
        tables={"counts": margins_table(counts, message("crosstab.tables.paired", **about), note)},
        figures={"bars": bars},
        listings=listings(
            "crosstab",
            dataset,
            counts.names,
            options=options,
            counts=counts,
            values=values,
            variant=variant,
        ),
        effects={":".join(counts.names[:2]): effect},
        doubts=(message("crosstab.doubts.bowker"),) if is_sparse else (),
    )


def _exact(gained: int, lost: int, options: Options) -> Number:
    """Under `greater`, the first measurement has more of the second category."""
    less, greater = (float(bdtr(each, gained + lost, 0.5)) for each in (lost, gained))
    sides = {"less": less, "greater": greater, "two.sided": min(1, 2 * less, 2 * greater)}
    return p_value(sides[options.alternative], options.alpha)


def _wilson_less_half(share: float, n: int, level: float) -> Interval:
    z = float(ndtri((1 + level) / 2))
    centre, margin = share + z * z / (2 * n), z * sqrt(share * (1 - share) / n + (z / (2 * n)) ** 2)
    lower, upper = ((centre + side * margin) / (1 + z * z / n) - 0.5 for side in (-1, 1))
    return Interval(number(lower, "cohens_g"), number(upper, "cohens_g"), level)


def _method(options: Options, counts: Counts, variant: str, changed: int) -> tuple[Message, ...]:
    about = counts.about()
    said = [message(f"crosstab.paired.method.{variant}", n=count(changed), **about)]
    if options.alternative != "two.sided":
        high, low = list(about.values())[:: 1 if options.alternative == "greater" else -1]
        level = counts.rows.labels[1]
        said.append(message("crosstab.paired.method.one_sided", level=level, high=high, low=low))
    said += [message("crosstab.paired.method.size"), counts.sentence()]
    return (*said, significance_level(options.alpha))


def _result(options: Options, counts: Counts, significant: bool, stats: Value) -> Message:
    if len(counts.table) > 2:
        key = "asymmetric" if significant else "symmetric"
        return message(f"crosstab.paired.result.{key}", stats=stats, **counts.about())
    names = list(counts.about().values())
    shares = counts.table[1].sum() / counts.n, counts.table[:, 1].sum() / counts.n
    key, swapped = "same", False
    if significant:
        key, swapped = "higher", shares[1] > shares[0]
    elif options.alternative != "two.sided":
        key, swapped = "not_higher", options.alternative == "less"
    first, second = (1, 0) if swapped else (0, 1)
    return message(
        f"crosstab.paired.result.{key}",
        level=counts.rows.labels[1],
        first=names[first],
        second=names[second],
        in_first=number(shares[first], "percent"),
        in_second=number(shares[second], "percent"),
        stats=stats,
    )
