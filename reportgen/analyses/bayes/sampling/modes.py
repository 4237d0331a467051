"""Finds the posterior's peaks. They only guide the chains, and the draws don't depend on them.

Priors at odds with the data, or outliers under the Student family, can give several peaks.
A chain that knew of only one would look converged, so the search starts from many places.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.families import Student
from reportgen.analyses.sample import Array

_STEP = 1e-3  # of the finite differences, in posterior SDs
_LENGTHS = 2.0 ** np.arange(2, -14, -1)
_MOST_STEPS = 200
_MOST_SINGLE_STARTS = 12
_SUBSET_STARTS = 8
_NEGLIGIBLE = 15.0  # a peak with exp(−15) of the mass would never be drawn


class Mode(NamedTuple):
    point: Array
    root: Array  # of the covariance of a normal distribution with the same curvature
    log_mass: float


class Climb(NamedTuple):
    mode: Mode
    height: float
    arrived: bool


def find_modes(density: Density, random: np.random.Generator) -> list[Mode]:
    """The peaks that matter, the heaviest first. None at all if the density rises without end."""
    climbs = [_climb(density, density.unbounded(start)) for start in _starts(density, random)]
    highest = max((each.height for each in climbs if each.arrived), default=-np.inf)
    if any(each.height > highest + 1 for each in climbs):
        return []
    modes: list[Mode] = []
    for mode in sorted((each.mode for each in climbs if each.arrived), key=lambda m: -m.log_mass):
        distances = (np.linalg.solve(other.root, mode.point - other.point) for other in modes)
        if all(np.linalg.norm(each) > 0.5 for each in distances):
            modes.append(mode)
    return [mode for mode in modes if mode.log_mass > modes[0].log_mass - _NEGLIGIBLE]


def _starts(density: Density, random: np.random.Generator) -> Iterator[Array]:
    x, width = density.x, density.width
    z = density.family.linearised(density.y)
    norms = np.linalg.norm(x, axis=0)

    def fitted(held: Array, rows: NDArray[np.int64] | slice = slice(None)) -> Array:
        """Least squares for the coefficients that are NaN in `held`."""
        free, coefficients = np.isnan(held), np.nan_to_num(held)
        rest = (z - x @ coefficients)[rows]
        coefficients[free] = np.linalg.lstsq((x / norms)[rows][:, free], rest)[0] / norms[free]
        return np.array([*coefficients, *density.family.guess(z - x @ coefficients)])

    nothing = np.full(width, np.nan)
    yield fitted(nothing)
    centres = np.array([prior.centre for prior in density.priors[:width]], float)
    informed = np.flatnonzero(~np.isnan(centres))
    if len(informed):
        yield fitted(centres)
    if len(informed) > 1:
        conflict = np.abs(fitted(nothing)[:width] - centres) * norms
        for index in informed[np.argsort(-conflict[informed])][:_MOST_SINGLE_STARTS]:
            yield fitted(np.where(np.arange(width) == index, centres, np.nan))
    if isinstance(density.family, Student):
        for _ in range(_SUBSET_STARTS):
            yield fitted(nothing, random.permutation(len(z))[:width])


def _climb(density: Density, point: Array) -> Climb:
    """Newton's method, in coordinates that are rescaled by the curvature at each step."""
    root = np.diag(_first_scales(density, point))
    height = float(density.log_density(point[None])[0])
    for _ in range(_MOST_STEPS):
        slopes = density.gradient(point + _STEP * np.vstack([root.T, -root.T])) @ root
        if not np.isfinite(slopes).all():
            break
        ahead, behind = np.split(slopes, 2)
        curvature = (behind - ahead) / (2 * _STEP)
        values, vectors = np.linalg.eigh((curvature + curvature.T) / 2)
        turn = vectors / np.sqrt(np.maximum(np.abs(values), 1e-4))
        root, slope = root @ turn, slopes.mean(axis=0) @ turn
        if slope @ slope < 1e-4 and values[0] > 0.25 and values[-1] < 4:
            log_mass = height + np.linalg.slogdet(root)[1]
            return Climb(Mode(point, _triangular(root), log_mass), height, True)
        trials = point + np.outer(_LENGTHS, root @ slope)
        heights = density.log_density(trials)
        if heights.max() > height:
            point, height = trials[heights.argmax()], float(heights.max())
        elif slope @ slope > 1e-4:
            root = root / 100
    return Climb(Mode(point, root, -np.inf), height, False)


def _triangular(root: Array) -> Array:
    """The Cholesky factor. Eigenvectors turn with rounding, so draws would vary by machine."""
    upper = np.asarray(np.linalg.qr(root.T, mode="r"))
    return np.asarray(upper.T * np.sign(np.diag(upper)))


def _first_scales(density: Density, point: Array) -> Array:
    spread = float(np.std(density.family.linearised(density.y))) or 1.0
    scales = np.full(len(point), 0.1)
    free = [j for j in range(density.width) if np.isinf(density.priors[j].support[0])]
    scales[free] = spread / np.linalg.norm(density.x[:, free], axis=0)
    return scales
