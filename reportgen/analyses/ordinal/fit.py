"""Ordinal logistic regression."""

from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.ordinal.estimation import brant, probabilities
from reportgen.analyses.ordinal.model import fit_model
from reportgen.analyses.ordinal.options import Options
from reportgen.analyses.regression.categories import Categories, add_collinearity, add_probabilities
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.regression.tables import chi_square_table
from reportgen.analyses.shared.significance import chi_square_test, is_significant
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.tables import Row
from reportgen.results.values import Group, Test, Value, series


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    categories, maximum, likelihood = fit_model(design)
    cuts, level = len(categories.levels) - 1, options.confidence
    report = ModelReport(options, design, tolerance=1e-4, values={"counts": categories.values()})
    _check_proportional_odds(report, categories)
    add_collinearity(report)
    report.add_fit(likelihood, "nagelkerke")
    thresholds, slopes = (
        Estimates.wald(maximum.estimates[part], maximum.se[part], level)
        for part in (np.s_[:cuts], np.s_[cuts:])
    )
    coefficients = Coefficients(
        design, design.columns[1:], slopes, level, options.alpha, ratio="odds_ratio"
    )
    report.add_coefficients(coefficients, "ordinal.effect", report.say("coefficients.note"))
    intercepts = coefficients._replace(columns=design.columns[:1] * cuts, ratio="")
    _add_thresholds(report, categories, intercepts._replace(estimates=thresholds))
    add_probabilities(report, categories, lambda x: probabilities(x[:, 1:], maximum.estimates))
    report.add_method(report.say("method", levels=series(categories.levels)))
    return report.findings("ordinal", categories=categories)


def _add_thresholds(report: ModelReport, categories: Categories, found: Coefficients) -> None:
    """They follow the slopes in the table."""
    table, values = report.tables["coefficients"], dict[str, Value]()
    rows = [Row((report.say("thresholds.heading"),))]
    for index, (below, above) in enumerate(pairwise(categories.levels)):
        row = found.row(index)
        values[f"{below.code}|{above.code}"] = Group(row)
        label = report.say("thresholds.between", below=below, above=above)
        rows.append(Row((label, *(row.get(each.key) for each in table.columns[1:])), indent=True))
    report.values["thresholds"] = Group(values)
    report.tables["coefficients"] = replace(table, rows=(*table.rows, *rows))
    report.allow("thresholds", Group(values))


def _check_proportional_odds(report: ModelReport, categories: Categories) -> None:
    design, alpha = report.design, report.options.alpha
    by_term = [[column - 1 for column in columns] for columns in design.terms.values()]
    blocks = [list(range(len(design.columns) - 1)), *by_term]
    statistics = brant(design.matrix[:, 1:], categories.positions, blocks)
    if statistics is None:
        report.doubts.append(report.say("brant.untested"))
        return
    whole, *parts = (
        chi_square_test(statistic, len(block) * (len(categories.levels) - 2), alpha)
        for statistic, block in zip(statistics, blocks, strict=True)
    )
    report.values["brant"] = whole
    report.values["brant_terms"] = Group(dict(zip(design.terms, parts, strict=True)))
    tests: list[tuple[Value, Test]] = list(
        zip(map(design.term_label, design.terms), parts, strict=True)
    )
    report.tables["brant"] = chi_square_table(
        report.say("brant.title"),
        [(report.say("brant.all"), whole), *tests],
        report.say("brant.note"),
    )
    names = series(label for label, test in tests if is_significant(test) and len(tests) > 1)
    verdict = "failed" if is_significant(whole) else "passed"
    said = report.say(f"brant.{verdict}", test=whole, names=names)
    report.add_check(said, verdict == "failed")
