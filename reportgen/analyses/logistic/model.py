"""A binary outcome, checked and fitted by maximum likelihood."""

import numpy as np
from scipy import special

from reportgen.analyses.logistic.estimation import (
    Model,
    Outcome,
    binary_outcome,
    log_likelihood,
    maximum_likelihood,
)
from reportgen.analyses.regression import checks
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.sample import Array
from reportgen.diagnostics import Source


def checked_outcome(design: Design, event: Source | None) -> Outcome:
    checks.require_predictors(design)
    outcome = binary_outcome(design, event)
    checks.check_estimable(design)
    if min(outcome.events.sum(), (1 - outcome.events).sum()) < 2:
        cause = f"one of the two outcomes of {design.outcome.name} occurs in a single row"
        raise design.outcome.node.error(cause, "a model needs several rows with each")
    return outcome


def fit_model(design: Design, events: Array, remedy: str) -> tuple[Model, Likelihood]:
    """`remedy` is the hint under separation."""
    model = maximum_likelihood(design.matrix, events)
    if terms := separating_terms(design, events, model):
        raise checks.separation_error(design, terms, remedy)
    if not model.converged:
        raise checks.no_convergence(design)
    full = log_likelihood(events, design.matrix @ model.coefficients)
    null = log_likelihood(events, special.logit(events.mean()))
    return model, Likelihood(full, null, len(design.columns), 1, design.sample.n)


def separating_terms(design: Design, events: Array, model: Model) -> list[str]:
    """Those that separate the outcome on their own or, if none does, those that do so together."""
    direction = checks.runaway_direction(design.matrix, events, model.coefficients)
    if direction is None:
        return []
    alone = [term for term, at in design.terms.items() if _separates(design.matrix[:, at], events)]
    return alone or checks.terms_along(design, direction / np.linalg.norm(design.matrix, axis=0))


def _separates(columns: Array, events: Array) -> bool:
    # The sum of a factor's columns marks its reference level.
    for values in (*columns.T, columns.sum(axis=1)):
        yes, no = values[events == 1], values[events == 0]
        if np.ptp(values) and (yes.min() >= no.max() or no.min() >= yes.max()):
            return True
    return False
