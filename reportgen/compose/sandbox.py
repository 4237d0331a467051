"""Evaluates the expression in a placeholder. It can reach results, and no Python object.

Jinja parses it, and we walk the tree: compiling it would take longer than the one run it gets.
"""

import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from reportgen.compose.operands import ExpressionError, Function, member, quantity
from reportgen.compose.operations import FILTERS, calculate, negated
from reportgen.diagnostics import nearest

MAX_LENGTH = 1000
PATH = re.compile(r"""[^\W\d]\w*(?:\.[^\W\d]\w*|\["[^"\\]*"\]|\['[^'\\]*'\])*""")
_STEP = re.compile(r"""(\w+)|\["([^"]*)"\]|\['([^']*)'\]""")
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}
_JINJA = Environment()


def evaluate(code: str, names: Mapping[str, object]) -> object:
    try:
        if PATH.fullmatch(code) and code.lower() not in ("true", "false"):
            value: object = names
            for step in steps_of(code):
                value = member(value, step)
            return value
        if len(code) > MAX_LENGTH:
            raise ExpressionError(
                f"a placeholder is limited to {MAX_LENGTH} characters", "split it"
            )
        tree, wanted = _parsed(code)
        # A misspelt name is refused even in the branch that these results don't take.
        return _value(tree, {name: member(names, name) for name in wanted})
    except (ArithmeticError, ValueError):
        raise ExpressionError("this has no finite value", "check for a division by zero") from None
    except TypeError:
        raise ExpressionError(
            "these values can't be used in this way",
            "name single numbers, as in model.lr_test.p, and check each filter's arguments",
        ) from None
    except RecursionError:
        raise ExpressionError("this placeholder is nested too deeply", "simplify it") from None


def steps_of(path: str) -> list[str]:
    return ["".join(step) for step in _STEP.findall(path)]


@lru_cache(maxsize=4096)
def _parsed(code: str) -> tuple[nodes.Expr, list[str]]:
    """The expression, and the names that it reads."""
    try:
        parser = Parser(_JINJA, code, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
    except TemplateSyntaxError as failure:
        raise ExpressionError(
            f"can't read this placeholder: {str(failure.message).rstrip('.')}",
            'write a name such as model.n; a name with other signs goes in brackets: x["a:b"]',
        ) from None
    parts = [tree, *tree.find_all(nodes.Expr)]
    for part in parts:
        if isinstance(part, nodes.Filter) and part.name not in FILTERS:
            hint = nearest(part.name, FILTERS)
            raise ExpressionError(f"unknown filter '{part.name}'", hint, part.name)
        if isinstance(part, nodes.Concat | nodes.Test | nodes.Slice | nodes.Dict):
            raise ExpressionError(
                "placeholders take no `~`, `is`, slice or mapping", "write the words in the prose"
            )
    return tree, [part.name for part in parts if isinstance(part, nodes.Name)]


def _value(node: nodes.Node, names: Mapping[str, object]) -> object:
    def of(part: nodes.Node) -> object:
        return _value(part, names)

    match node:
        case nodes.Const(value=constant):
            return constant
        case nodes.Name(name=name):
            return names[name]
        case nodes.List(items=items) | nodes.Tuple(items=items):
            return [of(item) for item in items]
        case nodes.Getattr(node=owner, attr=name):
            return member(of(owner), name)
        case nodes.Getitem(node=owner, arg=key):
            return member(of(owner), of(key))
        case nodes.CondExpr(test=test, expr1=then, expr2=otherwise):
            return of(then) if of(test) else of(otherwise) if otherwise else ""
        case nodes.And(left=left, right=right):
            return of(left) and of(right)
        case nodes.Or(left=left, right=right):
            return of(left) or of(right)
        case nodes.Not(node=operand):
            return not of(operand)
        case nodes.Neg(node=operand):
            return negated(of(operand))
        case nodes.Pos(node=operand):
            return quantity(of(operand))
        case nodes.BinExpr(operator=symbol, left=left, right=right):
            return calculate(symbol, of(left), of(right))
        case nodes.Compare(expr=first, ops=steps):
            sides = pairwise(map(of, [first, *(step.expr for step in steps)]))
            return all(_COMPARISONS[s.op](*pair) for s, pair in zip(steps, sides, strict=True))
        case nodes.Filter(node=nodes.Expr() as subject, dyn_args=None, dyn_kwargs=None):
            call, arguments = FILTERS[node.name], [subject, *node.args]
        case nodes.Call(node=callee, dyn_args=None, dyn_kwargs=None):
            if not isinstance(function := of(callee), Function):
                raise ExpressionError("this can't be called", "remove the brackets")
            call, arguments = function.call, node.args
        case _:
            raise ExpressionError("placeholders take no `*` before an argument", "list each one")
    return call(*map(of, arguments), **{str(each.key): of(each.value) for each in node.kwargs})
