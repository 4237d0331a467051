"""A model's posterior draws. They are kept, so that figures and comparisons don't sample again."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from reportgen.analyses.bayes.model import Model
from reportgen.analyses.bayes.sampling.blocks import blocks
from reportgen.analyses.bayes.sampling.convergence import Convergence, diagnose, effective_size
from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.loo import Scores, score
from reportgen.analyses.bayes.sampling.pareto import k_threshold
from reportgen.analyses.bayes.sampling.sampler import Chains, sample
from reportgen.analyses.sample import Array

_FAILED_RHAT = 1.05
_FAILED_ESS = 100
_MOST_KEPT = 16


class _Sampled(NamedTuple):
    chains: Chains  # with the intercept uncentred
    convergence: list[Convergence]
    efficiency: float
    scores: Scores


@dataclass(frozen=True, eq=False)
class Posterior:
    model: Model
    chains: Chains
    convergence: list[Convergence]
    efficiency: float  # ESS over the number of draws, for the slowest of the squared deviations
    scores: Scores

    @cached_property
    def draws(self) -> Array:
        """A row for each parameter."""
        return _by_parameter(self.chains)

    @property
    def k_threshold(self) -> float:
        return k_threshold(self.model.options.draws)

    @property
    def n_high_k(self) -> int:
        return int((self.scores.k > self.k_threshold).sum())

    def random(self, purpose: str) -> np.random.Generator:
        """A stream of its own, so that no result depends on what was computed before it."""
        return np.random.default_rng([self.model.options.seed, *purpose.encode()])

    def spaced(self, count: int) -> Array:
        """Some of the draws, from all over the chains."""
        total = self.draws.shape[1]
        return self.draws[:, np.linspace(0, total - 1, min(count, total)).astype(int)]

    def means(self, matrix: Array, draws: Array | None = None) -> Array:
        """The expected outcome, by row of `matrix` and by draw."""
        draws = self.draws if draws is None else draws
        return self.model.family.mean(matrix @ draws[: matrix.shape[1]])

    def new_outcomes(self, row: Array) -> Array:
        """For one row of a design, an outcome from each draw."""
        return self._simulated(row[None], self.draws, self.random("case")).ravel()

    def replicates(self, count: int) -> Iterator[Array]:
        """Whole simulated samples, a column each, a few at a time."""
        matrix, random = self.model.design.matrix, self.random("samples")
        return (self._simulated(matrix, draws, random) for draws in self._in_blocks(count))

    def residuals(self, count: int) -> Iterator[Array]:
        """Under single draws, a column each, a few at a time."""
        matrix, y = self.model.design.matrix, self.model.y[:, None]
        return (y - self.means(matrix, draws) for draws in self._in_blocks(count))

    def _in_blocks(self, count: int) -> Iterator[Array]:
        draws = self.spaced(count)
        return (draws[:, block] for block in blocks(draws.shape[1], len(self.model.y)))

    def _simulated(self, matrix: Array, draws: Array, random: np.random.Generator) -> Array:
        width = matrix.shape[1]
        return self.model.family.simulate(matrix @ draws[:width], draws[width:], random)


_kept: dict[object, _Sampled] = {}  # without their models, which would hold on to the data sets


def posterior_of(model: Model) -> Posterior:
    options, design = model.options, model.design
    data = hashlib.blake2b(np.column_stack([design.matrix, model.y]).tobytes()).digest()
    settings = options.family, options.chains, options.draws, options.seed
    key = data, design.formula.intercept, settings, *model.priors.values()
    _kept[key] = _kept.pop(key) if key in _kept else _sample(model)  # the latest used comes last
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return Posterior(model, *_kept[key])


def _sample(model: Model) -> _Sampled:
    options, matrix = model.options, model.design.matrix
    density = Density(model.family, matrix - model.centres, model.y, [*model.priors.values()])
    chains = sample(density, options.chains, options.draws // options.chains, options.seed)
    if chains is None:
        ties = "use `family: gaussian` if many outcomes are equal, or "
        raise options.formula.error(
            "the posterior has no peak that could be found, so it may be improper",
            ties * (options.family == "student")
            + "set firmer `priors`; rescale variables with extreme values",
        )
    chains.values[..., 0] -= chains.values[..., : len(model.centres)] @ model.centres
    each = list(np.moveaxis(chains.values, 2, 0))
    convergence = [diagnose(draws) for draws in each]
    _check_convergence(model, chains, convergence)
    # A log-likelihood is nearly quadratic, and antithetic moves don't help a square.
    slowest = min(effective_size((draws - draws.mean()) ** 2) for draws in each)
    efficiency = min(max(slowest / options.draws, 0.01), 1)
    scores = score(model.family, matrix, model.y, _by_parameter(chains), efficiency)
    return _Sampled(chains, convergence, efficiency, scores)


def _check_convergence(model: Model, chains: Chains, convergence: list[Convergence]) -> None:
    for name, (rhat, bulk, tail, _) in zip(model.names, convergence, strict=True):
        if not (rhat <= _FAILED_RHAT and min(bulk, tail) >= _FAILED_ESS):
            peaks = "the posterior has several peaks, so check the priors against the data\n"
            raise model.options.formula.error(
                f"the chains have not converged: for '{name}', R-hat is {rhat:.2f} and ESS is "
                f"{min(bulk, tail):.0f}, where {_FAILED_RHAT} and {_FAILED_ESS} are the limits",
                peaks * (chains.peaks > 1) + "raise `draws`, set firmer `priors`, or simplify",
            )


def _by_parameter(chains: Chains) -> Array:
    return np.ascontiguousarray(chains.values.reshape(-1, chains.values.shape[2]).T)
