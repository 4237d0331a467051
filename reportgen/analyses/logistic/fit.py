"""Binary logistic regression."""

from functools import partial

import numpy as np
from scipy import special

from reportgen.analyses.listings import listings
from reportgen.analyses.logistic import exhibits, performance
from reportgen.analyses.logistic.estimation import (
    Model,
    Outcome,
    binary_outcome,
    log_likelihood,
    maximum_likelihood,
)
from reportgen.analyses.logistic.options import Options
from reportgen.analyses.logistic.separated import separated_findings
from reportgen.analyses.regression import checks, predictions
from reportgen.analyses.regression.coefficients import (
    Coefficients,
    Estimates,
    predictor_names,
    reference_levels,
)
from reportgen.analyses.regression.collinearity import Inflation, inflation
from reportgen.analyses.regression.design import Design, build_design
from reportgen.analyses.regression.likelihood import Likelihood, fit_table
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.significance import (
    chi_square_test,
    is_significant,
    significance_level,
)
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.figures import Plot
from reportgen.results.findings import Findings, Passage
from reportgen.results.tables import Table
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Test,
    Value,
    count,
    message,
    number,
    series,
)

_EVENTS_PER_SLOPE = 10  # Peduzzi and others (1996)
_REMEDY = "add `method: firth`, merge sparse levels, or take it out of the formula"


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    checks.require_predictors(design)
    outcome = binary_outcome(design, options.event)
    checks.check_estimable(design)
    if min(outcome.events.sum(), (1 - outcome.events).sum()) < 2:
        cause = f"one of the two outcomes of {design.outcome.name} occurs in a single row"
        raise design.outcome.node.error(cause, "a model needs several rows with each")
    if options.method == "firth":
        return _Report(options, design, outcome).penalised()
    model = maximum_likelihood(design.matrix, outcome.events)
    direction = checks.runaway_direction(design.matrix, outcome.events, model.coefficients)
    if direction is not None:
        terms = checks.separating_terms(design, outcome.events, direction)
        if options.expect_problem:
            return separated_findings(design, outcome, terms)
        raise checks.separation_error(design, terms, _REMEDY)
    if options.expect_problem:
        place = options.place_of("expect_problem")
        raise error("these data show no separation", place, "remove `expect_problem`")
    if not model.converged:
        raise checks.no_convergence(design)
    return _Report(options, design, outcome).ordinary(model)


class _Report:
    """Each step adds its values, tables, figures and sentences."""

    def __init__(self, options: Options, design: Design, outcome: Outcome) -> None:
        self.options, self.design, self.outcome = options, design, outcome
        self.about: dict[str, Value] = {"outcome": design.outcome.label(), "event": outcome.event}
        self.values: dict[str, Value] = design.sample.values() | {
            "event": outcome.event,
            "events": count(outcome.events.sum()),
            "event_rate": number(outcome.events.mean(), "percent"),
        }
        self.tables: dict[str, Table] = {}
        self.figures: dict[str, Plot] = {}
        self.checks: list[Message] = []
        self.doubts: list[Message] = []

    def ordinary(self, model: Model) -> Findings:
        design, events = self.design, self.outcome.events
        likelihood = Likelihood(
            log_likelihood(events, design.matrix @ model.coefficients),
            log_likelihood(events, special.logit(events.mean())),
            len(design.columns),
            1,
            design.sample.n,
        )
        self.values |= likelihood.values(self.options.alpha)
        if min(events.sum(), (1 - events).sum()) < _EVENTS_PER_SLOPE * (len(design.columns) - 1):
            self.doubts.append(message("logistic.few_events"))
        se = np.sqrt(np.diag(model.covariance))
        estimates = Estimates.wald(model.coefficients, se, self.options.confidence)
        return self._findings(
            model, estimates, likelihood.pseudo_r2(), inflation(design, model.covariance)
        )

    def penalised(self) -> Findings:
        from reportgen.analyses.logistic.firth import NotConverged, firth

        design, options = self.design, self.options
        try:
            model, estimates, statistic = firth(
                design.matrix, self.outcome.events, options.confidence
            )
        except NotConverged:
            raise checks.no_convergence(design) from None
        self.values["lr_test"] = chi_square_test(statistic, len(design.columns) - 1, options.alpha)
        return self._findings(model, estimates, {}, Inflation(Group({})))

    def _findings(
        self, model: Model, estimates: Estimates, r2: dict[str, Value], vif: Inflation
    ) -> Findings:
        options, design, method = self.options, self.design, self.options.method
        statistic = "z" if method == "ml" else "chi2"
        coefficients = Coefficients(
            design,
            design.columns,
            estimates,
            options.confidence,
            options.alpha,
            statistic,
            "odds_ratio",
        )
        self.values |= {"coefficients": coefficients.values(), "vif": vif.values}
        self._add_coefficients(coefficients)
        probabilities = special.expit(design.matrix @ model.coefficients).round(performance.DIGITS)
        indices = self._add_discrimination(probabilities, r2)
        self.checks += vif.checks
        self._add_calibration(probabilities)
        self._add_classification(probabilities)
        cases = self._add_predictions(model)

        test = self.values["lr_test"]
        assert isinstance(test, Test)
        verdict = "some" if is_significant(test) else "none"
        index = indices.items.get("nagelkerke", indices.items["tjur"])
        overall = message(f"logistic.overall.{method}.{verdict}", test=test, r2=index, **self.about)
        slopes = tuple(coefficients.sentences("logistic.effect", **self.about))
        described = (
            message(f"logistic.method.{method}", predictors=predictor_names(design), **self.about),
            *reference_levels(design),
            design.sample.sentence(),
            message(
                "logistic.method.events",
                events=self.values["events"],
                rate=self.values["event_rate"],
            ),
            message(f"logistic.method.measures.{method}"),
            significance_level(options.alpha),
        )
        auc = message("logistic.auc", auc=self.values["auc"], ci=self.values["auc_ci"])
        writeup = [
            Passage("method", described),
            Passage("checks", tuple(self.checks)),
            Passage("result", (overall, message("regression.fit.mention")), ("fit",)),
            Passage("result", (*slopes, message("regression.mention")), ("coefficients",)),
            Passage("result", (auc,), figures=("roc",)),
        ]
        if cases.names:
            writeup.append(
                Passage("result", (message("regression.predictions"),), ("predictions",))
            )
        code = ModelCode(design)
        context = {"code": code, "options": options, "outcome": self.outcome, "cases": cases}
        return Findings(
            title=message("logistic.title"),
            values=Group(self.values),
            sentence=(overall, *slopes),
            writeup=tuple(writeup),
            tables=self.tables,
            figures=self.figures,
            listings=listings(
                "logistic", design.dataset, design.data_columns, values=self.values, **context
            ),
            effects=coefficients.effects(),
            doubts=(*self.doubts, *vif.doubts),
            tolerance=1e-6 if method == "ml" else 1e-4,
        )

    def _add_coefficients(self, coefficients: Coefficients) -> None:
        level = number(self.options.confidence, "percent")
        note = message(
            f"logistic.coefficients.note.{self.options.method}", n=self.values["n"], **self.about
        )
        self.tables["coefficients"] = coefficients.table(
            message("logistic.coefficients.title"), note
        )
        clear = [
            column.label
            for column, p in zip(
                coefficients.columns[1:], coefficients.estimates.p[1:], strict=True
            )
            if p < self.options.alpha
        ]
        self.figures["odds_ratios"] = Plot(
            message("logistic.odds_ratios.title", level=level),
            message(f"logistic.odds_ratios.alt.{'some' if clear else 'none'}", names=series(clear)),
            (coefficients.forest(message("logistic.axes.odds_ratio")),),
            (message("logistic.odds_ratios.note"), *reference_levels(self.design)),
        )

    def _add_discrimination(self, probabilities: Array, r2: dict[str, Value]) -> Group:
        events, level = self.outcome.events, self.options.confidence
        tjur = number(
            probabilities[events == 1].mean() - probabilities[events == 0].mean(), "r2_tjur"
        )
        curve = performance.roc(probabilities, events, level)
        auc, lower, upper = (
            number(value, "auc") for value in (curve.auc, curve.lower, curve.upper)
        )
        indices = Group(r2 | {"tjur": tjur})
        self.values |= {"r2": indices, "auc": auc, "auc_ci": Interval(lower, upper, level)}
        self.tables["fit"] = fit_table(self.values, indices)
        self.figures["roc"] = exhibits.roc_plot(curve, auc)
        self.figures["discrimination"] = exhibits.discrimination_plot(
            probabilities, self.outcome, tjur
        )
        return indices

    def _add_calibration(self, probabilities: Array) -> None:
        groups = performance.calibration(probabilities, self.outcome.events)
        verdict = "untested"
        # A model with a parameter for each distinct prediction fits every group exactly.
        is_saturated = len(np.unique(probabilities)) <= len(self.design.columns)
        if len(groups.sizes) > 2 and not is_saturated and np.isfinite(groups.statistic):
            test = chi_square_test(groups.statistic, len(groups.sizes) - 2, self.options.alpha)
            self.values["hosmer_lemeshow"] = test
            verdict = "failed" if is_significant(test) else "passed"
            said = message(f"logistic.hosmer_lemeshow.{verdict}", test=test)
            (self.doubts if verdict == "failed" else self.checks).append(said)
        self.figures["calibration"] = exhibits.calibration_plot(groups, verdict)

    def _add_classification(self, probabilities: Array) -> None:
        cells = performance.classification(probabilities, self.outcome.events, self.options.cutoff)
        names = ("true_negatives", "false_positives", "false_negatives", "true_positives")
        specificity, sensitivity = np.diag(cells) / cells.sum(axis=1)
        found: dict[str, Value] = dict(zip(names, map(count, cells.flat), strict=True))
        found |= {
            "sensitivity": number(sensitivity, "percent"),
            "specificity": number(specificity, "percent"),
            "accuracy": number(cells.trace() / cells.sum(), "percent"),
        }
        self.values["classification"] = Group(found)
        self.tables["classification"] = exhibits.classification_table(
            found, self.outcome, self.options.cutoff
        )

    def _add_predictions(self, model: Model) -> predictions.Cases:
        design, level = self.design, self.options.confidence
        predict = partial(model.predict, level=level)
        cases = predictions.declared_cases(design, self.options.predict)
        predicted = predictions.predicted_values(design, cases, predict, "probability", level)
        self.values["predictions"] = predicted
        title = message("logistic.probabilities.title", **self.about)
        if cases.names:
            head = message("logistic.axes.probability")
            self.tables["predictions"] = predictions.predictions_table(
                cases, predicted, title, head, level
            )
        axis = exhibits.probability_axis("probability")
        if panels := tuple(predictions.effect_panels(design, predict, axis)):
            note = message(
                "regression.held", level=number(level, "percent"), several=len(design.inputs) > 1
            )
            alt = message("logistic.probabilities.alt", names=predictor_names(design), **self.about)
            self.figures["probabilities"] = Plot(title, alt, panels, (note,), min(2, len(panels)))
        return cases
