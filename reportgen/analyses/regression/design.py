"""The design matrix, with the columns, order and names of R's model.matrix()."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import prod
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from reportgen.analyses.regression.variables import ModelVariable
from reportgen.analyses.sample import Array, Mask, Sample, complete_rows
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source
from reportgen.expressions.evaluate import Scope
from reportgen.expressions.formula import Formula, Term, parse_formula
from reportgen.expressions.tree import Node, names_in
from reportgen.results.values import Value, message, series

MAX_COLUMNS = 500
MAX_CELLS = 200_000_000
INTERCEPT = "Intercept"

Contrasts: TypeAlias = Literal["treatment", "sum"]


@dataclass(frozen=True)
class Part:
    """One variable's share in a column."""

    variable: ModelVariable
    index: int = 0  # of the level, or of the degree in a poly()
    coding: Literal["number", "treatment", "sum", "full"] = "number"

    @property
    def name(self) -> str:
        numbered = self.coding == "sum" or len(self.variable.series) > 1
        level = self.variable.levels[self.index] if self.variable.levels else ""
        return self.variable.name + (str(self.index + 1) if numbered else level)

    @property
    def label(self) -> Value:
        if self.coding == "number":
            return self.variable.label(self.index + 1)
        level = self.variable.level(self.variable.levels[self.index])
        return message("regression.term.level", name=self.variable.label(), level=level)

    def of(self, numbers: list[Array]) -> Array:
        if self.coding == "number":
            return numbers[self.index]
        is_last = numbers[0] == len(self.variable.levels) - 1
        column: Array = (numbers[0] == self.index) - 1.0 * (is_last & (self.coding == "sum"))
        return column


class DesignColumn(NamedTuple):
    term: str  # as R names it
    parts: tuple[Part, ...]  # none for the intercept

    @property
    def name(self) -> str:
        return ":".join(part.name for part in self.parts) or INTERCEPT

    @property
    def label(self) -> Value:
        return _joined([part.label for part in self.parts])


@dataclass(frozen=True, eq=False)
class Design:
    """Everything here is for the complete rows alone."""

    formula: Formula
    dataset: Dataset
    sample: Sample
    outcome: ModelVariable
    variables: dict[Node, ModelVariable]  # the predictors, and the `extra` ones
    columns: list[DesignColumn]
    contrasts: Contrasts

    @cached_property
    def matrix(self) -> Array:
        numbers = {variable: variable.numbers for variable in self.predictors}
        return self._matrix(numbers, self.sample.n)

    @property
    def predictors(self) -> list[ModelVariable]:
        return [self.variables[node] for node in self.formula.variables]

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @cached_property
    def terms(self) -> dict[str, list[int]]:
        """The positions of each term's columns. The intercept is no term."""
        terms: dict[str, list[int]] = {}
        for position, column in enumerate(self.columns):
            if column.parts:
                terms.setdefault(column.term, []).append(position)
        return terms

    def term_label(self, term: str) -> Value:
        parts = self.columns[self.terms[term][0]].parts
        return _joined([part.variable.label() for part in parts])

    @property
    def droppable(self) -> dict[str, list[int]]:
        """The terms that no interaction contains, as in R's drop1()."""
        sets = [set(term) for term in self.formula.terms]
        pairs = zip(self.terms.items(), sets, strict=True)
        return dict(term for term, own in pairs if not any(own < other for other in sets))

    def with_terms(self, terms: tuple[Term, ...], intercept: bool) -> "Design":
        """Other terms on the same rows and variables, as those of a random effect."""
        formula = replace(self.formula, terms=terms, intercept=intercept)
        columns = _columns(formula, self.variables, self.contrasts, self.sample.n)
        return replace(self, formula=formula, columns=columns)

    @property
    def data_columns(self) -> list[str]:
        """All that a listing has to prepare."""
        return self._columns_in([self.outcome.node, *self.variables])

    @property
    def inputs(self) -> list[str]:
        """The data's columns that a prediction needs."""
        return self._columns_in(self.formula.variables)

    def numeric_outcome(self) -> Array:
        if self.outcome.levels or len(self.outcome.series) > 1:
            hint = "this model needs numbers: see `recode`, or `type: numeric` under `variables`"
            raise self.outcome.node.error(f"the outcome {self.outcome.name} is not numeric", hint)
        return self.outcome.numbers[0]

    def matrix_for(self, cases: Mapping[str, Sequence[float] | Sequence[str] | Array]) -> Array:
        """The rows for new cases, given by the values of each of `inputs`."""
        new = {
            name: pd.Series(values, dtype=self.dataset.column(name).dtype)
            for name, values in cases.items()
        }
        scope = Scope(lambda name: new[str(self.dataset.column(name.name, name.place).name)])
        rows = max(map(len, new.values()), default=1)
        return self._matrix({each: each.numbers_on(scope, rows) for each in self.predictors}, rows)

    def _matrix(self, numbers: Mapping[ModelVariable, list[Array]], rows: int) -> Array:
        matrix = np.ones((rows, len(self.columns)), order="F")
        for position, column in enumerate(self.columns):
            for part in column.parts:
                matrix[:, position] *= part.of(numbers[part.variable])
        return matrix

    def _columns_in(self, nodes: Iterable[Node]) -> list[str]:
        constants = {"pi", "T", "F"} - set(self.dataset.columns)
        names = (name for node in nodes for name in names_in(node) if name.name not in constants)
        return list(dict.fromkeys(str(self.dataset.column(n.name, n.place).name) for n in names))


def build_design(
    formula: Source | Formula,
    dataset: Dataset,
    *,
    contrasts: Contrasts = "treatment",
    extra: Iterable[Node] = (),
    within: Mask | None = None,
) -> Design:
    """`extra` variables, such as an exposure, must be present too. `within` limits the rows.

    A kind that takes random effects passes the parsed formula, with their variables in `extra`.
    """
    if isinstance(formula, Source):
        formula = parse_formula(formula, dataset.columns)
        if formula.random:
            raise formula.random[0].node.error(
                "this model takes no random effects", "use `kind: mixed`"
            )
    if formula.outcome is None:
        raise formula.source.error("this formula has no outcome", "write outcome ~ predictors")
    outcome = ModelVariable.of(formula.outcome, dataset)
    nodes = dict.fromkeys([*formula.variables, *extra])
    whole = {node: ModelVariable.of(node, dataset) for node in nodes}
    every = [series for each in (outcome, *whole.values()) for series in each.series]
    if within is not None:
        every.append(pd.Series(np.where(within, 0, np.nan)))
    sample = complete_rows(every, formula.source.place())
    variables = {
        node: each.restricted(sample.kept, each.column and dataset.reference(each.column))
        for node, each in whole.items()
    }
    for node in formula.variables:
        if np.ptp(variables[node].numbers[0]) == 0:
            message = f"{variables[node].name} has the same value in all {sample.n:,} rows used"
            raise node.error(
                message, "a constant can't predict anything: take it out of the formula"
            )
    columns = _columns(formula, variables, contrasts, sample.n)
    return Design(
        formula, dataset, sample, outcome.restricted(sample.kept), variables, columns, contrasts
    )


def _columns(
    formula: Formula, variables: dict[Node, ModelVariable], contrasts: Contrasts, rows: int
) -> list[DesignColumn]:
    """A factor is coded by contrasts if the term without it lies within an earlier term, and else
    by all its levels (Chambers and Hastie, 1992, section 2.4.1)."""
    columns = [DesignColumn(INTERCEPT, ())] * formula.intercept
    earlier: list[Term] = []
    has_constant = formula.intercept
    for term in formula.terms:
        choices = []
        for node in term:
            variable, rest = variables[node], set(term) - {node}
            is_spanned = any(rest <= set(other) for other in earlier) or not rest
            if variable.levels and rest and is_spanned:
                _check_margin(node, rest, earlier, variables)
            if variable.levels and not has_constant:
                is_spanned, has_constant = False, True
            choices.append(_parts(variable, contrasts if is_spanned else "full"))
        total = len(columns) + prod(map(len, choices))
        if total > MAX_COLUMNS or total * rows > MAX_CELLS:
            raise term[0].error(
                f"the model would have {total:,} coefficients or more, on {rows:,} rows",
                f"the limits are {MAX_COLUMNS} coefficients and {MAX_CELLS:,} cells: simplify it",
            )
        name = ":".join(variables[node].name for node in term)
        columns += [DesignColumn(name, parts[::-1]) for parts in product(*choices[::-1])]
        earlier.append(term)
    names = [column.name for column in columns]
    for column in columns:
        if column.parts and names.count(column.name) > 1:
            message = f"two coefficients would both be called '{column.name}'"
            raise column.parts[0].variable.node.error(
                message, "give one column another name with `rename`"
            )
    return columns


def _check_margin(
    factor: Node, rest: set[Node], earlier: list[Term], variables: dict[Node, ModelVariable]
) -> None:
    """In x:z + x:g, R takes x:z to hold x, and silently leaves one level of g without a slope."""
    wider = (set(other) - rest for other in earlier if rest <= set(other))
    if not any(all(variables[node].levels for node in more) for more in wider):
        margin = ":".join(sorted(node.text for node in rest))
        message = f"the interaction with {factor.text} is ambiguous without the term {margin}"
        raise factor.error(message, f"add {margin} to the formula")


def _parts(variable: ModelVariable, coding: Literal["treatment", "sum", "full"]) -> list[Part]:
    if not variable.levels:
        return [Part(variable, degree) for degree in range(len(variable.series))]
    positions = range(coding == "treatment", len(variable.levels) - (coding == "sum"))
    return [Part(variable, position, coding) for position in positions]


def _joined(labels: list[Value]) -> Value:
    if len(labels) == 1:
        return labels[0]
    return message(
        "regression.term.interaction" if labels else "regression.term.intercept",
        parts=series(labels),
    )
