"""Scatter plots and histograms."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.raw_plots.columns import Columns
from reportgen.analyses.sample import Array
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.marks import floats
from reportgen.results.figures import Axis, Band, Layer, Line, Panel, Plot, Points
from reportgen.results.values import Value, count, message, number
from reportgen.spec.exhibits import FigureSpec

MOST_SERIES = 8  # the colours that can be told apart
CONFIDENCE = 0.95


def critical_t(df: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(df, (1 + CONFIDENCE) / 2))


def scatter_plot(figure: FigureSpec, columns: Columns) -> Plot:
    x, y = (columns[key].numbers("draw groups with `kind: box`, or give `by`") for key in "xy")
    groups, kept = columns.groups("by", MOST_SERIES), marks.thinned(x, y)
    layers: list[Layer] = []
    for index, rows in enumerate(groups.rows()):
        shown = kept[rows[kept]]
        layers.append(Points(floats(x[shown]), floats(y[shown]), index))
        if figure.trend:
            layers += trend(x[rows], y[rows], index)
    panel = Panel(
        Axis(columns.label("x")),
        Axis(columns.label("y")),
        tuple(layers),
        legend=groups.levels,
        legend_title=columns.label("by"),
    )
    said = {key: columns.label(key) for key in ("x", "y", "by")}
    alt = message("plots.scatter.alt_constant", n=count(len(x)), **said)
    if np.ptp(x) and np.ptp(y):
        r = number(np.corrcoef(x, y)[0, 1], "r")
        alt = message("plots.scatter.alt", n=count(len(x)), r=r, **said)
    notes = marks.thinning_notes(len(x))
    if lines := sum(isinstance(layer, Line) for layer in layers):
        level = number(CONFIDENCE, "percent")
        notes = (message("plots.scatter.trend", several=lines > 1, level=level), *notes)
    if figure.trend and lines < len(groups.rows()):
        notes += (message("plots.scatter.no_trend"),)
    return Plot(message("plots.scatter.title", **said), alt, (panel,), notes)


def trend(x: Array, y: Array, series: int) -> list[Layer]:
    """The least-squares line, with the confidence band of the mean."""
    if len(x) < 3 or not np.ptp(x):
        return []
    centred, grid = x - x.mean(), np.linspace(x.min(), x.max(), 41)
    squares = centred @ centred
    slope = centred @ (y - y.mean()) / squares
    variance = np.sum((y - y.mean() - slope * centred) ** 2) / (len(x) - 2)
    line = y.mean() + slope * (grid - x.mean())
    se = np.sqrt(variance * (1 / len(x) + (grid - x.mean()) ** 2 / squares))
    margin = critical_t(len(x) - 2) * se
    return [
        Band(floats(grid), floats(line - margin), floats(line + margin), series),
        Line(floats(grid[[0, -1]]), floats(line[[0, -1]]), series),
    ]


def histogram_plot(figure: FigureSpec, columns: Columns) -> Plot:
    """Groups get a panel each, on the same axes: bars on top of each other can't be read."""
    values = columns["x"].numbers("count categories with `kind: bar`")
    groups = columns.groups("by", MOST_SERIES)
    edges = marks.histogram_edges(values, figure.bins)
    bars = [marks.histogram(values[rows], edges) for rows in groups.rows()]
    x, y = Axis(columns.label("x")), Axis(message("plots.count"), "count")
    panels: tuple[Panel, ...] = (Panel(x, y, (bars[0],)),)
    if groups.levels:
        y = replace(y, limits=(0, max(max(each.height) for each in bars)))
        panels = tuple(
            Panel(x, y, (each,), message("plots.level", of=columns.label("by"), level=level))
            for each, level in zip(bars, groups.levels, strict=True)
        )
    said: dict[str, Value] = {"x": columns.label("x"), "by": columns.label("by")}
    alt = message(
        "plots.histogram.alt",
        n=count(len(values)),
        low=number(values.min()),
        high=number(values.max()),
        median=number(np.median(values)),
        **said,
    )
    return Plot(message("plots.histogram.title", **said), alt, panels, (), min(2, len(panels)))
