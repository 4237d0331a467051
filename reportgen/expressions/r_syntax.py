"""Writes a tree as R, with the brackets that it needs and no others."""

from collections.abc import Callable

from reportgen.expressions.formula import Formula, Term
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
_FORMULA_OPERATORS = ("+", "-", "*", ":", "/", "^", "%in%", "|", "||")


def r_syntax(node: Node, name: Callable[[str], str] = r_name) -> str:
    return _Writer(name, r_number, unspaced=("^", ":")).text(node)


def term_label(term: Node | Term) -> str:
    """The name that R gives a term in its output: log(x), I(x/2), a:b."""
    writer = _Writer(r_name, _deparsed_number, unspaced=("^", ":", "/", "%%", "%/%"))
    return ":".join(map(writer.text, [term] if isinstance(term, Node) else term))


def r_formula(formula: Formula, variable: Callable[[Node], str] = r_syntax) -> str:
    """The formula in the user's own shape, with a dot spelled out."""
    right = _FormulaWriter(formula, variable).text(formula.right)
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
            case Binary():
                return self.chain(node)
        assert isinstance(node, Call)
        if node.function == INDEX:
            return f"{self.within(node.children[0], _ATOM)}[{self.text(node.children[1])}]"
        return f"{r_name(node.function)}({', '.join(map(self.argument, node.arguments))})"

    def chain(self, last: Binary) -> str:
        # A loop, since a formula may add up more terms than Python would recurse through.
        power = BINARY[last.operator]
        joins_leftwards = power != COMPARISON and last.operator != "^"
        links = [last]
        while (
            joins_leftwards
            and isinstance(left := links[-1].left, Binary)
            and _binding(left) == power
        ):
            links.append(left)
        parts = [self.within(links[-1].left, power + 1)]
        for link in reversed(links):
            space = "" if link.operator in self.unspaced else " "
            least = UNARY["-"] if link.operator == "^" else power + 1
            parts.append(f"{space}{link.operator}{space}{self.within(link.right, least)}")
        return "".join(parts)

    def within(self, node: Node, binding: int) -> str:
        return self.text(node) if _binding(node) >= binding else f"({self.text(node)})"

    def argument(self, argument: Argument) -> str:
        value = self.text(argument.value)
        return value if argument.name is None else f"{r_name(argument.name)} = {value}"


class _FormulaWriter(_Writer):
    def __init__(self, formula: Formula, variable: Callable[[Node], str]) -> None:
        super().__init__(r_name, r_number, unspaced=("^", ":"))
        self.dot = formula.dot
        self.variable = variable

    def text(self, node: Node) -> str:
        if node == Name("."):
            return f"({' + '.join(map(self.variable, self.dot)) or 1})"
        joins_terms = isinstance(node, Unary | Binary) and node.operator in _FORMULA_OPERATORS
        return (
            super().text(node) if joins_terms or isinstance(node, Constant) else self.variable(node)
        )
