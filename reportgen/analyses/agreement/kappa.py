"""The write-up of Cohen's kappa."""

import math

import pandas as pd

from reportgen.analyses.agreement.coefficients import Kappa, kappa
from reportgen.analyses.agreement.options import Options
from reportgen.analyses.listings import listings
from reportgen.analyses.shared.bands import band
from reportgen.analyses.shared.columns import Named
from reportgen.analyses.shared.counts import (
    Counts,
    cells,
    margins_panels,
    margins_table,
    square,
    totals,
)
from reportgen.analyses.shared.scores import levels_by_position, scores_of
from reportgen.analyses.shared.significance import is_significant, significance_level
from reportgen.data.dataset import Dataset
from reportgen.data.factors import MAX_LEVELS
from reportgen.diagnostics import error
from reportgen.results.figures import Plot
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Test,
    members,
    message,
    number,
    p_value,
    series,
)

# Landis and Koch (1977)
_STRENGTHS = {
    "slight": 0,
    "fair": 0.21,
    "moderate": 0.41,
    "substantial": 0.61,
    "almost_perfect": 0.81,
}
_DOMINANT = 0.85  # a category's share of the ratings, from which κ understates raw agreement
_FEW_CASES = 30


def kappa_findings(options: Options, dataset: Dataset, raters: list[Named]) -> Findings:
    is_weighted = options.weights != "none"
    counts = square(dataset, raters, scale=_scale(dataset, raters) if is_weighted else None)
    found = _estimated(options, counts, raters)
    stat, about = "kappa_weighted" if is_weighted else "kappa", counts.about()
    estimate, p = number(found.estimate, stat), p_value(found.p, options.alpha)
    interval = Interval(number(found.lower, stat), number(found.upper, stat), options.confidence)
    test = Test(number(found.z, "z"), (), p)
    matched = number(counts.table.trace() / counts.n, "percent")
    values = counts.values() | members(interval) | members(test)
    values |= {
        "estimate": estimate,
        "se": number(found.se, "se"),
        "ci": interval,
        "test": test,
        "agreement": matched,
        "observed": number(found.observed, "percent"),
        "expected": number(found.expected, "percent"),
        "cells": cells(counts, n=(counts.table, "count")),
        **totals(counts),
    }
    significant = is_significant(test)
    key = "none" if not significant else "above" if found.estimate > 0 else "below"
    stats = series((estimate, interval, test) if found.se > 1e-12 else (estimate, test))
    result = [
        message("agreement.kappa.matched", share=matched, n=values["n"], **about),
        message(f"agreement.kappa.result.{key}", stats=stats),
    ]
    if key == "above":
        result.append(message(f"agreement.kappa.strength.{band(found.estimate, _STRENGTHS)}"))
    method = (
        message(f"agreement.kappa.method.{options.weights}", **about),
        message("agreement.kappa.method.interval"),
        counts.sentence(),
        significance_level(options.alpha),
    )
    note = message("agreement.kappa.note", stats=series((estimate, values["se"])))
    alt = message("agreement.kappa.alt", share=matched, kappa=estimate)
    return Findings(
        title=message("agreement.title"),
        values=Group(values),
        sentence=tuple(result),
        writeup=(
            Passage("method", method),
            Passage("result", (*result, message("agreement.kappa.mention")), ("counts",)),
        ),
        tables={"counts": margins_table(counts, message("agreement.kappa.table", **about), note)},
        figures={"bars": Plot(message("agreement.kappa.figure"), alt, margins_panels(counts))},
        listings=listings("agreement", dataset, counts.names, options=options, counts=counts),
        effects={"kappa": Effect(significant, 1 if found.estimate > 0 else -1)},
        doubts=_doubts(counts, found, significant),
        margins={"se": 1e-7, "lower": 1e-7, "upper": 1e-7, "ci.*": 1e-7},  # a root of 0
    )


def _estimated(options: Options, counts: Counts, raters: list[Named]) -> Kappa:
    for (name, place), axis in zip(raters, (1, 0), strict=True):
        if (counts.table.sum(axis=axis) > 0).sum() < 2:
            problem = (
                f"'{name}' gave every case the same rating, so κ can't tell agreement from chance"
            )
            raise error(problem, place, "report the share of matching ratings instead")
    found = kappa(counts.table, options.weights, options.confidence)
    if math.isnan(found.z):
        problem = "the two raters' ratings don't overlap, so κ is 0 however they are paired"
        raise error(problem, raters[1].place, "check that both used the same scale")
    return found


def _doubts(counts: Counts, found: Kappa, significant: bool) -> tuple[Message, ...]:
    shares = (counts.table.sum(axis=0) + counts.table.sum(axis=1)) / (2 * counts.n)
    doubts = []
    if shares.max() >= _DOMINANT:
        level = counts.rows.labels[shares.argmax()]
        doubts.append(message("agreement.kappa.dominant", level=level))
    if significant == (found.lower <= 0 <= found.upper):
        doubts.append(message("agreement.kappa.conflict"))
    if counts.n < _FEW_CASES:
        doubts.append(message("agreement.kappa.few", size=number(_FEW_CASES, "exact")))
    return tuple(doubts)


def _scale(dataset: Dataset, raters: list[Named]) -> list[str]:
    """Every step of the ordered scale, used or not: leaving one out would change the weights."""
    columns = [dataset.column(*each) for each in raters]
    first, second = (levels_by_position(each, ranks=True) for each in columns)
    if first and first == second and all(each.cat.ordered for each in columns):
        return list(first)
    if not first and not second:
        ratings = pd.Series(scores_of(dataset, raters).frame.to_numpy().ravel()).dropna()
        if (ratings % 1 == 0).all() and ratings.max() - ratings.min() < MAX_LEVELS:
            return [str(step) for step in range(int(ratings.min()), int(ratings.max()) + 1)]
    raise error(
        f"weighted κ needs one ordered scale, of up to {MAX_LEVELS} steps, for both raters",
        raters[0].place,
        "use whole numbers, or list the same 'levels' for both under 'variables'; "
        "for measurements, use 'method: icc'",
    )
