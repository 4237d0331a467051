"""A Pratt parser for the part of R's syntax that specs use."""

import math
from typing import TypedDict

from reportgen.diagnostics import InputError, Source
from reportgen.expressions.tokens import Token, tokenize
from reportgen.expressions.tree import (
    BINARY,
    COMPARISON,
    INDEX,
    UNARY,
    Argument,
    Binary,
    Call,
    Constant,
    Name,
    Node,
    Unary,
    walk,
)

# R itself stops at 50 open brackets, and a listing adds a few.
MAX_NESTING = 40
MAX_DEPTH = 120

_CONSTANTS: dict[str, float | bool | None] = {
    "TRUE": True,
    "FALSE": False,
    "Inf": math.inf,
    **dict.fromkeys(("NA", "NaN", "NA_real_", "NA_integer_", "NA_character_")),
}
_WORD_OPERATORS = {
    **dict.fromkeys(("and", "i", "oraz", "かつ"), "write & for 'and'"),
    **dict.fromkeys(("or", "lub", "albo", "または"), "write | for 'or'"),
    **dict.fromkeys(("if", "else"), "write ifelse(condition, yes, no)"),
    "not": "write ! for 'not': !(x > 1)",
    "in": "write x %in% c(1, 2)",
    "is": "compare with ==, and find missing values with is.na(x)",
}
_CLOSING = {"(": ")", "[": "]"}


class _Span(TypedDict):
    source: Source
    start: int
    end: int


def parse_expression(source: Source) -> Node:
    node = parse_tree(source)
    check_expression(node)
    return node


def parse_tree(source: Source) -> Node:
    """An expression or a formula, unchecked."""
    return _Parser(source).whole()


def check_expression(node: Node) -> None:
    level = [node]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in parent.children]
    if level:
        raise node.error(
            f"this expression chains more than {MAX_DEPTH} operations",
            "add many columns up with rowSums(cbind(a, b, c)), or under 'scales'",
        )
    for part in walk(node):
        if isinstance(part, Unary | Binary) and part.operator == "~":
            raise part.error("'~' belongs between the two sides of a model formula")


class _Parser:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tokens = list(tokenize(source))
        self.position = 0
        self.nesting = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    @property
    def last(self) -> Token:
        return self.tokens[self.position - 1]

    @property
    def symbol(self) -> str:
        return self.next.value if self.next.kind == "symbol" else ""

    def take(self) -> Token:
        self.position += 1
        return self.last

    def span_from(self, first: Token) -> _Span:
        return {"source": self.source, "start": first.start, "end": self.last.end}

    def error(self, token: Token, message: str, hint: str = "") -> InputError:
        return self.source.error(message, hint, token.start, token.end)

    def whole(self) -> Node:
        if len(self.tokens) == 1:
            raise self.source.error("this expression is empty")
        node = self.expression(0)
        if self.next.kind != "end":
            raise self.unexpected()
        return node

    def expression(self, floor: int) -> Node:
        """Reads on while the operators bind more tightly than `floor`."""
        first = self.next
        left = self.operand()
        while (power := BINARY.get(self.symbol, 0)) > floor:
            operator = self.take().value
            right = self.nested(power - 1) if operator == "^" else self.expression(power)
            left = Binary(operator, left, right, **self.span_from(first))
            if power == COMPARISON == BINARY.get(self.symbol):
                raise self.error(
                    self.next, "comparisons can't be chained", "join them with &: 1 < x & x < 5"
                )
        return left

    def nested(self, floor: int = 0) -> Node:
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise self.error(
                self.last,
                f"this expression is nested more than {MAX_NESTING} deep",
                "split it into several columns under 'derive'",
            )
        node = self.expression(floor)
        self.nesting -= 1
        return node

    def operand(self) -> Node:
        first = self.next
        if self.symbol in UNARY:
            operand = self.nested(UNARY[self.take().value])
            return Unary(first.value, operand, **self.span_from(first))
        node = self.atom()
        while self.symbol == "[":
            opening = self.take()
            index = self.nested()
            self.close(opening)
            node = Call(INDEX, (Argument(node), Argument(index)), **self.span_from(first))
        return node

    def atom(self) -> Node:
        if self.next.kind == "end":
            raise self.error(self.last, f"a value is missing after '{self.last.value}'")
        if self.symbol not in ("", "("):
            raise self.error(self.next, f"a value is missing before '{self.symbol}'")
        token = self.take()
        if token.kind == "symbol":
            inside = self.nested()
            self.close(token)
            return inside
        span = self.span_from(token)
        if token.kind == "number":
            if math.isinf(number := float(token.value)):
                raise self.error(token, "this number is too large")
            return Constant(number, **span)
        if token.kind == "string":
            return Constant(token.value, **span)
        if token.kind == "word" and token.value in _CONSTANTS:
            return Constant(_CONSTANTS[token.value], **span)
        if not token.value:
            raise self.error(token, "there is no name between these back-ticks")
        if self.symbol == "(":
            if token.value == INDEX:
                raise self.error(token, "there is no function '['", "write x[i]")
            return Call(token.value, self.arguments(), **self.span_from(token))
        return Name(token.value, **span)

    def arguments(self) -> tuple[Argument, ...]:
        opening = self.take()
        found = [] if self.symbol == ")" else [self.argument()]
        while self.symbol == ",":
            self.take()
            found.append(self.argument())
        self.close(opening)
        return tuple(found)

    def argument(self) -> Argument:
        name = None
        is_name = self.next.kind in ("word", "quoted name", "string")
        if is_name and self.tokens[self.position + 1][:2] == ("symbol", "="):
            name = self.take().value
            self.take()
        return Argument(self.nested(), name)

    def close(self, opening: Token) -> None:
        closing = _CLOSING[opening.value]
        if self.next.kind == "end":
            raise self.error(opening, f"this '{opening.value}' is never closed", f"add '{closing}'")
        if self.symbol != closing:
            raise self.unexpected()
        self.take()

    def unexpected(self) -> InputError:
        """Explains a token that follows a complete value."""
        written = self.source[self.next.start : self.next.end]
        if self.symbol in _CLOSING.values():
            return self.error(self.next, f"this '{written}' closes nothing")
        return self.error(self.next, f"'{written}' can't stand here", self.likely_cause())

    def likely_cause(self) -> str:
        before, token, after = self.tokens[self.position - 1 : self.position + 2]
        if self.symbol == "=":
            return "compare with ==; in a model formula, write ~"
        if self.symbol == ",":
            if before.kind == after.kind == "number" and token.end == after.start:
                return f"write decimals with a point: {before.value}.{after.value}"
            return "list values as c(1, 2, 3); join conditions with &, and a model's terms with +"
        for word in (token, before):
            if word.kind == "word" and word.value.lower() in _WORD_OPERATORS:
                return _WORD_OPERATORS[word.value.lower()]
        if {before.kind, token.kind} <= {"word", "number"}:
            return (
                "an operator is missing; or put a name that has spaces or starts with a digit "
                "between back-ticks, and text between quotes"
            )
        return "an operator or a comma is missing before it"
