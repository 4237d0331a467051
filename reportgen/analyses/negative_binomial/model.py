"""Estimates θ and the coefficients in turn, until they reach their joint maximum."""

import numpy as np
from scipy import special
from scipy.optimize import brentq

from reportgen.analyses.poisson import model as poisson
from reportgen.analyses.poisson.model import CountData, Model, log_linear
from reportgen.analyses.regression.checks import no_convergence
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.regression.newton import NoMaximum
from reportgen.analyses.sample import Array

_MAX_TURNS = 200
_LEAST_THETA = 1e-8
_LEAST_EXCESS = 1e-4  # of the variance over the mean, as a share; less is Poisson's to all purposes


def fit_model(counts: CountData) -> tuple[Model, Likelihood, Model]:
    """The last is the Poisson model with the same predictors."""
    design, (limit, _) = counts.design, poisson.fit_model(counts)
    constant = design.matrix[:, :1]
    try:
        full = _with_theta(counts, design.matrix, limit)
        null = _with_theta(counts, constant, log_linear(counts, constant))
    except NoMaximum:
        raise no_convergence(design) from None
    if np.isinf(full.theta):
        raise design.outcome.node.error(
            f"{design.outcome.name} varies no more than a Poisson model expects, so θ has no "
            "finite estimate",
            "use `kind: poisson`",
        )
    both = full.maximum.log_likelihood, null.maximum.log_likelihood
    return full, Likelihood(*both, len(design.columns) + 1, 2, design.sample.n), limit


def theta_se(y: Array, model: Model) -> float:
    """From the observed information, with the means held."""
    theta, total = model.theta, model.theta + model.means
    curvature = special.polygamma(1, theta + y) - special.polygamma(1, theta)
    curvature += 1 / theta - 2 / total + (y + theta) / total**2
    return float(1 / np.sqrt(-curvature.sum()))


def _with_theta(counts: CountData, matrix: Array, model: Model) -> Model:
    for _ in range(_MAX_TURNS):
        before, theta = model.theta, _best_theta(counts.y, model.means)
        model = log_linear(counts, matrix, theta, model)
        if np.isclose(theta, before, rtol=1e-7, atol=0):
            return model
    raise NoMaximum


def _best_theta(y: Array, means: Array) -> float:
    values, sizes = np.unique(y, return_counts=True)

    def score(log_theta: float) -> float:
        theta = np.exp(log_theta)
        of_counts = sizes @ (special.digamma(theta + values) - special.digamma(theta))
        return float(of_counts + ((means - y) / (theta + means) - np.log1p(means / theta)).sum())

    low, high = np.log([_LEAST_THETA, means.max() / _LEAST_EXCESS])
    return np.inf if score(high) >= 0 else float(np.exp(brentq(score, low, high, xtol=1e-10)))
