"""The baseline-category logit model: log P(j) / P(reference) = xbⱼ."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from reportgen.analyses.regression.categories import Categories, outcome_categories
from reportgen.analyses.regression.checks import check_estimable, require_predictors
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.regression.newton import Maximum, NoMaximum, basis_of, maximise, refusal
from reportgen.analyses.sample import Array


class Model(NamedTuple):
    categories: Categories  # the reference first
    maximum: Maximum  # equation after equation
    likelihood: Likelihood


def fit_model(design: Design) -> Model:
    require_predictors(design)
    categories = _reference_first(design, outcome_categories(design))
    equations = len(categories.levels) - 1
    check_estimable(design, (equations - 1) * len(design.columns))
    try:
        maximum = baseline_logit(design.matrix, categories.positions)
    except NoMaximum as failure:
        slopes = None if failure.direction is None else failure.direction.reshape(equations, -1)
        remedy = "merge sparse levels of it or of the outcome with `recode`, or take it out"
        raise refusal(design, slopes, remedy) from None
    both = maximum.log_likelihood, categories.null_log_likelihood
    likelihood = Likelihood(*both, len(maximum.estimates), equations, design.sample.n)
    return Model(categories, maximum, likelihood)


def baseline_logit(matrix: Array, positions: NDArray[np.intp]) -> Maximum:
    x, to_coefficients = basis_of(matrix)
    equations, size = int(positions.max()), x.shape[1]
    chosen = np.eye(equations + 1)[positions]

    def objective(parameters: Array) -> tuple[float, Array, Array]:
        logs = log_probabilities(x, parameters)
        p = np.exp(logs[:, 1:])
        information = np.empty((equations, size, equations, size))
        for j, k in combinations_with_replacement(range(equations), 2):
            block = (x.T * (p[:, j] * ((j == k) - p[:, k]))) @ x
            information[j, :, k] = information[k, :, j] = block
        gradient = ((chosen[:, 1:] - p).T @ x).ravel()
        return float((chosen * logs).sum()), gradient, information.reshape(len(gradient), -1)

    to_estimates = np.asarray(np.kron(np.eye(equations), to_coefficients), dtype=float)
    return maximise(objective, np.zeros(equations * size), to_estimates)


def log_probabilities(matrix: Array, estimates: Array) -> Array:
    logits = matrix @ estimates.reshape(-1, matrix.shape[1]).T
    return special.log_softmax(np.column_stack([np.zeros(len(matrix)), logits]), axis=1)


def _reference_first(design: Design, categories: Categories) -> Categories:
    outcome = design.outcome
    reference = design.dataset.reference(outcome.column) if outcome.column else None
    if reference is not None and reference not in categories.codes:
        message = f"no row of this analysis has the reference level '{reference}' of {outcome.name}"
        raise outcome.node.error(message, "choose another `reference` under `variables`")
    order = np.argsort([code != reference for code in categories.codes], kind="stable")
    return Categories(
        np.argsort(order)[categories.positions], [categories.levels[i] for i in order]
    )
