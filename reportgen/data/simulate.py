"""Simulated data, and the R code that gives the same."""

import re
from functools import lru_cache
from typing import Any

import pandas as pd

from reportgen.data.code import call
from reportgen.data.random.drawing import Budget, Drawing
from reportgen.diagnostics import Problems, Source, nearest
from reportgen.expressions.evaluate import for_rows
from reportgen.expressions.inputs import single_column
from reportgen.expressions.literals import r_name, r_string
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_r
from reportgen.expressions.r_code import exact_in_r
from reportgen.expressions.tree import Name, Node, names_in
from reportgen.spec.data import Simulation

MAX_CELLS = 100_000_000

_R_CONSTANTS = ("T", "F", "pi", "letters", "LETTERS")
_NO_VARIABLE_IN_R = re.compile(r"|\.\.\.|\.\.[0-9]+|\.Random\.seed|.*\0.*|.{1001,}", re.DOTALL)


def simulate(spec: Simulation) -> pd.DataFrame:
    """Columns of float64, "boolean", "str" or category."""
    return pd.DataFrame(_run(spec.seed, spec.n, *spec.columns.items()).columns)


def simulation_code(spec: Simulation) -> str:
    """R code that leaves the same data in `d`."""
    names = list(spec.columns)
    assignments = _run(spec.seed, spec.n, *spec.columns.items()).assignments
    lines = [f"set.seed({spec.seed})", f"n <- {spec.n}", *assignments, f"d <- {_frame(names)}"]
    if hiding := [name for name in names if name in _R_CONSTANTS]:
        # Later code means R's own pi or T.
        lines.append(f"rm({', '.join(hiding)})")
    return "\n".join(lines)


def _frame(names: list[Source]) -> str:
    if all(r_name(name) == name for name in names):
        return call("data.frame", names)
    # data.frame() would mend these names, and cuts I(x) down to x even when told not to.
    return f"list2DF(mget({call('c', map(r_string, names))}))"


class _Run:
    def __init__(self, seed: int, rows: int, names: list[Source]) -> None:
        self.budget = Budget(seed)
        self.rows = rows
        self.names = names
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


# The code depends on the values drawn, and a build asks for it right after the data.
@lru_cache(maxsize=1)
def _run(seed: int, rows: int, *columns: tuple[Source, Source]) -> _Run:
    if rows * len(columns) > MAX_CELLS:
        raise columns[MAX_CELLS // rows][0].error(
            f"{len(columns):,} columns of {rows:,} rows are too many; "
            f"the limit is {MAX_CELLS:,} cells"
        )
    run, problems = _Run(seed, rows, [name for name, _ in columns]), Problems()
    failed: set[str] = set()
    for name, expression in columns:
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
    return run
