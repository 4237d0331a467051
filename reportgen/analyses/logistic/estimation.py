"""The outcome as events, and its maximum-likelihood fit."""

from typing import NamedTuple

import numpy as np
from scipy import special
from statsmodels.genmod.families import Binomial
from statsmodels.genmod.generalized_linear_model import GLM

from reportgen.analyses.regression.design import Design
from reportgen.analyses.sample import Array
from reportgen.diagnostics import Source, listed
from reportgen.expressions.literals import level_code
from reportgen.results.values import Level


class Outcome(NamedTuple):
    events: Array  # 1 or 0
    event: Level
    other: Level


class Model(NamedTuple):
    coefficients: Array
    covariance: Array
    converged: bool = True

    def predict(self, matrix: Array, level: float) -> tuple[Array, Array, Array]:
        """Probabilities, with Wald intervals made on the scale of the logit."""
        logit = matrix @ self.coefficients
        margin = special.ndtri((1 + level) / 2) * np.sqrt(
            (matrix @ self.covariance * matrix).sum(axis=1)
        )
        return special.expit(logit), special.expit(logit - margin), special.expit(logit + margin)


def binary_outcome(design: Design, named: Source | None) -> Outcome:
    outcome = design.outcome
    distinct, positions = np.unique(outcome.numbers[0], return_inverse=True)
    codes = list(outcome.levels) or [level_code(value) for value in distinct[:20].tolist()]
    if len(distinct) == 1:
        message = f"{outcome.name} is '{codes[0]}' in all {design.sample.n:,} rows used"
        raise outcome.node.error(
            message, "the model needs both outcomes: check `filter` and `missing`"
        )
    if len(distinct) > 2:
        raise outcome.node.error(
            f"{outcome.name} has {len(distinct):,} values, and this model needs two",
            "list codes for no answer under `missing`, or use ordinal, multinomial or linear"
            + f"; it has {listed(codes)}" * (len(distinct) < 8),
        )
    if outcome.column:
        event = design.dataset.event(outcome.column, named, outcome.node.place)
    else:
        event = str(named or next((code for code in codes if code in ("TRUE", "1")), ""))
    if event not in codes:
        message = f"can't tell which value of {outcome.name} is the event: {listed(codes)}"
        raise outcome.node.error(message, f"name one of them, as in `event: {codes[1]}`")
    index = codes.index(event)
    return Outcome(
        (positions == index).astype(float), outcome.level(event), outcome.level(codes[1 - index])
    )


def maximum_likelihood(matrix: Array, events: Array) -> Model:
    # glm()'s own stopping rule, so that even the last digits of a standard error are R's. Scaling
    # keeps statsmodels' pseudo-inverse from dropping a column whose values are tiny.
    scale = np.abs(matrix).max(axis=0)
    fit = GLM(events, matrix / scale, family=Binomial()).fit(maxiter=25, atol=1e-9, rtol=1e-8)
    return Model(fit.params / scale, fit.cov_params() / np.outer(scale, scale), fit.converged)


def log_likelihood(events: Array, logits: Array | float) -> float:
    return float(-np.logaddexp(0, (1 - 2 * events) * logits).sum())
