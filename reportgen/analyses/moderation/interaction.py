"""Which variable moderates which, and the moderator's values to probe the slope at."""

from typing import NamedTuple

import numpy as np

from reportgen.analyses.moderation.options import Options
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.analyses.sample import Array
from reportgen.diagnostics import error, nearest
from reportgen.expressions.literals import level_code
from reportgen.expressions.tree import Node, names_in
from reportgen.results.values import Value, message, number

_SHAPE = "write it as y ~ x * w, with any covariates after a +"


class Probe(NamedTuple):
    name: str  # among the values
    label: Value
    coding: Array  # the moderator's columns in the design
    place: str  # the key of its wording under moderation.where


class Interaction:
    def __init__(self, design: Design, options: Options) -> None:
        self.design = design
        term = _product(design, options)
        self.moderator = _moderator(design, term, options)
        (self.focal,) = (design.variables[n] for n in term if n != self.moderator.node)
        self.name = ":".join(design.variables[node].name for node in term)
        self.products = design.terms[self.name]
        self.own = design.terms[self.moderator.name]
        self._check_shapes()
        self.main = design.terms[self.focal.name][0]
        self.w = self.moderator.numbers[0]
        self.is_continuous = not self.moderator.levels and len(np.unique(self.w)) > 2
        if options.at and self.moderator.levels:
            message = f"'at' is for a numeric moderator, and {self.moderator.name} has categories"
            raise error(message, options.place_of("at"), "remove it: every category is probed")
        self.probes = self._probes(options.at)

    def _check_shapes(self) -> None:
        for variable in (self.focal, self.moderator):
            if len(variable.series) > 1:
                raise variable.node.error("a polynomial has no single slope", "use `kind: linear`")
        if len(self.focal.levels) > 2:
            raise self.focal.node.error(
                f"{self.focal.name} has {len(self.focal.levels)} categories, so no single slope",
                "make it the `moderator`, keep two categories with `filter`, or use `kind: anova`",
            )

    def _probes(self, at: list[float]) -> list[Probe]:
        moderator, w = self.moderator, self.w
        if moderator.levels:
            codings = np.eye(len(moderator.levels))[:, 1:]
            return [
                Probe(level, moderator.level(level), coding, "category")
                for level, coding in zip(moderator.levels, codings, strict=True)
            ]
        if at or not self.is_continuous:
            values = np.unique(at or w)
            labels = [
                number(value, "argument") if at else moderator.level(level_code(value))
                for value in values
            ]
            return [
                Probe(level_code(value), label, np.array([value]), "value")
                for value, label in zip(values, labels, strict=True)
            ]
        # As in PROCESS (Hayes, 2022), a value beyond the data gives way to their end.
        usual = w.mean() + np.array([-1, 0, 1]) * w.std(ddof=1)
        held = usual.clip(w.min(), w.max())
        return [
            Probe(
                name,
                message(f"moderation.at.{name}{'_end' * bool(moved)}", value=number(value)),
                np.array([value]),
                name,
            )
            for name, value, moved in zip(("low", "mean", "high"), held, held != usual, strict=True)
        ]

    def slope_weights(self, codings: Array) -> Array:
        """What turns the coefficients into the predictor's slope, for each row of `codings`."""
        weights = np.zeros((len(codings), len(self.design.columns)))
        weights[:, self.main], weights[:, self.products] = 1, codings
        return weights

    def rows(self, x: Array, coding: Array) -> Array:
        """The design's rows along the predictor, with the covariates' columns at their means."""
        rows = np.tile(self.design.matrix.mean(axis=0), (len(x), 1))
        rows[:, self.main], rows[:, self.own] = x, coding
        rows[:, self.products] = np.outer(x, coding)
        return rows


def _product(design: Design, options: Options) -> tuple[Node, ...]:
    terms = design.formula.terms
    products = [term for term in terms if len(term) > 1]
    if len(products) != 1 or len(products[0]) != 2:
        hint = _SHAPE + ("; for more interactions use `kind: linear`" if products else "")
        raise options.formula.error("moderation needs one interaction of two variables", hint)
    for node in products[0]:
        if (node,) not in terms:
            raise node.error(f"{node.text} is in the interaction, but is no term itself", _SHAPE)
        for other in design.formula.variables:
            if other != node and set(names_in(other)) & set(names_in(node)):
                raise other.error(
                    f"{other.text} changes with {node.text}, so there is no simple slope",
                    "take it out, or use `kind: linear`",
                )
    return products[0]


def _moderator(design: Design, term: tuple[Node, ...], options: Options) -> ModelVariable:
    """It may be named as the formula has it, or by its column: scale(w), or w."""
    known: dict[str, ModelVariable] = {}
    for node in term:
        names = (design.variables[node].name, node.text, *(n.name for n in names_in(node)))
        known |= dict.fromkeys(names, design.variables[node])
    if options.moderator not in known:
        raise options.moderator.error(
            f"'{options.moderator}' is not in the formula's interaction",
            nearest(options.moderator, known),
        )
    return known[options.moderator]
