"""Draws from a posterior, by the quicker of two exact samplers where that one mixes well."""

from typing import Literal, NamedTuple

import numpy as np

from reportgen.analyses.bayes.sampling.arrays import Array
from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.hamiltonian import hamiltonian
from reportgen.analyses.bayes.sampling.metropolis import metropolis
from reportgen.analyses.bayes.sampling.modes import find_modes
from reportgen.analyses.bayes.sampling.proposal import fit_proposal

_MINOR = 5.0  # a peak with exp(−5) of the highest one's mass is not worth a reader's doubt


class Chains(NamedTuple):
    values: Array  # by chain, draw and parameter
    method: Literal["metropolis", "hamiltonian"]
    divergences: int
    peaks: int


def sample(density: Density, chains: int, length: int, seed: int) -> Chains | None:
    """None if the density has no highest point."""
    random, shape = np.random.default_rng(seed), (chains, length)
    with np.errstate(all="ignore"):  # a point far out in the tails has a density of zero
        if not (modes := find_modes(density, random)):
            return None
        peaks = [mode for mode in modes if mode.log_mass > modes[0].log_mass - _MINOR]
        points = metropolis(density, *fit_proposal(density, modes, random), shape, random)
        method: Literal["metropolis", "hamiltonian"] = "metropolis"
        divergences = 0
        if points is None:
            method, (points, divergences) = (
                "hamiltonian",
                hamiltonian(density, peaks, shape, random),
            )
        values = density.bounded(points.reshape(-1, density.size)).reshape(points.shape)
    return Chains(values, method, divergences, len(peaks))
