"""Writes a tree as R, with the brackets that it needs and no others."""

from collections.abc import Callable, Iterable

from reportgen.expressions.formula import Formula, RandomEffect, Term
from reportgen.expressions.literals import level_code, r_name, r_number, r_string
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
)

_ATOM = max(BINARY.values()) + 1


def r_syntax(node: Node, name: Callable[[str], str] = r_name) -> str:
    return _Writer(name, r_number, unspaced=("^", ":")).text(node)


def term_label(term: Node | Term) -> str:
    """The name that R gives a term in its output: log(x), I(x/2), a:b."""
    writer = _Writer(r_name, _deparsed_number, unspaced=("^", ":", "/", "%%", "%/%"))
    return ":".join(map(writer.text, [term] if isinstance(term, Node) else term))


def r_formula(formula: Formula, variable: Callable[[Node], str] = r_syntax) -> str:
    """The formula term by term, so that it holds no dot and nothing that was taken out."""

    def added(terms: Iterable[Term], intercept: bool) -> list[str]:
        written = [":".join(map(variable, term)) for term in terms]
        return (written or ["1"]) if intercept else ["0", *written]

    def random(effect: RandomEffect) -> str:
        slopes = " + ".join(added(effect.terms, effect.intercept))
        return f"({slopes} {'|' if effect.correlated else '||'} {added([effect.group], True)[0]})"

    right = " + ".join([*added(formula.terms, formula.intercept), *map(random, formula.random)])
    return f"{variable(formula.outcome)} ~ {right}" if formula.outcome else f"~ {right}"


def _deparsed_number(number: float) -> str:
    """Fixed notation unless scientific is shorter, to 15 digits."""
    if abs(number) == float("inf"):
        return r_number(number)
    mantissa, exponent = f"{number:.14e}".split("e")
    mantissa = mantissa.rstrip("0").rstrip(".")
    decimals = max(0, len(mantissa.partition(".")[2]) - int(exponent))
    return min(f"{number:.{decimals}f}", f"{mantissa}e{exponent}", key=len)


def _binding(node: Node) -> int:
    if isinstance(node, Binary):
        return BINARY[node.operator]
    return UNARY[node.operator] if isinstance(node, Unary) else _ATOM


class _Writer:
    def __init__(
        self, name: Callable[[str], str], number: Callable[[float], str], unspaced: tuple[str, ...]
    ) -> None:
        self.name = name
        self.number = number
        self.unspaced = unspaced

    def text(self, node: Node) -> str:
        match node:
            case Constant(None):
                return "NA"
            case Constant(bool(truth)):
                return level_code(truth)
            case Constant(str(text)):
                return r_string(text)
            case Constant(float(number) | int(number)):
                return self.number(number)
            case Name(name):
                return self.name(name)
            case Unary(operator, operand):
                # R reads !a == b as !(a == b); few readers do.
                least = UNARY["-"] if _binding(operand) != UNARY["!"] else UNARY[operator]
                return operator + self.within(operand, least)
            case Binary(operator, left, right):
                power = BINARY[operator]
                on_left = self.within(left, power + (power == COMPARISON or operator == "^"))
                on_right = self.within(right, UNARY["-"] if operator == "^" else power + 1)
                space = "" if operator in self.unspaced else " "
                return space.join([on_left, operator, on_right])
        assert isinstance(node, Call)
        if node.function == INDEX:
            return f"{self.within(node.children[0], _ATOM)}[{self.text(node.children[1])}]"
        return f"{r_name(node.function)}({', '.join(map(self.argument, node.arguments))})"

    def within(self, node: Node, binding: int) -> str:
        return self.text(node) if _binding(node) >= binding else f"({self.text(node)})"

    def argument(self, argument: Argument) -> str:
        value = self.text(argument.value)
        return value if argument.name is None else f"{r_name(argument.name)} = {value}"
