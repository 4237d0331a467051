"""What the reports of ordinal, multinomial, count and mixed models have in common."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from reportgen.analyses.listings import listings
from reportgen.analyses.options import RegressionOptions
from reportgen.analyses.regression import predictions
from reportgen.analyses.regression.coefficients import (
    Coefficients,
    predictor_names,
    reference_levels,
)
from reportgen.analyses.regression.collinearity import inflation
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.likelihood import Likelihood, fit_table
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.significance import is_significant, significance_level
from reportgen.results.figures import Axis, Panel, Plot
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Group,
    Message,
    Symbol,
    Test,
    Value,
    message,
    number,
    numbers_in,
    series,
)


@dataclass
class ModelReport:
    """Gathers the parts of a Findings. The kind's name is also the topic of its wording."""

    options: RegressionOptions
    design: Design
    tolerance: float = 1e-4
    values: dict[str, Value] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    figures: dict[str, Plot] = field(default_factory=dict)
    checks: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    results: list[Passage] = field(default_factory=list)
    sentence: list[Message] = field(default_factory=list)
    effects: dict[str, Effect] = field(default_factory=dict)
    margins: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.values |= self.design.sample.values()
        self.cases = predictions.declared_cases(self.design, self.options.predict)

    def say(self, key: str, **args: Value) -> Message:
        """The kind's own wording, which can always name the outcome and the predictors."""
        about = {"outcome": self.design.outcome.label(), "predictors": predictor_names(self.design)}
        return Message(f"{self.options.kind}.{key}", {**about, "n": self.values["n"], **args})

    def conclude(
        self, said: Iterable[Message], mention: Message | None = None, table: str = ""
    ) -> None:
        """A paragraph of results, which joins `sentence`, and the table that follows it."""
        sentences = tuple(said)
        self.sentence += sentences
        closing = (mention,) if mention else ()
        self.results.append(Passage("result", (*sentences, *closing), (table,) if table else ()))

    def add_fit(self, likelihood: Likelihood, index: str) -> None:
        """`index` is the pseudo-R² that the sentence gives."""
        r2, test = Group(likelihood.pseudo_r2()), likelihood.lr_test(self.options.alpha)
        self.values |= likelihood.values(self.options.alpha) | {"r2": r2}
        self.tables["fit"] = fit_table(self.values, r2)
        verdict = "some" if is_significant(test) else "none"
        name = message(f"regression.fit.{index}")
        overall = message(f"models.overall.{verdict}", test=test, index=name, r2=r2.items[index])
        self.conclude([overall], message("regression.fit.mention"), "fit")

    def add_collinearity(self, covariance: Array) -> None:
        vif = inflation(self.design, covariance)
        self.values["vif"] = vif.values
        self.checks += vif.checks
        self.doubts += vif.doubts

    def add_coefficients(self, coefficients: Coefficients, wording: str, note: Message) -> None:
        """`wording` is the topic of the sentences."""
        self.values["coefficients"] = coefficients.values()
        self.tables["coefficients"] = coefficients.table(self.say("coefficients.title"), note)
        self.effects |= coefficients.effects()
        self.allow("coefficients", coefficients.values())
        said = coefficients.sentences(wording, outcome=self.design.outcome.label())
        self.conclude(said, message("regression.mention"), "coefficients")
        if self.design.terms:
            self.add_forest([coefficients], [""])

    def add_forest(self, equations: list[Coefficients], titles: list[Value]) -> None:
        scale = equations[0].ratio or "coefficient"
        clear = {
            column.name: column.label
            for each in equations
            for column, p in zip(each.columns, each.estimates.p, strict=True)
            if column.parts and p < self.options.alpha
        }
        forests = (each.forest(message(f"models.forest.{scale}.axis")) for each in equations)
        self.figures[f"{scale}s"] = Plot(
            message(
                f"models.forest.{scale}.title", level=number(self.options.confidence, "percent")
            ),
            message("models.forest.alt", names=series(clear.values())),
            tuple(Panel(p.x, p.y, p.layers, t) for p, t in zip(forests, titles, strict=True)),
            (message("models.forest.note"), *reference_levels(self.design)),
        )

    def allow(self, path: str, rows: Group) -> None:
        """An optimiser's error is a share of the standard error, however near 0 an estimate is."""
        for name, row in rows.items.items():
            found = dict(numbers_in(row))
            margin = self.tolerance * found["se",].value
            for keys, each in found.items():
                if each.stat == "b" or each.stat.endswith("_ratio"):
                    slope = 1 if each.stat == "b" else each.value
                    self.margins[".".join((path, name, *keys))] = margin * slope
        self.margins[f"{path}.*.statistic"] = self.tolerance
        self.margins[f"{path}.*.p"] = self.tolerance / 10

    def add_predictions(self, predict: predictions.Predict, name: Message) -> None:
        """For a model that predicts one number, which `name` names."""
        design, level = self.design, self.options.confidence
        predicted = predictions.predicted_values(design, self.cases, predict, "number", level)
        self.values["predictions"] = predicted
        title = message("models.predicted.title", name=name, outcome=design.outcome.label())
        if self.cases.names:
            self.show_predictions(
                predictions.predictions_table(self.cases, predicted, title, name, level)
            )
        if panels := tuple(predictions.effect_panels(design, predict, Axis(name))):
            percent = number(level, "percent")
            note = message("regression.held", level=percent, several=len(design.inputs) > 1)
            alt = message("models.predicted.alt", title=title, names=predictor_names(design))
            self.figures["predicted"] = Plot(title, alt, panels, (note,), min(2, len(panels)))

    def show_predictions(self, table: Table) -> None:
        self.tables["predictions"] = table
        said = message("regression.predictions")
        self.results.append(Passage("result", (said,), ("predictions",)))

    def findings(
        self,
        method: Iterable[Message],
        folder: str,
        columns: Iterable[str] = (),
        **context: object,
    ) -> Findings:
        """`folder` has the listings' templates, and `columns` are what else they read."""
        design = self.design
        closing = (design.sample.sentence(), significance_level(self.options.alpha))
        shared = {"options": self.options, "cases": self.cases, "values": self.values}
        return Findings(
            title=self.say("title"),
            values=Group(self.values),
            sentence=tuple(self.sentence),
            writeup=(
                Passage("method", (*method, *reference_levels(design), *closing)),
                Passage("checks", tuple(self.checks)),
                *self.results,
            ),
            tables=self.tables,
            figures=self.figures,
            listings=listings(
                folder,
                design.dataset,
                [*design.data_columns, *columns],
                **{"code": ModelCode(design), **shared, **context},
            ),
            effects=self.effects,
            doubts=tuple(self.doubts),
            tolerance=self.tolerance,
            margins=self.margins,
        )


def chi_square_table(title: Message, tests: Iterable[tuple[Value, Test]], note: Message) -> Table:
    columns = (
        Column("term", message("regression.predictor"), numeric=False),
        Column("statistic", Symbol("chi2")),
        Column("df", Symbol("df")),
        Column("p", Symbol("p")),
    )
    rows = (Row((label, t.statistic, number(t.df[0], "df"), t.p)) for label, t in tests)
    return Table(title, columns, tuple(rows), (note,))
