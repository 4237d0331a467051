"""The tables and the scree plot of a factor analysis."""

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.factor_analysis.adequacy import QUANTILE, SAMPLES
from reportgen.analyses.factor_analysis.model import Model
from reportgen.analyses.shared.bands import HALF_A_DIGIT
from reportgen.analyses.shared.marks import floats
from reportgen.results.figures import Axis, Line, Panel, Plot
from reportgen.results.tables import Column, Marked, Row, Table
from reportgen.results.values import Message, Symbol, Value, Variable, count, message, number

_BEYOND_RETAINED = 3  # eigenvalues listed after the last that matters


def worded(model: Model, key: str, **args: Value) -> Message:
    """Every sentence may speak of components in place of factors."""
    return message(f"factor_analysis.{key}", pca=model.is_pca, **args)


def salient(model: Model) -> NDArray[np.bool_]:
    return np.abs(model.solution.loadings) >= model.options.salient - HALF_A_DIGIT


def salient_bound(model: Model) -> Value:
    return number(model.options.salient, "loading")


def loading_table(model: Model) -> Table:
    """Items are grouped by the factor of their largest loading, largest first."""
    solution, is_salient = model.solution, salient(model)
    sizes = np.abs(solution.loadings)
    rows = []
    for item in np.lexsort((-sizes.max(axis=1), sizes.argmax(axis=1))):
        loadings = zip(solution.loadings[item], is_salient[item], strict=True)
        cells = (Marked(number(each, "loading"), bold=bool(bold)) for each, bold in loadings)
        communality = number(solution.communalities[item], "communality")
        rows.append(Row((Variable(model.items[item]), *cells, communality)))
    shares = 100 * solution.variances / len(model.items)
    for key, found, stat in (
        ("variance", solution.variances, "fixed"),
        ("share", shares, "points"),
    ):
        rows.append(Row((worded(model, f"heads.{key}"), *(number(v, stat) for v in found), None)))
    columns = (
        Column("item", message("scores.item"), numeric=False),
        *_factor_columns(model),
        Column("communality", Symbol("communality")),
    )
    n = number(model.sample.n, "total")
    notes = [
        worded(model, "notes.loadings", n=n, bound=salient_bound(model)),
        worded(model, f"notes.{model.options.method}"),
        worded(model, f"notes.{model.rotation}"),
    ]
    if model.is_oblique:
        notes.append(worded(model, "notes.oblique"))
    return Table(worded(model, "tables.loadings"), columns, tuple(rows), tuple(notes))


def correlation_table(model: Model) -> Table:
    rows = []
    for row, line in enumerate(model.solution.correlations):
        cells = [*(number(r, "r") for r in line[:row]), "—", *[None] * (len(line) - row - 1)]
        rows.append(Row((count(row + 1), *cells)))
    columns = [Column(name, count(n)) for n, name in enumerate(model.factors, 1)]
    first = Column("factor", worded(model, "heads.factor"), numeric=False)
    return Table(worded(model, "tables.correlations"), (first, *columns), tuple(rows))


def eigenvalue_table(model: Model) -> Table:
    columns = (
        Column("number", worded(model, "heads.number"), numeric=False),
        Column("observed", worded(model, "heads.observed"), worded(model, "heads.eigenvalue")),
        Column("chance", worded(model, "heads.chance"), worded(model, "heads.eigenvalue")),
    )
    shown = max(model.suggested, len(model.factors)) + _BEYOND_RETAINED
    pairs = list(zip(model.eigenvalues, model.chance, strict=True))[:shown]
    rows = tuple(
        Row((count(position), *(number(each, "fixed") for each in pair)))
        for position, pair in enumerate(pairs, 1)
    )
    return Table(worded(model, "tables.eigenvalues"), columns, rows, (_chance_note(model),))


def scree_plot(model: Model) -> Plot:
    positions = floats(range(1, len(model.items) + 1))
    panel = Panel(
        Axis(worded(model, "heads.number"), "count"),
        Axis(worded(model, "heads.eigenvalue")),
        (
            Line(positions, floats(model.eigenvalues), markers=True),
            Line(positions, floats(model.chance), series=1),
        ),
        legend=(worded(model, "heads.observed"), worded(model, "heads.chance")),
    )
    alt = worded(model, "figures.alt", n=count(model.suggested))
    return Plot(worded(model, "figures.scree"), alt, (panel,), (_chance_note(model),))


def _factor_columns(model: Model) -> list[Column]:
    spanner = worded(model, "heads.factor")
    return [Column(name, count(n), spanner) for n, name in enumerate(model.factors, 1)]


def _chance_note(model: Model) -> Message:
    return worded(model, "notes.chance", samples=count(SAMPLES), rank=count(100 * QUANTILE))
