"""Checks a declared plot's keys, and hands it to its kind."""

from collections.abc import Callable

from msgspec.structs import replace

from reportgen.analyses.raw_plots.columns import Columns
from reportgen.analyses.raw_plots.curve import curve
from reportgen.analyses.raw_plots.groups import bar_chart, box_plot
from reportgen.analyses.raw_plots.numbers import histogram_plot, scatter_plot
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Problems, listed
from reportgen.results.figures import Plot
from reportgen.spec.exhibits import FigureSpec

# The keys that each kind needs, and those that it may have.
_KEYS = {
    "scatter": (("x", "y"), ("by", "trend", "data")),
    "histogram": (("x",), ("by", "bins", "data")),
    "box": (("y",), ("x", "by", "data")),
    "bar": (("x",), ("y", "by", "data")),
    "curve": (("y", "range"), ()),
}
_OF_DATA: dict[str | None, Callable[[FigureSpec, Columns], Plot]] = {
    "scatter": scatter_plot,
    "histogram": histogram_plot,
    "box": box_plot,
    "bar": bar_chart,
}


def plot_data(figure: FigureSpec, dataset: Dataset | None) -> Plot:
    """`dataset` is None for a curve."""
    _check_keys(figure)
    if dataset is None:
        return curve(figure)
    columns = Columns(dataset, x=figure.x, y=next(iter(figure.y), None), by=figure.by)
    plot = _OF_DATA[figure.kind](figure, columns)
    return replace(plot, notes=plot.notes + columns.notes())


def _check_keys(figure: FigureSpec) -> None:
    needed, optional = _KEYS[str(figure.kind)]
    problems, hint = Problems(), f"it takes {listed((*needed, *optional))}"
    for key in needed:
        if not getattr(figure, key):
            problems.add(f"a {figure.kind} plot needs '{key}'", figure.place, hint)
    for key in sorted(figure.drawing_options - {"kind", "legend", *needed, *optional}):
        problems.add(f"a {figure.kind} plot has no use for '{key}'", figure.place_of(key), hint)
    if figure.kind != "curve" and len(figure.y) > 1:
        hint = "declare a figure for each, and join them with `panels`"
        problems.add(f"a {figure.kind} plot takes one 'y'", figure.y[1].place(), hint)
    problems.raise_errors()
