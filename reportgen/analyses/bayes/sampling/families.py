"""Likelihoods, in the parameters of brms.

`y` is a column, and `eta` has a row for each observation and a column for each draw.
`extra` has a row of draws for each of the family's own parameters.
"""

import math
from abc import ABC, abstractmethod

import numpy as np
from scipy.special import betaln, digamma, expit, gammaln

from reportgen.analyses.bayes.sampling.arrays import Array

_LARGEST_RATE = 1e18  # NumPy draws no count above this


class Family(ABC):
    name: str
    link = "identity"
    floors: dict[str, float] = {}  # its own parameters, each with its lower bound

    @abstractmethod
    def log_likelihood(self, y: Array, eta: Array, extra: Array) -> Array: ...

    @abstractmethod
    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        """Of each observation's log-likelihood: by eta, then by each own parameter."""

    @abstractmethod
    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array: ...

    def mean(self, eta: Array) -> Array:
        return eta

    def linearised(self, y: Array) -> Array:
        """The outcome roughly on the scale of eta, for a first guess by least squares."""
        return y

    def guess(self, residuals: Array) -> list[float]:
        return []


class Gaussian(Family):
    name = "gaussian"
    floors = {"sigma": 0.0}

    def log_likelihood(self, y: Array, eta: Array, extra: Array) -> Array:
        result = y - eta  # in place from here on: LOO spends much of its time here
        result *= result
        result *= -0.5 / extra[0] ** 2
        result -= np.log(extra[0] * math.sqrt(2 * math.pi))
        return result

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        z = (y - eta) / extra[0]
        return [z / extra[0], (z * z - 1) / extra[0]]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        return np.asarray(eta + extra[0] * random.standard_normal(eta.shape))

    def guess(self, residuals: Array) -> list[float]:
        return [float(np.sqrt(np.mean(residuals**2)))]


class Student(Family):
    name = "student"
    floors = {"sigma": 0.0, "nu": 1.0}

    def log_likelihood(self, y: Array, eta: Array, extra: Array) -> Array:
        sigma, nu = extra
        constant = betaln(nu / 2, 0.5) + np.log(sigma * np.sqrt(nu))
        return np.asarray(-(nu + 1) / 2 * np.log1p((y - eta) ** 2 / (nu * sigma**2)) - constant)

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        sigma, nu = extra
        z = (y - eta) / sigma
        pull = (nu + 1) * z / (nu + z * z)
        by_nu = digamma((nu + 1) / 2) - digamma(nu / 2) - np.log1p(z * z / nu) + (pull * z - 1) / nu
        return [pull / sigma, (pull * z - 1) / sigma, by_nu / 2]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        return np.asarray(eta + extra[0] * random.standard_t(extra[1], eta.shape))

    def guess(self, residuals: Array) -> list[float]:
        return [float(np.median(np.abs(residuals))), 4.0]


class Bernoulli(Family):
    name = "bernoulli"
    link = "logit"

    def log_likelihood(self, y: Array, eta: Array, extra: Array) -> Array:
        signed = (2 * y - 1) * eta
        return np.asarray(np.minimum(signed, 0) - np.log1p(np.exp(-np.abs(signed))))

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        return [y - expit(eta)]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        return np.asarray(random.random(eta.shape) < expit(eta), float)

    def mean(self, eta: Array) -> Array:
        return expit(eta)

    def linearised(self, y: Array) -> Array:
        return 2 * y - 1


class Poisson(Family):
    name = "poisson"
    link = "log"

    def log_likelihood(self, y: Array, eta: Array, extra: Array) -> Array:
        return y * eta - np.exp(eta) - gammaln(y + 1)

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        return [y - np.exp(eta)]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        return np.asarray(random.poisson(np.minimum(self.mean(eta), _LARGEST_RATE)), float)

    def mean(self, eta: Array) -> Array:
        return np.exp(np.minimum(eta, 300))  # so that its square is still a number

    def linearised(self, y: Array) -> Array:
        return np.log(y + 0.5)


class NegativeBinomial(Poisson):
    name = "negbinomial"
    floors = {"shape": 0.0}

    def log_likelihood(self, y: Array, eta: Array, extra: Array) -> Array:
        shape = extra[0]
        counts, rows = np.unique(y.ravel(), return_inverse=True)
        # Unlike a difference of log-gammas, betaln keeps its digits when the shape is huge.
        ways = -np.log(counts[:, None] + shape) - betaln(shape, counts[:, None] + 1)
        odds = eta - np.log(shape)
        softplus = np.maximum(odds, 0) + np.log1p(np.exp(-np.abs(odds)))
        return np.asarray(ways[rows] + y * odds - (y + shape) * softplus)

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        shape, mean = extra[0], np.exp(eta)
        gap = (y - mean) / (shape + mean)
        return [shape * gap, digamma(y + shape) - digamma(shape) - np.log1p(mean / shape) - gap]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        rate = random.gamma(extra[0], self.mean(eta) / extra[0])
        return np.asarray(random.poisson(np.minimum(rate, _LARGEST_RATE)), float)

    def guess(self, residuals: Array) -> list[float]:
        return [2.0]


FAMILIES: dict[str, Family] = {
    each.name: each for each in (Gaussian(), Student(), Bernoulli(), Poisson(), NegativeBinomial())
}
