"""The independence Metropolis–Hastings sampler (Tierney, 1994), with antithetic moves.

No proposal depends on the chain's state, so all are evaluated at once, and only the decisions
run in a loop. Now and then the proposal is the state's mirror image about the centre of its
component. The component is symmetric, so both moves are accepted by the ratio of the weights.
"""

import math

import numpy as np

from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.proposal import GOOD_EFFICIENCY, Proposal
from reportgen.analyses.sample import Array

_MIRRORED = 0.25  # more would sharpen the means further, at the cost of the tails
_WARMUP = 50
_LOWEST_EFFICIENCY = 0.1
_CHEAP_ROWS = 2000
_LONGEST_STAY = 40  # in kept draws


def metropolis(
    density: Density,
    proposal: Proposal,
    efficiency: float,
    shape: tuple[int, int],
    random: np.random.Generator,
) -> Array | None:
    """Points by chain and draw, or None if the proposal fits too poorly for the chains to mix."""
    if efficiency < _LOWEST_EFFICIENCY:
        return None
    frugal = density.rows > _CHEAP_ROWS and efficiency > GOOD_EFFICIENCY
    thinning = 1 if frugal else math.ceil(2.5 / efficiency)
    chains = []
    for _ in range(shape[0]):
        # Between two kept draws there is one mirror move, or `thinning` fresh proposals.
        mirrors = random.random(_WARMUP + shape[1]) < _MIRRORED
        steps = np.where(mirrors, 1, thinning)
        mirrored = np.repeat(mirrors, steps)
        fresh = np.cumsum(~mirrored)
        points, log_weights = proposal.weighted_pairs(density, int(fresh[-1]) + 1, random)
        # A chain stays at a point for about its weight over the mean weight (Liu, 1996).
        if not np.mean(np.exp(log_weights - log_weights.max())) * thinning * _LONGEST_STAY > 1:
            return None
        offers, slack = np.where(mirrored, -1, 2 * fresh), random.standard_exponential(len(fresh))
        states = np.array(_decide(log_weights.tolist(), offers.tolist(), slack.tolist()))
        chains.append(points[states[np.cumsum(steps)[_WARMUP:] - 1]])
    return np.array(chains)


def _decide(log_weights: list[float], offers: list[int], slack: list[float]) -> list[int]:
    state, states = 0, []
    for offer, allowed in zip(offers, slack, strict=True):
        candidate = state ^ 1 if offer < 0 else offer
        if log_weights[candidate] + allowed > log_weights[state]:
            state = candidate
        states.append(state)
    return states
