"""The numbers to compare: an outcome split by a column, or several columns of the same rows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.columns import Named, group_rows, is_constant, named, require_values
from reportgen.analyses.shared.groups.options import Adjust, GroupOptions
from reportgen.analyses.shared.scores import (
    Scores,
    has_numeric_codes,
    levels_by_position,
    ranked,
    scores_of,
)
from reportgen.data.dataset import Dataset
from reportgen.data.hints import sequence, variable_line
from reportgen.diagnostics import Place, Problems, Source, error, listed
from reportgen.expressions.formula import parse_formula
from reportgen.expressions.tree import Call, Name, Node
from reportgen.results.values import Level, Variable


@dataclass(frozen=True)
class GroupSample:
    """One outcome's values in each group, or each measurement's values in complete rows."""

    outcome: Named
    arrays: dict[str, Array]  # by the level's code, or by column
    by: str | None = None

    @property
    def n(self) -> int:
        sizes = [len(values) for values in self.arrays.values()]
        return sum(sizes) if self.by else sizes[0]

    @cached_property
    def ranks(self) -> Array:
        """Over all groups; or within each case, with a row for each measurement."""
        arrays = list(self.arrays.values())
        return ranked(np.concatenate(arrays) if self.by else np.array(arrays))

    @property
    def mean_ranks(self) -> dict[str, float]:
        ends = np.cumsum([len(values) for values in self.arrays.values()])
        parts = np.split(self.ranks.ravel(), ends[:-1])
        return {key: float(part.mean()) for key, part in zip(self.arrays, parts, strict=True)}

    def label(self, key: str) -> Level | Variable:
        return Level(self.by, key) if self.by else Variable(key)


@dataclass(frozen=True)
class Design:
    dataset: Dataset
    samples: tuple[GroupSample, ...]
    scores: Scores  # of the outcomes or the measurements
    n: int  # rows used for any outcome
    by: Named | None = None
    many: bool = False  # written with `outcomes`
    adjust: Adjust = "none"  # across the outcomes

    @property
    def compared(self) -> list[str]:
        return list(self.scores.frame.columns)


def formula_columns(source: Source) -> tuple[Named, Named | None]:
    """The outcome and the groups of `y ~ g`; no groups for `y ~ 1`."""
    formula = parse_formula(source)
    if formula.outcome is None or formula.random or len(formula.variables) > 1:
        raise source.error(
            "this test takes one outcome and one column of groups",
            "write outcome ~ group; for several factors, use kind: anova",
        )
    if not formula.variables:
        return column_named(formula.outcome), None
    by = formula.variables[0]
    if isinstance(by, Call) and by.function in ("factor", "as.factor") and len(by.arguments) == 1:
        by = by.arguments[0].value
    return column_named(formula.outcome), column_named(by)


def by_groups(options: GroupOptions, dataset: Dataset, *, ranks: bool = False) -> Design:
    """Each outcome keeps the rows that have it. With `ranks`, an outcome may be ordinal."""
    if options.formula:
        outcome, by = formula_columns(options.formula)
        outcomes = [outcome]
        if by is None:
            raise options.formula.error("this test needs groups", "write outcome ~ group")
    else:
        assert options.by
        outcomes, by = named(dataset, options.outcomes), Named(str(options.by), options.by.place())
    scores = _scores(dataset, outcomes, ranks)
    by = Named(str(dataset.column(*by).name), by.place)
    if by.name in scores.frame:
        raise error(f"'{by.name}' is both an outcome and the groups", by.place, "name it once")
    rows = group_rows(dataset, by, scores.frame.notna().any(axis=1).to_numpy())
    samples, problems = [], Problems()
    for name, (_, place) in zip(scores.frame.columns, outcomes, strict=True):
        values = scores.frame[name].to_numpy()
        arrays = {code: values[kept & ~np.isnan(values)] for code, kept in rows.items()}
        samples.append(GroupSample(Named(name, place), arrays, by.name))
        with problems.collect():
            _check_groups(samples[-1])
    problems.raise_errors()
    n = sum(int(kept.sum()) for kept in rows.values())
    return Design(dataset, tuple(samples), scores, n, by, not options.formula, options.adjust)


def by_columns(columns: list[Named], dataset: Dataset, *, ranks: bool = False) -> Design:
    """Measurements of the same rows, of which only the complete ones are kept."""
    scores = _scores(dataset, columns, ranks)
    complete, names = scores.frame.dropna(), listed(scores.frame.columns)
    if len({levels_by_position(dataset.column(*each), ranks=ranks) for each in columns}) > 1:
        hint = "give each the same 'levels' under 'variables'"
        raise error(f"columns {names} don't have the same levels", columns[0].place, hint)
    if (n := len(complete)) < 2:
        raise error(
            f"{'only one row has' if n else 'no row has'} a value in {names}",
            columns[0].place,
            "the test needs at least two complete rows: check 'missing' and 'filter'",
        )
    sample = GroupSample(columns[0], {name: complete[name].to_numpy() for name in complete.columns})
    return Design(dataset, (sample,), scores, n)


def by_pair(paired: list[Source], place: Place | None, dataset: Dataset, *, ranks: bool) -> Design:
    columns = named(dataset, paired)
    if len(columns) != 2:
        raise error(
            f"'paired' takes two columns, not {len(columns)}",
            place,
            f"write paired: [a, b]; for more, use kind: {'friedman' if ranks else 'anova'}",
        )
    return by_columns(columns, dataset, ranks=ranks)


def require_two_groups(design: Design, otherwise: str) -> None:
    """`otherwise` is the kind that compares more."""
    codes = list(design.samples[0].arrays)
    if design.by and len(codes) > 2:
        raise error(
            f"this test compares two groups, but '{design.by.name}' has {listed(codes)}",
            design.by.place,
            f"use kind: {otherwise}, or keep two of them with 'filter'",
        )


def column_named(node: Node) -> Named:
    if not isinstance(node, Name):
        raise node.error(
            "this test takes the name of a column here",
            f"make the column under 'data', as in:\n  derive: {{new: {node.text}}}",
        )
    return Named(node.name, node.place)


def _scores(dataset: Dataset, columns: list[Named], ranks: bool) -> Scores:
    """Means need numbers; ranks need only an order."""
    problems = Problems()
    for each in columns:
        with problems.collect():
            column = dataset.column(*each)
            require_values(column, each.place)
            if column.dtype != float and not (ranks and column.cat.ordered):
                hint = _remedy(column, ranks)
                raise error(f"column '{column.name}' is categorical", each.place, hint)
    problems.raise_errors()
    return scores_of(dataset, columns, ranks=ranks)


def _remedy(column: pd.Series, ranks: bool) -> str:
    name = str(column.name)
    if has_numeric_codes(column):
        kind = "ordinal" if ranks else "numeric"
        return f"if its codes are scores, {variable_line(name, f'type: {kind}')}"
    if not ranks:
        return "this test needs numbers: 'recode' the column, or use a rank test or kind: crosstab"
    levels = sequence(tuple(column.cat.categories))
    return f"if its levels have an order, {variable_line(name, f'type: ordinal, levels: {levels}')}"


def _check_groups(sample: GroupSample) -> None:
    name, place = sample.outcome
    for code, values in sample.arrays.items():
        if len(values) < 2:
            found = "only one value" if len(values) else "no value"
            raise error(
                f"group '{code}' of '{sample.by}' has {found} of '{name}'",
                place,
                "each group needs at least two: join it to another with 'recode', "
                "or leave it out with 'filter'",
            )
    if is_constant(np.concatenate([*sample.arrays.values()])):
        raise error(f"'{name}' has the same value in every row", place, "leave this outcome out")
