"""The outcome as events, and its maximum-likelihood fit."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.regression.coefficients import Estimates
from reportgen.analyses.regression.design import Design
from reportgen.analyses.sample import Array
from reportgen.diagnostics import Source, listed
from reportgen.expressions.literals import level_code
from reportgen.results.values import Level

_MOST_STEPS, _TOLERANCE = 25, 1e-8  # glm.control()'s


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
        logits = Estimates.of_sums(matrix, self.coefficients, self.covariance, level)
        return logits.with_limits(special.expit)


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


def scoring_steps(matrix: Array, events: Array) -> Iterator[Model]:
    """Reweighted least squares (McCullagh and Nelder, 1989, section 2.5), from glm()'s start.

    With its stopping rule too, even the last digits of a standard error are R's. statsmodels' GLM
    gives the same, but takes longer to import than a page takes to write.
    """
    logits = special.logit((events + 0.5) / 2)
    deviance = -2 * log_likelihood(events, logits)
    weighted = np.empty((len(matrix), matrix.shape[1] + 1), order="F")
    while True:
        fitted = special.expit(logits)
        roots = np.sqrt(np.maximum(fitted * special.expit(-logits), np.finfo(float).eps))
        np.multiply(matrix, roots[:, None], out=weighted[:, :-1])
        weighted[:, -1] = roots * logits + (events - fitted) / roots
        triangle = np.asarray(np.linalg.qr(weighted, mode="r"))[: matrix.shape[1]]
        inverse = np.linalg.inv(triangle[:, :-1])
        coefficients = inverse @ triangle[:, -1]
        logits, earlier = matrix @ coefficients, deviance
        deviance = -2 * log_likelihood(events, logits)
        converged = abs(deviance - earlier) < _TOLERANCE * (deviance + 0.1)
        yield Model(coefficients, inverse @ inverse.T, converged)


def maximum_likelihood(matrix: Array, events: Array) -> Model:
    for model in islice(scoring_steps(matrix, events), _MOST_STEPS):
        if model.converged:
            break
    return model


def log_likelihood(events: Array, logits: Array | float) -> float:
    return float(-np.logaddexp(0, (1 - 2 * events) * logits).sum())
