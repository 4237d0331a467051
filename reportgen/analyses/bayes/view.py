"""What the figures of a Bayesian regression share."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from reportgen.analyses.bayes.posterior import Posterior
from reportgen.analyses.regression import predictions
from reportgen.analyses.regression.outcome_scale import KNOWN_STEPS, OutcomeScale, outcome_scale
from reportgen.analyses.sample import Array
from reportgen.diagnostics import Source, error, nearest
from reportgen.results.figures import Axis, Panel, Plot
from reportgen.results.values import Message, Value, Variable, message, number
from reportgen.spec.exhibits import FigureSpec

DENSITY = Axis(message("bayes.axes.density"), ticks=False)


class View:
    """A posterior, and what a figure asks of it."""

    def __init__(self, posterior: Posterior, asked: FigureSpec) -> None:
        self.posterior, self.asked = posterior, asked
        self.model, self.design = posterior.model, posterior.model.design
        confidence = self.model.options.confidence
        self.level = number(confidence, "percent")
        self.shares = [(1 - confidence) / 2, (1 + confidence) / 2]

    @cached_property
    def scale(self) -> OutcomeScale | None:
        """What to undo, if the figure is to be in the column's own units."""
        if self.asked.scale != "response" or not self.model.is_continuous:
            return None
        outcome = self.design.outcome
        if (found := outcome_scale(outcome.node, self.design.dataset.scope())) is None:
            raise error(f"can't undo {outcome.name}", self.asked.place, f"known are {KNOWN_STEPS}")
        return found if found.steps else None

    @property
    def outcome(self) -> Value:
        return Variable(self.scale.column.name) if self.scale else self.design.outcome.label()

    @property
    def mean_axis(self) -> Axis:
        if event := self.model.event:
            return Axis(message("bayes.axes.probability", event=event), "probability", (0.0, 1.0))
        return Axis(self.outcome)

    def shown(self, values: Array) -> Array:
        return self.scale.restored(values) if self.scale else values

    def input(self, name: Source) -> str:
        if name not in self.design.inputs:
            hint = nearest(name, self.design.inputs) or "this model has none"
            raise name.error(f"'{name}' is no predictor of this model", hint)
        return str(name)

    def column(self, name: str) -> Any:
        return self.design.dataset.column(name)[self.design.sample.kept].to_numpy()

    def held(self, *varied: str | None) -> dict[str, Any]:
        case = predictions.typical_case(self.design)
        for name, written in self.asked.at.items():
            if self.input(name) in varied:
                raise name.error(f"'{name}' varies in this figure", "take it out of `at`")
            case[name] = predictions.input_value(self.design, name, written)
        return {name: value for name, value in case.items() if name not in varied}


def plot(key: str, panels: Sequence[Panel], *notes: Message, **args: Value) -> Plot:
    title, alt, note = (
        Message(f"bayes.figures.{key}.{part}", args) for part in ("title", "alt", "note")
    )
    return Plot(title, alt, tuple(panels), (note, *notes), min(2, len(panels)))
