"""How well the model predicts, as values, tables, figures and sentences."""

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.logistic import performance
from reportgen.analyses.logistic.estimation import Outcome
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.marks import floats
from reportgen.analyses.shared.significance import chi_square_test, is_significant
from reportgen.results.figures import Axis, Bars, Line, Panel, Plot, Rule
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Interval, count, group, members, message, number

_MOST_POINTS = 400
_BINS = 20
_DIAGONAL = Line((0.0, 1.0), (0.0, 1.0), weight="guide")


def probability_axis(key: str) -> Axis:
    return Axis(message(f"logistic.axes.{key}"), "probability", (0.0, 1.0))


def add_roc(report: ModelReport, outcome: Outcome, probabilities: Array) -> None:
    level = report.options.confidence
    curve = performance.roc(probabilities, outcome.events, level)
    auc, lower, upper = (number(each, "auc") for each in (curve.auc, curve.lower, curve.upper))
    interval = Interval(lower, upper, level)
    report.values |= {"auc": auc, "auc_ci": interval}
    table, row = report.tables["fit"], Row((report.say("roc.area"), auc))
    report.tables["fit"] = replace(table, rows=(*table.rows, row))
    shown = np.unique(np.linspace(0, len(curve.sensitivity) - 1, _MOST_POINTS).round().astype(int))
    line = Line(floats(curve.false_positive_rate[shown]), floats(curve.sensitivity[shown]))
    axes = probability_axis("false_positive_rate"), probability_axis("sensitivity")
    report.figures["roc"] = Plot(
        report.say("roc.title"),
        report.say("roc.alt", auc=auc),
        (Panel(*axes, (_DIAGONAL, line), shape="square"),),
        (report.say("roc.note", auc=auc),),
    )
    report.show(report.say("auc", auc=auc, ci=interval), figure="roc")


def add_discrimination(report: ModelReport, outcome: Outcome, probabilities: Array) -> None:
    edges = np.linspace(0, 1, _BINS + 1)
    centres = floats((edges[1:] + edges[:-1]) / 2)
    groups = [probabilities[outcome.events == value] for value in (1, 0)]
    counts = [np.histogram(each, edges)[0] for each in groups]
    x = probability_axis("predicted")
    y = Axis(report.say("axes.count"), "count", (0.0, 1.08 * float(np.max(counts))))
    panels = []
    for index, level in enumerate((outcome.event, outcome.other)):
        bars = Bars(centres, floats(counts[index]), 1 / _BINS, index)
        title = report.say("discrimination.panel", level=level)
        panels.append(
            Panel(x, y, (bars, Rule("x", float(groups[index].mean()))), title, shape="low")
        )
    tjur = members(report.values["r2"])["tjur"]
    report.figures["discrimination"] = Plot(
        report.say("discrimination.title"),
        report.say("discrimination.alt", tjur=tjur),
        tuple(panels),
        (report.say("discrimination.note", tjur=tjur),),
    )


def add_calibration(report: ModelReport, outcome: Outcome, probabilities: Array) -> None:
    groups, verdict = performance.calibration(probabilities, outcome.events), "untested"
    # A model with a parameter for each distinct prediction fits every group exactly.
    is_saturated = len(np.unique(probabilities)) <= len(report.design.columns)
    if len(groups.sizes) > 2 and not is_saturated and np.isfinite(groups.statistic):
        test = chi_square_test(groups.statistic, len(groups.sizes) - 2, report.options.alpha)
        report.values["hosmer_lemeshow"] = test
        verdict = "failed" if is_significant(test) else "passed"
        report.add_check(report.say(f"hosmer_lemeshow.{verdict}", test=test), verdict == "failed")
    x, y = floats(groups.expected / groups.sizes), floats(groups.observed / groups.sizes)
    axes = probability_axis("predicted"), probability_axis("observed")
    report.figures["calibration"] = Plot(
        report.say("calibration.title"),
        report.say(f"calibration.alt.{verdict}"),
        (Panel(*axes, (_DIAGONAL, Line(x, y, markers=True)), shape="square"),),
        (report.say("calibration.note"),),
    )


def add_classification(
    report: ModelReport, outcome: Outcome, probabilities: Array, cutoff: float
) -> None:
    cells = performance.classification(probabilities, outcome.events, cutoff)
    true_negatives, false_positives, false_negatives, true_positives = map(count, cells.flat)
    specificity, sensitivity = (number(s, "percent") for s in np.diag(cells) / cells.sum(axis=1))
    accuracy = number(cells.trace() / cells.sum(), "percent")
    report.values["classification"] = group(
        true_negatives=true_negatives,
        false_positives=false_positives,
        false_negatives=false_negatives,
        true_positives=true_positives,
        sensitivity=sensitivity,
        specificity=specificity,
        accuracy=accuracy,
    )
    predicted = report.say("classification.predicted")
    columns = (
        Column("observed", report.say("classification.observed"), numeric=False),
        Column("other", outcome.other, predicted),
        Column("event", outcome.event, predicted),
        Column("correct", report.say("classification.correct")),
    )
    rows = (
        Row((outcome.other, true_negatives, false_positives, specificity)),
        Row((outcome.event, false_negatives, true_positives, sensitivity)),
        Row((report.say("classification.overall"), None, None, accuracy)),
    )
    title = report.say("classification.title")
    note = report.say("classification.note", cutoff=number(cutoff, "alpha"))
    report.tables["classification"] = Table(title, columns, rows, (note,))
