"""The tables and figures that are logistic regression's own."""

import numpy as np

from reportgen.analyses.logistic.estimation import Outcome
from reportgen.analyses.logistic.performance import Calibration, Roc
from reportgen.analyses.sample import Array
from reportgen.results.figures import Axis, Bars, Line, Panel, Plot, Rule
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Value, message, number

_MOST_POINTS = 400
_BINS = 20
_DIAGONAL = Line((0.0, 1.0), (0.0, 1.0), weight="guide")


def probability_axis(key: str, **args: Value) -> Axis:
    return Axis(message(f"logistic.axes.{key}", **args), "probability", (0.0, 1.0))


def classification_table(found: dict[str, Value], outcome: Outcome, cutoff: float) -> Table:
    predicted = message("logistic.classification.predicted")
    columns = (
        Column("observed", message("logistic.classification.observed"), numeric=False),
        Column("other", outcome.other, predicted),
        Column("event", outcome.event, predicted),
        Column("correct", message("logistic.classification.correct")),
    )
    rows = (
        Row(
            (outcome.other, found["true_negatives"], found["false_positives"], found["specificity"])
        ),
        Row(
            (outcome.event, found["false_negatives"], found["true_positives"], found["sensitivity"])
        ),
        Row((message("logistic.classification.overall"), None, None, found["accuracy"])),
    )
    note = message(
        "logistic.classification.note", event=outcome.event, cutoff=number(cutoff, "alpha")
    )
    return Table(message("logistic.classification.title"), columns, rows, (note,))


def roc_plot(curve: Roc, auc: Value) -> Plot:
    shown = np.unique(np.linspace(0, len(curve.sensitivity) - 1, _MOST_POINTS).round().astype(int))
    line = Line(
        tuple(curve.false_positive_rate[shown].tolist()), tuple(curve.sensitivity[shown].tolist())
    )
    axes = probability_axis("false_positive_rate"), probability_axis("sensitivity")
    return Plot(
        message("logistic.roc.title"),
        message("logistic.roc.alt", auc=auc),
        (Panel(*axes, (_DIAGONAL, line), shape="square"),),
        (message("logistic.roc.note", auc=auc),),
    )


def calibration_plot(groups: Calibration, alt_key: str) -> Plot:
    x, y = (tuple((each / groups.sizes).tolist()) for each in (groups.expected, groups.observed))
    axes = probability_axis("predicted"), probability_axis("observed")
    return Plot(
        message("logistic.calibration.title"),
        message(f"logistic.calibration.alt.{alt_key}"),
        (Panel(*axes, (_DIAGONAL, Line(x, y, markers=True)), shape="square"),),
        (message("logistic.calibration.note"),),
    )


def discrimination_plot(probabilities: Array, outcome: Outcome, tjur: Value) -> Plot:
    edges = np.linspace(0, 1, _BINS + 1)
    centres = tuple(((edges[1:] + edges[:-1]) / 2).tolist())
    groups = [probabilities[outcome.events == value] for value in (1, 0)]
    counts = [np.histogram(group, edges)[0].astype(float) for group in groups]
    y = Axis(message("logistic.axes.count"), "count", (0.0, 1.08 * float(np.max(counts))))
    panels = tuple(
        Panel(
            probability_axis("predicted"),
            y,
            (
                Bars(centres, tuple(counts[index].tolist()), 1 / _BINS, index),
                Rule("x", float(groups[index].mean())),
            ),
            message("logistic.discrimination.panel", level=level),
            shape="low",
        )
        for index, level in enumerate((outcome.event, outcome.other))
    )
    return Plot(
        message("logistic.discrimination.title"),
        message("logistic.discrimination.alt", tjur=tjur),
        panels,
        (message("logistic.discrimination.note", event=outcome.event, tjur=tjur),),
    )
