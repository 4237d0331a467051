"""Figures of what the model predicts, beside the data."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.bayes.view import DENSITY, View, plot
from reportgen.analyses.regression import predictions
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.marks import floats
from reportgen.diagnostics import error
from reportgen.expressions.literals import level_code
from reportgen.results.figures import Axis, Band, Layer, Line, Panel, Plot, Points, Ranges, Rule
from reportgen.results.values import Level, Message, Value, Variable, count, message, number, series

_COUNT = Axis(message("plots.count"), "count")
_SAMPLES = 50
_BAND_DRAWS = 4000
_GRID = 90
_MOST_GROUPS = 8


def _held_notes(case: dict[str, Any]) -> list[Message]:
    values = series(
        message("bayes.figures.value", name=Variable(name), value=_value(name, value))
        for name, value in case.items()
    )
    return [message("bayes.figures.held", values=values)] if case else []


def _value(name: str, value: float | str) -> Value:
    if isinstance(value, str):
        return Level(name, value)
    return number(value, "argument" if round(value, 4) == value else "number")


def fit(view: View) -> Plot:
    """The expected outcome along one predictor: a band, or with `draws` a bundle of lines."""
    design, asked, posterior = view.design, view.asked, view.posterior
    by = view.input(asked.by) if asked.by else None
    x = _along(view, by)
    groups, held = _groups(view, by), view.held(x, by)
    is_discrete = predictions.is_discrete(design, x)
    if is_discrete and asked.draws:
        raise error(f"lines can't be drawn along '{x}'", asked.place, "remove `draws`")
    layers: list[Layer] = []
    for index, group in enumerate(groups):
        values, matrix = predictions.sweep(design, x, held | ({by: group} if by else {}))
        along = floats(range(len(values)) if is_discrete else values)
        means = posterior.means(matrix, posterior.spaced(_BAND_DRAWS))
        centre = view.shown(posterior.means(matrix).mean(axis=1))
        lower, upper = map(floats, np.quantile(view.shown(means), view.shares, axis=1))
        if is_discrete:
            layers.append(Ranges(along, floats(centre), lower, upper, index))
            continue
        if asked.draws:
            lines = view.shown(posterior.means(matrix, posterior.spaced(asked.draws)))
            layers += [Line(along, floats(line), index, "faint") for line in lines.T]
        else:
            layers.append(Band(along, lower, upper, index))
        layers.append(Line(along, floats(centre), index))
    has_points = not is_discrete and not view.model.event
    if has_points:
        layers += _observations(view, x, by, groups)
    categories = tuple(Level(x, level_code(value)) for value in values) if is_discrete else ()
    panel = Panel(
        Axis(Variable(x), categories=categories),
        view.mean_axis,
        tuple(layers),
        legend=tuple(Level(by, level_code(group)) for group in groups) if by else (),
        legend_title=Variable(by) if by else "",
    )
    return plot(
        "fit",
        [panel],
        *_held_notes(held),
        *[message("bayes.figures.restored")] * bool(view.scale),
        *marks.thinning_notes(design.sample.n * has_points),
        x=Variable(x),
        outcome=view.outcome,
        level=view.level,
        draws=count(min(asked.draws or 0, view.model.options.draws)),
        first=number(centre[0]),
        last=number(centre[-1]),
        group=Level(by, level_code(groups[-1])) if by else "",
    )


def _along(view: View, by: str | None) -> str:
    if view.asked.x:
        if view.asked.x == by:
            raise view.asked.x.error("`x` and `by` are the same", "name two predictors")
        return view.input(view.asked.x)
    free = [name for name in view.design.inputs if name != by and name not in view.asked.at]
    if not free:
        raise error("no predictor is left to draw along", view.asked.place, "name one with `x`")
    return min(free, key=lambda name: predictions.is_discrete(view.design, name))


def _groups(view: View, by: str | None) -> list[Any]:
    if by is None or view.asked.by is None:
        return [None]
    if len(groups := predictions.span_of(view.design, by)[1]) > _MOST_GROUPS:
        hint = "cut it into groups under `derive`, or declare a figure for each value with `at`"
        raise view.asked.by.error(f"'{by}' has too many values for a line each", hint)
    return groups


def _observations(view: View, x: str, by: str | None, groups: list[Any]) -> Iterator[Points]:
    along, y = view.column(x), view.shown(view.model.y)
    kept = marks.thinned(along, y)
    for index, group in enumerate(groups):
        rows = kept[view.column(by)[kept] == group] if by else kept
        yield Points(floats(along[rows]), floats(y[rows]), index)


def one_case(view: View) -> Plot:
    """The predictive distribution for one case; for a binary outcome, that of its probability."""
    posterior, case = view.posterior, view.held()
    row = view.design.matrix_for({name: [value] for name, value in case.items()})
    if view.model.event:
        values, x = posterior.means(row)[0], view.mean_axis
    else:
        values = view.shown(posterior.new_outcomes(row[0]))
        x = Axis(view.outcome)
    lower, upper = np.quantile(values, view.shares).tolist()
    # A heavy tail would leave all the rest in one bar.
    values = values[np.abs(values - (lower + upper) / 2) <= 1.5 * (upper - lower)]
    bars = marks.histogram(values, marks.histogram_edges(values, view.asked.bins))
    y = Axis(message("bayes.axes.draws"), "count")
    return plot(
        "predictive",
        [Panel(x, y, (bars, Rule("x", lower), Rule("x", upper)))],
        *_held_notes(case),
        outcome=view.outcome,
        binary=bool(view.model.event),
        level=view.level,
        lower=number(lower, x.stat),
        upper=number(upper, x.stat),
    )


def check(view: View) -> Plot:
    """The observed outcome beside samples simulated from the model."""
    if view.asked.draws == 0:
        raise error("a predictive check needs simulated samples", view.asked.place, "raise `draws`")
    y, wanted = view.shown(view.model.y), view.asked.draws
    blocks = view.posterior.replicates(wanted or (_SAMPLES if view.model.is_continuous else 500))
    samples = (sample for block in blocks for sample in view.shown(block).T)
    legend = (message("bayes.axes.observed"), message("bayes.axes.simulated"))
    if view.model.is_continuous:
        margin = 3 * marks.bandwidth(y)
        grid = np.linspace(y.min() - margin, y.max() + margin, _GRID)
        observed, along = marks.density(y, grid), floats(grid)
        simulated = np.array([marks.density(sample, grid) for sample in samples])
        lines = (Line(along, floats(each), 1, "faint") for each in simulated)
        layers = (*lines, Line(along, floats(observed)))
        key, panel = "overlay", Panel(Axis(view.outcome), DENSITY, layers, legend=legend)
    else:
        edges = marks.histogram_edges(y)
        bars = marks.histogram(y, edges)
        observed = np.array(bars.height)
        simulated = np.array([marks.histogram(sample, edges).height for sample in samples])
        ends = np.quantile(simulated, [0.5, *view.shares], axis=0)
        x = Axis(view.outcome, "count")
        if view.model.event:
            x = Axis(view.outcome, categories=view.model.levels)
        ranges = Ranges(bars.x, floats(ends[0]), floats(ends[1]), floats(ends[2]), 1)
        key, panel = "frequencies", Panel(x, _COUNT, (bars, ranges), legend=legend)
    low, high = np.quantile(simulated, view.shares, axis=0)
    within = number(np.mean((low <= observed) & (observed <= high)), "percent")
    shown = plot(key, [panel], level=view.level, draws=count(len(simulated)))
    # Only these differ between models, so checks set side by side share one note.
    about = {"outcome": view.outcome, "level": view.level, "within": within}
    return replace(shown, title=Message(shown.title.key, about), alt=Message(shown.alt.key, about))


def residuals(view: View) -> Plot:
    along = fitted = view.posterior.scores.fitted
    errors, label = view.model.y - fitted, message("bayes.axes.fitted")
    x = Axis(label, "probability" if view.model.event else "number")
    if name := view.asked.x:
        if view.design.dataset.column(view.input(name)).dtype == "category":
            raise name.error(f"'{name}' is not numeric", "name a numeric predictor, or remove `x`")
        along, x = view.column(name), Axis(Variable(str(name)))
    if view.model.event:  # single residuals of a binary outcome lie on two lines, whatever the fit
        edges = np.quantile(along, np.linspace(0, 1, math.isqrt(len(along)) + 1)[1:-1])
        bins = np.unique(np.searchsorted(edges, along), return_inverse=True)[1]
        along, errors = (np.bincount(bins, each) / np.bincount(bins) for each in (along, errors))
    y = Axis(message("bayes.axes.residual"))
    return plot(
        "residuals",
        [Panel(x, y, (marks.points(along, errors), Rule("y", 0.0)))],
        *marks.thinning_notes(len(along)),
        outcome=view.outcome,
        binary=bool(view.model.event),
        low=number(errors.min()),
        high=number(errors.max()),
    )
