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
    checks: tuple[Message, ...] = ()
    doubts: tuple[Message, ...] = ()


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
    worst = max(factors, key=lambda term: factors[term] ** (1 / len(design.terms[term])))
    if factors[worst] ** (1 / len(design.terms[worst])) >= _HIGH:
        doubt = message(
            "regression.vif.high", name=design.term_label(worst), vif=values.items[worst]
        )
        return Inflation(values, doubts=(doubt,))
    largest = values.items[max(factors, key=factors.__getitem__)]
    return Inflation(values, checks=(message("regression.vif.low", vif=largest),))
