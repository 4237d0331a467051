"""The report of any regression model, gathered part by part."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from reportgen.analyses.listings import listings
from reportgen.analyses.options import AnalysisOptions, RegressionOptions
from reportgen.analyses.regression import predictions
from reportgen.analyses.regression.coefficients import (
    Coefficients,
    predictor_names,
    reference_levels,
)
from reportgen.analyses.regression.collinearity import inflation
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.regression.tables import fit_table
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.significance import significance_level, verdict_of
from reportgen.results.figures import Axis, Panel, Plot
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.tables import Table
from reportgen.results.values import Group, Message, Value, message, number, numbers_in, series


@dataclass
class ModelReport:
    """Becomes a Findings. Paragraphs of results keep the order in which they are added."""

    options: AnalysisOptions
    design: Design
    about: dict[str, Value] = field(default_factory=dict)  # what any sentence may name
    tolerance: float = 1e-6
    values: dict[str, Value] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    figures: dict[str, Plot] = field(default_factory=dict)
    method: list[Message] = field(default_factory=list)
    checks: list[Message] = field(default_factory=list)
    check_figures: tuple[str, ...] = ()
    doubts: list[Message] = field(default_factory=list)
    results: list[Passage] = field(default_factory=list)
    sentence: list[Message] = field(default_factory=list)
    effects: dict[str, Effect] = field(default_factory=dict)
    margins: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        design, options = self.design, self.options
        self.values |= design.sample.values()
        self.about |= {
            "outcome": design.outcome.label(),
            "predictors": predictor_names(design),
            "n": self.values["n"],
        }
        declared = options.predict if isinstance(options, RegressionOptions) else {}
        self.cases = predictions.declared_cases(design, declared)

    def say(self, key: str, **args: Value) -> Message:
        """From the wording that has the kind's name."""
        return Message(f"{self.options.kind}.{key}", self.about | args)

    def add_method(self, *said: Message) -> None:
        """The kind's account of its model, then the reference levels and the rows used."""
        self.method += [*said, *reference_levels(self.design), self.design.sample.sentence()]

    def add_check(self, said: Message, is_doubt: bool) -> None:
        (self.doubts if is_doubt else self.checks).append(said)

    def show(self, *said: Message, table: str = "", figure: str = "") -> None:
        """A paragraph of results, and the exhibits that it mentions."""
        self.results.append(
            Passage("result", said, (table,) * bool(table), (figure,) * bool(figure))
        )

    def conclude(self, said: Iterable[Message], *closing: Message, table: str = "") -> None:
        """The same, for results that also join `sentence`. The closing words don't."""
        sentences = tuple(said)
        self.sentence += sentences
        self.show(*sentences, *closing, table=table)

    def add_fit(self, likelihood: Likelihood, index: str, **more_r2: Value) -> None:
        """`index` is the pseudo-R² that the sentence gives."""
        test, measures = likelihood.lr_test(self.options.alpha), likelihood.measures()
        r2: dict[str, Value] = {**likelihood.pseudo_r2(), **more_r2}
        self.values |= {**measures, "lr_test": test, "r2": Group(r2)}
        shown = {key: value for key, value in r2.items() if key != "cox_snell_max"}
        note = message("regression.fit.note", n=self.values["n"], test=test)
        self.tables["fit"] = fit_table({**measures, **shown}, note)
        overall = message(
            f"regression.overall.{verdict_of(test)}",
            outcome=self.about["outcome"],
            event=self.about.get("event", ""),
            test=test,
            index=message(f"regression.fit.{index}"),
            r2=r2[index],
        )
        self.conclude([overall], message("regression.fit.mention"), table="fit")

    def add_collinearity(self, covariance: Array) -> None:
        self.values["vif"], said, is_high = inflation(self.design, covariance)
        if said:
            self.add_check(said, is_high)

    def add_coefficients(self, coefficients: Coefficients, wording: str, note: Message) -> None:
        self.values["coefficients"] = rows = coefficients.values()
        self.allow("coefficients", rows)
        self.tables["coefficients"] = coefficients.table(self.say("coefficients.title"), note)
        self.add_slopes(coefficients, wording)

    def add_slopes(self, coefficients: Coefficients, wording: str, *opening: Message) -> None:
        """What the coefficients mean, in sentences from under the key `wording` and as a figure."""
        self.effects |= coefficients.effects()
        said = (*opening, *coefficients.sentences(wording, **self.about))
        self.conclude(said, message("regression.mention"), table="coefficients")
        if self.design.terms:
            self.add_forest([coefficients], [""])

    def add_forest(self, equations: list[Coefficients], titles: list[Value]) -> None:
        scale, level = equations[0].ratio or "coefficient", self.options.confidence
        clear = {
            column.name: column.label
            for each in equations
            for column, p in zip(each.columns, each.estimates.p, strict=True)
            if column.parts and p < self.options.alpha
        }
        axis = message(f"regression.forest.{scale}.axis")
        self.figures[f"{scale}s"] = Plot(
            message(f"regression.forest.{scale}.title", level=number(level, "percent")),
            message("regression.forest.alt", names=series(clear.values())),
            tuple(each.forest(axis, title) for each, title in zip(equations, titles, strict=True)),
            (message("regression.forest.note"), *reference_levels(self.design)),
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

    def add_predictions(
        self, predict: predictions.Predict, title: Message, head: Value, stat: str = "number"
    ) -> Group:
        """For the declared cases, from a model that predicts one number."""
        cases, level = self.cases, self.options.confidence
        found = predictions.predicted_values(self.design, cases, predict, stat, level)
        self.values["predictions"] = found
        if cases.names:
            self.show_predictions(predictions.predictions_table(cases, found, title, head, level))
        return found

    def show_predictions(self, table: Table) -> None:
        self.tables["predictions"] = table
        self.show(message("regression.predictions"), table="predictions")

    def add_curves(self, name: str, predict: predictions.Predict, title: Message, y: Axis) -> None:
        """The predictions along each predictor, with their intervals."""
        level = number(self.options.confidence, "percent")
        panels = predictions.effect_panels(self.design, predict, y)
        self.add_panels(name, title, panels, message("regression.predicted.intervals", level=level))

    def add_expected(self, predict: predictions.Predict, name: Message) -> None:
        """The declared cases and the curves of the one number that is called `name`."""
        title = message("regression.predicted.title", name=name, **self.about)
        self.add_predictions(predict, title, name)
        self.add_curves("predicted", predict, title, Axis(name))

    def add_panels(
        self, name: str, title: Message, panels: Iterable[Panel], *notes: Message
    ) -> None:
        """A figure with a panel for each of `predictions.sweeps`, if there are any."""
        if drawn := tuple(panels):
            alt = message("regression.predicted.alt", title=title, names=self.about["predictors"])
            notes += (message("regression.predicted.held"),) * (len(self.design.inputs) > 1)
            self.figures[name] = Plot(title, alt, drawn, notes, min(2, len(drawn)))

    def findings(self, folder: str, columns: Iterable[str] = (), **context: object) -> Findings:
        """`folder` has the listings' templates, and `columns` are what else they read."""
        design, options = self.design, self.options
        context |= {"options": options, "cases": self.cases, "values": self.values}
        read = [*design.data_columns, *columns]
        return Findings(
            title=self.say("title"),
            values=Group(self.values),
            sentence=tuple(self.sentence),
            writeup=(
                Passage("method", (*self.method, significance_level(options.alpha))),
                Passage("checks", tuple(self.checks), figures=self.check_figures),
                *self.results,
            ),
            tables=self.tables,
            figures=self.figures,
            listings=listings(folder, design.dataset, read, code=ModelCode(design), **context),
            effects=self.effects,
            doubts=tuple(self.doubts),
            tolerance=self.tolerance,
            margins=self.margins,
        )
