"""What an entry of the table of functions is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from reportgen.diagnostics import Source
from reportgen.expressions.arguments import DOTS, Matched, match_arguments
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.spelling import Snippet, Spelling
from reportgen.expressions.tree import Call, Node
from reportgen.expressions.vector import Vector


@dataclass(frozen=True)
class Builtin:
    """`signature` is R's, as in "x, digits = 0".

    A parameter that defaults to NULL may be left out. Those after a semicolon need their name,
    because R has others before them.

    `reads` says what a row's result depends on: that row, a summary of all rows, the other rows
    and their order, or nothing but the arguments as a whole. `python_when` spells where a
    condition is TRUE, or FALSE, as plain bools.
    """

    signature: str
    evaluate: Callable[[Inputs], Vector]
    python: Callable[[Spelling], Snippet]
    reads: Literal["row", "summary", "other rows", "whole"] = "row"
    python_when: Callable[[Spelling, bool], Snippet] | None = None

    def match(self, node: Node) -> Matched:
        names, required, defaults, positional = _parameters(self.signature)
        if not isinstance(node, Call):
            return Matched(dict(zip(names, node.children, strict=False)), [])
        given, dots = match_arguments(node, names, required, positional)
        return Matched(defaults | given, dots)


@cache
def _parameters(signature: str) -> tuple[list[str], list[str], dict[str, Node], int]:
    parts = [part.partition(" = ") for part in signature.replace(";", ",").split(", ")]
    defaults = {
        name: parse_expression(Source(default))
        for name, _, default in parts
        if default not in ("", "NULL")
    }
    required = [name for name, _, default in parts if not default or name == DOTS]
    positional = signature.partition(";")[0].count(",") + 1
    return [name for name, _, _ in parts], required, defaults, positional
