"""Cronbach's α and McDonald's ω of one scale, on the rows that answer all of its items."""

from dataclasses import dataclass

import numpy as np
from scipy.special import fdtri

from reportgen.analyses.sample import Array, Sample
from reportgen.analyses.shared.columns import Named, is_constant
from reportgen.analyses.shared.common_factors import (
    has_no_uniqueness,
    is_singular,
    maximum_likelihood,
)
from reportgen.analyses.shared.scores import Scores, usable_rows
from reportgen.diagnostics import error, listed
from reportgen.expressions.literals import level_code
from reportgen.results.values import Group, Interval, Number, Value, number
from reportgen.spec.data import Scale

_LEAST_ROWS = 3


@dataclass(frozen=True)
class Consistency:
    name: str | None  # None for `items`
    scale: Scale
    sample: Sample
    interval: Interval
    overall: dict[str, Number]
    items: dict[str, dict[str, Number]]

    def values(self) -> dict[str, Value]:
        items = Group({name: Group(dict(found)) for name, found in self.items.items()})
        return {**self.sample.values(), **self.overall, "ci": self.interval, "items": items}

    def items_below(self, item_rest: float) -> list[str]:
        return [name for name, found in self.items.items() if found["item_rest"].value < item_rest]


def consistency(name: str | None, scale: Scale, scores: Scores, confidence: float) -> Consistency:
    answers, sample = _answers(scale, scores)
    (n, k), covariances = answers.shape, np.cov(answers, rowvar=False)
    variances, total = covariances.diagonal(), covariances.sum()
    correlations = covariances / np.sqrt(np.outer(variances, variances))
    alpha, mean_r = _alpha(k, variances.sum(), total), (correlations.sum() - k) / (k * (k - 1))
    # Feldt, Woodruff and Salih (1987)
    lower, upper = (
        number(1 - (1 - alpha) * fdtri(n - 1, (n - 1) * (k - 1), level), "cronbach_alpha")
        for level in ((1 + confidence) / 2, (1 - confidence) / 2)
    )
    overall = {
        "n_items": number(k, "exact"),
        "alpha": number(alpha, "cronbach_alpha"),
        "lower": lower,
        "upper": upper,
        "alpha_standardized": number(_alpha(k, k, correlations.sum()), "cronbach_alpha"),
        "mean_r": number(mean_r, "r"),
    }
    if (omega := _omega(correlations, variances)) is not None:
        overall["omega"] = number(omega, "mcdonald_omega")
    items = {}
    for index, item in enumerate(map(str, scale.items)):
        own, with_total = variances[index], covariances[index].sum()
        rest = total - 2 * with_total + own
        items[item] = {
            "mean": number(answers[:, index].mean(), "mean"),
            "sd": number(np.sqrt(own), "sd"),
            "item_rest": number((with_total - own) / np.sqrt(own * rest), "r"),
        }
        if k > 2:
            without = _alpha(k - 1, variances.sum() - own, rest)
            items[item]["alpha_if_dropped"] = number(without, "cronbach_alpha")
    return Consistency(name, scale, sample, Interval(lower, upper, confidence), overall, items)


def _alpha(k: int, sum_of_variances: float, variance_of_sum: float) -> float:
    return k / (k - 1) * (1 - sum_of_variances / variance_of_sum)


def _omega(correlations: Array, variances: Array) -> float | None:
    """From one common factor, in the items' own units. None if that model has no proper fit."""
    if len(variances) < 3 or is_singular(correlations):
        return None
    loadings, has_converged = maximum_likelihood(correlations, 1)
    if not has_converged or has_no_uniqueness(loadings).any():
        return None
    common = (loadings[:, 0] @ np.sqrt(variances)) ** 2
    return float(common / (common + (1 - loadings[:, 0] ** 2) @ variances))


def _answers(scale: Scale, scores: Scores) -> tuple[Array, Sample]:
    columns = [Named(str(item), item.place()) for item in scale.items]
    if scale.range:
        _require_within(scores, columns, *scale.range)
    kept, sample = usable_rows(scores.frame, columns, _LEAST_ROWS)
    answers = np.where(kept.columns.isin(scale.reverse), sum(scale.range or ()) - kept, kept)
    total = answers.sum(axis=1)
    if any(is_constant(each, answers) for each in (total, *(total - answers.T))):
        raise error(
            f"some of the items {listed(kept)} add up to the same total in every row",
            columns[0].place,
            "an item may be listed beside its own reversal; ranks and shares have no α",
        )
    return answers, sample


def _require_within(scores: Scores, items: list[Named], low: float, high: float) -> None:
    for name, place in items:
        given = scores.frame[name].dropna()
        if outside := [level_code(each) for each in given[~given.between(low, high)].unique()]:
            raise error(
                f"item '{name}' has {listed(outside)}, "
                f"outside {level_code(low)} to {level_code(high)}",
                place,
                "mend 'range' or the cell, or list it under 'missing'",
            )
