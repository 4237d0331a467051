"""An outcome such as log(y + 1) as a chain of steps from a column: its inverse and its Jacobian."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from reportgen.analyses.sample import Array
from reportgen.expressions.evaluate import Scope, evaluate
from reportgen.expressions.tree import Binary, Call, Constant, Name, Node, Unary, call

KNOWN_STEPS = "log, log2, log10, log1p, sqrt, scale, and adding or multiplying by a number"
_BASES = {"log2": 2.0, "log10": 10.0}


class _Step(NamedTuple):
    inner: Node
    inverse: Callable[[Array], Array]
    stretch: Node | None  # 1 / |derivative|; None if that is 1


class OutcomeScale(NamedTuple):
    column: Name
    steps: list[_Step]  # from the outside in

    def restored(self, values: Array) -> Array:
        for step in self.steps:
            values = step.inverse(values)
        return values

    @property
    def log_jacobian(self) -> Node | None:
        """What to add to each row's log density to make it a density of the column."""
        terms: list[Node] = [call("log", step.stretch) for step in self.steps if step.stretch]
        if not terms:
            return None
        first: Node = Unary("-", terms[0])
        return reduce(lambda total, term: Binary("-", total, term), terms[1:], first)


def outcome_scale(node: Node, scope: Scope) -> OutcomeScale | None:
    """None if it isn't made of known steps."""
    steps = []
    while not isinstance(node, Name):
        if (step := _step(node, scope)) is None:
            return None
        steps.append(step)
        node = step.inner
    return OutcomeScale(node, steps)


def _step(node: Node, scope: Scope) -> _Step | None:
    match node:
        case Call(function, (argument,)):
            return _function_step(function, argument.value, scope)
        case Binary("+", inner, Constant(float(c))) | Binary("+", Constant(float(c)), inner):
            return _Step(inner, lambda z: z - c, None)
        case Binary("-", inner, Constant(float(c))):
            return _Step(inner, lambda z: z + c, None)
        case Binary("-", Constant(float(c)), inner):
            return _Step(inner, lambda z: c - z, None)
        case Binary("*", inner, Constant(float(c))) | Binary("*", Constant(float(c)), inner) if c:
            return _Step(inner, lambda z: z / c, Binary("/", Constant(1.0), Constant(c)))
        case Binary("/", inner, Constant(float(c))) if c:
            return _Step(inner, lambda z: z * c, Constant(c))
    return None


def _function_step(function: str, inner: Node, scope: Scope) -> _Step | None:
    match function:
        case "I":
            return _Step(inner, lambda z: z, None)
        case "log":
            return _Step(inner, np.exp, inner)
        case "log1p":
            return _Step(inner, np.expm1, Binary("+", inner, Constant(1.0)))
        case "log2" | "log10":
            base = _BASES[function]
            return _Step(inner, lambda z: base**z, Binary("*", inner, call("log", Constant(base))))
        case "sqrt":
            stretch = Binary("*", Constant(2.0), call("sqrt", inner))
            return _Step(inner, lambda z: np.maximum(z, 0) ** 2, stretch)
        case "scale":
            values = evaluate(inner, scope)
            return _Step(inner, lambda z: z * values.std() + values.mean(), call("sd", inner))
    return None
