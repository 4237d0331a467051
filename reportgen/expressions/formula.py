"""Model formulas, expanded into terms as R's terms() does (Wilkinson and Rogers, 1973)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from reportgen.diagnostics import Source
from reportgen.expressions.parser import check_expression, parse_tree
from reportgen.expressions.tree import Binary, Constant, Name, Node, Unary, names_in

MAX_TERMS = 1000

Term: TypeAlias = tuple[Node, ...]
"""One variable, or those of an interaction."""

_Terms: TypeAlias = list[frozenset[int]]
_EXAMPLE = "write outcome ~ predictor + predictor"


@dataclass(frozen=True)
class RandomEffect:
    """lme4's (x | g); `correlated` is False for (x || g). (x | a/b) gives two of them."""

    terms: tuple[Term, ...]
    intercept: bool
    group: Term
    correlated: bool
    node: Node = field(compare=False, repr=False)


@dataclass(frozen=True)
class Formula:
    outcome: Node | None
    terms: tuple[Term, ...]
    intercept: bool
    random: tuple[RandomEffect, ...]
    source: Source = field(compare=False, repr=False)
    # As they were written: the right side, and the columns that a dot in it stands for.
    right: Node = field(compare=False, repr=False)
    dot: tuple[Name, ...] = field(compare=False, repr=False)

    @property
    def variables(self) -> list[Node]:
        """What the fixed terms are made of, each once."""
        return list(dict.fromkeys(variable for term in self.terms for variable in term))

    @property
    def names(self) -> list[Name]:
        """Every name that the model uses, the outcome's first."""
        random = [v for effect in self.random for t in (*effect.terms, effect.group) for v in t]
        used = [*([self.outcome] if self.outcome else []), *self.variables, *random]
        return list(dict.fromkeys(name for node in used for name in names_in(node)))


def parse_formula(source: Source, columns: Sequence[str] | None = None) -> Formula:
    """`columns` are what a dot stands for."""
    tree = parse_tree(source)
    if not (isinstance(tree, Unary | Binary) and tree.operator == "~"):
        raise tree.error("a formula needs a '~'", _EXAMPLE)
    outcome, right = tree.left if isinstance(tree, Binary) else None, tree.children[-1]
    if outcome:
        check_expression(outcome)
    if _is_random(right) and right.end == tree.end:
        raise right.error("a random effect needs brackets", "write y ~ x + (1 | group)")
    if isinstance(outcome, Binary) and outcome.operator == "+":
        raise outcome.error(
            "a formula has one outcome",
            f"write an analysis for each; for their sum, write I({outcome.text})",
        )
    expansion = _Expansion(outcome, columns)
    terms = expansion.terms(right)
    for variable in (variable for term in terms for variable in term):
        if outcome and variable == outcome:
            raise right.error(f"'{outcome.text}' is both the outcome and a predictor")
    random = tuple(expansion.random)
    return Formula(outcome, terms, expansion.intercept, random, source, right, expansion.dot)


def _is_random(node: Node) -> bool:
    return isinstance(node, Binary) and node.operator in ("|", "||")


class _Expansion:
    """A term is the set of its variables' numbers, given in order of first appearance."""

    def __init__(self, outcome: Node | None = None, columns: Sequence[str] | None = None) -> None:
        self.outcome = outcome
        self.columns = columns
        self.numbers: dict[Node, int] = {}
        self.intercept = True
        self.dot: tuple[Name, ...] = ()
        self.random: list[RandomEffect] = []

    def terms(self, node: Node) -> tuple[Term, ...]:
        found = sorted(self.sum(node, is_top=True), key=len)
        variables = list(self.numbers)
        return tuple(tuple(variables[number] for number in sorted(term)) for term in found)

    def sum(self, node: Node, *, is_top: bool = False) -> _Terms:
        # A loop, since a model may add up more terms than Python would recurse through.
        whole, parts = node, []
        while isinstance(node, Binary) and node.operator in ("+", "-"):
            parts.append((node.operator, node.right))
            node = node.left
        signed = isinstance(node, Unary) and node.operator in ("+", "-")
        parts.append(
            (node.operator, node.operand) if isinstance(node, Unary) and signed else ("+", node)
        )
        found: _Terms = []
        for sign, part in reversed(parts):
            if is_top and isinstance(part, Constant) and part.value in (0, 1):
                self.intercept = bool(part.value) == (sign == "+")
            elif is_top and sign == "+" and isinstance(part, Binary) and _is_random(part):
                self.add_random(part)
            elif sign == "+":
                found = _distinct([*found, *self.product(part)], whole)
            else:
                found = self.without(found, part)
        return found

    def without(self, terms: _Terms, node: Node) -> _Terms:
        removed = set(self.product(node))
        if removed.isdisjoint(terms):
            raise node.error(
                f"'-' takes a term out of the model, and '{node.text}' is not in it",
                "for a difference, write I(a - b); put a name with a hyphen between back-ticks",
            )
        return [term for term in terms if term not in removed]

    def product(self, node: Node) -> _Terms:
        chain = []
        while isinstance(node, Binary) and node.operator in (":", "*", "/", "%in%"):
            chain.append(node)
            node = node.left
        found = self.factor(node)
        for link in reversed(chain):
            found = _combined(link.operator, found, self.product(link.right), link)
        return found

    def factor(self, node: Node) -> _Terms:
        match node:
            case Binary("+" | "-") | Unary("+" | "-"):
                return self.sum(node)
            case Name("."):
                return self.other_columns(node)
            case Binary("^", base, exponent):
                return self.power(node, self.product(base), exponent)
            case Binary("|" | "||"):
                raise node.error("a random effect can only be added", "write y ~ x + (1 | group)")
            case Constant(str(text)):
                raise node.error("a term can't be text", f"for the column, write `{text}`")
            case Constant():
                raise node.error(
                    f"'{node.text}' can't be a term",
                    "put arithmetic inside I(), as in I(x / 10); '+ 0' removes the intercept",
                )
        check_expression(node)
        return [self.variable(node)]

    def variable(self, node: Node) -> frozenset[int]:
        return frozenset([self.numbers.setdefault(node, len(self.numbers))])

    def other_columns(self, dot: Node) -> _Terms:
        if self.columns is None:
            raise dot.error("'.' can't stand for the other columns here", "name each predictor")
        used = {name.name for name in names_in(self.outcome)} if self.outcome else set()
        self.dot = tuple(
            Name(column, source=dot.source, start=dot.start, end=dot.end)
            for column in self.columns
            if column not in used
        )
        return [self.variable(name) for name in self.dot]

    def power(self, node: Node, base: _Terms, exponent: Node) -> _Terms:
        order = exponent.value if isinstance(exponent, Constant) else None
        if len(base) < 2 or not (isinstance(order, float) and order.is_integer() and order > 1):
            raise node.error(
                "in a formula, '^' crosses terms, as in (a + b + c)^2",
                f"for a power, write I({node.text})",
            )
        found = base
        for _ in range(min(int(order), len(base)) - 1):
            found = _distinct((one | other for one in base for other in found), node)
        return found

    def add_random(self, node: Binary) -> None:
        check_expression(node)
        slopes, groups = _Expansion(), _Expansion()
        terms, grouping = slopes.terms(node.left), groups.terms(node.right)
        if slopes.random or groups.random or not grouping or not (terms or slopes.intercept):
            raise node.error("this is not a random effect", "write (1 | group) or (x | group)")
        self.random.extend(
            RandomEffect(terms, slopes.intercept, group, node.operator == "|", node)
            for group in grouping
        )


def _combined(operator: str, left: _Terms, right: _Terms, node: Node) -> _Terms:
    if operator == "/":
        outer = frozenset[int]().union(*left)
        return _distinct([*left, *(outer | term for term in right)], node)
    if operator == "%in%":
        return _distinct((term.union(*right) for term in left), node)
    crossed = _distinct((one | other for one in left for other in right), node)
    return crossed if operator == ":" else _distinct([*left, *right, *crossed], node)


def _distinct(terms: Iterable[frozenset[int]], node: Node) -> _Terms:
    found: dict[frozenset[int], None] = {}
    for term in terms:
        found[term] = None
        if len(found) > MAX_TERMS:
            raise node.error(
                f"this formula expands to more than {MAX_TERMS:,} terms",
                "(a + b + c)^2 keeps to the interactions of two variables",
            )
    return list(found)
