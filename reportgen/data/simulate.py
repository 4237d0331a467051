"""Simulated data, and the R code that gives the same."""

import re
from typing import Any, NamedTuple

import pandas as pd

from reportgen.data.code import call
from reportgen.data.random.budget import Budget
from reportgen.data.random.drawing import Drawing
from reportgen.diagnostics import Problems, Source, nearest
from reportgen.expressions.evaluate import R_CONSTANTS, for_rows
from reportgen.expressions.inputs import single_column
from reportgen.expressions.literals import r_name, r_string
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_r
from reportgen.expressions.r_rewrites import exact_in_r
from reportgen.expressions.tree import Name, Node, names_in
from reportgen.spec.data import Simulation

MAX_CELLS = 100_000_000

_NO_VARIABLE_IN_R = re.compile(r"|\.\.\.|\.\.[0-9]+|\.Random\.seed|.*\0.*|.{1001,}", re.DOTALL)


class Simulated(NamedTuple):
    columns: dict[str, "pd.Series[Any]"]  # float64, "boolean", "str" or category
    r_code: str  # leaves the same data in `d`


def simulate(spec: Simulation) -> Simulated:
    names = list(spec.columns)
    if spec.n * len(names) > MAX_CELLS:
        raise names[MAX_CELLS // spec.n].error(
            f"{len(names):,} columns of {spec.n:,} rows are too many; "
            f"the limit is {MAX_CELLS:,} cells"
        )
    run, problems = _Run(spec), Problems()
    failed: set[str] = set()
    for name, expression in spec.columns.items():
        with problems.collect():
            if _NO_VARIABLE_IN_R.fullmatch(name):
                raise name.error("R can't have a variable of this name", "choose another")
            node = parse_expression(expression)
            if failed.isdisjoint(used.name for used in names_in(node)):
                run.add(name, node)
        if name not in run.columns:
            failed.add(name)
        if run.budget.is_overspent:
            break
    problems.raise_errors()
    lines = [f"set.seed({spec.seed})", f"n <- {spec.n}", *run.assignments, f"d <- {_frame(names)}"]
    if hiding := [name for name in names if name in R_CONSTANTS]:
        # Later code means R's own pi or T.
        lines.append(f"rm({', '.join(hiding)})")
    return Simulated(run.columns, "\n".join(lines))


def _frame(names: list[Source]) -> str:
    if all(r_name(name) == name for name in names):
        return call("data.frame", names)
    # data.frame() would mend these names, and cuts I(x) down to x even when told not to.
    return f"list2DF(mget({call('c', map(r_string, names))}))"


class _Run:
    def __init__(self, spec: Simulation) -> None:
        self.budget = Budget(spec.seed)
        self.rows = spec.n
        self.names = list(spec.columns)
        self.columns: dict[str, pd.Series[Any]] = {}
        self.assignments: list[str] = []

    def add(self, name: Source, node: Node) -> None:
        drawing = Drawing(node, self._column, self.budget)
        values = single_column(drawing.value(node), node)
        column = for_rows(values, node, self.rows).to_series()
        code = to_r(exact_in_r(node, drawing), None, assigned=True)
        if len(values) < self.rows:
            code = f"rep({code}, {self.rows if 'n' in self.columns else 'n'})"
        self.assignments.append(f"{r_name(name)} <- {code}")
        self.columns[str(name)] = column

    def _column(self, node: Name) -> "pd.Series[Any]":
        if node.name in self.columns:
            return self.columns[node.name]
        if node.name == "n":
            return pd.Series([float(self.rows)])
        if node.name in self.names:
            raise node.error(
                f"'{node.name}' is used before it is drawn",
                "columns are drawn in order, and each can use only those above it",
            )
        raise node.error(f"no column '{node.name}'", nearest(node.name, [*self.columns, "n"]))
