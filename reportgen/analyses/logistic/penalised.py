"""Firth's (1993) penalised likelihood as a surface, and the way up it.

The penalty isn't concave, so on sparse data a climb may end on a peak that isn't the highest.
"""

from typing import NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.logistic.estimation import log_likelihood
from reportgen.analyses.sample import Array

_MOST_STEPS = 1000  # of one climb
_MOST_POINTS = 40_000  # for each coefficient, over all climbs. This ends every search
_LONGEST_STEP = 5.0  # in a row's logit; a row that is far out may move as far again
_TOLERANCE = 1e-14
_ROUGH_TOLERANCE = 1e-5
SAME_HEIGHT = 1e-6


class NotConverged(Exception):
    pass


class Point(NamedTuple):
    coefficients: Array
    height: float
    score: Array
    information: Array
    leverage: Array


class Surface:
    def __init__(self, matrix: Array, events: Array) -> None:
        self.matrix, self.events = matrix, events
        self.points_left = _MOST_POINTS * matrix.shape[1]

    def at(self, coefficients: Array) -> Point:
        if not self.points_left:
            raise NotConverged
        self.points_left -= 1
        logits = self.matrix @ coefficients
        p, weighted = self._weighted(logits)
        basis, triangle = np.linalg.qr(weighted)
        leverage = (basis**2).sum(axis=1)
        height = log_likelihood(self.events, logits) + np.log(np.abs(np.diag(triangle))).sum()
        score = self.matrix.T @ (self.events - p + leverage * (0.5 - p))
        # That of the data with Firth's pseudo-observations added, as logistf has it.
        return Point(coefficients, height, score, weighted.T * (1 + leverage) @ weighted, leverage)

    def covariance(self, point: Point) -> Array:
        """By QR: inverting the information loses twice the digits to collinear columns."""
        _, weighted = self._weighted(self.matrix @ point.coefficients)
        root = np.linalg.inv(
            np.linalg.qr(weighted * np.sqrt(1 + point.leverage)[:, None], mode="r")
        )
        return np.asarray(root @ root.T)

    def climb(self, start: Array, held: list[int], tolerance: float = _TOLERANCE) -> Point:
        """Towards the peak above `start`, with the coefficients numbered in `held` fixed."""
        free = np.delete(np.arange(len(start)), held)
        block = np.ix_(free, free)
        point = self.at(start)
        for _ in range(_MOST_STEPS):
            step = np.zeros(len(start))
            try:
                step[free] = np.linalg.solve(point.information[block], point.score[free])
            except np.linalg.LinAlgError:
                break
            if not step @ point.score > tolerance:
                break
            allowed = _LONGEST_STEP + np.abs(self.matrix @ point.coefficients)
            step /= max(1, np.abs(self.matrix @ step / allowed).max())
            while (further := self.at(point.coefficients + step)).height < point.height - 1e-9:
                step /= 2
            point = further
        return point

    def higher_peak(self, known: Point, held: list[int], starts: list[Array]) -> Point | None:
        """The highest peak above any of `starts`, unless `known` is as high."""
        highest = known
        for start in np.copy(starts):
            start[held] = known.coefficients[held]
            if (peak := self.climb(start, held, _ROUGH_TOLERANCE)).height > highest.height:
                highest = self.climb(peak.coefficients, held)
        return highest if highest.height > known.height + SAME_HEIGHT else None

    def _weighted(self, logits: Array) -> tuple[Array, Array]:
        """Each row's probability, and the rows times their binomial standard deviations."""
        p = special.expit(logits)
        return p, self.matrix * np.sqrt(p * special.expit(-logits))[:, None]
