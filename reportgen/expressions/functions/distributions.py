"""Densities (d), probabilities (p) and quantiles (q), in R's parameters."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

import numpy as np

from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.spelling import PRODUCT, SUM, Snippet, Spelling, applied, widest
from reportgen.expressions.tree import Constant
from reportgen.expressions.vector import Floats, Vector

_HINT = "check its arguments: a probability lies between 0 and 1, and an SD, a rate or df above 0"


class _Derived(NamedTuple):
    """A SciPy parameter that is worked out from R's."""

    python: str
    compute: Callable[..., Floats]
    uses: tuple[str, ...]


class _Family(NamedTuple):
    """R's parameters, SciPy's name, and SciPy's parameters in terms of R's."""

    signature: str
    scipy: str
    parameters: dict[str, str | _Derived]
    is_discrete: bool = False

    @property
    def names(self) -> list[str]:
        return [part.partition(" ")[0] for part in self.signature.split(", ")]


_BY_RATE = _Derived("1 / {}", np.reciprocal, ("rate",))
_FAMILIES = {
    "norm": _Family("mean = 0, sd = 1", "norm", {"loc": "mean", "scale": "sd"}),
    "logis": _Family("location = 0, scale = 1", "logistic", {"loc": "location", "scale": "scale"}),
    "cauchy": _Family("location = 0, scale = 1", "cauchy", {"loc": "location", "scale": "scale"}),
    "t": _Family("df", "t", {"df": "df"}),
    "chisq": _Family("df", "chi2", {"df": "df"}),
    "f": _Family("df1, df2", "f", {"dfn": "df1", "dfd": "df2"}),
    "beta": _Family("shape1, shape2", "beta", {"a": "shape1", "b": "shape2"}),
    "gamma": _Family("shape, rate = 1", "gamma", {"a": "shape", "scale": _BY_RATE}),
    "weibull": _Family("shape, scale = 1", "weibull_min", {"c": "shape", "scale": "scale"}),
    "exp": _Family("rate = 1", "expon", {"scale": _BY_RATE}),
    "unif": _Family(
        "min = 0, max = 1",
        "uniform",
        {"loc": "min", "scale": _Derived("{} - {}", np.subtract, ("max", "min"))},
    ),
    "lnorm": _Family(
        "meanlog = 0, sdlog = 1",
        "lognorm",
        {"s": "sdlog", "scale": _Derived("np.exp({})", np.exp, ("meanlog",))},
    ),
    "binom": _Family("size, prob", "binom", {"n": "size", "p": "prob"}, is_discrete=True),
    "pois": _Family("lambda", "poisson", {"mu": "lambda"}, is_discrete=True),
}

# Simulations use these most, and scipy.stats takes longer to import than a build may.
_STANDARD: dict[tuple[str, str], Callable[[Floats], Floats]] = {
    ("logistic", "cdf"): lambda z: 1 / (1 + np.exp(-z)),
    ("logistic", "ppf"): lambda p: np.log(p / (1 - p)),
    ("norm", "cdf"): lambda z: import_module("scipy.special").ndtr(z),
    ("norm", "ppf"): lambda p: import_module("scipy.special").ndtri(p),
}
_SPECIAL = {("logistic", "cdf"): "special.expit", ("logistic", "ppf"): "special.logit"}
_DEFAULT = {"loc": 0, "scale": 1}


def _function(prefix: str, family: _Family) -> Builtin:
    first = {"d": "x", "p": "q", "q": "p"}[prefix]

    def method(inputs: Inputs) -> str:
        if prefix == "d":
            return ("log" if inputs.flag("log") else "") + ("pmf" if family.is_discrete else "pdf")
        lower, upper = ("cdf", "sf") if prefix == "p" else ("ppf", "isf")
        return lower if inputs.flag("lower.tail") else upper

    def evaluate(inputs: Inputs) -> Vector:
        def compute(x: Floats, *values: Floats) -> Floats:
            given = dict(zip(family.names, values, strict=True))
            parameters = {
                name: given[rule]
                if isinstance(rule, str)
                else rule.compute(*(given[used] for used in rule.uses))
                for name, rule in family.parameters.items()
            }
            return _computed(family, method(inputs), x, parameters)

        return inputs.calculated(compute, [first, *family.names], _HINT)

    def spell(call: Spelling) -> Snippet:
        code = _spelled(call, family, method(call.inputs), call.operand(first))
        if prefix == "q" and family.is_discrete and (call.result.data == 0).any():
            return applied("np.maximum", code, Snippet("0"))
        return code

    option = "log = FALSE" if prefix == "d" else "lower.tail = TRUE"
    return Builtin(f"{first}, {family.signature}; {option}", evaluate, spell)


def _computed(family: _Family, method: str, x: Floats, parameters: dict[str, Floats]) -> Floats:
    if standard := _STANDARD.get((family.scipy, method)):
        location, scale = (
            parameters["loc"],
            np.where(parameters["scale"] > 0, parameters["scale"], np.nan),
        )
        return (
            standard((x - location) / scale) if method == "cdf" else location + scale * standard(x)
        )
    distribution = getattr(import_module("scipy.stats"), family.scipy)
    result: Floats = getattr(distribution, method)(x, **parameters)
    # SciPy puts the lowest quantile of a count one below its support.
    return np.maximum(result, 0) if family.is_discrete and method in ("ppf", "isf") else result


def _spelled(call: Spelling, family: _Family, method: str, x: Snippet) -> Snippet:
    options = []
    for name, rule in family.parameters.items():
        if isinstance(rule, _Derived):
            binding = PRODUCT + 1 if "/" in rule.python else SUM + 1 if "-" in rule.python else 0
            operands = (call.operand(used).within(binding) for used in rule.uses)
            options.append(f"{name}={rule.python.format(*operands)}")
        elif call.inputs.given[rule] != Constant(_DEFAULT.get(name, np.nan)):
            options.append(f"{name}={call.operand(rule)}")
    if not options and (special := _SPECIAL.get((family.scipy, method))):
        return applied(special, x)
    is_scalar = widest([x, *map(call.operand, family.names)]) == "scalar"
    text = f"stats.{family.scipy}.{method}({', '.join([x.text, *options])})"
    return Snippet(text, "scalar" if is_scalar else "array")


FUNCTIONS = {
    prefix + name: _function(prefix, family)
    for name, family in _FAMILIES.items()
    for prefix in "dpq"
}
