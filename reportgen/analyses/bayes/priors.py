"""Each parameter's prior: the spec's, or else the default of brms 2.23."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from reportgen.analyses.bayes.sampling.distributions import DISTRIBUTIONS, Prior
from reportgen.analyses.bayes.sampling.families import Family
from reportgen.analyses.regression.design import INTERCEPT, Design
from reportgen.analyses.sample import Array
from reportgen.diagnostics import Source, nearest
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.parser import parse_tree
from reportgen.expressions.tree import Call, Constant, Name, Node, Unary, call

SLOPES = "b"
_MAD_TO_SD = 1.4826
_LEAST_SCALE = 2.5
_ANY_SIGN = ("mean", "location", "meanlog", "lower", "upper")
_LIMIT = 1e100


class Assigned(NamedTuple):
    prior: Prior
    written: Source | None  # None for a default


def assign_priors(
    design: Design, family: Family, y: Array, given: Mapping[Source, Source]
) -> list[Assigned]:
    """For each coefficient, then for each of the family's own parameters."""
    for column in design.columns:
        if column.parts and column.name in (INTERCEPT, *family.floors):
            raise column.parts[0].variable.node.error(
                f"'{column.name}' is also the name of one of this model's parameters",
                "give the column another name with `rename`",
            )
    slopes = [SLOPES] if design.terms else []
    known = list(dict.fromkeys([*slopes, *design.names, *design.terms, *family.floors]))
    for key in given:
        if key not in known:
            raise key.error(f"this model has no parameter '{key}'", nearest(key, known))
        if key == SLOPES and SLOPES in design.terms and len(design.terms) > 1:
            raise key.error(
                "'b' could mean every slope, or the column b",
                "give the column another name with `rename`",
            )
    defaults = _defaults(design, family, y)

    def first_of(*keys: str) -> Assigned:
        written = next((given[Source(key)] for key in keys if key in given), None)
        if written is None:
            return Assigned(defaults.get(keys[0], Prior()), None)
        return Assigned(_parsed(written, family.floors.get(keys[0], -math.inf)), written)

    return [
        *(
            first_of(column.name, column.term, SLOPES) if column.parts else first_of(INTERCEPT)
            for column in design.columns
        ),
        *map(first_of, family.floors),
    ]


def _defaults(design: Design, family: Family, y: Array) -> dict[str, Prior]:
    def rounded(value: float) -> float:  # by R's rule for halves
        rounding = call("round", Constant(float(value)), Constant(1.0))
        return float(evaluate(rounding, design.dataset.scope()).iloc[0]) + 0.0

    location, scale = 0.0, _LEAST_SCALE
    if family.link != "logit":
        z = np.log(np.where(y == 0, 0.1, y)) if family.link == "log" else y
        location = rounded(np.median(z))
        scale = max(scale, rounded(_MAD_TO_SD * np.median(np.abs(z - np.median(z)))))
    own = {
        "sigma": ("student_t", (3.0, 0.0, scale)),
        "nu": ("gamma", (2.0, 0.1)),
        "shape": ("inv_gamma", (0.4, 0.3)),
    }
    defaults = {name: Prior(*own[name], floor) for name, floor in family.floors.items()}
    return defaults | {INTERCEPT: Prior("student_t", (3.0, location, scale))}


def _parsed(written: Source, floor: float) -> Prior:
    node = parse_tree(written)
    if not isinstance(node, Call | Name):
        raise node.error("this is no distribution", 'write a prior as in "normal(0, 1)"')
    name, given = (node.function, node.arguments) if isinstance(node, Call) else (node.name, ())
    if name not in DISTRIBUTIONS:
        raise node.error(f"unknown distribution '{name}'", nearest(name, DISTRIBUTIONS))
    wanted = DISTRIBUTIONS[name].arguments
    usage = f'write "{name}({", ".join(wanted)})", with a number for each'
    if len(given) != len(wanted) or any(argument.name for argument in given):
        raise node.error(f"{name} takes {len(wanted)} numbers, without names", usage)
    prior = Prior(name, tuple(_number(argument.value, usage) for argument in given), floor)
    for meaning, value, argument in zip(wanted, prior.arguments, given, strict=True):
        if meaning not in _ANY_SIGN and value < 1 / _LIMIT:
            raise argument.value.error(f"the {meaning} of {name} must be positive", usage)
    if prior.flat and math.isfinite(floor):
        raise node.error("only a coefficient can have a flat prior", "leave it at its default")
    if prior.support[0] >= prior.support[1]:
        least = f", and above {floor:g}" if math.isfinite(floor) else ""
        raise node.error("this prior allows no value", f"upper must be above lower{least}")
    return prior


def _number(node: Node, usage: str) -> float:
    if isinstance(node, Unary) and node.operator in "+-":
        return _number(node.operand, usage) * (-1 if node.operator == "-" else 1) + 0.0
    if isinstance(node, Constant) and isinstance(node.value, float) and node.value < _LIMIT:
        return node.value
    raise node.error(f"'{node.text}' is not a plain number", usage)
