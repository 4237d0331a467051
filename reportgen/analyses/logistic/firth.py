"""Firth's (1993) estimates, with the profile tests and intervals of Heinze and Schemper (2002)."""

from functools import cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
from scipy import optimize, special

from reportgen.analyses.logistic.estimation import Model
from reportgen.analyses.logistic.penalised import SAME_HEIGHT, NotConverged, Point, Surface
from reportgen.analyses.regression.coefficients import Estimates
from reportgen.analyses.sample import Array

_FEWEST_STARTS, _MOST_STARTS = 4, 24  # at the estimate, and at each limit and test
_SEARCHED_CELLS = 300_000  # of the design matrix, over all those starts
_STRIDE_GROWTH = 1.25  # an outlier makes the SE far shorter than the interval
_SETTLED = 1e-10  # what one more step would gain
_JUMP = 1e-5  # in height
_SPARSE_SE = 1.0  # of a row's logit. In simulations, second peaks appeared from 1.7


class Starts(NamedTuple):
    """What a listing needs to reach the highest peaks, where the plain starts lead to others."""

    estimate: list[float]
    by_coefficient: dict[int, list[list[float]]]


class FirthFit(NamedTuple):
    model: Model
    estimates: Estimates  # each statistic is a penalised likelihood-ratio χ² on 1 df
    lr_statistic: float
    starts: Starts
    largest_logit: float  # at any limit

    @property
    def has_several_peaks(self) -> bool:
        return any(self.starts)


@np.errstate(all="ignore")  # far from a peak, every weight may underflow
def firth(matrix: Array, events: Array, level: float) -> FirthFit:
    scale = np.abs(matrix).max(axis=0)
    surface, count = Surface(matrix / scale, events), matrix.shape[1]
    first = surface.climb(np.zeros(count), [])
    best = surface.higher_peak(first, [], _random_starts(surface, first)) or first
    while True:
        tries = _random_starts(surface, best)
        profiles = [_Profile(surface, best, j, level, tries) for j in range(count)]
        highest = max((each.highest for each in profiles), key=_height)
        if highest.height < best.height + SAME_HEIGHT:
            break
        best = surface.climb(highest.coefficients, [])
    if not best.score @ np.linalg.solve(best.information, best.score) < _SETTLED:
        raise NotConverged
    covariance = surface.covariance(best) / np.outer(scale, scale)
    estimate = best.coefficients / scale
    lower, upper = (
        np.array([[p.coefficients[e.position] for p in e.ends] for e in profiles]).T / scale
    )
    statistic = np.array([max(0, 2 * (best.height - each.at_zero.height)) for each in profiles])
    se, p = np.sqrt(np.diag(covariance)), special.chdtrc(1, statistic)
    null = surface.climb(np.zeros(count), list(range(1, count)))
    starts = Starts(
        [] if best is first else _short(estimate),
        {
            each.position: [_short(peak.coefficients / scale) for peak in each.peaks]
            for each in profiles
            if each.peaks
        },
    )
    ends = np.array([point.coefficients for each in profiles for point in each.ends])
    return FirthFit(
        Model(estimate, covariance),
        Estimates(estimate, se, lower, upper, statistic, p),
        2 * (best.height - null.height),
        starts,
        float(np.abs(surface.matrix @ ends.T).max()),
    )


class _Profile:
    """One coefficient's limits and test. Each higher peak that turns up becomes one more start."""

    def __init__(
        self, surface: Surface, best: Point, position: int, level: float, tries: list[Array]
    ) -> None:
        self.surface, self.best, self.position = surface, best, position
        self.covariances = np.linalg.inv(best.information)[position]
        self.floor = best.height - float(special.chdtri(1, 1 - level)) / 2
        self.peaks: list[Point] = []
        self.highest = best
        while True:
            self.at_zero, self.ends = self._held_at(0), (self._end(-1), self._end(1))
            # An end above the floor is where the climb switched to a lower peak.
            found = [end for end in self.ends if end.height > self.floor + _JUMP] or [
                peak
                for point in (self.at_zero, *self.ends)
                if (peak := surface.higher_peak(point, [position], tries))
            ]
            if not found:
                return
            self.peaks += found

    def _held_at(self, value: float) -> Point:
        along = self.covariances / self.covariances[self.position]
        origins = (point.coefficients for point in (self.best, *self.peaks))
        starts = (origin + along * (value - origin[self.position]) for origin in origins)
        peak = max((self.surface.climb(start, [self.position]) for start in starts), key=_height)
        self.highest = max(self.highest, peak, key=_height)
        return peak

    def _end(self, side: int) -> Point:
        """The last point above the floor, on the way out from the estimate."""
        inside = self.best

        @cache
        def margin(value: float) -> float:
            nonlocal inside
            if (point := self._held_at(value)).height >= self.floor:
                inside = point
            return point.height - self.floor

        stride = side * np.sqrt(self.covariances[self.position])
        inner = self.best.coefficients[self.position]
        while margin(inner + stride) >= 0:
            inner, stride = inner + stride, stride * _STRIDE_GROWTH
        if np.isnan(margin(inner + stride)):
            raise NotConverged
        optimize.brentq(margin, inner, inner + stride, xtol=1e-10)
        return inside


def _random_starts(surface: Surface, best: Point) -> list[Array]:
    """None where the data pin every logit down, since the penalty then varies little."""
    root = np.linalg.inv(np.linalg.cholesky(best.information))
    if np.linalg.norm(surface.matrix @ root.T, axis=1).max() < _SPARSE_SE:
        return []
    count = np.clip(_SEARCHED_CELLS // surface.matrix.size, _FEWEST_STARTS, _MOST_STARTS)
    offsets = np.random.default_rng(0).normal(size=(count, len(root))) @ root
    return [
        stretch * best.coefficients + spread * offset
        for stretch, spread, offset in zip(cycle((0, 1, 2, 5)), cycle((1, 3, 8)), offsets)
    ]


def _short(start: Array) -> list[float]:
    return [float(f"{value:.6g}") for value in start]


def _height(point: Point) -> float:
    return point.height
