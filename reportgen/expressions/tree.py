"""The syntax tree. Nodes are equal when they mean the same, wherever they were written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from reportgen.diagnostics import InputError, Place, Source

# How tightly R's operators bind (?Syntax).
BINARY = {
    "~": 1,
    **dict.fromkeys(("|", "||"), 2),
    **dict.fromkeys(("&", "&&"), 3),
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), 5),
    **dict.fromkeys(("+", "-"), 6),
    **dict.fromkeys(("*", "/"), 7),
    **dict.fromkeys(("%%", "%/%", "%in%"), 8),
    ":": 9,
    "^": 11,
}
UNARY = {"~": 1, "!": 4, "+": 10, "-": 10}
COMPARISON = BINARY["=="]
INDEX = "["


@dataclass(frozen=True, kw_only=True)
class Node:
    source: Source = field(default=Source(""), compare=False, repr=False)
    start: int = field(default=0, compare=False, repr=False)
    end: int = field(default=0, compare=False, repr=False)

    @property
    def text(self) -> str:
        """The node as the user wrote it, on one line."""
        return " ".join(self.source[self.start : self.end].split())

    @property
    def place(self) -> Place | None:
        return self.source.place(self.start, self.end)

    @property
    def children(self) -> tuple["Node", ...]:
        return ()

    def error(self, message: str, hint: str = "") -> InputError:
        return self.source.error(message, hint, self.start, self.end)


@dataclass(frozen=True)
class Constant(Node):
    """A number, a string, TRUE or FALSE; None is NA."""

    value: float | str | bool | None
    # Python holds True equal to 1.0.
    is_logical: bool = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "is_logical", isinstance(self.value, bool))


@dataclass(frozen=True)
class Name(Node):
    name: str


@dataclass(frozen=True)
class Unary(Node):
    operator: str
    operand: Node

    @property
    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(frozen=True)
class Binary(Node):
    operator: str
    left: Node
    right: Node

    @property
    def children(self) -> tuple[Node, ...]:
        return (self.left, self.right)


class Argument(NamedTuple):
    value: Node
    name: str | None = None


@dataclass(frozen=True)
class Call(Node):
    """`x[i]` is a call too, of the function INDEX."""

    function: str
    arguments: tuple[Argument, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return tuple(argument.value for argument in self.arguments)


def call(function: str, *positional: Node, **named: Node) -> Call:
    """A call that no user wrote, for printing."""
    by_name = (Argument(value, name) for name, value in named.items())
    return Call(function, (*map(Argument, positional), *by_name))


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in the order of writing."""
    waiting = [node]
    while waiting:
        yield (current := waiting.pop())
        waiting.extend(reversed(current.children))


def names_in(node: Node) -> list[Name]:
    """Each name once. T, F and pi are among them: a column may be called so."""
    return list(dict.fromkeys(found for found in walk(node) if isinstance(found, Name)))


def with_children(node: Node, children: Sequence[Node]) -> Node:
    if isinstance(node, Unary):
        return replace(node, operand=children[0])
    if isinstance(node, Binary):
        return replace(node, left=children[0], right=children[1])
    if isinstance(node, Call):
        names = (argument.name for argument in node.arguments)
        return replace(node, arguments=tuple(map(Argument, children, names)))
    return node
