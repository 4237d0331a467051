"""Linear regression."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.linear.options import Options
from reportgen.analyses.linear.report import add_method, add_model, add_predictions, overall
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.shared import marks
from reportgen.data.dataset import Dataset
from reportgen.results.figures import Axis, Plot
from reportgen.results.findings import Findings


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    model = LinearModel(design, options, robust=options.robust)
    report = ModelReport(options, design)
    add_method(report, model, report.say("method.model"))
    coefficients = add_model(report, model)
    report.add_slopes(coefficients, "linear.effect", overall(model))
    _add_fitted_values(report, model)
    add_predictions(report, model)
    return report.findings("linear", model=model)


def _add_fitted_values(report: ModelReport, model: LinearModel) -> None:
    """Along each input; with a single numeric one, over the data."""
    design, title = report.design, report.say("predictions.title")
    report.add_curves("fit", model.predict, title, Axis(design.outcome.label()))
    if "fit" not in report.figures:
        return
    plot = replace(report.figures["fit"], alt=report.say("figures.fit.alt", r2=report.values["r2"]))
    is_single = len(design.inputs) == 1
    if is_single:
        report.show(report.say("figures.fit.mention"), figure="fit")
    is_scatter = is_single and not plot.panels[0].x.categories
    report.figures["fit"] = _over_the_data(plot, model) if is_scatter else plot


def _over_the_data(plot: Plot, model: LinearModel) -> Plot:
    design, panel = model.design, plot.panels[0]
    x = design.dataset.column(design.inputs[0]).to_numpy(float)[design.sample.kept]
    known = ~np.isnan(x)  # a term such as is.na(x) keeps rows that lack x
    panel = replace(panel, layers=(marks.points(x[known], model.fit.y[known]), *panel.layers))
    notes = (*plot.notes, *marks.thinning_notes(int(known.sum())))
    return replace(plot, panels=(panel,), notes=notes)
