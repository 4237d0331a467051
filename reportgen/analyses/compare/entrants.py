"""Puts the models on equal terms: the same rows, and densities of the same quantity."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from reportgen.analyses.compare.options import Options
from reportgen.analyses.mixed.structure import Block, read_structure
from reportgen.analyses.options import AnalysisOptions, RegressionOptions
from reportgen.analyses.regression.design import Design, build_design
from reportgen.analyses.regression.outcome_scale import KNOWN_STEPS, outcome_scale
from reportgen.analyses.sample import Array, Sample, complete_rows
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import InputError, Source
from reportgen.expressions.evaluate import evaluate_column
from reportgen.expressions.formula import parse_formula
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_python, to_python_rows, to_r, to_r_rows
from reportgen.expressions.r_syntax import r_formula, r_syntax
from reportgen.expressions.tree import Call, Name, Node
from reportgen.results.values import Value, Variable

# What a model's likelihood is of.
DENSITY, EVENT, COUNT = "a density", "an event's probability", "a count's probability"


class Entrant(NamedTuple):
    name: Source
    options: RegressionOptions
    design: Design
    jacobian: Node | None = None
    exposure: Node | None = None
    blocks: tuple[Block, ...] = ()  # of random effects

    @property
    def formula(self) -> str:
        if self.blocks:
            return r_formula(parse_formula(self.options.formula))
        offset = f" + offset(log({r_syntax(self.exposure)}))" if self.exposure else ""
        return r_formula(self.design.formula) + offset

    @property
    def grouping(self) -> list[str]:
        return [name for block in self.blocks for name in block.columns]

    @property
    def correction(self) -> Array:
        """For each row's log density."""
        dataset = self.design.dataset
        if self.jacobian is None:
            return np.zeros(len(dataset))
        return evaluate_column(self.jacobian, dataset.scope(), len(dataset)).to_numpy(float)

    @property
    def r_correction(self) -> str:
        return to_r(self.jacobian, "d", self.design.dataset.scope()) if self.jacobian else "0"

    @property
    def python_correction(self) -> str:
        if self.jacobian is None:
            return "0"
        return to_python(self.jacobian, "d", self.design.dataset.scope()).removesuffix(".array")


class Field(NamedTuple):
    entrants: list[Entrant]
    outcome: Value  # what all of them predict
    filtered: Dataset  # before incomplete rows were dropped
    complete: Node | None  # the condition that dropped them
    sample: Sample

    @property
    def is_corrected(self) -> bool:
        return any(each.jacobian for each in self.entrants)

    @property
    def columns(self) -> list[str]:
        read = ([*each.design.data_columns, *each.grouping] for each in self.entrants)
        return list(dict.fromkeys(name for names in read for name in names))

    @property
    def r_complete(self) -> str:
        return to_r_rows(self.complete, self.filtered.scope()) if self.complete else ""

    @property
    def python_complete(self) -> str:
        return to_python_rows(self.complete, "d", self.filtered.scope()) if self.complete else ""


def field_of(options: Options, dataset: Dataset, named: Mapping[Source, AnalysisOptions]) -> Field:
    models = {name: each for name, each in named.items() if isinstance(each, RegressionOptions)}
    first, dataset = options.models[0], _under_every_filter(options, dataset, named)
    entrants = [_entrant(*pair, dataset) for pair in models.items()]
    designs = [each.design for each in entrants]
    variables = {
        v.node: v.fitted.columns[0] for d in designs for v in (d.outcome, *d.variables.values())
    }
    groups = [name for each in entrants for name in each.grouping]
    variables = {Name(name): dataset.identifier(name, None) for name in groups} | variables
    read = {name for design in designs for name in design.data_columns}
    dataset = dataset.with_identifiers([name for name in groups if name not in read])
    sample = complete_rows(variables.values(), options.place)
    shared, complete = dataset, None
    if gaps := [_as_column(node) for node, values in variables.items() if values.isna().any()]:
        condition = Source(" & ".join(f"!is.na({r_syntax(node)})" for node in gaps), first.origin)
        shared, complete = dataset.where(condition), parse_expression(condition)
        entrants = [_entrant(*pair, shared) for pair in models.items()]
    for entrant in entrants:
        if entrant.design.sample.n != sample.n:
            hint = "compute its cut points under `derive`, so that they don't depend on the rows"
            cause = f"'{entrant.name}' loses more rows when it is refitted on the shared ones"
            raise entrant.name.error(cause, hint)
    if len({design.outcome.node for design in designs}) == 1:
        return Field(entrants, designs[0].outcome.label(), dataset, complete, sample)
    return Field(*_on_one_scale(entrants), dataset, complete, sample)


def _as_column(node: Node) -> Node:
    """A poly() is no column, and is missing where its variable is."""
    return node.children[0] if isinstance(node, Call) and node.function == "poly" else node


def _under_every_filter(
    options: Options, dataset: Dataset, models: Mapping[Source, AnalysisOptions]
) -> Dataset:
    first = options.models[0]
    for name, each in models.items():
        if each.data != (options.data or models[first].data):
            raise name.error(f"'{name}' is fitted to another data set", "give them the same `data`")
    written = (each.filter for each in (*models.values(), options) if each.filter)
    filters = list(dict.fromkeys(written))
    if len(filters) > 1:  # as one, since a median in a filter must not depend on the others
        joined = " & ".join(f"({r_syntax(parse_expression(each))})" for each in filters)
        return dataset.where(Source(joined, first.origin))
    return dataset.where(filters[0]) if filters else dataset


def _entrant(name: Source, options: RegressionOptions, dataset: Dataset) -> Entrant:
    if options.kind == "mixed":
        design, blocks = read_structure(options.formula, dataset)
        return Entrant(name, options, design, blocks=tuple(blocks))
    written = getattr(options, "exposure", None)
    exposure = parse_expression(written) if written else None
    design = build_design(options.formula, dataset, extra=[exposure] if exposure else [])
    return Entrant(name, options, design, exposure=exposure)


def _on_one_scale(entrants: list[Entrant]) -> tuple[list[Entrant], Value]:
    corrected, columns = [], set[str]()
    for each in entrants:
        scale = outcome_scale(each.design.outcome.node, each.design.dataset.scope())
        if scale is None or len(columns := columns | {scale.column.name}) > 1:
            outcomes = dict.fromkeys(other.design.outcome.name for other in entrants)
            raise each.name.error(
                f"these models predict unrelated outcomes: {' and '.join(outcomes)}",
                "compare models of one column, and write any transform of it in the formula, "
                f"as in log(y) ~ x\nknown are {KNOWN_STEPS}",
            )
        corrected.append(each._replace(jacobian=scale.log_jacobian))
        try:
            _ = corrected[-1].correction
        except InputError:  # the log of zero
            raise each.name.error(
                f"{each.design.outcome.name} has no finite Jacobian where its argument is zero",
                "add a constant inside it, as in sqrt(y + 1)",
            ) from None
    return corrected, Variable(columns.pop())


def check_one_measure(field: Field, measures: list[str]) -> None:
    first = field.entrants[0]
    for each, measure in zip(field.entrants, measures, strict=True):
        if measure != measures[0]:
            raise each.name.error(
                f"'{each.name}' gives {measure} and '{first.name}' {measures[0]}, "
                "which can't be compared",
                "compare models of the same type of outcome",
            )
        if measure != DENSITY and each.design.outcome.node != first.design.outcome.node:
            raise each.name.error(
                f"these models predict different outcomes: {first.design.outcome.name} and "
                f"{each.design.outcome.name}",
                "only a continuous outcome can be compared across transforms",
            )
