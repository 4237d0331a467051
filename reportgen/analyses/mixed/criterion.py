"""The profiled deviance of a linear mixed model (Bates, Mächler, Bolker and Walker, 2015, §3).

The rows are read once, into cross-products, so an evaluation costs as much as the groups do.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from reportgen.analyses.mixed.system import System
from reportgen.analyses.sample import Array


class RandomTerm(NamedTuple):
    """Effects that vary together from group to group."""

    groups: NDArray[np.intp]  # of each row: 0, 1, 2 and so on, with none unused
    columns: Array  # rows by effects

    @property
    def n_groups(self) -> int:
        return int(self.groups.max()) + 1

    @property
    def width(self) -> int:
        return int(self.columns.shape[1])


class Solution(NamedTuple):
    """Penalised least squares at one θ."""

    log_determinant: float
    squares: float  # the penalised sum of squared residuals
    estimates: Array
    unscaled_covariance: Array
    spherical: Array  # the random effects, before Λ scales them


class Criterion:
    """θ holds, term by term, the lower triangle of a relative Cholesky factor.

    It belongs to orthonormal columns, so that the search doesn't depend on a predictor's unit
    or origin. `factors` and `effects` give results for the columns as they came.
    """

    def __init__(self, y: Array, x: Array, terms: Sequence[RandomTerm], reml: bool) -> None:
        self.terms, self.reml = terms, reml
        self.df = len(y) - (x.shape[1] if reml else 0)
        basis, triangle = np.linalg.qr(x)
        self._to_coefficients = np.linalg.inv(triangle)
        self._log_volume = 2 * float(np.log(np.abs(np.diag(triangle))).sum())
        # Least-squares residuals stand in for y: its mean would swamp the cross-products.
        self._projection = basis.T @ y
        dense = np.column_stack([basis, y - basis @ self._projection])
        self._whiteners = [_whitener(term.columns) for term in terms]
        # With the finest grouping first, nested groupings factorise without fill-in.
        self._order = sorted(range(len(terms)), key=lambda index: -terms[index].n_groups)
        z = sparse.hstack([_indicators(terms[i], self._whiteners[i]) for i in self._order]).tocsc()
        self._zd, self._dd = z.T @ dense, dense.T @ dense
        finest = terms[self._order[0]]
        self._system = System(sparse.csr_array(z.T @ z), finest.n_groups, finest.width)
        self.start = np.concatenate([np.eye(t.width)[np.tril_indices(t.width)] for t in terms])
        # How far each θ must move from 0 before it matters.
        sizes = [term.width * (term.width + 1) // 2 for term in terms]
        self.resolution = np.repeat([np.sqrt(term.n_groups / len(y)) for term in terms], sizes)
        self._layout = self._lay_out()

    def solve(self, theta: Array) -> Solution:
        scaling = self._scaling(theta)
        right = scaling.T @ self._zd
        solved, log_determinant = self._system.solve(scaling, right)
        reduced = self._dd - right.T @ solved
        inverse = np.linalg.inv(reduced[:-1, :-1])
        shift = inverse @ reduced[:-1, -1]
        if self.reml:
            log_determinant += np.linalg.slogdet(reduced[:-1, :-1])[1] + self._log_volume
        return Solution(
            log_determinant,
            float(reduced[-1, -1] - shift @ reduced[:-1, -1]),
            self._to_coefficients @ (self._projection + shift),
            self._to_coefficients @ inverse @ self._to_coefficients.T,
            solved[:, -1] - solved[:, :-1] @ shift,
        )

    def deviance(self, solution: Solution) -> float:
        """Equations 34 and 41."""
        variance = max(solution.squares / self.df, np.finfo(float).tiny)
        return float(solution.log_determinant + self.df * (1 + np.log(2 * np.pi * variance)))

    def triangles(self, theta: Array) -> list[Array]:
        found, used = [], 0
        for term in self.terms:
            triangle, places = np.zeros((term.width, term.width)), np.tril_indices(term.width)
            triangle[places] = theta[used : used + len(places[0])]
            used += len(places[0])
            found.append(triangle)
        return found

    def factors(self, theta: Array) -> list[Array]:
        """For each term, F such that its effects have the covariance σ²FF'."""
        return [w @ each for w, each in zip(self._whiteners, self.triangles(theta), strict=True)]

    def effects(self, theta: Array, solution: Solution) -> list[Array]:
        """For each term, the conditional modes: groups by effects."""
        sizes = [self.terms[index].n_groups * self.terms[index].width for index in self._order]
        parts = np.split(solution.spherical, np.cumsum(sizes)[:-1])
        by_term = dict(zip(self._order, parts, strict=True))
        return [
            by_term[index].reshape(-1, len(factor)) @ factor.T
            for index, factor in enumerate(self.factors(theta))
        ]

    def _lay_out(self) -> sparse.csr_array:
        """Λ, with each entry's place in θ, counted from 1."""
        places = self.triangles(np.arange(1.0, len(self.start) + 1))
        blocks = [
            sparse.kron(sparse.eye_array(self.terms[index].n_groups), places[index], format="csr")
            for index in self._order
        ]
        layout = sparse.csr_array(sparse.block_diag(blocks))
        layout.eliminate_zeros()
        return layout

    def _scaling(self, theta: Array) -> sparse.csr_array:
        layout = self._layout
        entries = theta[layout.data.astype(np.intp) - 1]
        return sparse.csr_array((entries, layout.indices, layout.indptr), shape=layout.shape)


def _whitener(columns: Array) -> Array:
    triangle = np.linalg.qr(columns / np.sqrt(len(columns)), mode="r")
    return np.asarray(np.linalg.inv(triangle), dtype=float)


def _indicators(term: RandomTerm, whitener: Array) -> sparse.csr_array:
    n, width = term.columns.shape
    places = (term.groups[:, None] * width + np.arange(width)).ravel()
    starts = np.arange(0, n * width + 1, width)
    entries = (term.columns @ whitener).ravel()
    return sparse.csr_array((entries, places, starts), shape=(n, term.n_groups * width))
