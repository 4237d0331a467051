"""Multinomial logistic regression."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.multinomial.model import Model, baseline_logit, fit_model, log_probabilities
from reportgen.analyses.multinomial.options import Options
from reportgen.analyses.regression.categories import add_collinearity, add_probabilities
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.regression.tables import chi_square_table
from reportgen.analyses.shared.significance import chi_square_test, is_significant, verdict_of
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Effect, Findings
from reportgen.results.tables import Row
from reportgen.results.values import Group, Value, message

_ROWS_PER_SLOPE = 10  # in the rarest category; the rule of thumb of binary models


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    categories, maximum, likelihood = model = fit_model(design)
    reference = categories.levels[0]
    report = ModelReport(options, design, tolerance=1e-4)
    report.values |= {"counts": categories.values(), "reference": reference}
    if categories.counts.min() < _ROWS_PER_SLOPE * (len(design.columns) - 1):
        rarest = categories.levels[categories.counts.argmin()]
        report.doubts.append(report.say("few_rows", level=rarest))
    add_collinearity(report)
    report.add_fit(likelihood, "nagelkerke")
    _add_term_tests(report, model)
    _add_equations(report, model)
    add_probabilities(report, categories, lambda x: np.exp(log_probabilities(x, maximum.estimates)))
    report.add_method(report.say("method", reference=reference))
    return report.findings("multinomial", categories=categories)


def _add_term_tests(report: ModelReport, model: Model) -> None:
    design, alpha, tests = report.design, report.options.alpha, {}
    for term, columns in design.droppable.items():
        without = baseline_logit(np.delete(design.matrix, columns, 1), model.categories.positions)
        statistic = 2 * (model.maximum.log_likelihood - without.log_likelihood)
        df = len(model.maximum.estimates) - len(without.estimates)
        tests[term] = chi_square_test(statistic, df, alpha)
        report.effects[term] = Effect(is_significant(tests[term]))
    report.values["terms"] = Group(dict(tests))
    labelled = [(design.term_label(term), test) for term, test in tests.items()]
    report.tables["terms"] = chi_square_table(
        report.say("terms.title"), labelled, report.say("terms.note")
    )
    said = (
        message(f"regression.whole_term.{verdict_of(test)}", name=name, test=test)
        for name, test in labelled
    )
    report.conclude(said, report.say("terms.mention"), table="terms")


def _add_equations(report: ModelReport, model: Model) -> None:
    design, options = report.design, report.options
    (reference, *others), maximum = model.categories.levels, model.maximum
    estimates, errors = (np.split(each, len(others)) for each in (maximum.estimates, maximum.se))
    values, rows, equations, titles = dict[str, Value](), list[Row](), [], list[Value]()
    for level, estimate, se in zip(others, estimates, errors, strict=True):
        found = Estimates.wald(estimate, se, options.confidence)
        coefficients = Coefficients(
            design, design.columns, found, options.confidence, options.alpha, ratio="odds_ratio"
        )
        equations.append(coefficients)
        values[level.code] = coefficients.values()
        report.allow(f"coefficients.{level.code}", coefficients.values())
        note = report.say("coefficients.note", reference=reference)
        table = coefficients.table(report.say("coefficients.title"), note)
        titles.append(report.say("versus", category=level, baseline=reference))
        rows += [Row((titles[-1],)), *(Row(row.cells, indent=True) for row in table.rows)]
        said = (
            report.say("compared", category=level, baseline=reference),
            *coefficients.sentences("multinomial.effect", category=level),
        )
        if level is others[-1]:
            report.conclude(said, message("regression.mention"), table="coefficients")
        else:
            report.conclude(said)
    report.values["coefficients"] = Group(values)
    report.tables["coefficients"] = replace(table, rows=tuple(rows))
    report.add_forest(equations, titles)
