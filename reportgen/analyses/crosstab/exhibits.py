"""A contingency table as values, tables and a figure."""

import numpy as np
from scipy.special import ndtri

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.counts import Counts, shares_panels
from reportgen.results.figures import Axis, Plot
from reportgen.results.tables import Column, Marked, Row, Table
from reportgen.results.values import (
    Message,
    Symbol,
    Value,
    Variable,
    count,
    message,
    number,
)


def counts_table(counts: Counts, test: Message) -> Table:
    total = message("scores.total")
    columns = [Column("rows", Variable(counts.rows.name), numeric=False)]
    for label in counts.columns.labels:
        columns.append(Column(f"n_{label.code}", Symbol("count"), label))
        columns.append(Column(f"percent_{label.code}", "%", label))
    rows = []
    lines = (*counts.table, counts.table.sum(axis=0))
    names: list[Value] = [*counts.rows.labels, total]
    for name, line in zip(names, lines, strict=True):
        shown = (each for n in line for each in (count(n), number(100 * n / line.sum(), "points")))
        rows.append(Row((name, *shown, count(line.sum()))))
    about = counts.about()
    return Table(
        message("crosstab.tables.counts", **about),
        (*columns, Column("total", total)),
        tuple(rows),
        (message("crosstab.notes.percent", **about), test),
    )


def residual_table(counts: Counts, residuals: Array, alpha: float) -> Table:
    bound, spanner = float(ndtri(1 - alpha / 2)), Variable(counts.columns.name)
    columns = (
        Column("rows", Variable(counts.rows.name), numeric=False),
        *(Column(label.code, label, spanner) for label in counts.columns.labels),
    )
    rows = tuple(
        Row((label, *(Marked(number(z, "z"), bold=bool(np.abs(z) > bound)) for z in line)))
        for label, line in zip(counts.rows.labels, residuals, strict=True)
    )
    note = message("crosstab.notes.residuals", bound=number(bound, "z"))
    return Table(message("crosstab.tables.residuals", **counts.about()), columns, rows, (note,))


def shares_plot(counts: Counts, shares: Array, contrast: Message) -> Plot:
    about = counts.about()
    x = Axis(about["x"], categories=tuple(counts.rows.labels))
    panels = shares_panels(x, shares.T, list(counts.columns.labels), about["y"])
    return Plot(
        message("crosstab.figures.shares", **about),
        message("crosstab.figures.alt", result=contrast),
        panels,
        (message("crosstab.figures.note"),),
        min(2, len(panels)),
    )
