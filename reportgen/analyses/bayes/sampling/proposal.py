"""A mixture of multivariate t distributions, fitted to the posterior before the chains run.

It is refined by importance-weighted EM (Cappé, Douc, Guillin, Marin & Robert, 2008). A wide,
heavy-tailed copy of each component covers the tails (Hesterberg, 1995).
"""

import math
from typing import NamedTuple

import numpy as np

from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.modes import Mode
from reportgen.analyses.sample import Array

_DEFENSIVE_SHARE, _DEFENSIVE_DF, _DEFENSIVE_WIDTH = 0.05, 3.0, 1.5
_NEAR_NORMAL_DF, _REFINED_DF = 100.0, 8.0
_PILOT_PAIRS = 500
_ROUNDS = 6
_PIECES = 3  # that a component is split into, to follow a funnel or a bend
GOOD_EFFICIENCY = 0.85


class Component(NamedTuple):
    share: float
    centre: Array
    root: Array
    df: float

    def squared_distances(self, points: Array) -> Array:
        white = (points - self.centre) @ np.linalg.inv(self.root).T
        return np.asarray(np.einsum("ij,ij->i", white, white))

    def log_density(self, points: Array) -> Array:
        df, size = self.df, len(self.centre)
        constant = math.lgamma((df + size) / 2) - math.lgamma(df / 2) - size / 2 * math.log(df)
        constant += math.log(self.share) - float(np.linalg.slogdet(self.root)[1])
        return constant - (df + size) / 2 * np.log1p(self.squared_distances(points) / df)


class Proposal:
    def __init__(self, cores: list[Component]) -> None:
        self.cores = cores
        total = sum(core.share for core in cores)
        self.components = [
            Component(core.share / total * share, core.centre, core.root * width, df)
            for core in cores
            for share, width, df in (
                (1 - _DEFENSIVE_SHARE, 1.0, core.df),
                (_DEFENSIVE_SHARE, _DEFENSIVE_WIDTH, _DEFENSIVE_DF),
            )
        ]

    def weighted_pairs(
        self, density: Density, count: int, random: np.random.Generator
    ) -> tuple[Array, Array]:
        """Points, and the logs of their importance weights.

        Rows 2i and 2i + 1 mirror each other about the centre of the component that they came from.
        """
        labels = random.choice(len(self.components), count, p=[c.share for c in self.components])
        points = np.empty((count, 2, density.size))
        for label, (_, centre, root, df) in enumerate(self.components):
            rows = np.flatnonzero(labels == label)
            offsets = random.standard_normal((len(rows), density.size)) @ root.T
            offsets *= np.sqrt(df / random.chisquare(df, (len(rows), 1)))
            points[rows, 0], points[rows, 1] = centre + offsets, centre - offsets
        flat = points.reshape(2 * count, -1)
        return flat, density.log_density(flat) - self.log_density(flat)

    def log_density(self, points: Array) -> Array:
        each = np.array([component.log_density(points) for component in self.components])
        top = each.max(axis=0)
        return np.asarray(top + np.log(np.exp(each - top).sum(axis=0)))


def fit_proposal(
    density: Density, modes: list[Mode], random: np.random.Generator
) -> tuple[Proposal, float]:
    """The best one found, and its efficiency: 1 if it were the posterior itself."""
    shares = [max(math.exp(mode.log_mass - modes[0].log_mass), 0.02) for mode in modes]
    cores = [
        Component(s, m.point, m.root, _NEAR_NORMAL_DF) for s, m in zip(shares, modes, strict=True)
    ]
    proposal = Proposal(cores)
    best = proposal, 0.0
    for turn in range(_ROUNDS):
        count = _PILOT_PAIRS * (1 + turn)
        points, log_weights = proposal.weighted_pairs(density, count, random)
        weights = np.exp(log_weights - log_weights.max())
        efficiency = float(weights.mean() ** 2 / np.mean(weights**2))
        # An early round may have been lucky, and missed the places where the fit is poor.
        if efficiency > 0.9 * best[1]:
            best = proposal, efficiency
        if not efficiency > 0 or efficiency > GOOD_EFFICIENCY:
            break
        # Truncated as in Ionides (2008), so that no single point decides.
        weights = np.minimum(weights, weights.mean() * math.sqrt(len(weights)) / 2)
        cores = _split(proposal.cores) if turn == 1 and density.size < 10 else proposal.cores
        for _ in range(3):
            cores = _refined(cores, points, weights / weights.sum())
        proposal = Proposal(cores)
    return best


def _split(cores: list[Component]) -> list[Component]:
    """Along the last parameter, which is the scale or the shape where there is one."""
    first, *others = cores
    direction = first.root @ first.root[-1] / np.linalg.norm(first.root[-1])
    return others + [
        first._replace(share=first.share / _PIECES, centre=first.centre + shift * direction)
        for shift in np.linspace(-1, 1, _PIECES)
    ]


def _refined(cores: list[Component], points: Array, weights: Array) -> list[Component]:
    each = np.array([core.log_density(points) for core in cores])
    belonging = np.exp(each - each.max(axis=0))
    belonging *= weights / belonging.sum(axis=0)
    refined = []
    for core, own in zip(cores, belonging, strict=True):
        if (share := float(own.sum())) < 1e-12:
            refined.append(core)
            continue
        own = own / share
        white = (points - core.centre) @ np.linalg.inv(core.root).T
        shift = own @ white
        spread = (white - shift).T * own @ (white - shift) * (_REFINED_DF - 1) / _REFINED_DF
        # With few effective points for its size, the covariance moves only part of the way.
        trust = 1 / (1 + 5 * len(shift) * float(own @ own))
        root = np.linalg.cholesky(trust * spread + (1 - trust) * np.eye(len(shift)))
        centre = core.centre + trust * core.root @ shift
        refined.append(Component(max(share, 0.02), centre, core.root @ root, _REFINED_DF))
    return refined
