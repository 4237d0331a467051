"""A Bayesian regression's figures: of the chains and of LOO here, and the list of them all."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from reportgen.analyses.bayes import predictive_figures as predictive
from reportgen.analyses.bayes.posterior import Posterior
from reportgen.analyses.bayes.view import DENSITY, View, plot
from reportgen.analyses.regression.coefficients import reference_levels
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.marks import floats
from reportgen.diagnostics import InputError, listed, nearest
from reportgen.results.figures import Axis, Line, Panel, Plot, Ranges, Rule
from reportgen.results.values import count, message, number, series
from reportgen.spec.exhibits import FigureSpec

_MOST_TRACES = 6
_TRACE_POINTS = 250
_DENSITY_POINTS = 80


def own_figures(posterior: Posterior) -> dict[str, Plot]:
    figures = {}
    for name, (draw, _) in _FIGURES.items():
        with suppress(InputError):  # it has nothing to show, as the fit of y ~ 1
            figures[name] = draw(View(posterior, FigureSpec()))
    return figures


def declared_figure(posterior: Posterior, name: str, declared: FigureSpec) -> Plot:
    assert declared.origin
    if name not in _FIGURES:
        raise declared.origin.error(f"no figure '{declared.origin}'", nearest(name, _FIGURES))
    draw, known = _FIGURES[name]
    if unknown := sorted(declared.drawing_options - {*known, "legend"}):
        hint = f"it takes {listed(known)}" if known else "it takes a caption and labels only"
        raise declared.origin.error(f"the figure '{name}' has no use for {listed(unknown)}", hint)
    return draw(View(posterior, declared))


def _trace(view: View) -> Plot:
    posterior = view.posterior
    chains, length, size = posterior.chains.values.shape
    slowest_first = np.argsort([each.ess_bulk for each in posterior.convergence], kind="stable")
    stride = -(-length // _TRACE_POINTS)
    steps = floats(np.arange(1, length + 1, stride))
    legend = tuple(message("bayes.axes.chain", n=count(n + 1)) for n in range(chains))
    panels = []
    for index in sorted(slowest_first[:_MOST_TRACES]):
        draws, label = posterior.chains.values[..., index], posterior.model.labels[index]
        if posterior.model.names[index] == "shape":  # its tail can be very long
            draws, label = np.log(draws), message("regression.term.log", name=label)
        low, high = np.quantile(draws, [0.0005, 0.9995])
        grid = np.linspace(low, high, _DENSITY_POINTS)
        densities = (floats(marks.density(chain, grid)) for chain in draws)
        curves = tuple(Line(floats(grid), each, n) for n, each in enumerate(densities))
        traces = tuple(Line(steps, floats(chain[::stride]), n) for n, chain in enumerate(draws))
        draw = Axis(message("bayes.axes.draw"), "count")
        panels += [
            Panel(Axis(label), DENSITY, curves, legend=legend, shape="low"),
            Panel(draw, Axis(label), traces, legend=legend, shape="low"),
        ]
    return plot(
        "trace",
        panels,
        rhat=number(max(each.rhat for each in posterior.convergence), "rhat"),
        stride=count(stride),
        some=size > _MOST_TRACES,
    )


def _intervals(view: View) -> Plot:
    design, draws = view.model.design, view.posterior.draws
    shown = [
        index for index, column in enumerate(design.columns) if column.parts or not design.terms
    ]
    lower, upper = np.quantile(draws[shown], view.shares, axis=1)
    positions, means = floats(range(len(shown))), floats(draws[shown].mean(axis=1))
    ranges = Ranges(positions, means, floats(lower), floats(upper), horizontal=True)
    labels = tuple(design.columns[index].label for index in shown)
    x = Axis(message("bayes.axes.coefficient"), "b")
    clear = series(
        label for label, product in zip(labels, lower * upper, strict=True) if product > 0
    )
    panel = Panel(x, Axis(categories=labels), (Rule("x", 0.0), ranges))
    return plot("posterior", [panel], *reference_levels(design), level=view.level, names=clear)


def _pareto_k(view: View) -> Plot:
    posterior, k = view.posterior, view.posterior.scores.k
    x = Axis(message("bayes.axes.observation"), "count")
    layers = (marks.points(np.arange(1.0, len(k) + 1), k), Rule("y", posterior.k_threshold))
    return plot(
        "pareto_k",
        [Panel(x, Axis(message("bayes.axes.pareto_k"), "pareto_k"), layers)],
        *marks.thinning_notes(len(k)),
        threshold=number(posterior.k_threshold, "pareto_k"),
        largest=number(k.max(), "pareto_k"),
        high=count(posterior.n_high_k),
    )


_FIGURES: dict[str, tuple[Callable[[View], Plot], tuple[str, ...]]] = {
    "trace": (_trace, ()),
    "posterior": (_intervals, ()),
    "fit": (predictive.fit, ("x", "by", "at", "draws", "scale")),
    "predictive": (predictive.one_case, ("at", "bins", "scale")),
    "predictive_check": (predictive.check, ("draws", "scale")),
    "residuals": (predictive.residuals, ("x",)),
    "pareto_k": (_pareto_k, ()),
}
