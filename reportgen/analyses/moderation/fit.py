"""Moderation."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.linear.report import add_method, add_model, add_predictions, overall
from reportgen.analyses.moderation.figures import regions_plot, slopes_plot
from reportgen.analyses.moderation.interaction import Interaction
from reportgen.analyses.moderation.options import Options
from reportgen.analyses.moderation.regions import johnson_neyman
from reportgen.analyses.regression.coefficients import Coefficients
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.analyses.shared.significance import is_significant, verdict_of
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Effect, Findings
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Message, Symbol, Value, group, message, number, series


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    model = LinearModel(design, options, robust=options.robust)
    interaction = Interaction(design, options)
    focal = interaction.focal
    about = {"predictor": focal.label(), "moderator": interaction.moderator.label()}
    report = ModelReport(options, design, about | focal.contrast())
    coefficients = add_model(report, model)
    is_moderated = _add_interaction(report, model, interaction)
    weights = interaction.slope_weights(np.array([probe.coding for probe in interaction.probes]))
    slopes = coefficients._replace(estimates=model.combinations(weights))
    _add_slopes(report, model, interaction, slopes)
    # Without an interaction, slopes that differ in significance would only mislead.
    probed = list(_slope_sentences(report, interaction, slopes)) if is_moderated else []
    report.sentence += probed
    mention = report.say(f"mention.{'some' if is_moderated else 'none'}")
    report.show(*probed, mention, table="slopes", figure="slopes")
    if interaction.is_continuous:
        _add_regions(report, model, interaction, is_shown=is_moderated)
    add_predictions(report, model)
    own = (focal.name, interaction.moderator.name, interaction.name)
    covariates = series(design.term_label(term) for term in design.terms if term not in own)
    probing = report.say("method.probing", regions=interaction.is_continuous and is_moderated)
    add_method(report, model, report.say("method.model", covariates=covariates), probing)
    return report.findings("moderation", model=model, interaction=interaction)


def _add_interaction(report: ModelReport, model: LinearModel, interaction: Interaction) -> bool:
    """Gives whether it is significant."""
    fit, test = model.fit, model.test(interaction.products)
    additive = LeastSquares(np.delete(fit.x, interaction.products, axis=1), fit.y)
    gain = max(0.0, additive.rss - fit.rss)
    change, f2 = (
        number(gain / model.total_squares, "r2_change"),
        number(gain / fit.rss, "cohens_f2"),
    )
    report.values["interaction"] = group(test=test, r2_change=change, f2=f2)
    product = fit.coefficients[interaction.products]
    sign: Literal[-1, 0, 1] = 0 if len(product) > 1 else 1 if product[0] > 0 else -1
    report.effects[interaction.name] = Effect(is_significant(test), sign)
    table, caution = report.tables["coefficients"], message("regression.effect.conditional.caution")
    report.tables["coefficients"] = replace(table, notes=(*table.notes, caution))
    verdict = report.say(f"interaction.{verdict_of(test)}", stats=series((test, change, f2)))
    report.sentence.append(verdict)
    report.show(overall(model), verdict, message("regression.mention"), table="coefficients")
    return is_significant(test)


def _add_slopes(
    report: ModelReport, model: LinearModel, interaction: Interaction, slopes: Coefficients
) -> None:
    heads = {"estimate": "b", "se": "se", "ci": "ci", "statistic": "t", "p": "p"}
    values, rows, beyond = dict[str, Value](), [], []
    for index, probe in enumerate(interaction.probes):
        row = slopes.row(index)
        rows.append(Row((probe.label, *(row[key] for key in heads))))
        if not interaction.moderator.levels:
            row["at"] = number(probe.coding[0])
            if not interaction.w.min() <= probe.coding[0] <= interaction.w.max():
                beyond.append(probe.label)
        values[probe.name] = Group(row)
    report.values["slopes"] = Group(values)
    if beyond:
        report.doubts.append(report.say("beyond", at=series(beyond)))
    columns = [Column("moderator", interaction.moderator.label(), numeric=False)]
    columns += [
        Column(key, Symbol(stat, model.level if key == "ci" else None))
        for key, stat in heads.items()
    ]
    notes = [report.say("slopes.note", df=number(model.fit.df, "df"), robust=model.robust)]
    if interaction.focal.levels:
        notes.append(report.say("slopes.difference"))
    title = report.say("slopes.title")
    report.tables["slopes"] = Table(title, tuple(columns), tuple(rows), tuple(notes))
    report.figures["slopes"] = slopes_plot(model, interaction, slopes.estimates, **report.about)


def _slope_sentences(
    report: ModelReport, interaction: Interaction, slopes: Coefficients
) -> Iterator[Message]:
    shape = "level" if interaction.focal.levels else "number"
    for index, probe in enumerate(interaction.probes):
        where = report.say(f"where.{probe.place}", at=probe.label)
        key = f"effect.{shape}.{slopes.direction(index)}"
        yield report.say(key, where=where, stats=slopes.stats(index))


def _add_regions(
    report: ModelReport, model: LinearModel, interaction: Interaction, *, is_shown: bool
) -> None:
    regions = johnson_neyman(model, interaction)
    said = regions.sentence(**report.about)
    report.values["johnson_neyman"] = regions.values()
    report.figures["johnson_neyman"] = regions_plot(model, interaction, regions, said)
    if is_shown:
        report.show(said, report.say("mention.regions"), figure="johnson_neyman")
