"""An outcome with three or more categories, and each one's predicted probability."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.regression import predictions
from reportgen.analyses.regression.design import MAX_COLUMNS, Design
from reportgen.analyses.regression.newton import basis_of
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.marks import floats
from reportgen.expressions.literals import level_code
from reportgen.results.figures import Axis, Bars, Layer, Line, Panel
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Level, count, message, number

MAX_CATEGORIES = 30
_MOST_DRAWN = 8  # as many as figures have colours
_MOST_PARAMETERS = 2 * MAX_COLUMNS


class Categories(NamedTuple):
    """Those that occur in the rows used, in their order."""

    positions: NDArray[np.intp]  # of each row's category
    levels: list[Level]

    @property
    def codes(self) -> list[str]:
        return [level.code for level in self.levels]

    @property
    def counts(self) -> NDArray[np.intp]:
        return np.bincount(self.positions)

    @property
    def null_log_likelihood(self) -> float:
        return float(self.counts @ np.log(self.counts / len(self.positions)))

    def values(self) -> Group:
        return Group(dict(zip(self.codes, map(count, self.counts), strict=True)))


def outcome_categories(design: Design) -> Categories:
    outcome = design.outcome
    distinct, positions = np.unique(outcome.numbers[0], return_inverse=True)
    if len(distinct) < 3:
        raise outcome.node.error(
            f"{outcome.name} has {'two values' if len(distinct) == 2 else 'one value'} in the "
            f"{design.sample.n:,} rows used, and this model needs three or more",
            "use `kind: logistic`" if len(distinct) == 2 else "check `filter` and `missing`",
        )
    if len(distinct) > MAX_CATEGORIES or len(outcome.series) > 1:
        raise outcome.node.error(
            f"{outcome.name} has {len(distinct):,} values, over the limit of {MAX_CATEGORIES}",
            "merge categories with `recode`, or use `kind: linear`",
        )
    if (total := (len(distinct) - 1) * len(design.columns)) > _MOST_PARAMETERS:
        raise outcome.node.error(
            f"{len(distinct)} categories take {total:,} coefficients, over the limit of "
            f"{_MOST_PARAMETERS:,}",
            "merge categories with `recode`, or use fewer predictors",
        )
    codes = outcome.levels or map(level_code, distinct.tolist())
    return Categories(positions, [outcome.level(code) for code in codes])


def add_collinearity(report: ModelReport) -> None:
    """Of the predictors alone, as in a linear model."""
    inverse_root = basis_of(report.design.matrix).to_coefficients
    report.add_collinearity(inverse_root @ inverse_root.T)


def add_probabilities(
    report: ModelReport, categories: Categories, predict: Callable[[Array], Array]
) -> None:
    """`predict` takes rows of the design, and gives a column for each category."""
    design, cases, outcome = report.design, report.cases, report.design.outcome.label()
    rows = predict(design.matrix_for(cases.inputs)) if cases.names else np.empty((0, 0))
    found = [[number(p, "probability") for p in row] for row in rows]
    by_case = (Group(dict(zip(categories.codes, row, strict=True))) for row in found)
    report.values["predictions"] = Group(dict(zip(cases.names, by_case, strict=True)))
    report.margins["predictions.*.*"] = report.tolerance / 100
    title = message("regression.probabilities.title", outcome=outcome)
    if len(categories.levels) <= _MOST_DRAWN:
        report.add_panels("probabilities", title, _panels(design, categories, predict))
    if "probabilities" in report.figures:
        report.show(message("regression.probabilities.mention"), figure="probabilities")
    if cases.names:
        columns, given = predictions.case_columns(cases)
        columns += [Column(f"p_{level.code}", level, outcome) for level in categories.levels]
        body = (Row((*case, *row)) for case, row in zip(given, found, strict=True))
        report.show_predictions(Table(title, tuple(columns), tuple(body)))


def _panels(
    design: Design, categories: Categories, predict: Callable[[Array], Array]
) -> Iterator[Panel]:
    y = Axis(message("regression.probabilities.axis"), "probability", (0.0, 1.0))
    size = len(categories.levels)
    for x, along, matrix in predictions.sweeps(design):
        layers: list[Layer] = []
        for index, column in enumerate(predict(matrix).T):
            if x.categories:
                centres = np.add(along, 0.8 * ((index + 0.5) / size - 0.5))
                layers.append(Bars(floats(centres), floats(column), 0.8 / size, index))
            else:
                layers.append(Line(along, floats(column), index))
        legend = tuple(categories.levels)
        yield Panel(x, y, tuple(layers), legend=legend, legend_title=design.outcome.label())
