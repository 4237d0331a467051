"""What a factorial or repeated-measures design is made of, read from the spec and the data."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.anova.options import Options
from reportgen.analyses.sample import Array, is_complete
from reportgen.analyses.shared.columns import Named, group_rows, is_constant, named
from reportgen.analyses.shared.groups.samples import GroupSample, by_columns, column_named
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Place, error
from reportgen.expressions.formula import Formula
from reportgen.expressions.tree import Call, Node

Term: TypeAlias = tuple[str, ...]
WITHIN = "measurement"  # the factor whose levels are the `repeated` columns
MOST_LEVELS = 30
_MOST_FACTORS = 4
_MOST_CELLS = 240
_FEW_VALUES = 7  # so few numbers may be the codes of groups


class Factor(NamedTuple):
    levels: list[str]
    codes: NDArray[np.intp]


@dataclass(frozen=True)
class Layout:
    """Complete rows only. `terms` leave the repeated factor out."""

    outcomes: list[Named]
    y: Array  # a column for each of them
    factors: dict[str, Factor]
    covariates: dict[str, Array]
    terms: list[Term]
    kept: NDArray[np.bool_]  # among the rows of the data
    place: Place | None

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def is_repeated(self) -> bool:
        return len(self.outcomes) > 1

    @property
    def factor_terms(self) -> list[Term]:
        return [term for term in self.terms if term[0] in self.factors]

    @property
    def within_terms(self) -> list[Term]:
        return [(*term, WITHIN) for term in ((), *self.terms)] if self.is_repeated else []

    @cached_property
    def cells(self) -> dict[tuple[int, ...], NDArray[np.intp]]:
        """The rows of each combination of groups that has any."""
        sizes = [len(factor.levels) for factor in self.factors.values()]
        codes = [factor.codes for factor in self.factors.values()]
        index = np.ravel_multi_index(codes, sizes) if codes else np.zeros(self.n)
        rows = {cell: np.flatnonzero(index == at) for at, cell in enumerate(np.ndindex(*sizes))}
        return {cell: found for cell, found in rows.items() if len(found)}

    def levels(self, name: str) -> list[str]:
        return [o.name for o in self.outcomes] if name == WITHIN else self.factors[name].levels

    def grid(self, term: Term) -> list[dict[str, int]]:
        """Every combination of levels. The first factor changes most slowly."""
        ranges = (range(len(self.levels(name))) for name in term)
        return [dict(zip(term, cell, strict=True)) for cell in product(*ranges)]

    def sample(self, name: str) -> GroupSample:
        """The outcome at each level of one factor."""
        if name == WITHIN:
            return GroupSample(
                self.outcomes[0], dict(zip(self.levels(name), self.y.T, strict=True))
            )
        levels, codes = self.factors[name]
        arrays = {level: self.y[codes == at].mean(axis=1) for at, level in enumerate(levels)}
        return GroupSample(self.outcomes[0], arrays, name)


def repeated_layout(options: Options, dataset: Dataset) -> Layout:
    outcomes, groups = named(dataset, options.repeated), named(dataset, options.between)
    if len(outcomes) < 2:
        hint = "list a column for each measurement, as in repeated: [before, after]"
        raise error("'repeated' needs at least two columns", outcomes[0].place, hint)
    require_few_levels(len(outcomes), "repeated", outcomes[0].place)
    terms = [term for n in range(_MOST_FACTORS) for term in combinations(groups, n + 1)]
    return _layout(dataset, outcomes, groups, [], terms, options.place_of("repeated"))


def formula_layout(formula: Formula, dataset: Dataset) -> Layout:
    if formula.random or not formula.intercept or formula.outcome is None:
        raise formula.source.error(
            "an analysis of variance takes an outcome, an intercept and no random effects",
            "write y ~ a * b; for repeated measures, use 'repeated' or kind: mixed",
        )
    known = {frozenset(term) for term in formula.terms}
    for term in formula.terms:
        if any(frozenset(term) - {node} not in known for node in term if len(term) > 1):
            hint = f"write {' * '.join(node.text for node in term)}"
            raise term[0].error("an interaction needs its main effects and lower terms", hint)
    crossed = {node for term in formula.terms if len(term) > 1 for node in term}
    roles = {node: _role(node, dataset, node in crossed) for node in formula.variables}
    groups = [column for column, is_factor in roles.values() if is_factor]
    if not groups:
        raise formula.source.error(
            "this formula has no column of groups",
            "write factor(x) for a column whose numbers stand for groups, or use kind: linear",
        )
    covariates = [column for column, is_factor in roles.values() if not is_factor]
    terms = [tuple(roles[node][0] for node in roles if node in term) for term in formula.terms]
    outcomes = [column_named(formula.outcome)]
    return _layout(dataset, outcomes, groups, covariates, terms, formula.source.place())


def require_few_levels(levels: int, name: str, place: Place | None) -> None:
    if levels > MOST_LEVELS:
        raise error(
            f"'{name}' has {levels} levels, and an analysis of variance takes {MOST_LEVELS}",
            place,
            "join some with 'recode', or use kind: mixed",
        )


def _role(node: Node, dataset: Dataset, is_crossed: bool) -> tuple[Named, bool]:
    """The column, and whether it is a factor rather than a covariate."""
    marks = {"factor": True, "as.factor": True, "I": False}
    if isinstance(node, Call) and node.function in marks and len(node.arguments) == 1:
        column, is_factor = column_named(node.arguments[0].value), marks[node.function]
    else:
        column = column_named(node)
        values = dataset.column(*column)
        is_factor = values.dtype != float or values.nunique() <= _FEW_VALUES
        if values.dtype == float and is_factor and values.nunique() > 2 and not is_crossed:
            raise node.error(
                f"'{column.name}' has {values.nunique()} numbers, which may be groups or amounts",
                f"write factor({node.text}) for groups, or I({node.text}) for a covariate",
            )
    if is_crossed and not is_factor:
        raise node.error(
            f"the covariate '{column.name}' can't be part of an interaction",
            "add it with +, and equal slopes are checked for you; use kind: moderation to model "
            "unequal ones; or write factor() around it if its numbers are groups",
        )
    return column, is_factor


def _layout(
    dataset: Dataset,
    outcomes: list[Named],
    groups: list[Named],
    covariates: list[Named],
    terms: list[tuple[Named, ...]],
    place: Place | None,
) -> Layout:
    everything = [*outcomes, *covariates, *groups]
    columns = [dataset.column(*each) for each in everything]
    names = {each: str(column.name) for each, column in zip(everything, columns, strict=True)}
    for at, (each, column) in enumerate(zip(everything, columns, strict=True)):
        if column.name in [earlier.name for earlier in columns[:at]]:
            raise error(f"column '{each.name}' has two roles", each.place, "name it once")
        if column.name == WITHIN and at >= len(outcomes):
            hint = f"copy it under 'data', as in:\n  derive: {{occasion: {WITHIN}}}"
            raise error(f"the name '{WITHIN}' is kept for repeated measures", each.place, hint)
    by_columns([*outcomes, *covariates], dataset)  # refuses what isn't numbers
    kept = is_complete(columns)
    factors = {}
    for each in groups:
        rows = group_rows(dataset, each, kept)
        require_few_levels(len(rows), each.name, each.place)
        factors[names[each]] = Factor(list(rows), np.argmax([*rows.values()], axis=0)[kept])
    numbers = {str(c.name): c.to_numpy()[kept] for c in columns[: len(everything) - len(groups)]}
    for each in (*outcomes, *covariates):
        if is_constant(numbers[names[each]]):
            raise error(f"'{each.name}' has the same value in every row", each.place, "drop it")
    layout = Layout(
        [each._replace(name=names[each]) for each in outcomes],
        np.column_stack([numbers.pop(names[each]) for each in outcomes]),
        factors,
        numbers,
        [tuple(names[each] for each in term) for term in terms],
        kept,
        place,
    )
    _check_cells(layout)
    return layout


def _check_cells(layout: Layout) -> None:
    cells = math.prod(len(f.levels) for f in layout.factors.values()) * len(layout.outcomes)
    if len(layout.factors) + layout.is_repeated > _MOST_FACTORS or cells > _MOST_CELLS:
        raise error(
            f"a design can have {_MOST_FACTORS} factors and {_MOST_CELLS} cells, and this has "
            f"{len(layout.factors) + layout.is_repeated} and {cells}",
            layout.place,
            "leave a factor out, or use kind: linear or kind: mixed",
        )
    order = list(layout.factors)
    for term in layout.factor_terms:
        filled = {tuple(cell[order.index(name)] for name in term) for cell in layout.cells}
        for cell in layout.grid(term):
            if tuple(cell.values()) not in filled:
                where = " and ".join(f"{n} = '{layout.levels(n)[at]}'" for n, at in cell.items())
                raise error(
                    f"an empty cell: no complete row has {where}",
                    layout.place,
                    "join levels with 'recode', leave one out with 'filter', "
                    "or leave the interaction out",
                )
