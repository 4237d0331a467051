"""What linear regression and moderation both report of their model."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.linear.options import Options
from reportgen.analyses.linear.residuals import Diagnosis
from reportgen.analyses.regression import predictions
from reportgen.analyses.regression.coefficients import Estimates, reference_levels
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.shared.significance import is_significant, significance_level
from reportgen.results.findings import Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Interval, Message, Symbol, Value, group, message, number

_MEASURES = ("r2", "adjusted_r2", "sigma", "aic", "bic", "durbin_watson")


class Report:
    def __init__(self, model: LinearModel, options: Options) -> None:
        self.model, self.options, design = model, options, model.design
        self.coefficients, self.diagnosis = model.coefficients(), Diagnosis(model)
        self.cases = predictions.declared_cases(design, options.predict)
        self.outcome = design.outcome.label()
        self.values: dict[str, Value] = {
            **design.sample.values(),
            "coefficients": self.coefficients.values(),
            **model.values(),
            "sum_of_squares": group(
                model=number(model.total_squares - model.fit.rss),
                residual=number(model.fit.rss),
                total=number(model.total_squares),
            ),
            **self.diagnosis.values,
        }
        # With an interaction, β depends on where each variable's zero lies (Aiken and West, 1991).
        has_beta = all(len(term) == 1 for term in design.formula.terms)
        if not has_beta:
            self.coefficients = self.coefficients._replace(beta=None)
        self.summary = {key: self.values[key] for key in ("n", "r2", "adjusted_r2", "f_test")}
        self.summary |= {"outcome": self.outcome, "robust": model.robust}
        note = message("linear.coefficients.note", beta=has_beta, **self.summary)
        self.tables = {
            "coefficients": self.coefficients.table(message("linear.coefficients.title"), note),
            "fit": self._fit_table(),
        }
        self.figures = self.diagnosis.figures()
        self._add_predictions()

    @property
    def overall(self) -> Message:
        verdict = "some" if is_significant(self.model.overall) else "none"
        return message(f"linear.overall.{verdict}", **self.summary)

    def writeup(self, method: tuple[Message, ...], *results: Passage) -> tuple[Passage, ...]:
        checks = (message("linear.checks.mention"), *self.diagnosis.checks)
        predicted = Passage("result", (message("regression.predictions"),), ("predictions",))
        return (
            method_passage(self.model, *method),
            Passage("checks", checks, figures=("diagnostics",)),
            *results,
            *[predicted] * bool(self.cases.names),
        )

    @property
    def listing_context(self) -> dict[str, object]:
        """What the macros in this folder need."""
        known = {"model": self.model, "values": self.values, "cases": self.cases}
        return {"code": ModelCode(self.model.design), **known}

    def _fit_table(self) -> Table:
        columns = (
            Column("measure", message("regression.fit.measure"), numeric=False),
            Column("value", message("regression.fit.value")),
        )
        rows = tuple(Row((message(f"linear.fit.{key}"), self.values[key])) for key in _MEASURES)
        note = message("linear.fit.note", **self.summary)
        return Table(message("regression.fit.title"), columns, rows, (note,))

    def _add_predictions(self) -> None:
        model, cases, level = self.model, self.cases, self.model.level
        found = predictions.predicted_values(model.design, cases, model.predict, "number", level)
        self.values["predictions"] = found
        if not cases.names:
            return
        means = model.combinations(model.design.matrix_for(cases.inputs))
        se = np.hypot(means.se, model.fit.sigma)
        single = Estimates.wald(means.estimate, se, level, model.fit.df)
        title = message("linear.predictions.title", outcome=self.outcome)
        table = predictions.predictions_table(
            cases, found, title, message("linear.axes.fitted"), level
        )
        self.tables["predictions"] = replace(table, notes=(message("linear.predictions.ci"),))
        if model.robust:  # an interval for one observation needs its own variance, which is unknown
            return
        rows = []
        for case, row, *ends in zip(
            found.items.values(), table.rows, single.lower, single.upper, strict=True
        ):
            assert isinstance(case, Group)
            case.items["pi"] = Interval(number(ends[0]), number(ends[1]), level, "pi")
            rows.append(Row((*row.cells, case.items["pi"])))
        self.tables["predictions"] = Table(
            title,
            (*table.columns, Column("pi", Symbol("pi", level))),
            tuple(rows),
            (message("linear.predictions.ci"), message("linear.predictions.pi")),
        )


def method_passage(model: LinearModel, *own: Message) -> Passage:
    return Passage(
        "method",
        (
            *own,
            *[message("linear.method.robust")] * model.robust,
            *reference_levels(model.design),
            model.design.sample.sentence(),
            significance_level(model.alpha),
        ),
    )
