"""R's random functions for expressions. Each reads its arguments in the order that R does."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from reportgen.data.random import sampling
from reportgen.data.random.binomial import MAX_TRIALS, binomial
from reportgen.data.random.budget import Budget
from reportgen.data.random.continuous import exponential, normal
from reportgen.data.random.poisson import MAX_MEAN, poisson
from reportgen.data.random.stream import Floats, Integers
from reportgen.expressions.arguments import Matched, match_arguments
from reportgen.expressions.inputs import MAX_VECTOR_LENGTH, Inputs
from reportgen.expressions.literals import level_code
from reportgen.expressions.tree import Call, Constant, Name
from reportgen.expressions.vector import Mask, Vector

MAX_POPULATION = 10**15


def count_in(inputs: Inputs, argument: str, most: int = MAX_VECTOR_LENGTH) -> int:
    """R drops a count's fraction, so that n / 2 serves for an odd n."""
    node = inputs.given[argument]
    if isinstance(node, Name) and len(inputs.value(node)) > 1:
        raise node.error(
            f"'{argument}' must be one number, but {node.text} is a column",
            f"for the number of rows, write length({node.text})",
        )
    number = inputs.number(argument)
    if not 0 <= number <= most:
        raise node.error(f"'{argument}' must be from 0 to {most:,}, not {level_code(number)}")
    return int(number)


def _count(inputs: Inputs, budget: Budget) -> int:
    length = len(inputs.value("n"))
    count = count_in(inputs, "n") if length == 1 else length
    budget.spend(inputs.node, draws=count)
    return count


def _require(inputs: Inputs, name: str, values: Floats, valid: Mask, rule: str, hint: str) -> None:
    if not valid.all():
        first = int(valid.argmin())
        found = "NA" if np.isnan(values[first]) else level_code(values[first])
        where = f" at position {first + 1:,}" if len(values) > 1 else ""
        raise inputs.given[name].error(f"'{name}' must be {rule}, but is {found}{where}", hint)


def _parameter(
    inputs: Inputs,
    name: str,
    count: int,
    rule: str = "",
    holds: Callable[[Floats], Mask] | None = None,
    hint: str = "",
) -> Floats:
    """The argument, recycled or cut to `count` values."""
    values = inputs.numbers(name)[:count]
    if count and not len(values):
        raise inputs.given[name].error(f"'{name}' has no values")
    missing = "draw from complete columns, and make values missing in a later one"
    _require(inputs, name, values, ~np.isnan(values), "a number", missing)
    _require(inputs, name, values, np.isfinite(values), "finite", "")
    if holds:
        _require(inputs, name, values, holds(values), rule, hint)
    return values if len(values) == count else np.tile(values, -(-count // len(values)))[:count]


def _spread(draw: Callable[[int], Floats], start: Floats, width: Floats) -> Floats:
    """start + width × a draw. A width of 0 consumes no number."""
    varies = width != 0
    if varies.all():
        return start + width * draw(len(width))
    values = start.copy()
    values[varies] += width[varies] * draw(int(varies.sum()))
    return values


def _finite(inputs: Inputs, values: Floats, hint: str = "") -> Vector:
    if not np.isfinite(values).all():
        raise inputs.node.error(f"{inputs.node.text} gives numbers too large to hold", hint)
    return Vector("number", values)


def _normal(inputs: Inputs, budget: Budget, mean: str, sd: str) -> Floats:
    count = _count(inputs, budget)
    means = _parameter(inputs, mean, count)
    sds = _parameter(inputs, sd, count, "0 or more", lambda sds: sds >= 0)
    return _spread(lambda count: normal(budget.stream, count), means, sds)


def _rnorm(inputs: Inputs, budget: Budget) -> Vector:
    return _finite(inputs, _normal(inputs, budget, "mean", "sd"))


def _rlnorm(inputs: Inputs, budget: Budget) -> Vector:
    values = np.exp(_normal(inputs, budget, "meanlog", "sdlog"))
    return _finite(inputs, values, "'meanlog' and 'sdlog' are on the scale of the logarithm")


def _runif(inputs: Inputs, budget: Budget) -> Vector:
    count = _count(inputs, budget)
    low = _parameter(inputs, "min", count)
    high = _parameter(inputs, "max", count)
    if (high < low).any():
        raise inputs.node.error("'max' is below 'min'", "write runif(n, min, max)")
    return _finite(inputs, _spread(budget.stream.take, low, high - low))


def _rexp(inputs: Inputs, budget: Budget) -> Vector:
    count = _count(inputs, budget)
    rates = _parameter(inputs, "rate", count, "above 0", lambda rates: rates > 0)
    return _finite(inputs, 1 / rates * exponential(budget.stream, count))


def _rbinom(inputs: Inputs, budget: Budget) -> Vector:
    count = _count(inputs, budget)
    sizes = _parameter(
        inputs,
        "size",
        count,
        f"a whole number from 0 to {MAX_TRIALS:,}",
        lambda sizes: (sizes >= 0) & (sizes <= MAX_TRIALS) & (sizes == np.floor(sizes)),
        "write rbinom(n, size, prob), with a size of 1 for a yes or no",
    )
    chances = _parameter(
        inputs,
        "prob",
        count,
        "from 0 to 1",
        lambda chances: (chances >= 0) & (chances <= 1),
        "plogis() turns log odds into a probability",
    )
    return Vector("number", binomial(budget.stream, sizes, chances))


def _rpois(inputs: Inputs, budget: Budget) -> Vector:
    means = _parameter(
        inputs,
        "lambda",
        _count(inputs, budget),
        f"from 0 to {MAX_MEAN:,}",
        lambda means: (means >= 0) & (means <= MAX_MEAN),
        "exp() turns a linear predictor into a mean",
    )
    return Vector("number", poisson(budget.stream, means))


def _sample(inputs: Inputs, budget: Budget) -> Vector:
    items = inputs.value("x")
    if items.kind == "number" and len(items) == 1 and items.data[0] >= 1:
        return _sample_int(inputs, budget, "x")
    return items.holding(items.data[_picks(inputs, budget, len(items))])


def _sample_int(inputs: Inputs, budget: Budget, argument: str = "n") -> Vector:
    return Vector.of_numbers(_picks(inputs, budget, inputs.whole(argument, 1, MAX_POPULATION)) + 1)


def _picks(inputs: Inputs, budget: Budget, population: int) -> Integers:
    count = count_in(inputs, "size") if "size" in inputs.given else population
    inputs.check_length(count)
    budget.spend(inputs.node, draws=count)
    replace = inputs.flag("replace")
    weights = _weights(inputs, population) if "prob" in inputs.given else None
    available = population if weights is None else int(np.count_nonzero(weights))
    if count and not available:
        raise inputs.node.error("there is nothing to sample from")
    if count > available and not replace:
        raise inputs.node.error(
            f"{count:,} values can't be drawn from {available:,} without replacement",
            "add replace = TRUE",
        )
    if weights is None:
        uniform = sampling.with_replacement if replace else sampling.without_replacement
        return uniform(budget.stream, population, count)
    if replace:
        return sampling.weighted_with_replacement(budget.stream, weights, count)
    budget.spend(inputs.node, steps=count * population)
    return sampling.weighted_without_replacement(budget.stream, weights, count)


def _weights(inputs: Inputs, population: int) -> Floats:
    weights, node = inputs.numbers("prob"), inputs.given["prob"]
    if len(weights) != population:
        raise node.error(
            f"'prob' has {len(weights):,} weights for {population:,} values",
            "for a chance that differs from row to row, use rbinom()",
        )
    _require(inputs, "prob", weights, weights >= 0, "0 or more", "")
    if not 0 < weights.sum() < np.inf:
        raise node.error("the weights in 'prob' must have a finite sum above 0")
    return weights


class Sampler(NamedTuple):
    draw: Callable[[Inputs, Budget], Vector]
    required: tuple[str, ...]
    defaults: dict[str, float | None]

    def match(self, call: Call) -> Matched:
        given, dots = match_arguments(call, [*self.required, *self.defaults], self.required)
        for name, default in self.defaults.items():
            if name not in given and default is not None:
                given[name] = Constant(default)
        return Matched(given, dots)


SAMPLERS = {
    "rnorm": Sampler(_rnorm, ("n",), {"mean": 0, "sd": 1}),
    "rlnorm": Sampler(_rlnorm, ("n",), {"meanlog": 0, "sdlog": 1}),
    "runif": Sampler(_runif, ("n",), {"min": 0, "max": 1}),
    "rexp": Sampler(_rexp, ("n",), {"rate": 1}),
    "rbinom": Sampler(_rbinom, ("n", "size", "prob"), {}),
    "rpois": Sampler(_rpois, ("n", "lambda"), {}),
    "sample": Sampler(_sample, ("x",), {"size": None, "replace": False, "prob": None}),
    "sample.int": Sampler(_sample_int, ("n",), {"size": None, "replace": False, "prob": None}),
}
