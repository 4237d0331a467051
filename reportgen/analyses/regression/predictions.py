"""Cases to predict for: those that a spec declares, and the sweeps that figures are drawn along."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from reportgen.analyses.regression.design import Design
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.marks import floats
from reportgen.diagnostics import InputError, Source, listed, nearest
from reportgen.expressions.functions.table import builtin_for
from reportgen.expressions.tree import Call, Constant, Node, walk
from reportgen.results.figures import Axis, Band, Line, Panel, Ranges
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Group,
    Interval,
    Level,
    Message,
    Symbol,
    Value,
    Variable,
    number,
)

_MOST_PANELS = 6
_POINTS = 60

Predict = Callable[[Array], tuple[Array, Array, Array]]
"""From rows of a design matrix to the predictions and the two ends of their intervals."""


class Cases(NamedTuple):
    names: list[str]
    inputs: dict[str, list[Any]]  # by column: numbers, or the codes of levels


def declared_cases(design: Design, predict: Mapping[Source, Mapping[Source, Source]]) -> Cases:
    cases = Cases([str(name) for name in predict], {name: [] for name in design.inputs})
    for variable in design.predictors if predict else ():
        _check_predictable(variable.node)
    for name, given in predict.items():
        for column in given:
            if column not in cases.inputs:
                raise column.error(
                    f"'{column}' is no predictor of this model", nearest(column, cases.inputs)
                )
        if lacking := [column for column in cases.inputs if column not in given]:
            raise name.error(
                f"this case gives no value for {listed(lacking)}", "give every predictor's value"
            )
        for column, written in given.items():
            cases.inputs[column].append(input_value(design, column, written))
    return cases


def _check_predictable(variable: Node) -> None:
    """R's predict() works a summary out again from the new cases, but for scale() and poly()."""
    for node in walk(variable):
        if not isinstance(node, Call) or (node is variable and node.function in ("scale", "poly")):
            continue
        by_count = node.function == "cut" and isinstance(node.children[1], Constant)
        if by_count or node.function == "scale" or builtin_for(node).reads == "summary":
            hint = "make it a column under `derive`, and give that column's value"
            raise node.error(
                f"{node.text} depends on all the rows, so `predict` can't use it", hint
            )


def input_value(design: Design, column: str, written: Source) -> float | str:
    if design.dataset.column(column).dtype == "category":
        return design.dataset.level_named(column, written)
    with suppress(ValueError):
        if math.isfinite(value := float(written)):
            return value
    raise written.error(f"'{written}' is not a number", f"{column} is numeric: write it as 1.5")


def predicted_values(
    design: Design, cases: Cases, predict: Predict, stat: str, level: float
) -> Group:
    """`model.predictions.NAME` prints its estimate."""
    values: dict[str, Value] = {}
    rows = zip(*predict(design.matrix_for(cases.inputs)), strict=True) if cases.names else ()
    for name, row in zip(cases.names, rows, strict=True):
        estimate, lower, upper = (number(value, stat) for value in row)
        interval = Interval(lower, upper, level)
        values[name] = Group({"estimate": estimate, "lower": lower, "upper": upper, "ci": interval})
    return Group(values)


def case_columns(cases: Cases) -> tuple[list[Column], list[list[Value]]]:
    """The columns of a table that show the inputs, and each case's cells in them."""
    columns = [
        Column(name, Variable(name), numeric=not isinstance(values[0], str))
        for name, values in cases.inputs.items()
    ]
    cells: list[list[Value]] = [[] for _ in cases.names]
    for name, values in cases.inputs.items():
        for row, value in zip(cells, values, strict=True):
            row.append(Level(name, value) if isinstance(value, str) else number(value, "argument"))
    return columns, cells


def predictions_table(
    cases: Cases, predicted: Group, title: Message, head: Value, level: float
) -> Table:
    columns, inputs = case_columns(cases)
    rows = []
    for given, case in zip(inputs, predicted.items.values(), strict=True):
        assert isinstance(case, Group)
        rows.append(Row((*given, case.items["estimate"], case.items["ci"])))
    return Table(
        title, (*columns, Column("estimate", head), Column("ci", Symbol("ci", level))), tuple(rows)
    )


def typical_case(design: Design) -> dict[str, Any]:
    """Each numeric input at its mean, and each categorical one at its reference level."""
    return {name: span_of(design, name)[0] for name in design.inputs}


def sweep(design: Design, name: str, held: Mapping[str, Any]) -> tuple[Sequence[Any], Array]:
    """Values across one input's range or levels, and the design's rows with the others held."""
    _, values = span_of(design, name)
    cases = {other: [value] * len(values) for other, value in held.items()}
    return values, design.matrix_for(cases | {name: values})


def sweeps(design: Design) -> Iterator[tuple[Axis, tuple[float, ...], Array]]:
    """For each of the first inputs, an axis, positions on it, and the design's rows there.

    None, if a term has no value on new rows, as rank(x).
    """
    with suppress(InputError):
        for name in design.inputs[:_MOST_PANELS]:
            values, matrix = sweep(design, name, typical_case(design))
            if is_discrete(design, name):
                codes = (value if isinstance(value, str) else f"{value:.15g}" for value in values)
                x = Axis(Variable(name), categories=tuple(Level(name, code) for code in codes))
                yield x, floats(range(len(values))), matrix
            else:
                yield Axis(Variable(name)), tuple(values), matrix


def effect_panels(design: Design, predict: Predict, y: Axis) -> Iterator[Panel]:
    for x, along, matrix in sweeps(design):
        estimate, lower, upper = map(floats, predict(matrix))
        if math.inf in upper:  # of a count, far from the data along a collinear predictor
            continue
        if x.categories:
            yield Panel(x, y, (Ranges(along, estimate, lower, upper),))
        else:
            yield Panel(x, y, (Band(along, lower, upper), Line(along, estimate)))


def is_discrete(design: Design, name: str) -> bool:
    column = design.dataset.column(name)[design.sample.kept]
    as_factor = any(each.column == name and each.levels for each in design.predictors)
    if as_factor or column.dtype == "category":
        return True
    return column.head(1000).nunique() <= 2 and column.nunique() <= 2  # the first look is quick


def span_of(design: Design, name: str) -> tuple[Any, list[Any]]:
    """An input's typical value, and the values to draw it at."""
    column = design.dataset.column(name)[design.sample.kept]
    if column.dtype == "category":
        levels = list(column.cat.remove_unused_categories().cat.categories)
        reference = design.dataset.reference(name)
        return reference if reference in levels else levels[0], levels
    if is_discrete(design, name):
        values = np.unique(column).tolist()
        return values[0], values
    return float(column.mean()), np.linspace(column.min(), column.max(), _POINTS).tolist()
