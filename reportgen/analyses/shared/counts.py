"""Two columns of categories as a table of counts."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportgen.analyses.sample import complete_rows, rows_used
from reportgen.analyses.shared.columns import Named, require_values
from reportgen.analyses.shared.marks import floats
from reportgen.data.code import Cell
from reportgen.data.dataset import Dataset
from reportgen.data.factors import MAX_LEVELS, in_order
from reportgen.data.numerals import typed_number
from reportgen.diagnostics import error, listed
from reportgen.expressions.literals import level_code
from reportgen.results.figures import Axis, Bars, Panel
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Group,
    Level,
    Message,
    Value,
    Variable,
    count,
    group,
    message,
    number,
)

MOST_CASES = 100_000_000
_MOST_SERIES = 6


class Side(NamedTuple):
    """The table's rows, or its columns."""

    name: str
    codes: list[str]
    labels: list[Level]
    cells: list[Cell]  # the codes as a listing's column holds them


@dataclass(frozen=True)
class Counts:
    rows: Side
    columns: Side
    table: NDArray[np.int64]
    n_dropped: int
    weights: str | None

    @property
    def n(self) -> int:
        return int(self.table.sum())

    @property
    def names(self) -> list[str]:
        return [self.rows.name, self.columns.name, *filter(None, [self.weights])]

    def values(self) -> dict[str, Value]:
        return {"n": count(self.n), "n_dropped": count(self.n_dropped)}

    def about(self) -> dict[str, Value]:
        return {"x": Variable(self.rows.name), "y": Variable(self.columns.name)}

    def sentence(self) -> Message:
        return rows_used(self.n, self.n_dropped)


def cross(dataset: Dataset, pair: list[Named], weights: Named | None = None) -> Counts:
    """Each side has the categories that occur in it."""
    columns, cases, dropped = _read(dataset, pair, weights)
    sides = [_side(column, _present(column), columns) for column in columns]
    for side, (name, place) in zip(sides, pair, strict=True):
        if len(side.codes) < 2:
            problem = (
                f"'{name}' has only one category, '{side.codes[0]}', in the rows that are used"
            )
            raise error(problem, place, "a table needs two: check 'filter' and 'missing'")
    return _counted(columns, sides, cases, dropped, weights)


def square(
    dataset: Dataset,
    pair: list[Named],
    weights: Named | None = None,
    scale: list[str] | None = None,
) -> Counts:
    """Both sides have the categories of `scale`, or else those that occur in either."""
    columns, cases, dropped = _read(dataset, pair, weights)
    first, second = map(_present, columns)
    if not set(first) & set(second) and not scale:
        raise error(
            f"'{pair[0].name}' has {listed(first)}, but '{pair[1].name}' has {listed(second)}",
            pair[1].place,
            "both need the same categories: 'recode' one of them",
        )
    declared = [list(each.cat.categories) for each in columns if each.dtype != float]
    present = {*first, *second}
    order = next((codes for codes in declared if present <= set(codes)), in_order(present))
    codes = scale or [str(code) for code in order if code in present]
    if len(codes) < 2:
        problem = f"both columns have '{codes[0]}' in every row that is used"
        raise error(problem, pair[0].place, "a table needs two categories: check 'filter'")
    return _counted(columns, [_side(c, codes, columns) for c in columns], cases, dropped, weights)


def cells(counts: Counts, **tables: tuple[NDArray[Any], str]) -> Group:
    """By row, column and name. Each table comes with its statistic."""

    def cell(row: int, column: int) -> Group:
        return Group({key: number(each[row, column], stat) for key, (each, stat) in tables.items()})

    return Group(
        {
            name: Group(
                {code: cell(row, column) for column, code in enumerate(counts.columns.codes)}
            )
            for row, name in enumerate(counts.rows.codes)
        }
    )


def totals(counts: Counts) -> dict[str, Value]:
    return {
        key: Group(
            {
                code: group(n=count(total), percent=number(total / counts.n, "percent"))
                for code, total in zip(side.codes, counts.table.sum(axis=axis), strict=True)
            }
        )
        for key, side, axis in (("rows", counts.rows, 1), ("columns", counts.columns, 0))
    }


def margins_table(counts: Counts, title: Message, *notes: Message) -> Table:
    """The counts alone, with their totals."""
    total, spanner = message("scores.total"), Variable(counts.columns.name)
    columns = (
        Column("rows", Variable(counts.rows.name), numeric=False),
        *(Column(label.code, label, spanner) for label in counts.columns.labels),
        Column("total", total),
    )
    labels: list[Value] = [*counts.rows.labels, total]
    lines = zip(labels, (*counts.table, counts.table.sum(axis=0)), strict=True)
    rows = tuple(Row((label, *map(count, line), count(line.sum()))) for label, line in lines)
    return Table(title, columns, rows, notes)


def shares_panels(
    x: Axis, shares: NDArray[np.float64], legend: list[Value], title: Value = ""
) -> tuple[Panel, ...]:
    """Bars with a series for each row of `shares`, or panels if series couldn't be told apart."""
    y, positions = Axis(message("scores.share"), "percent"), floats(range(shares.shape[1]))
    if len(shares) > _MOST_SERIES:
        y = Axis(y.label, y.stat, (0, float(shares.max())))
        bars = (Bars(positions, floats(row), 0.7) for row in shares)
        return tuple(Panel(x, y, (each,), name) for each, name in zip(bars, legend, strict=True))
    layers = tuple(Bars(positions, floats(row), 0.7, index) for index, row in enumerate(shares))
    return (Panel(x, y, layers, legend=tuple(legend), legend_title=title),)


def margins_panels(counts: Counts) -> tuple[Panel, ...]:
    """Of a square table: how often each of the two columns has each category."""
    shares = np.array([counts.table.sum(axis=1), counts.table.sum(axis=0)]) / counts.n
    x = Axis(message("scores.category"), categories=tuple(counts.rows.labels))
    return shares_panels(x, shares, list(counts.about().values()))


def _read(
    dataset: Dataset, pair: list[Named], weights: Named | None
) -> tuple[list[pd.Series], NDArray[np.float64], int]:
    columns = [dataset.column(*each) for each in pair]
    for column, (_, place) in zip(columns, pair, strict=True):
        require_values(column, place)
        if (different := column.nunique()) > MAX_LEVELS:
            problem = f"'{column.name}' has {different} different values, too many to be categories"
            raise error(
                problem, place, "group them with cut() under 'derive', or use them as numbers"
            )
    cases = _cases(dataset, weights) if weights else np.ones(len(dataset))
    counted = pd.Series(cases, columns[0].index).where(cases > 0)
    kept = complete_rows([*columns, counted], pair[0].place).kept
    return [column[kept] for column in columns], cases[kept], int(cases[~kept].sum())


def _cases(dataset: Dataset, weights: Named) -> NDArray[np.float64]:
    column = dataset.column(*weights)
    if column.dtype != float or not ((column >= 0) & (column % 1 == 0)).all():
        raise error(
            f"'{weights.name}' must hold a whole number of cases, 0 or more, in every row",
            weights.place,
            "weights are counts; the χ² test isn't valid with survey weights or percentages",
        )
    if column.sum() > MOST_CASES:
        problem = f"these weights add up to more than the limit of {MOST_CASES:,} cases"
        raise error(problem, weights.place, "check that the column holds counts")
    return column.to_numpy()


def _present(column: pd.Series) -> list[str]:
    return [level_code(value) for value in column.drop_duplicates().sort_values().tolist()]


def _side(column: pd.Series, codes: list[str], columns: list[pd.Series]) -> Side:
    def label(code: str) -> Level:
        knowing = (c for c in (column, *columns) if c.dtype != float and code in c.cat.categories)
        return Level(str(next(knowing, column).name), code)

    cells: list[Cell] = list(codes)
    if column.dtype == float:
        cells = [code if (value := typed_number(code)) is None else value for code in codes]
    return Side(str(column.name), codes, [label(code) for code in codes], cells)


def _counted(
    columns: list[pd.Series],
    sides: list[Side],
    cases: NDArray[np.float64],
    dropped: int,
    weights: Named | None,
) -> Counts:
    positions = []
    for column, side in zip(columns, sides, strict=True):
        found, values = pd.factorize(column)
        positions.append(
            np.array([side.codes.index(level_code(v)) for v in values.tolist()])[found]
        )
    table = np.zeros([len(side.codes) for side in sides], np.int64)
    np.add.at(table, (positions[0], positions[1]), cases.astype(np.int64))
    return Counts(sides[0], sides[1], table, dropped, weights.name if weights else None)
