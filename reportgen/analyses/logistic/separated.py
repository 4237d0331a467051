"""For a page about separation: shows the estimates growing with each step of the fit."""

from itertools import islice

import numpy as np

from reportgen.analyses.listings import listings
from reportgen.analyses.logistic.estimation import Outcome, maximum_likelihood, scoring_steps
from reportgen.analyses.logistic.model import separating_terms
from reportgen.analyses.logistic.options import Options
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.shared.marks import floats
from reportgen.diagnostics import error
from reportgen.results.figures import Axis, Line, Panel, Plot
from reportgen.results.findings import Findings, Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Symbol, Value, count, message, number, series

# Further on, the digits depend on how each program guards against a probability of exactly 0 or 1.
_STEPS = (2, 4, 6, 8, 10)


def separated_findings(options: Options, design: Design, outcome: Outcome) -> Findings:
    model = maximum_likelihood(design.matrix, outcome.events)
    if not (terms := separating_terms(design, outcome.events, model)):
        place = options.place_of("expect_problem")
        raise error("these data show no separation", place, "remove `expect_problem`")
    path = list(islice(scoring_steps(design.matrix, outcome.events), _STEPS[-1]))
    fits = [path[steps - 1] for steps in _STEPS]
    growth = np.abs(fits[-1].coefficients - fits[-2].coefficients) * design.matrix.std(axis=0)
    position = max(
        (column for term in terms for column in design.terms[term]), key=growth.__getitem__
    )
    estimates = [number(fit.coefficients[position], "b") for fit in fits]
    errors = [number(np.sqrt(fit.covariance[position, position]), "se") for fit in fits]
    steps: dict[str, Value] = {
        str(steps): Group({"estimate": estimate, "se": se})
        for steps, estimate, se in zip(_STEPS, estimates, errors, strict=True)
    }
    name, names = design.columns[position].label, series(map(design.term_label, terms))
    title = message("logistic.separation.title", name=name)
    head = message("logistic.separation.steps")
    columns = (Column("steps", head), Column("estimate", Symbol("b")), Column("se", Symbol("se")))
    rows = tuple(Row(cells) for cells in zip(map(count, _STEPS), estimates, errors, strict=True))
    line = Line(floats(_STEPS), tuple(each.value for each in estimates), markers=True)
    panel = Panel(Axis(head, "count"), Axis(message("logistic.axes.coefficient"), "b"), (line,))
    invalid = message("logistic.separation.invalid")
    found = message("logistic.separation.found", names=names)
    method = message(
        "logistic.separation.method", outcome=design.outcome.label(), event=outcome.event
    )
    context = {"code": ModelCode(design), "outcome": outcome, "steps": _STEPS, "position": position}
    return Findings(
        title=message("logistic.title"),
        values=Group(design.sample.values() | {"separated": names, "steps": Group(steps)}),
        sentence=(found,),
        writeup=(
            Passage("method", (method, design.sample.sentence())),
            Passage("result", (found, message("logistic.separation.mention")), ("steps",)),
        ),
        tables={"steps": Table(title, columns, rows, (invalid,))},
        figures={"steps": Plot(title, message("logistic.separation.alt"), (panel,), (invalid,))},
        listings=listings("logistic/separation", design.dataset, design.data_columns, **context),
        tolerance=1e-4,
    )
