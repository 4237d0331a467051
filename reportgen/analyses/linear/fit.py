"""Linear regression."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.linear.options import Options
from reportgen.analyses.linear.report import Report
from reportgen.analyses.linear.residuals import MARGINS
from reportgen.analyses.listings import listings
from reportgen.analyses.regression.coefficients import predictor_names, reference_levels
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.predictions import effect_panels
from reportgen.analyses.shared import marks
from reportgen.data.dataset import Dataset
from reportgen.results.figures import Axis, Plot
from reportgen.results.findings import Findings, Passage
from reportgen.results.values import Group, message, number, series


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    report = Report(LinearModel(design, options, robust=options.robust), options)
    slopes = tuple(report.coefficients.sentences("linear.effect", outcome=report.outcome))
    figures = {**_fit_figure(report), "coefficients": _forest(report), **report.figures}
    results = [
        Passage(
            "result", (report.overall, *slopes, message("regression.mention")), ("coefficients",)
        )
    ]
    if "fit" in figures and len(design.inputs) == 1:
        results.append(Passage("result", (message("linear.figures.fit.mention"),), (), ("fit",)))
    method = message("linear.method.model", outcome=report.outcome, names=predictor_names(design))
    return Findings(
        title=message("linear.title"),
        values=Group(report.values),
        sentence=(report.overall, *slopes),
        writeup=report.writeup((method,), *results),
        tables=report.tables,
        figures=figures,
        listings=listings("linear", dataset, design.data_columns, **report.listing_context),
        effects=report.coefficients.effects(),
        doubts=tuple(report.diagnosis.doubts),
        margins=MARGINS,
    )


def _fit_figure(report: Report) -> dict[str, Plot]:
    """The fitted values along each input; with a single numeric one, over the data."""
    model, design = report.model, report.model.design
    panels = tuple(effect_panels(design, model.predict, Axis(report.outcome)))
    if not panels:
        return {}
    several, level = len(design.inputs) > 1, number(model.level, "percent")
    notes = [message("regression.held", level=level, several=several)]
    if not several and not panels[0].x.categories:
        x = design.dataset.column(design.inputs[0]).to_numpy(float)[design.sample.kept]
        known = ~np.isnan(x)  # a term such as is.na(x) keeps rows that lack x
        points = marks.points(x[known], model.fit.y[known])
        panels = (replace(panels[0], layers=(points, *panels[0].layers)),)
        notes += marks.thinning_notes(int(known.sum()))
    title = message("linear.predictions.title", outcome=report.outcome)
    alt = message("linear.figures.fit.alt", names=predictor_names(design), **report.summary)
    return {"fit": Plot(title, alt, panels, tuple(notes), min(2, len(panels)))}


def _forest(report: Report) -> Plot:
    found = report.coefficients
    effects = found.effects()
    clear = [c.label for c in found.columns if c.parts and effects[c.name].significant]
    return Plot(
        message("linear.figures.coefficients.title", level=number(found.level, "percent")),
        message("linear.figures.coefficients.alt", names=series(clear)),
        (found.forest(message("linear.axes.coefficient")),),
        tuple(reference_levels(found.design)),
    )
