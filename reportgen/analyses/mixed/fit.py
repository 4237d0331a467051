"""A linear mixed model."""

from math import log

import numpy as np

from reportgen.analyses.linear.residuals import quantile_panel
from reportgen.analyses.mixed.components import add_components
from reportgen.analyses.mixed.estimation import MixedFit
from reportgen.analyses.mixed.model import fit_model
from reportgen.analyses.mixed.options import Options
from reportgen.analyses.mixed.structure import Structure, read_structure
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.normality import shapiro_wilk
from reportgen.analyses.shared.significance import f_test, is_significant
from reportgen.data.dataset import Dataset
from reportgen.results.figures import Axis, Panel, Plot, Rule
from reportgen.results.findings import Findings
from reportgen.results.values import (
    Group,
    Message,
    Value,
    count,
    message,
    number,
    series,
)

_FEW_GROUPS = 5
_FEW_ROWS = 100  # below it, the tests lean on normal residuals


def fit(options: Options, dataset: Dataset) -> Findings:
    design, blocks = structure = read_structure(options.formula, dataset)
    model, level = fit_model(structure, options.method == "reml"), options.confidence
    report = ModelReport(options, design, tolerance=1e-3)
    deviance = -2 * model.log_likelihood
    report.values |= {
        "method": options.method.upper(),
        "log_likelihood": number(model.log_likelihood, "log_likelihood"),
        "aic": number(deviance + 2 * model.n_parameters, "aic"),
        "bic": number(deviance + log(design.sample.n) * model.n_parameters, "bic"),
    }
    _check_random_part(report, structure, model)
    _check_residuals(report, structure, model)
    report.add_collinearity(model.covariance)
    add_components(report, structure, model)
    _add_term_tests(report, model)

    def inferred(rows: Array) -> tuple[Estimates, Array]:
        se = np.sqrt((rows @ model.covariance * rows).sum(axis=1))
        df = np.array([model.df(row) if row.any() else 1.0 for row in rows])
        return Estimates.wald(rows @ model.estimates, se, level, df), df

    def predict(rows: Array) -> tuple[Array, Array, Array]:
        found = inferred(rows)[0]
        return found.estimate, found.lower, found.upper

    estimates, df = inferred(np.eye(len(design.columns)))
    coefficients = Coefficients(
        design, design.columns, estimates, level, options.alpha, "t", own_df=df
    )
    report.add_coefficients(coefficients, "linear.effect", report.say("coefficients.note"))
    report.add_predictions(predict, report.say("predicted"))
    return report.findings(
        _method(report, structure, options.method),
        "mixed",
        structure.grouping_columns,
        structure=structure,
        codes=[ModelCode(block.effects) for block in blocks],
        singular=model.singular,
    )


def _method(report: ModelReport, structure: Structure, method: str) -> list[Message]:
    said = [report.say("method.model", reml=method == "reml")]
    for group in dict.fromkeys(block.group for block in structure.blocks):
        own = [block for block in structure.blocks if block.group == group]
        slopes = [each.effects.term_label(term) for each in own for term in each.effects.terms]
        said.append(
            report.say(
                "method.random",
                name=own[0].label,
                size=count(own[0].term.n_groups),
                intercept=any(each.effects.formula.intercept for each in own),
                slopes=series(slopes),
                uncorrelated=len(own) > 1,
            )
        )
    return [*said, report.say("method.inference")]


def _check_random_part(report: ModelReport, structure: Structure, model: MixedFit) -> None:
    pairs = zip(structure.blocks, model.singular, strict=True)
    singular = {block.group: block.label for block, is_singular in pairs if is_singular}
    report.values["singular"] = bool(singular)
    if singular:
        report.doubts.append(report.say("singular", names=series(singular.values())))
    if (smallest := structure.blocks[-1]).term.n_groups < _FEW_GROUPS:
        size = count(smallest.term.n_groups)
        report.doubts.append(report.say("few_groups", name=smallest.label, size=size))


def _check_residuals(report: ModelReport, structure: Structure, model: MixedFit) -> None:
    y, fitted = structure.design.numeric_outcome(), structure.design.matrix @ model.estimates
    for block, effects in zip(structure.blocks, model.effects, strict=True):
        fitted += (block.term.columns * effects[block.term.groups]).sum(axis=1)
    residuals, verdict = y - fitted, "untested"
    if len(np.unique(y)) == 2:
        report.doubts.append(report.say("binary"))
    if test := shapiro_wilk(residuals, report.options.alpha):
        report.values["normality"] = test
        report.margins["normality.p"] = report.tolerance
        verdict = "failed" if is_significant(test) else "passed"
        key = "large" if verdict == "failed" and len(y) >= _FEW_ROWS else verdict
        said = message(f"linear.checks.normality.{key}", test=test)
        (report.doubts if key == "failed" else report.checks).append(said)
    against_fitted = Panel(
        Axis(message("linear.axes.fitted")),
        Axis(message("linear.axes.residual")),
        (marks.points(fitted, residuals), Rule("y", 0.0)),
    )
    shape = message(f"linear.figures.qq.alt.{verdict}")
    report.figures["diagnostics"] = Plot(
        message("linear.figures.diagnostics.title"),
        report.say("diagnostics", shape=shape),
        (against_fitted, quantile_panel(np.sort(residuals) / residuals.std())),
        marks.thinning_notes(len(y)),
        columns=2,
    )


def _add_term_tests(report: ModelReport, model: MixedFit) -> None:
    """For a term with a single coefficient, its t says the same."""
    design, alpha, tests, said = report.design, report.options.alpha, dict[str, Value](), []
    for term, columns in design.droppable.items():
        if len(columns) > 1:
            statistic, df = model.f_test(columns)
            tests[term] = test = f_test(statistic, len(columns), df, alpha)
            key = "some" if is_significant(test) else "none"
            said.append(message(f"models.term.{key}", name=design.term_label(term), test=test))
    report.values["terms"] = Group(tests)
    report.margins["terms.*.p"] = report.tolerance / 10
    report.conclude(said)
