"""Firth's (1993) penalised likelihood, with the profile intervals of Heinze and Schemper (2002)."""

from typing import NamedTuple

import numpy as np
from scipy import optimize, special

from reportgen.analyses.logistic.estimation import Model, log_likelihood
from reportgen.analyses.regression.coefficients import Estimates
from reportgen.analyses.sample import Array

_MOST_STEPS = 500
_LONGEST_STEP = 5.0


class NotConverged(Exception):
    pass


class FirthFit(NamedTuple):
    model: Model
    estimates: Estimates  # each statistic is a penalised likelihood-ratio χ² on 1 df
    lr_statistic: float


class _Point(NamedTuple):
    coefficients: Array
    height: float
    score: Array
    information: Array


def firth(matrix: Array, events: Array, level: float) -> FirthFit:
    scale = np.abs(matrix).max(axis=0)
    surface = _Surface(matrix / scale, events)
    count = matrix.shape[1]
    best = surface.maximum(np.zeros(count), [])
    covariance = np.linalg.inv(best.information)
    se = np.sqrt(np.diag(covariance))
    critical = float(special.chdtri(1, 1 - level))
    limits = np.array(
        [[surface.limit(best, j, s * se[j], critical) for j in range(count)] for s in (-1, 1)]
    )
    statistic = np.array([max(0, surface.drop(best, j, 0)) for j in range(count)])
    null = surface.maximum(np.zeros(count), list(range(1, count)))
    estimate = best.coefficients / scale
    return FirthFit(
        Model(estimate, covariance / np.outer(scale, scale)),
        Estimates(
            estimate,
            se / scale,
            limits[0] / scale,
            limits[1] / scale,
            statistic,
            special.chdtrc(1, statistic),
        ),
        2 * (best.height - null.height),
    )


class _Surface(NamedTuple):
    matrix: Array
    events: Array

    def at(self, coefficients: Array) -> _Point:
        logits = self.matrix @ coefficients
        p = special.expit(logits)
        weighted = self.matrix * np.sqrt(p * special.expit(-logits))[:, None]
        basis, triangle = np.linalg.qr(weighted)
        leverage = (basis**2).sum(axis=1)
        height = log_likelihood(self.events, logits) + np.log(np.abs(np.diag(triangle))).sum()
        score = self.matrix.T @ (self.events - p + leverage * (0.5 - p))
        # That of the data with Firth's pseudo-observations added, as logistf has it.
        return _Point(coefficients, height, score, weighted.T * (1 + leverage) @ weighted)

    def maximum(self, start: Array, held: list[int]) -> _Point:
        """The highest point, with the coefficients at the positions `held` left as they start."""
        free = np.setdiff1d(np.arange(len(start)), held)
        point = self.at(start)
        for _ in range(_MOST_STEPS):
            step = np.zeros(len(start))
            step[free] = np.linalg.solve(point.information[np.ix_(free, free)], point.score[free])
            if step @ point.score < 1e-18:
                return point
            step *= min(1, _LONGEST_STEP / np.abs(self.matrix @ step).max())
            while (further := self.at(point.coefficients + step)).height < point.height - 1e-9:
                step /= 2
            point = further
        raise NotConverged

    def drop(self, best: _Point, position: int, value: float) -> float:
        """Twice the fall in the profile when one coefficient is held at `value`."""
        along = np.linalg.inv(best.information)[position]
        start = best.coefficients + along / along[position] * (value - best.coefficients[position])
        return 2 * (best.height - self.maximum(start, [position]).height)

    def limit(self, best: _Point, position: int, stride: float, critical: float) -> float:
        def excess(value: float) -> float:
            return self.drop(best, position, value) - critical

        inner = best.coefficients[position]
        for _ in range(_MOST_STEPS):
            if excess(inner + stride) > 0:
                return float(optimize.brentq(excess, inner, inner + stride, xtol=1e-10))
            inner += stride
        raise NotConverged
