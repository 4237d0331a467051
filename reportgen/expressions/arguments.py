"""Matches a call's arguments to a function's parameters, as R does."""

from collections.abc import Sequence
from typing import NamedTuple

from reportgen.diagnostics import nearest
from reportgen.expressions.tree import Call, Node

DOTS = "..."


class Matched(NamedTuple):
    given: dict[str, Node]
    dots: list[Node]


def match_arguments(
    call: Call,
    parameters: Sequence[str],
    required: Sequence[str] = (),
    positional: int | None = None,
) -> Matched:
    """By whole name, then by the start of a name, then by position.

    DOTS among the parameters takes the unnamed arguments that are left. The parameters after it
    match by their whole name only. If `positional` is given, only so many match by position.
    """
    leading = parameters[: parameters.index(DOTS)] if DOTS in parameters else parameters
    usage = f"write {call.function}({', '.join(parameters)})"
    given: dict[str, Node] = {}
    named = [(name, value) for value, name in call.arguments if name is not None]
    for name, value in sorted(named, key=lambda pair: pair[0] not in parameters):
        started = [p for p in leading if name and p.startswith(name) and p not in given]
        fitting = [name] if name in parameters and name != DOTS else started
        if len(fitting) != 1:
            hint = nearest(name, (p for p in parameters if p != DOTS))
            if "did you mean" not in hint:
                hint = f"{usage}; to compare, write == in place of ="
            raise value.error(f"{call.function}() has no argument '{name}'", hint)
        if fitting[0] in given:
            raise value.error(f"'{fitting[0]}' is given twice")
        given[fitting[0]] = value

    unnamed = [value for value, name in call.arguments if name is None]
    free = [parameter for parameter in leading[:positional] if parameter not in given]
    given.update(zip(free, unnamed, strict=False))
    dots = unnamed[len(free) :]
    if dots and DOTS not in parameters:
        hint = f"{usage}, with options by name, and c(1, 2) around a list of values"
        if call.function == "mean":
            hint = "for each row's mean, write rowMeans(cbind(a, b)); give na.rm by name"
        raise dots[0].error(f"{call.function}() has too many arguments", hint)
    for parameter in required:
        if not (dots if parameter == DOTS else parameter in given):
            what = "a value" if parameter == DOTS else f"the argument '{parameter}'"
            raise call.error(f"{call.function}() needs {what}", usage)
    return Matched(given, dots)
