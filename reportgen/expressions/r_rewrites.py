"""Rewrites the places where R, given a listing's data, would answer differently from us."""

from dataclasses import replace

import numpy as np

from reportgen.expressions.functions.categories import factor_levels
from reportgen.expressions.functions.comparisons import is_literal
from reportgen.expressions.r_syntax import term_label
from reportgen.expressions.record import Record
from reportgen.expressions.tree import (
    BINARY,
    COMPARISON,
    Argument,
    Binary,
    Call,
    Constant,
    Name,
    Node,
    call,
    with_children,
)
from reportgen.expressions.vector import Vector

_INT32 = 2.0**31


def exact_in_r(node: Node, record: Record) -> Node:
    if isinstance(node, Name) and node.name in record.truths:
        return call("as.logical", node)
    children = [exact_in_r(child, record) for child in node.children]
    function = node.function if isinstance(node, Call) else ""
    operator = node.operator if isinstance(node, Binary) else ""
    is_comparison = BINARY.get(operator) == COMPARISON
    if is_comparison or operator == "%in%" or function in ("c", "ifelse"):
        values = [record.value(child) for child in node.children]
        if any(value.has_words for value in values):
            ranks = is_comparison and operator not in ("==", "!=")
            # ifelse() and c() would take a factor's codes; two factors need the same levels.
            unwraps = bool(function) or all(value.kind == "category" for value in values)
            children = [
                _ranked(child, value) if ranks else _as_words(child, value, unwraps)
                for child, value in zip(children, values, strict=True)
            ]
    elif operator in ("+", "-", "*") or function == "cumsum":
        # R reads whole numbers as integers, which overflow to NA.
        is_double = any(isinstance(child, Constant) for child in children)
        if not is_double and (np.abs(record.value(node).data) >= _INT32).any():
            children[0] = call("as.numeric", children[0])
    elif function in ("as.numeric", "as.integer"):
        value = record.value(node.children[0])
        if value.kind == "category" and isinstance(node.children[0], Name):
            return call("match", children[0], _vector(value.levels))
    rebuilt = with_children(node, children)
    if isinstance(rebuilt, Call) and function in ("factor", "as.factor"):
        return _with_levels(rebuilt, node, record)
    return rebuilt


def _vector(words: list[str] | tuple[str, ...]) -> Node:
    return call("c", *map(Constant, words))


def _ranked(node: Node, value: Vector) -> Node:
    """A listing's factors are unordered, so that models use treatment contrasts."""
    if not value.ordered:
        return _as_words(node, value, unwraps=False)
    return call("ordered", node, _vector(value.levels))


def _as_words(node: Node, value: Vector, unwraps: bool) -> Node:
    if value.kind == "category":
        return call("as.character", node) if unwraps else node
    if _is_spelled_otherwise(value) and is_literal(node) and not value.has_missing:
        text = value.as_text()
        words = [text.levels[int(position)] for position in text.data]
        return Constant(words[0]) if len(words) == 1 else _vector(words)
    return node


def _is_spelled_otherwise(value: Vector) -> bool:
    """R writes 100000 as "1e+05"."""
    if value.kind != "number":
        return False
    return any(term_label(Constant(float(word))) != word for word in value.as_text().levels)


def _with_levels(rebuilt: Call, node: Node, record: Record) -> Node:
    inputs = record.inputs(node)
    value, added = inputs.value("x"), []
    # R sorts text by the locale.
    if value.kind == "text" and "levels" not in inputs.given:
        added.append(Argument(_vector(factor_levels(inputs)), "levels"))
    if _is_spelled_otherwise(value) and "labels" not in inputs.given:
        added.append(Argument(_vector(factor_levels(inputs)), "labels"))
    if not added:
        return rebuilt
    return replace(rebuilt, function="factor", arguments=(*rebuilt.arguments, *added))
