"""Ordinary least squares on arrays, by the QR decomposition, with R's definitions."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.sample import Array


class LeastSquares:
    """`x` has full column rank and more rows than columns: callers check both."""

    def __init__(self, x: Array, y: Array) -> None:
        self.x, self.y = x, y
        self.n, self.df = len(y), len(y) - x.shape[1]
        self.q, r = np.linalg.qr(x)
        self._inverse = np.linalg.inv(r)
        rotated = self.q.T @ y
        self.coefficients: Array = self._inverse @ rotated
        self.fitted: Array = self.q @ rotated
        self.residuals: Array = y - self.fitted
        self.rss = float(self.residuals @ self.residuals)

    @property
    def sigma(self) -> float:
        return math.sqrt(self.rss / self.df)

    @property
    def unscaled(self) -> Array:
        """The inverse of X'X."""
        return self._inverse @ self._inverse.T

    @property
    def covariance(self) -> Array:
        return self.sigma**2 * self.unscaled

    @property
    def hc3(self) -> Array:
        """MacKinnon and White's (1985) covariance, for leverages below 1."""
        shifts = (self.q * (self.residuals / (1 - self.leverage))[:, None]) @ self._inverse.T
        return np.asarray(shifts.T @ shifts)

    @cached_property
    def leverage(self) -> Array:
        return np.asarray(np.einsum("ij,ij->i", self.q, self.q))

    @property
    def decides_a_coefficient(self) -> NDArray[np.bool_]:
        """Rows of leverage 1, such as the only one of a category."""
        return self.leverage >= 1 - 1e-10

    @property
    def standardised_residuals(self) -> Array:
        """R's rstandard(); NaN for a row that alone decides a coefficient."""
        room = np.where(self.decides_a_coefficient, np.nan, 1 - self.leverage)
        return np.asarray(self.residuals / (self.sigma * np.sqrt(room)))

    @property
    def cooks_distance(self) -> Array:
        odds = self.leverage / np.maximum(1 - self.leverage, 1e-10)
        return np.asarray(self.standardised_residuals**2 * odds / self.x.shape[1])

    @property
    def log_likelihood(self) -> float:
        return -self.n / 2 * (math.log(2 * math.pi * self.rss / self.n) + 1)

    @property
    def parameters(self) -> int:
        """For AIC and BIC. R counts the residual variance; statsmodels doesn't."""
        return int(self.x.shape[1]) + 1

    @property
    def is_exact(self) -> bool:
        """The residuals are rounding errors, and no test means anything."""
        return self.rss <= 1e-24 * float(self.y @ self.y)
