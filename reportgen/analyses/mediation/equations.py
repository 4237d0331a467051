"""The regressions of a mediation model, all on the same rows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.mediation.options import MOST_MEDIATORS, Options
from reportgen.analyses.regression.design import Design, build_design
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.analyses.sample import Mask
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source
from reportgen.expressions.formula import Formula
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.tree import Call, Name, Node, call, names_in


class Equations:
    """Columns come in one order: the intercept, the covariates, the predictor, the mediators."""

    def __init__(self, options: Options, dataset: Dataset) -> None:
        self._options, self._dataset = options, dataset
        x, y = self._node(options.x), self._node(options.y)
        mediators, covariates = (
            [self._node(name) for each in given for name in self._expanded(each)]
            for given in (options.m, options.covariates)
        )
        covariates = list(dict.fromkeys(covariates))
        _check_roles(x, y, mediators, covariates)
        design = self._design(y, [*covariates, x, *mediators])
        self.predictor = design.variables[x]
        self.mediators = [design.variables[node] for node in mediators]
        self.covariates = [design.variables[node] for node in covariates]
        _check_types(self.predictor, self.mediators)
        self.x_at = design.terms[self.predictor.name][0]
        self.outcome_model = self._model(design)
        self.total_model, *self.mediator_models = (
            self._model(self._design(outcome, [*covariates, x], design.sample.kept))
            for outcome in (y, *mediators)
        )
        self.is_binary = len(np.unique(design.matrix[:, self.x_at])) == 2

    def _expanded(self, source: Source) -> list[Source]:
        return self._dataset.expand([source]) if ".." in source else [source]

    def _node(self, source: Source) -> Node:
        if source in self._dataset.columns:  # even a name that would need back-ticks
            return Name(str(source), source=source, end=len(source))
        node = parse_expression(source)
        if isinstance(node, Name | Call):
            return node
        return replace(call("I", node), source=source, end=len(source))

    def _design(self, outcome: Node, terms: Sequence[Node], within: Mask | None = None) -> Design:
        each_alone = tuple((node,) for node in terms)
        formula = Formula(outcome, each_alone, True, (), outcome.source, terms[0], ())
        return build_design(formula, self._dataset, within=within)

    def _model(self, design: Design) -> LinearModel:
        return LinearModel(design, self._options, robust=self._options.robust)


def _check_roles(x: Node, y: Node, mediators: list[Node], covariates: list[Node]) -> None:
    if len(mediators) > MOST_MEDIATORS:
        raise mediators[MOST_MEDIATORS].error(f"a model takes up to {MOST_MEDIATORS} mediators")
    taken: set[Name] = set()
    for role in ([x], *([node] for node in mediators), [y], covariates):
        # Covariates may share a column among themselves, as age and I(age^2) do.
        names = [name for node in role for name in names_in(node)]
        for name in filter(taken.__contains__, names):
            hint = "name each column once among x, m, y and covariates"
            raise name.error(f"'{name.name}' has two roles in this model", hint)
        taken.update(names)


def _check_types(predictor: ModelVariable, mediators: list[ModelVariable]) -> None:
    if len(predictor.levels) > 2 or len(predictor.series) > 1:
        raise predictor.node.error(
            f"{predictor.name} is neither one column of numbers nor two categories",
            "keep two categories with `filter`",
        )
    for mediator in mediators:
        if mediator.levels or len(mediator.series) > 1:
            hint = "this model needs numbers: see `recode`, or `type: numeric` under `variables`"
            raise mediator.node.error(f"the mediator {mediator.name} is not numeric", hint)
