"""Hamiltonian Monte Carlo (Neal, 2011), for posteriors that no proposal fits well.

The chains move side by side, each with its own random step sizes. The warm-up tunes the step by
dual averaging (Hoffman & Gelman, 2014, algorithm 5) and the metric from the draws so far.
"""

import math

import numpy as np

from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.modes import Mode
from reportgen.analyses.sample import Array

_WINDOWS = (100, 250, 150)
_ACCEPTANCE = 0.85
_PATH = 3.0  # the longest, in posterior SDs: about half an orbit
_MOST_LEAPS = 48
_DIVERGENT = 1000.0


def hamiltonian(
    density: Density, modes: list[Mode], shape: tuple[int, int], random: np.random.Generator
) -> tuple[Array, int]:
    """Points by chain and draw, and the number of divergent paths.

    The chains start from different peaks, so R-hat shows it if they can't pass between them.
    """
    starts = [modes[chain % len(modes)] for chain in range(shape[0])]
    points = np.array([s.point + s.root @ random.standard_normal(density.size) / 2 for s in starts])
    chains = _Chains(density, points, modes[0].root, random)
    step = 0.5 / density.size**0.25
    for window in _WINDOWS[:-1]:
        step, visited = chains.tune(step, window)
        chains.fit_metric(visited[window // 4 :])
    step, _ = chains.tune(step, _WINDOWS[-1])
    chains.divergences = 0
    draws = np.empty((*shape, density.size))
    for draw in range(shape[1]):
        chains.move(step)
        draws[:, draw] = chains.points
    return draws, chains.divergences


class _Chains:
    def __init__(
        self, density: Density, points: Array, root: Array, random: np.random.Generator
    ) -> None:
        self.density, self.points, self.root, self.random = density, points, root, random
        self.heights, self.slopes = density.log_density(points), density.gradient(points)
        self.divergences = 0

    def move(self, step: float) -> float:
        """One transition of every chain. Returns the mean probability of acceptance."""
        random, root, count = self.random, self.root, len(self.points)
        leaps = random.integers(1, min(_MOST_LEAPS, math.ceil(_PATH / step)) + 1)
        steps = step * random.uniform(0.4, 1.4, (count, 1))  # short ones enter narrow places
        momenta = random.standard_normal(self.points.shape)
        before = (momenta**2).sum(axis=1) / 2 - self.heights
        points, slopes = self.points, self.slopes
        for leap in range(leaps):
            momenta += steps * (slopes @ root) / (1 if leap else 2)
            points = points + steps * (momenta @ root.T)
            slopes = self.density.gradient(points)
        momenta += steps * (slopes @ root) / 2
        heights = self.density.log_density(points)
        rise = (momenta**2).sum(axis=1) / 2 - heights - before
        rise[np.isnan(rise)] = np.inf
        self.divergences += int((rise > _DIVERGENT).sum())
        taken = rise < random.standard_exponential(count)
        self.points = np.where(taken[:, None], points, self.points)
        self.slopes = np.where(taken[:, None], slopes, self.slopes)
        self.heights = np.where(taken, heights, self.heights)
        return float(np.exp(-np.maximum(rise, 0)).mean())

    def tune(self, step: float, moves: int) -> tuple[float, Array]:
        anchor, shortfall, settled, visited = math.log(2 * step), 0.0, 0.0, []
        for done in range(1, moves + 1):
            shortfall += (_ACCEPTANCE - self.move(step) - shortfall) / (done + 10)
            step = math.exp(anchor - math.sqrt(done) / 0.1 * shortfall)
            settled += (math.log(step) - settled) * done**-0.75
            visited.append(self.points)
        return math.exp(settled), np.array(visited)

    def fit_metric(self, visited: Array) -> None:
        white = (visited - visited.mean(axis=0)).reshape(-1, len(self.root))
        white = white @ np.linalg.inv(self.root).T
        trust = len(white) / (len(white) + 10 * len(self.root))
        spread = trust * white.T @ white / len(white) + (1 - trust) * np.eye(len(self.root))
        self.root = self.root @ np.linalg.cholesky(spread)
