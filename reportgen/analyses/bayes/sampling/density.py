"""A regression's log posterior, on a scale where every parameter is unbounded.

A point is a row: the coefficients, then the family's own parameters. Methods take many points.
"""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from reportgen.analyses.bayes.sampling.blocks import blocks
from reportgen.analyses.bayes.sampling.distributions import Prior
from reportgen.analyses.bayes.sampling.families import Family, Gaussian
from reportgen.analyses.sample import Array


class Density:
    def __init__(self, family: Family, x: Array, y: Array, priors: Sequence[Prior]) -> None:
        self.family, self.x, self.y, self.priors = family, x, y, tuple(priors)
        self.width, self.size = x.shape[1], len(priors)
        rows = np.column_stack([x, y])
        if isinstance(family, Gaussian):
            # A rotation leaves the sum of squares as it is, and all but a few rows zero.
            rows = np.asarray(np.linalg.qr(rows, mode="r"))
        self._x, self._y = np.ascontiguousarray(rows[:, :-1]), rows[:, -1:].copy()
        self.rows, self._zero_rows = len(rows), len(y) - len(rows)
        self._outcomes, self._tallies = np.unique(family.stand_ins(y), return_counts=True)
        self._lower, self._upper = np.array([prior.support for prior in priors]).T
        self._between = np.flatnonzero(np.isfinite(self._upper))
        self._above = np.flatnonzero(np.isfinite(self._lower) & np.isinf(self._upper))
        self._shared = defaultdict[Prior, list[int]](list)
        for index, prior in enumerate(priors):
            if not prior.flat:
                self._shared[prior].append(index)

    def bounded(self, points: Array) -> Array:
        """The parameters on their own scales."""
        values, above, between = points.copy(), self._above, self._between
        values[..., above] = self._lower[above] + np.exp(points[..., above])
        if len(between):
            width = self._upper[between] - self._lower[between]
            values[..., between] = self._lower[between] + width * expit(points[..., between])
        return values

    def unbounded(self, values: Array) -> Array:
        """One point for these values. A value that its prior rules out is moved inside."""
        point, above, between = values.copy(), self._above, self._between
        for index in above:
            room = values[index] - self._lower[index]
            point[index] = math.log(room if room > 0 else -room / 100 or 1.0)
        share = (values[between] - self._lower[between]) / (self._upper - self._lower)[between]
        point[between] = logit(np.clip(share, 1e-6, 1 - 1e-6))
        return point

    def log_density(self, points: Array) -> Array:
        values = self.bounded(points)
        total = points[:, self._above].sum(axis=1)  # this and the next are the Jacobians
        total -= 2 * np.log(np.cosh(points[:, self._between] / 2)).sum(axis=1)
        for prior, columns in self._shared.items():
            total += prior.log_density(values[:, columns]).sum(axis=1)
        for block in blocks(len(points), self.rows):
            total[block] += self.family.kernel(*self._arguments(values[block])).sum(axis=0)
        for block in blocks(len(points), len(self._tallies)):
            extra = values[block, self.width :].T
            total[block] += self._tallies @ self.family.constant(self._outcomes[:, None], extra)
        return np.where(np.isfinite(total), total, -np.inf)

    def gradient(self, points: Array) -> Array:
        values, above, between = self.bounded(points), self._above, self._between
        slopes = np.empty_like(values)
        for block in blocks(len(points), self.rows):
            by_eta, *by_own = self.family.derivatives(*self._arguments(values[block]))
            slopes[block, : self.width] = by_eta.T @ self._x
            for index, each in enumerate(by_own, self.width):
                slopes[block, index] = each.sum(axis=0)
        if self._zero_rows:
            slopes[:, -1] -= self._zero_rows / values[:, -1]
        for prior, columns in self._shared.items():
            slopes[:, columns] += prior.derivative(values[:, columns])
        slopes[:, above] = slopes[:, above] * np.exp(points[:, above]) + 1
        if len(between):
            share, width = expit(points[:, between]), (self._upper - self._lower)[between]
            slopes[:, between] = slopes[:, between] * width * share * (1 - share) + 1 - 2 * share
        return slopes

    def _arguments(self, values: Array) -> tuple[Array, Array, Array]:
        columns = np.ascontiguousarray(values.T)
        coefficients, extra = columns[: self.width], columns[self.width :]
        # NumPy loops along memory, and is slow if that is the short side.
        eta = (coefficients.T @ self._x.T).T if self.rows > len(values) else self._x @ coefficients
        return self._y, eta, extra
