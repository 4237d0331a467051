"""The simple slopes as lines, and the slope as a function of the moderator."""

import numpy as np

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.moderation.interaction import Interaction
from reportgen.analyses.moderation.regions import Regions
from reportgen.analyses.regression.coefficients import Estimates
from reportgen.analyses.shared.marks import floats
from reportgen.expressions.literals import level_code
from reportgen.results.figures import Axis, Band, Layer, Line, Panel, Plot, Ranges, Rule
from reportgen.results.values import Message, Value, message, number, series

_POINTS = 41


def slopes_plot(
    model: LinearModel, interaction: Interaction, slopes: Estimates, **about: Value
) -> Plot:
    focal, probes = interaction.focal, interaction.probes
    x = np.unique(model.design.matrix[:, interaction.main])
    is_binary = len(x) == 2
    axis, positions = Axis(focal.label()), (0.0, 1.0)
    if is_binary:
        codes = focal.levels or map(level_code, x)
        axis = Axis(focal.label(), categories=tuple(map(focal.level, codes)))
    else:
        x = np.linspace(x[0], x[-1], _POINTS)
    layers: list[Layer] = []
    for index, probe in enumerate(probes):
        estimate, lower, upper = map(floats, model.predict(interaction.rows(x, probe.coding)))
        if is_binary:
            layers += [
                Ranges(positions, estimate, lower, upper, index),
                Line(positions, estimate, index),
            ]
        else:
            layers += [Band(floats(x), lower, upper, index), Line(floats(x), estimate, index)]
    panel = Panel(
        axis,
        Axis(about["outcome"]),
        tuple(layers),
        legend=tuple(probe.label for probe in probes),
        legend_title=about["moderator"],
    )
    listed = series(
        message("plots.level", of=probe.label, level=number(slope, "b"))
        for probe, slope in zip(probes, slopes.estimate, strict=True)
    )
    note = message(
        "moderation.figures.slopes.note",
        level=number(model.level, "percent"),
        bars=is_binary,
        covariates=len(model.design.terms) > 3,
    )
    alt = message("moderation.figures.slopes.alt", slopes=listed, **about)
    return Plot(message("moderation.figures.slopes.title", **about), alt, (panel,), (note,))


def regions_plot(
    model: LinearModel, interaction: Interaction, regions: Regions, alt: Message
) -> Plot:
    """The band's level is 1 − α, so that it leaves zero exactly at the bounds."""
    w = np.union1d(np.linspace(interaction.w.min(), interaction.w.max(), _POINTS), regions.bounds)
    slopes = model.combinations(interaction.slope_weights(w[:, None]))
    band = Estimates.wald(slopes.estimate, slopes.se, 1 - model.alpha, model.fit.df)
    layers: tuple[Layer, ...] = (
        Band(floats(w), floats(band.lower), floats(band.upper)),
        Line(floats(w), floats(band.estimate)),
        Rule("y", 0.0),
        *(Rule("x", bound) for bound in regions.bounds),
    )
    about = {"predictor": interaction.focal.label(), "moderator": interaction.moderator.label()}
    panel = Panel(Axis(about["moderator"]), Axis(message("moderation.slope"), "b"), layers)
    note = message(
        "moderation.figures.regions.note",
        level=number(1 - model.alpha, "percent"),
        bounds=series(map(number, regions.bounds)),
    )
    return Plot(message("moderation.figures.regions.title", **about), alt, (panel,), (note,))
