"""Prior distributions, with Stan's names and arguments. Log densities leave constants out."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from reportgen.analyses.sample import Array


class Distribution(NamedTuple):
    arguments: tuple[str, ...]
    log_density: Callable[..., Array]  # of x, then the arguments
    derivative: Callable[..., Array]
    centre: Callable[..., float]  # a typical value, to start a search from
    lower: float = -math.inf


def _student(x: Array, df: float, location: float, scale: float) -> Array:
    return -(df + 1) / 2 * np.log1p(((x - location) / scale) ** 2 / df)


def _student_derivative(x: Array, df: float, location: float, scale: float) -> Array:
    return -(df + 1) * (x - location) / (df * scale**2 + (x - location) ** 2)


def _level(x: Array, *_: float) -> Array:
    return np.zeros_like(x)


DISTRIBUTIONS = {
    "flat": Distribution((), _level, _level, lambda: math.nan),
    "normal": Distribution(
        ("mean", "sd"),
        lambda x, m, s: -(((x - m) / s) ** 2) / 2,
        lambda x, m, s: (m - x) / s**2,
        lambda m, _: m,
    ),
    "student_t": Distribution(
        ("df", "location", "scale"), _student, _student_derivative, lambda _df, m, _s: m
    ),
    "cauchy": Distribution(
        ("location", "scale"),
        lambda x, m, s: _student(x, 1, m, s),
        lambda x, m, s: _student_derivative(x, 1, m, s),
        lambda m, _: m,
    ),
    "logistic": Distribution(
        ("location", "scale"),
        lambda x, m, s: -2 * np.logaddexp((x - m) / (2 * s), (m - x) / (2 * s)),
        lambda x, m, s: -np.tanh((x - m) / (2 * s)) / s,
        lambda m, _: m,
    ),
    "uniform": Distribution(("lower", "upper"), _level, _level, lambda a, b: (a + b) / 2),
    "exponential": Distribution(
        ("rate",), lambda x, r: -r * x, lambda x, r: np.full_like(x, -r), lambda r: 1 / r, 0
    ),
    "gamma": Distribution(
        ("shape", "rate"),
        lambda x, a, r: (a - 1) * np.log(x) - r * x,
        lambda x, a, r: (a - 1) / x - r,
        lambda a, r: a / r,
        0,
    ),
    "inv_gamma": Distribution(
        ("shape", "scale"),
        lambda x, a, s: -(a + 1) * np.log(x) - s / x,
        lambda x, a, s: (s / x - a - 1) / x,
        lambda a, s: s / a,
        0,
    ),
    "lognormal": Distribution(
        ("meanlog", "sdlog"),
        lambda x, m, s: -np.log(x) - ((np.log(x) - m) / s) ** 2 / 2,
        lambda x, m, s: -(1 + (np.log(x) - m) / s**2) / x,
        lambda m, _: math.exp(min(m, 700)),
        0,
    ),
}


class Prior(NamedTuple):
    name: str = "flat"
    arguments: tuple[float, ...] = ()
    floor: float = -math.inf  # the parameter's own bound, at which the distribution is cut off

    def __str__(self) -> str:
        return f"{self.name}({', '.join(f'{each:.15g}' for each in self.arguments)})"

    @property
    def flat(self) -> bool:
        return self.name == "flat"

    @property
    def support(self) -> tuple[float, float]:
        if self.name == "uniform":
            return max(self.floor, self.arguments[0]), self.arguments[1]
        return max(self.floor, DISTRIBUTIONS[self.name].lower), math.inf

    @property
    def is_cut(self) -> bool:
        return self.floor > self._replace(floor=-math.inf).support[0]

    @property
    def centre(self) -> float:
        return DISTRIBUTIONS[self.name].centre(*self.arguments)

    @property
    def has_variance(self) -> bool:
        if self.name in ("student_t", "inv_gamma"):
            return self.arguments[0] > 2
        return self.name not in ("flat", "cauchy")

    def log_density(self, x: Array) -> Array:
        return DISTRIBUTIONS[self.name].log_density(x, *self.arguments)

    def derivative(self, x: Array) -> Array:
        return DISTRIBUTIONS[self.name].derivative(x, *self.arguments)
