"""Maximises a concave log-likelihood, and tells a maximum from estimates that grow without end."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from reportgen.analyses.regression import checks
from reportgen.analyses.regression.design import Design
from reportgen.analyses.sample import Array

Objective: TypeAlias = Callable[[Array], tuple[float, Array, Array]]
"""From the parameters to the log-likelihood, its gradient and the information matrix."""

_MAX_ITERATIONS = 200
_HALVINGS = 0.5 ** np.arange(40)
_FLAT_STEPS = 4


class Maximum(NamedTuple):
    estimates: Array
    covariance: Array
    log_likelihood: float

    @property
    def se(self) -> Array:
        return np.sqrt(np.diag(self.covariance))


class NoMaximum(Exception):
    """`direction` is the way in which the estimates run off, if they do."""

    def __init__(self, direction: Array | None = None) -> None:
        self.direction = direction


class Basis(NamedTuple):
    """Uncorrelated columns of mean square 1 that span a matrix. In them, units don't matter."""

    columns: Array
    to_coefficients: Array


def basis_of(matrix: Array) -> Basis:
    to_coefficients = np.linalg.inv(np.linalg.qr(matrix / np.sqrt(len(matrix)), mode="r"))
    return Basis(matrix @ to_coefficients, to_coefficients)


def maximise(objective: Objective, start: Array, to_estimates: Array) -> Maximum:
    """`objective` works in a Basis, and the matrix `to_estimates` leads out of it.

    Near a maximum, Newton's steps vanish as fast as their gains. Under separation (Albert and
    Anderson, 1984) the gains vanish and the steps don't.
    """
    at, (value, gradient, information) = start, objective(start)
    flat_steps = 0
    for _ in range(_MAX_ITERATIONS):
        try:
            step = np.asarray(np.linalg.solve(information, gradient), dtype=float)
        except np.linalg.LinAlgError:
            raise NoMaximum(to_estimates @ (at - start)) from None
        if np.abs(step).max() < 1e-7:
            covariance = to_estimates @ np.linalg.inv(information) @ to_estimates.T
            return Maximum(to_estimates @ (at + step), covariance, value)
        flat_steps = flat_steps + 1 if gradient @ step < 1e-6 else 0
        if flat_steps == _FLAT_STEPS:
            raise NoMaximum(to_estimates @ step)
        for share in _HALVINGS:
            tried = objective(at + share * step)
            if tried[0] >= value - 1e-12 * abs(value):
                at, (value, gradient, information) = at + share * step, tried
                break
        else:
            break
    raise NoMaximum


def refusal(design: Design, slopes: Array | None, remedy: str) -> Exception:
    """`slopes` is the direction of a NoMaximum: equations by the design's columns."""
    if slopes is not None and (terms := checks.terms_along(design, slopes)):
        return checks.separation_error(design, terms, remedy)
    return checks.no_convergence(design)
