"""Box plots and bar charts: categories along x, and the groups of `by` side by side."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.analyses.raw_plots.columns import Columns
from reportgen.analyses.raw_plots.numbers import CONFIDENCE, MOST_SERIES, critical_t
from reportgen.analyses.shared import marks
from reportgen.results.figures import Axis, Bars, Layer, Panel, Plot, Ranges
from reportgen.results.values import Message, Number, Value, count, message, number, series
from reportgen.spec.exhibits import FigureSpec

_MOST_CATEGORIES = 40
_BAR_WIDTH = 0.7
_NUMBERS_IN_Y = "put the categories in `x`, and a column of numbers in `y`"


class _Cell(NamedTuple):
    position: int
    series: int
    rows: NDArray[np.bool_]
    name: Value


class _Layout:
    def __init__(self, columns: Columns) -> None:
        # With no x, the groups stand along the axis and need no legend.
        across, within = ("x", "by") if "x" in columns else ("by", "x")
        self._across = columns.groups(across, _MOST_CATEGORIES)
        self._within = columns.groups(within, MOST_SERIES)
        self.said = {
            "x": columns.label(across),
            "y": columns.label("y"),
            "by": columns.label(within),
        }
        self.cells = list(self._cells())

    def _cells(self) -> Iterator[_Cell]:
        across, within = self._across, self._within
        for position, in_category in enumerate(across.rows()):
            for index, in_series in enumerate(within.rows()):
                if (rows := in_category & in_series).any():
                    name = across.levels[position] if across.levels else ""
                    if within.levels:
                        name = message("plots.cell", first=name, second=within.levels[index])
                    yield _Cell(position, index, rows, name)

    def plot(
        self, key: str, y: Axis, layers: list[Layer], heights: list[Number], *notes: Message
    ) -> Plot:
        x = Axis(self.said["x"], categories=self._across.levels or ("",))
        panel = Panel(x, y, tuple(layers), legend=self._within.levels, legend_title=self.said["by"])
        cells = series(
            message("plots.level", of=cell.name, level=height) if cell.name else height
            for cell, height in zip(self.cells, heights, strict=True)
        )
        alt = message(f"plots.{key}.alt", cells=cells, **self.said)
        return Plot(message(f"plots.{key}.title", **self.said), alt, (panel,), notes)


def box_plot(_figure: FigureSpec, columns: Columns) -> Plot:
    values, layout = columns["y"].numbers(_NUMBERS_IN_Y), _Layout(columns)
    boxes = [marks.box(values[cell.rows], cell.position, cell.series) for cell in layout.cells]
    medians = [number(each.summary[2]) for each in boxes]
    note = message("plots.box.note")
    return layout.plot("box", Axis(columns.label("y")), [*boxes], medians, note)


def bar_chart(_figure: FigureSpec, columns: Columns) -> Plot:
    layout = _Layout(columns)
    if "y" not in columns:
        counts = [count(cell.rows.sum()) for cell in layout.cells]
        axis = Axis(message("plots.count"), "count")
        return layout.plot("counts", axis, _bars(layout, counts), counts)
    values = columns["y"].numbers(_NUMBERS_IN_Y)
    means = [number(values[cell.rows].mean()) for cell in layout.cells]
    layers = _bars(layout, means)
    for cell, mean in zip(layout.cells, means, strict=True):
        if len(own := values[cell.rows]) > 1:
            margin = critical_t(len(own) - 1) * float(own.std(ddof=1)) / len(own) ** 0.5
            ends = (mean.value - margin,), (mean.value + margin,)
            layers.append(Ranges((cell.position,), (mean.value,), *ends, cell.series))
    note = message("plots.means.note", level=number(CONFIDENCE, "percent"))
    return layout.plot("means", Axis(columns.label("y")), layers, means, note)


def _bars(layout: _Layout, heights: list[Number]) -> list[Layer]:
    return [
        Bars((cell.position,), (height.value,), _BAR_WIDTH, cell.series)
        for cell, height in zip(layout.cells, heights, strict=True)
    ]
