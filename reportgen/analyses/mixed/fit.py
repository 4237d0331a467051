"""A linear mixed model."""

import numpy as np

from reportgen.analyses.linear.residuals import check_normality, quantile_panel, residual_panel
from reportgen.analyses.mixed.components import add_components
from reportgen.analyses.mixed.estimation import MixedFit
from reportgen.analyses.mixed.model import fit_model
from reportgen.analyses.mixed.options import Options
from reportgen.analyses.mixed.structure import Structure, read_structure
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.likelihood import information_criteria
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.significance import f_test, verdict_of
from reportgen.data.dataset import Dataset
from reportgen.results.figures import Plot
from reportgen.results.findings import Findings
from reportgen.results.values import Group, Message, Value, count, message, number, series

_FEW_GROUPS = 5
_FEW_ROWS = 100  # below it, the tests lean on normal residuals


def fit(options: Options, dataset: Dataset) -> Findings:
    design, blocks = structure = read_structure(options.formula, dataset)
    model = fit_model(structure, options.method == "reml")
    report = ModelReport(options, design, tolerance=1e-3)
    report.add_method(*_method(report, structure, options.method))
    report.values |= {
        "method": options.method.upper(),
        "log_likelihood": number(model.log_likelihood, "log_likelihood"),
        **information_criteria(model.log_likelihood, model.n_parameters, design.sample.n),
    }
    _check_random_part(report, structure, model)
    _check_residuals(report, structure, model)
    report.add_collinearity(model.covariance)
    add_components(report, structure, model)
    _add_term_tests(report, model)
    _add_fixed_effects(report, model)
    return report.findings(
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
    residuals = y - fitted
    if len(np.unique(y)) == 2:
        report.doubts.append(report.say("binary"))
    verdict = check_normality(report, residuals, is_small=len(y) < _FEW_ROWS)
    report.margins["normality.p"] = report.tolerance
    shape = message(f"linear.figures.qq.alt.{verdict}")
    report.figures["diagnostics"] = Plot(
        message("linear.figures.diagnostics.title"),
        report.say("diagnostics", shape=shape),
        (residual_panel(fitted, residuals), quantile_panel(residuals / residuals.std())),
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
            key = f"regression.whole_term.{verdict_of(test)}"
            said.append(message(key, name=design.term_label(term), test=test))
    report.values["terms"] = Group(tests)
    report.margins["terms.*.p"] = report.tolerance / 10
    report.conclude(said)


def _add_fixed_effects(report: ModelReport, model: MixedFit) -> None:
    design, level, alpha = report.design, report.options.confidence, report.options.alpha

    def inferred(rows: Array) -> tuple[Estimates, Array]:
        df = np.array([model.df(row) if row.any() else 1.0 for row in rows])
        return Estimates.of_sums(rows, model.estimates, model.covariance, level, df), df

    def predict(rows: Array) -> tuple[Array, Array, Array]:
        return inferred(rows)[0].with_limits()

    estimates, df = inferred(np.eye(len(design.columns)))
    coefficients = Coefficients(design, design.columns, estimates, level, alpha, "t", own_df=df)
    report.add_coefficients(coefficients, "linear.effect", report.say("coefficients.note"))
    report.add_expected(predict, report.say("predicted"))
