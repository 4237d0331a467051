"""Finds the entry for an operator or a function."""

from collections.abc import Collection

from reportgen.diagnostics import nearest
from reportgen.expressions.functions import (
    arithmetic,
    categories,
    comparisons,
    distributions,
    logic,
    sequences,
    summaries,
    transforms,
)
from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.tree import INDEX, Binary, Call, Node, Unary

FUNCTIONS = {
    **arithmetic.FUNCTIONS,
    **summaries.FUNCTIONS,
    **sequences.FUNCTIONS,
    **logic.FUNCTIONS,
    **categories.FUNCTIONS,
    **transforms.FUNCTIONS,
    **distributions.FUNCTIONS,
}
_BINARY = arithmetic.OPERATORS | comparisons.OPERATORS | logic.OPERATORS | sequences.OPERATORS
_UNARY = {**arithmetic.SIGNS, "!": logic.NOT}

_INSTEAD = {
    "offset": "a count model takes `exposure: t` in place of offset(log(t))",
    "ln": "write log()",
    "if": "write ifelse(condition, yes, no)",
    "case_when": "nest ifelse(), or use cut()",
    "not": "write !(condition)",
    "C": "write factor(x)",
    "relevel": "give the variable a 'reference' under 'variables'",
    "ordered": "write factor(x, levels = c(...), ordered = TRUE)",
    "nrow": "write length(x), with any column for x",
    "std": "write sd()",
    "average": "write mean()",
}


def builtin_for(node: Node, also_known: Collection[str] = ()) -> Builtin:
    if isinstance(node, Unary):
        return _UNARY[node.operator]
    if isinstance(node, Binary):
        return _BINARY[node.operator]
    assert isinstance(node, Call)
    if builtin := FUNCTIONS.get(node.function):
        return builtin
    hint = nearest(node.function, sorted({*FUNCTIONS, *also_known} - {INDEX}))
    if node.function[:1] == "r" and f"d{node.function[1:]}" in FUNCTIONS and not also_known:
        hint = "random numbers can be drawn only under 'simulate'"
    elif "did you mean" not in hint:
        hint = "docs/expressions.md lists the functions"
    message = f"there is no function {node.function}()"
    if node.function == "cbind":
        message, hint = "cbind() can only stand inside rowMeans() or rowSums()", ""
    end = node.start + len(node.function)
    raise node.source.error(message, _INSTEAD.get(node.function, hint), node.start, end)
