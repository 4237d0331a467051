"""What the kinds that are fitted by least squares report alike."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.linear.residuals import add_diagnostics
from reportgen.analyses.regression.coefficients import Coefficients, Estimates
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.regression.tables import fit_table
from reportgen.analyses.shared.significance import verdict_of
from reportgen.results.tables import Column, Row
from reportgen.results.values import Interval, Message, Symbol, group, members, message, number

_MEASURES = ("r2", "adjusted_r2", "sigma", "aic", "bic", "durbin_watson")


def add_method(report: ModelReport, model: LinearModel, *said: Message) -> None:
    report.add_method(*said, *[message("linear.method.robust")] * model.robust)


def add_model(report: ModelReport, model: LinearModel) -> Coefficients:
    """Its values, tables and checks. Gives the coefficients as the table shows them."""
    coefficients, values = model.coefficients(), model.values()
    squares = group(
        model=number(model.total_squares - model.fit.rss),
        residual=number(model.fit.rss),
        total=number(model.total_squares),
    )
    report.values |= {"coefficients": coefficients.values(), **values, "sum_of_squares": squares}
    report.checks.append(message("linear.checks.mention"))
    report.check_figures = ("diagnostics",)
    add_diagnostics(report, model)
    # With an interaction, β depends on where each variable's zero lies (Aiken and West, 1991).
    has_beta = all(len(term) == 1 for term in report.design.formula.terms)
    if not has_beta:
        coefficients = coefficients._replace(beta=None)
    about = report.about | values
    note = message("linear.coefficients.note", beta=has_beta, robust=model.robust, **about)
    report.tables["coefficients"] = coefficients.table(message("linear.coefficients.title"), note)
    measures = {key: report.values[key] for key in _MEASURES}
    report.tables["fit"] = fit_table(measures, message("linear.fit.note", **about))
    return coefficients


def overall(model: LinearModel) -> Message:
    key = f"linear.overall.{verdict_of(model.overall)}"
    return message(key, outcome=model.design.outcome.label(), **model.values())


def add_predictions(report: ModelReport, model: LinearModel) -> None:
    title = message("linear.predictions.title", **report.about)
    found = report.add_predictions(model.predict, title, message("linear.axes.fitted"))
    if not report.cases.names:
        return
    table = replace(report.tables["predictions"], notes=(message("linear.predictions.ci"),))
    if not model.robust:  # or else one observation's variance is unknown
        means = model.combinations(report.design.matrix_for(report.cases.inputs))
        se = np.hypot(means.se, model.fit.sigma)
        single, rows = Estimates.wald(means.estimate, se, model.level, model.fit.df), []
        for case, row, lower, upper in zip(
            found.items.values(), table.rows, single.lower, single.upper, strict=True
        ):
            members(case)["pi"] = pi = Interval(number(lower), number(upper), model.level, "pi")
            rows.append(Row((*row.cells, pi)))
        columns = (*table.columns, Column("pi", Symbol("pi", model.level)))
        notes = (*table.notes, message("linear.predictions.pi"))
        table = replace(table, columns=columns, rows=tuple(rows), notes=notes)
    report.tables["predictions"] = table
