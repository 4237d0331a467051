"""Counts with their exposure, and the log-linear model that both kinds of count model fit."""

from typing import NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.poisson.options import Options
from reportgen.analyses.regression.checks import check_estimable, require_predictors
from reportgen.analyses.regression.design import Design, build_design
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.regression.newton import Maximum, NoMaximum, basis_of, maximise, refusal
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.analyses.sample import Array
from reportgen.data.dataset import Dataset
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.tree import Node


class CountData(NamedTuple):
    design: Design
    y: Array
    offset: Array
    exposure: ModelVariable | None


class Model(NamedTuple):
    """The variance is μ + μ²/θ, so an infinite θ is Poisson's."""

    maximum: Maximum
    means: Array
    theta: float = np.inf

    def log_probabilities(self, y: Array | int) -> Array:
        return _log_probabilities(y, self.means, self.theta)


def read_counts(options: Options, dataset: Dataset) -> CountData:
    extra = [parse_expression(options.exposure)] if options.exposure else []
    return counts_of(build_design(options.formula, dataset, extra=extra), *extra)


def counts_of(design: Design, exposed: Node | None = None) -> CountData:
    require_predictors(design)
    y, outcome = design.numeric_outcome(), design.outcome
    if len(odd := y[(y < 0) | (y != np.round(y))]):
        raise outcome.node.error(
            f"{outcome.name} is not a count: {len(odd):,} of its values, such as {odd[0]:g}, are "
            "negative or not whole",
            "list codes for no answer under `missing`; for a rate, give the count and `exposure`",
        )
    if np.ptp(y) == 0:
        message = f"{outcome.name} is {y[0]:g} in all {len(y):,} rows used"
        raise outcome.node.error(message, "check `filter` and `missing`")
    check_estimable(design)
    exposure = design.variables[exposed] if exposed else None
    return CountData(design, y, _offset(exposure) if exposure else 0 * y, exposure)


def _offset(exposure: ModelVariable) -> Array:
    if exposure.levels or len(exposure.series) > 1:
        hint = "it is a time, an area or a number of people: see `type: numeric` under `variables`"
        raise exposure.node.error(f"the exposure {exposure.name} is not numeric", hint)
    if unexposed := int((exposure.numbers[0] <= 0).sum()):
        raise exposure.node.error(
            f"the exposure {exposure.name} is zero or less in {unexposed:,} of the rows",
            "give it as it is, not its log; to leave those rows out, add "
            f"`filter: {exposure.node.text} > 0`",
        )
    return np.log(exposure.numbers[0])


def log_linear(
    counts: CountData, matrix: Array, theta: float = np.inf, near: Model | None = None
) -> Model:
    """The covariance is from the expected information at this θ, as in R's glm()."""
    x, to_coefficients = basis_of(matrix)
    y, offset = counts.y, counts.offset

    def objective(parameters: Array) -> tuple[float, Array, Array]:
        logs = x @ parameters + offset
        means = np.exp(logs)
        inflation = 1 + means / theta
        losses = means if np.isinf(theta) else (y + theta) * np.log1p(means / theta)
        weights = means * (1 + y / theta) / inflation**2
        return (
            float((y * logs - losses).sum()),
            x.T @ ((y - means) / inflation),
            (x.T * weights) @ x,
        )

    rough = np.log(near.means if near else y + 0.5) - offset
    estimates = maximise(objective, x.T @ rough / len(y), to_coefficients).estimates
    means = np.exp(matrix @ estimates + offset)
    inverse = np.linalg.inv((x.T * (means / (1 + means / theta))) @ x)
    covariance = to_coefficients @ inverse @ to_coefficients.T
    log_likelihood = float(_log_probabilities(y, means, theta).sum())
    return Model(Maximum(estimates, covariance, log_likelihood), means, theta)


def _log_probabilities(y: Array | int, means: Array, theta: float) -> Array:
    if np.isinf(theta):
        return np.asarray(special.xlogy(y, means) - means - special.gammaln(y + 1))
    ways = -special.betaln(theta, y + 1) - np.log(theta + y)
    return np.asarray(ways - theta * np.log1p(means / theta) - y * np.log1p(theta / means))


def fit_model(counts: CountData) -> tuple[Model, Likelihood]:
    design = counts.design
    try:
        full, null = (log_linear(counts, x) for x in (design.matrix, design.matrix[:, :1]))
    except NoMaximum as failure:
        remedy = "every count is 0 in some group: merge levels with `recode`, or take it out"
        raise refusal(design, failure.direction, remedy) from None
    both = full.maximum.log_likelihood, null.maximum.log_likelihood
    return full, Likelihood(*both, len(design.columns), 1, design.sample.n)
