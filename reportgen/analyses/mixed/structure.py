"""A formula's fixed part as a design, and its random part as blocks."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from reportgen.analyses.mixed.criterion import RandomTerm
from reportgen.analyses.regression.design import Design, build_design
from reportgen.analyses.sample import complete_rows
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source
from reportgen.expressions.formula import Formula, RandomEffect, Term, parse_formula
from reportgen.expressions.tree import Binary, Constant, Name, Node, Unary
from reportgen.results.values import Value, Variable, message, series


class Block(NamedTuple):
    """One (x | g), after `||` and `/` are spelled out."""

    columns: tuple[str, ...]  # those whose values make a group
    effects: Design
    term: RandomTerm
    node: Node

    @property
    def group(self) -> str:
        return ":".join(self.columns)

    @property
    def label(self) -> Value:
        return message("regression.term.interaction", parts=series(map(Variable, self.columns)))

    @property
    def is_correlated(self) -> bool:
        return self.term.width > 1

    def is_within(self, other: "Block") -> bool:
        same_groups = set(self.columns) == set(other.columns)
        return same_groups and set(self.effects.names) <= set(other.effects.names)


class Structure(NamedTuple):
    design: Design
    blocks: list[Block]  # by falling number of groups, which is lme4's order

    @property
    def grouping_columns(self) -> list[str]:
        return list(dict.fromkeys(name for block in self.blocks for name in block.columns))


def read_structure(source: Source, dataset: Dataset) -> Structure:
    formula = parse_formula(source)
    if not formula.random:
        hint = "add one, as in y ~ x + (1 | group), or use `kind: linear`"
        raise source.error("a mixed model needs a random effect", hint)
    slopes = [node for effect in formula.random for term in effect.terms for node in term]
    grouping = {node: _values(node, dataset) for each in formula.random for node in each.group}
    only_groups = (v for node, v in grouping.items() if node not in (*formula.variables, *slopes))
    dataset = dataset.with_identifiers([str(values.name) for values in only_groups])
    grouped = complete_rows(grouping.values(), source.place()).kept
    design = build_design(_fixed_part(formula), dataset, extra=slopes, within=grouped)
    blocks = []
    for effect in formula.random:
        keys = [grouping[node][design.sample.kept] for node in effect.group]
        groups = np.asarray(keys[0].groupby([key.to_numpy() for key in keys]).ngroup(), np.intp)
        for terms, intercept in _parts(effect):
            effects = design.with_terms(terms, intercept)
            names = tuple(str(key.name) for key in keys)
            blocks.append(Block(names, effects, RandomTerm(groups, effects.matrix), effect.node))
    order = [block.group for block in blocks]
    return Structure(design, sorted(blocks, key=lambda b: (-b.term.n_groups, order.index(b.group))))


def _values(node: Node, dataset: Dataset) -> pd.Series:
    if not isinstance(node, Name):
        hint = "name the column as it is: its values are always read as groups"
        raise node.error(f"groups come from a column, and '{node.text}' is none", hint)
    return dataset.identifier(node.name, node.place)


def _parts(effect: RandomEffect) -> list[tuple[tuple[Term, ...], bool]]:
    if effect.correlated:
        return [(effect.terms, effect.intercept)]
    return [((), True)] * effect.intercept + [((term,), False) for term in effect.terms]


def _fixed_part(formula: Formula) -> Formula:
    """So that a listing can spell the rest in the user's own shape."""
    node, links = formula.right, []
    while isinstance(node, Binary) and node.operator in ("+", "-"):
        links.append((node.operator, node.right))
        node = node.left
    random = [effect.node for effect in formula.random]
    right: Node | None = None
    for sign, part in reversed([*links, ("+", node)]):
        if part not in random:
            first = part if sign == "+" else Unary(sign, part)
            right = first if right is None else Binary(sign, right, part)
    return replace(formula, right=right or Constant(1.0), random=())
