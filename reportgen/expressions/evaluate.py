"""Works an expression out on data, with R's rules for missing values."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase, ascii_uppercase
from typing import Any, TypeAlias, TypeVar

import numpy as np
import pandas as pd

from reportgen.diagnostics import InputError
from reportgen.expressions.arguments import Matched
from reportgen.expressions.functions.table import builtin_for
from reportgen.expressions.inputs import Inputs, single_column
from reportgen.expressions.tree import Call, Constant, Name, Node, walk
from reportgen.expressions.vector import TRUTHS, Mask, Vector

T = TypeVar("T")

Function: TypeAlias = Callable[[Call, "Scope"], "pd.Series[Any]"]
"""Gets its call unevaluated: see arguments.match_arguments, and evaluate() each argument."""

R_CONSTANTS = {
    "T": Vector.of_constant(True),
    "F": Vector.of_constant(False),
    "pi": Vector.of_constant(math.pi),
    "letters": Vector("text", np.arange(26.0), tuple(ascii_lowercase)),
    "LETTERS": Vector("text", np.arange(26.0), tuple(ascii_uppercase)),
}


@dataclass(frozen=True)
class Scope:
    """`column` raises InputError for a name that it doesn't know."""

    column: Callable[[Name], "pd.Series[Any]"]
    functions: Mapping[str, Function] = field(default_factory=dict)


def evaluate(node: Node, scope: Scope) -> "pd.Series[Any]":
    """The values as float64, "boolean", "str" or category, however many they are."""
    evaluation = Evaluation(scope, node)
    return evaluation.series(single_column(evaluation.value(node), node))


def evaluate_column(node: Node, scope: Scope, rows: int) -> "pd.Series[Any]":
    """One value for each row. A single value is repeated."""
    evaluation = Evaluation(scope, node)
    return evaluation.series(for_rows(single_column(evaluation.value(node), node), node, rows))


def select_rows(node: Node, scope: Scope, rows: int) -> Mask:
    """Where a condition is TRUE. A row where it is NA drops out, as in R's subset()."""
    inputs = Inputs(node, Matched({}, []), Evaluation(scope), None)
    inputs.logicals(node)
    if len(inputs.value(node)) != rows:
        raise node.error(
            f"{node.text} doesn't give TRUE or FALSE for each row",
            "compare a column with a value, as in age >= 18",
        )
    selected: Mask = inputs.value(node).data == 1
    return selected


def for_rows(vector: Vector, node: Node, rows: int) -> Vector:
    if len(vector) == rows:
        return vector
    if len(vector) != 1:
        raise node.error(
            f"{node.text} gives {len(vector):,} values for {rows:,} rows",
            "give one value for each row; rep(x, length.out = ...) repeats a pattern",
        )
    return vector.holding(np.repeat(vector.data, rows, axis=0))


class Evaluation:
    """One pass over a tree. A subclass can keep what the pass learns.

    A category of TRUE and FALSE is read as the condition that it was derived from, unless its name
    is the whole expression, `root`.
    """

    def __init__(self, scope: Scope, root: Node | None = None) -> None:
        self.scope = scope
        self.root = root
        self.truths: set[str] = set()
        self.index: pd.Index[Any] | None = None
        self.constants: set[str] = set()

    def series(self, vector: Vector) -> "pd.Series[Any]":
        """With the index of the columns that were read, if it fits."""
        fits = self.index is not None and len(self.index) == len(vector)
        return vector.to_series(self.index if fits else None)

    def value(self, node: Node, wanted: Mask | None = None) -> Vector:
        if isinstance(node, Constant):
            return Vector.of_constant(node.value)
        if isinstance(node, Name):
            return self._named(node)
        if isinstance(node, Call) and node.function in self.scope.functions:
            return Vector.of_series(self.scope.functions[node.function](node, self.scope))
        builtin = builtin_for(node, self.scope.functions)
        inputs = Inputs(node, builtin.match(node), self, wanted if builtin.reads == "row" else None)
        if builtin.reads == "summary":
            return self.remember(node, lambda: builtin.evaluate(inputs))
        return builtin.evaluate(inputs)

    def remember(self, node: Node, compute: Callable[[], T]) -> T:
        return compute()

    def draws(self, node: Node) -> bool:
        """Whether evaluating the node may use up random numbers."""
        functions = self.scope.functions
        return any(isinstance(part, Call) and part.function in functions for part in walk(node))

    def _named(self, node: Name) -> Vector:
        try:
            column = self.scope.column(node)
        except InputError:
            if node.name not in R_CONSTANTS:
                raise
            self.constants.add(node.name)
            return R_CONSTANTS[node.name]
        if self.index is None or len(column) > len(self.index):
            self.index = column.index
        vector = Vector.of_series(column)
        is_truth = vector.kind == "category" and vector.levels and TRUTHS.issuperset(vector.levels)
        if is_truth and node is not self.root:
            self.truths.add(node.name)
            return Vector("logical", vector.looked_up([word == "TRUE" for word in vector.levels]))
        return vector
