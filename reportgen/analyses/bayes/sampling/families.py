"""Likelihoods, in the parameters of brms.

`y` is a column, and `eta` has a row for each observation and a column for each draw.
`extra` has a row of draws for each of the family's own parameters.

A log-likelihood is a kernel plus a constant. The kernel is needed for every observation in every
draw, so it works in place. The constant has the slow special functions, and observations share it.
"""

import math
from abc import ABC, abstractmethod

import numpy as np
from scipy.special import betaln, digamma, gammaln

from reportgen.analyses.sample import Array

_LARGEST_RATE = 1e18  # NumPy draws no count above this
_LARGEST_ETA = 300  # so that the square of its exponential is still a number


class Family(ABC):
    name: str
    link = "identity"
    floors: dict[str, float] = {}  # its own parameters, each with its lower bound

    @abstractmethod
    def kernel(self, y: Array, eta: Array, extra: Array) -> Array:
        """The terms of the log-likelihood that depend on eta."""

    @abstractmethod
    def constant(self, y: Array, extra: Array) -> Array:
        """The other terms, by outcome and draw."""

    def stand_ins(self, y: Array) -> Array:
        """For each outcome, one with the same constant. As few as possible are distinct."""
        return np.zeros_like(y)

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

    def kernel(self, y: Array, eta: Array, extra: Array) -> Array:
        result = y - eta
        result *= result
        result *= -0.5 / extra[0] ** 2
        return result

    def constant(self, y: Array, extra: Array) -> Array:
        return -np.log(extra * math.sqrt(2 * math.pi))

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

    def kernel(self, y: Array, eta: Array, extra: Array) -> Array:
        sigma, nu = extra
        result = y - eta
        result *= result
        result *= 1 / (nu * sigma**2)
        np.log1p(result, out=result)
        result *= -(nu + 1) / 2
        return result

    def constant(self, y: Array, extra: Array) -> Array:
        sigma, nu = extra
        return np.atleast_2d(-betaln(nu / 2, 0.5) - np.log(sigma * np.sqrt(nu)))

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

    def kernel(self, y: Array, eta: Array, extra: Array) -> Array:
        result = _softplus((1 - 2 * y) * eta)
        return np.negative(result, out=result)

    def constant(self, y: Array, extra: Array) -> Array:
        return np.zeros((len(y), 1))

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        return [y - self.mean(eta)]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        return np.asarray(random.random(eta.shape) < self.mean(eta), float)

    def mean(self, eta: Array) -> Array:
        # Faster than SciPy's expit, which has no vector instructions.
        odds: Array = np.minimum(eta, _LARGEST_ETA)
        np.exp(odds, out=odds)
        odds /= odds + 1
        return odds

    def linearised(self, y: Array) -> Array:
        return 2 * y - 1


class Poisson(Family):
    name = "poisson"
    link = "log"

    def kernel(self, y: Array, eta: Array, extra: Array) -> Array:
        result = y * eta
        result -= np.exp(eta)
        return result

    def constant(self, y: Array, extra: Array) -> Array:
        return np.asarray(-gammaln(y + 1))

    def stand_ins(self, y: Array) -> Array:
        return y

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        return [y - np.exp(eta)]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        return np.asarray(random.poisson(np.minimum(self.mean(eta), _LARGEST_RATE)), float)

    def mean(self, eta: Array) -> Array:
        return np.exp(np.minimum(eta, _LARGEST_ETA))

    def linearised(self, y: Array) -> Array:
        return np.log(y + 0.5)


class NegativeBinomial(Poisson):
    name = "negbinomial"
    floors = {"shape": 0.0}

    def kernel(self, y: Array, eta: Array, extra: Array) -> Array:
        """y log p + shape log(1 − p), where p has the odds mean / shape."""
        result: Array = eta - np.log(extra[0])
        softplus = _softplus(result)
        result -= softplus
        result *= y
        softplus *= extra[0]
        result -= softplus
        return result

    def constant(self, y: Array, extra: Array) -> Array:
        # Unlike a difference of log-gammas, betaln keeps its digits when the shape is huge.
        return np.asarray(-np.log(y + extra) - betaln(extra, y + 1))

    def derivatives(self, y: Array, eta: Array, extra: Array) -> list[Array]:
        shape, mean = extra[0], np.exp(eta)
        gap = (y - mean) / (shape + mean)
        return [shape * gap, digamma(y + shape) - digamma(shape) - np.log1p(mean / shape) - gap]

    def simulate(self, eta: Array, extra: Array, random: np.random.Generator) -> Array:
        rate = random.gamma(extra[0], self.mean(eta) / extra[0])
        return np.asarray(random.poisson(np.minimum(rate, _LARGEST_RATE)), float)

    def guess(self, residuals: Array) -> list[float]:
        return [2.0]


def _softplus(x: Array) -> Array:
    """log(1 + exp(x)), several times faster than logaddexp. For a large x it is x."""
    result = np.minimum(x, _LARGEST_ETA)
    np.exp(result, out=result)
    np.log1p(result, out=result)
    return np.maximum(result, x, out=result)


FAMILIES: dict[str, Family] = {
    each.name: each for each in (Gaussian(), Student(), Bernoulli(), Poisson(), NegativeBinomial())
}
