"""Draws from a posterior, by the quicker of two exact samplers where that one mixes well."""

from typing import Literal, NamedTuple

import numpy as np

from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.hamiltonian import hamiltonian
from reportgen.analyses.bayes.sampling.metropolis import metropolis
from reportgen.analyses.bayes.sampling.modes import find_modes
from reportgen.analyses.bayes.sampling.proposal import fit_proposal
from reportgen.analyses.sample import Array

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
        if points is not None:
            return Chains(density.bounded(points), "metropolis", 0, len(peaks))
        points, divergences = hamiltonian(density, peaks, shape, random)
        return Chains(density.bounded(points), "hamiltonian", divergences, len(peaks))
