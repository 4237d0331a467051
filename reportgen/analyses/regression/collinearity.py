"""Variance inflation, as car::vif() gives it (Fox and Monette, 1992)."""

from typing import NamedTuple

import numpy as np

from reportgen.analyses.regression.design import Design
from reportgen.analyses.sample import Array
from reportgen.expressions.tree import names_in
from reportgen.results.values import Group, Message, message, number

_HIGH = 10


class Inflation(NamedTuple):
    values: Group  # by term; for one with several columns, the generalised VIF
    said: Message | None = None
    is_high: bool = False


def inflation(design: Design, covariance: Array) -> Inflation:
    """`covariance` is that of all the design's coefficients."""
    if len(design.terms) < 2 or not design.formula.intercept:
        return Inflation(Group({}))
    sd = np.sqrt(np.diag(covariance))[1:]
    correlation = covariance[1:, 1:] / np.outer(sd, sd)
    inverse = np.linalg.inv(correlation)
    factors = {}
    for term, columns in design.terms.items():
        block = np.ix_(*[np.subtract(columns, 1)] * 2)
        factors[term] = float(np.linalg.det(correlation[block]) * np.linalg.det(inverse[block]))
    values = Group({term: number(factor, "vif") for term, factor in factors.items()})
    # An interaction or a power is correlated with its own variables by construction.
    names = [name for term in design.formula.terms for node in term for name in names_in(node)]
    if len(names) > len(set(names)):
        return Inflation(values)
    per_column = {term: vif ** (1 / len(design.terms[term])) for term, vif in factors.items()}
    worst = max(per_column, key=per_column.__getitem__)
    if per_column[worst] >= _HIGH:
        name, vif = design.term_label(worst), values.items[worst]
        return Inflation(values, message("regression.vif.high", name=name, vif=vif), True)
    largest = number(max(factors.values()), "vif")
    return Inflation(values, message("regression.vif.low", vif=largest))
