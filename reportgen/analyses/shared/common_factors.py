"""Unrotated loadings from a correlation matrix."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from reportgen.analyses.sample import Array

_LEAST_UNIQUENESS = 0.005  # R's bound; an item that reaches it is a Heywood case
MOST_ITERATIONS = 10_000
_AXES_TOLERANCE = 1e-9
_SINGULAR = 1e-8


class Extraction(NamedTuple):
    loadings: Array
    has_converged: bool = True


def is_singular(correlations: Array) -> bool:
    return bool(np.linalg.eigvalsh(correlations)[0] < _SINGULAR)


def has_no_uniqueness(loadings: Array) -> NDArray[np.bool_]:
    return np.asarray(1 - (loadings**2).sum(axis=1) < _LEAST_UNIQUENESS + 1e-4)


def components(matrix: Array, factors: int, less: float = 0) -> Array:
    """The leading eigenvectors, each scaled by the root of its eigenvalue minus `less`."""
    values, vectors = np.linalg.eigh(matrix)
    loadings: Array = vectors * np.sqrt(np.maximum(values - less, 0))
    return loadings[:, ::-1][:, :factors]


def principal_axes(correlations: Array, factors: int) -> Extraction:
    """Iterated from the squared multiple correlations."""
    uniqueness = _unexplained(correlations)
    for _ in range(MOST_ITERATIONS):
        loadings = components(correlations - np.diag(uniqueness), factors)
        previous, uniqueness = uniqueness, 1 - (loadings**2).sum(axis=1)
        if abs(uniqueness.sum() - previous.sum()) < _AXES_TOLERANCE:
            return Extraction(loadings)
    return Extraction(loadings, has_converged=False)


def minimum_residuals(correlations: Array, factors: int) -> Extraction:
    """Unweighted least squares (Harman and Jones 1966)."""

    def loadings(uniqueness: Array) -> Array:
        return components(correlations - np.diag(uniqueness), factors)

    def misfit(uniqueness: Array) -> tuple[float, Array]:
        fitted = loadings(uniqueness)
        residuals = fitted @ fitted.T + np.diag(uniqueness) - correlations
        return float((residuals**2).sum() / 2), residuals.diagonal().copy()

    return _minimised(misfit, loadings, _unexplained(correlations))


def maximum_likelihood(correlations: Array, factors: int) -> Extraction:
    """Jöreskog (1967): given the uniquenesses, the loadings have a closed form."""

    def loadings(uniqueness: Array) -> Array:
        roots = np.sqrt(uniqueness)
        scaled = components(correlations / np.outer(roots, roots), factors, less=1)
        return np.asarray(roots[:, None] * scaled)

    def misfit(uniqueness: Array) -> tuple[float, Array]:
        fitted = loadings(uniqueness)
        model = fitted @ fitted.T + np.diag(uniqueness)
        loss = np.linalg.slogdet(model)[1] + np.trace(np.linalg.solve(model, correlations))
        return float(loss), (model.diagonal() - 1) / uniqueness**2

    start = (1 - factors / (2 * len(correlations))) * _unexplained(correlations)
    return _minimised(misfit, loadings, start)


def _unexplained(correlations: Array) -> Array:
    return np.asarray(1 / np.linalg.inv(correlations).diagonal(), dtype=float)


def _minimised(
    misfit: Callable[[Array], tuple[float, Array]],
    loadings: Callable[[Array], Array],
    start: Array,
) -> Extraction:
    found = minimize(
        misfit,
        np.clip(start, _LEAST_UNIQUENESS, 1),
        jac=True,
        method="L-BFGS-B",
        bounds=[(_LEAST_UNIQUENESS, 1)] * len(start),
        options={"ftol": 1e-15, "gtol": 1e-9, "maxiter": MOST_ITERATIONS},
    )
    # The line search often gives up at the optimum itself, so the gradient is the judge.
    step = np.clip(found.x - found.jac * found.x, _LEAST_UNIQUENESS, 1) - found.x
    return Extraction(loadings(found.x), bool(np.abs(step).max() < 1e-4))
