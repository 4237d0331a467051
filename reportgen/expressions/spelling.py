"""Pieces of Python code, and what a built-in function spells itself with.

The code for a condition gives plain bools, or pandas' nullable booleans where one is missing.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol, TypeAlias

import numpy as np

from reportgen.expressions.inputs import Inputs
from reportgen.expressions.literals import level_code, python_string
from reportgen.expressions.tree import Node
from reportgen.expressions.vector import Kind, Vector

# How tightly Python's operators bind.
LOOSEST, COMPARE, OR, AND, SUM, PRODUCT, SIGN, POWER, ATOM = range(9)
_BINDING = {
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), COMPARE),
    **{"|": OR, "&": AND, "+": SUM, "-": SUM, "**": POWER},
    **dict.fromkeys(("*", "/", "%", "//"), PRODUCT),
}
MISSING = {"number": "np.nan", "logical": "pd.NA", "text": "None", "category": "None"}

Shape: TypeAlias = Literal["scalar", "list", "array", "series", "column"]
"""A column is a Series with the frame's index; a series has some other."""


class Snippet(NamedTuple):
    text: str
    shape: Shape = "scalar"
    binding: int = ATOM

    def __str__(self) -> str:
        return self.text

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def then(self, method: str, shape: Shape | None = None) -> "Snippet":
        return Snippet(self.within(ATOM) + method, shape or self.shape)


def widest(codes: Iterable[Snippet]) -> Shape:
    shapes = {code.shape for code in codes}
    if shapes <= {"scalar"}:
        return "scalar"
    return "column" if "column" in shapes else "series" if "series" in shapes else "array"


def applied(function: str, *codes: Snippet) -> Snippet:
    """A NumPy ufunc keeps a column's index."""
    return Snippet(f"{function}({', '.join(map(str, codes))})", widest(codes))


def infix(left: Snippet, operator: str, right: Snippet) -> Snippet:
    binding = _BINDING[operator]
    on_left = binding + (binding in (COMPARE, POWER))
    on_right = SIGN if binding == POWER else binding + 1
    text = f"{left.within(on_left)} {operator} {right.within(on_right)}"
    return Snippet(text, widest((left, right)), binding)


def negated(code: Snippet) -> Snippet:
    if code.shape == "scalar":
        return Snippet(f"not {code.within(COMPARE)}", "scalar", LOOSEST)
    return Snippet(f"~{code.within(SIGN)}", code.shape, SIGN)


def listing(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def words(levels: Iterable[str]) -> str:
    return listing(map(python_string, levels))


def ranks(series: Snippet, levels: Iterable[str]) -> Snippet:
    """Each value's place among the levels, from 1."""
    pairs = (f"{python_string(level)}: {rank}" for rank, level in enumerate(levels, 1))
    return series.then(f".map({{{', '.join(pairs)}}}).astype(float)")


class Printer(Protocol):
    def code(self, node: Node) -> Snippet: ...
    def when(self, node: Node, truth: bool) -> Snippet: ...
    def series(self, code: Snippet, length: int) -> Snippet: ...
    def spelling(self, node: Node) -> "Spelling": ...
    @property
    def fitted(self) -> "Printer": ...


class Spelling:
    """A call's arguments as code. `inputs` holds their values, and `result` the call's."""

    def __init__(self, inputs: Inputs, result: Vector, printer: Printer) -> None:
        self.inputs = inputs
        self.result = result
        self.printer = printer

    @property
    def fitted(self) -> "Spelling":
        """The same call on the data that a model was fitted to."""
        return self.printer.fitted.spelling(self.inputs.node)

    def code(self, argument: str | Node, kind: Kind | None = None) -> Snippet:
        """The argument as it is, or as numbers or text."""
        code = self.printer.code(self.inputs.node_of(argument))
        vector = self.inputs.value(argument)
        if kind is None or kind == vector.kind:
            return code
        if code.text in MISSING.values():
            return Snippet(MISSING[kind])
        if kind == "number":
            if code.shape == "scalar":
                return Snippet(f"float({code})")
            return (self.series(argument) if code.shape == "list" else code).then(".astype(float)")
        if vector.kind == "category":
            return code if code.shape == "scalar" else self.series(argument).then('.astype("str")')
        return self._as_text(code, vector)

    def operand(self, argument: str | Node, kind: Kind | None = "number") -> Snippet:
        """The argument, ready to be paired row by row with the others."""
        code, length = self.code(argument, kind), len(self.inputs.value(argument))
        if code.shape == "scalar":
            return code
        if 0 < length < len(self.result):
            return Snippet(f"np.tile({code}, {len(self.result) // length})", "array")
        if code.shape == "list":
            return Snippet(f"np.array({code})", "array")
        return code.then(".to_numpy()", "array") if code.shape == "series" else code

    def series(self, argument: str | Node, kind: Kind | None = None) -> Snippet:
        return self.printer.series(self.code(argument, kind), len(self.inputs.value(argument)))

    def as_series(self, code: Snippet) -> Snippet:
        """Code that is as long as the result, as a Series."""
        return self.printer.series(code, len(self.result))

    def when(self, argument: str, truth: bool) -> Snippet:
        """Where a condition is known to be TRUE, or known to be FALSE."""
        code = self.printer.when(self.inputs.given[argument], truth)
        length = len(self.inputs.value(argument))
        if code.shape != "scalar" and 0 < length < len(self.result):
            return Snippet(f"np.tile({code}, {len(self.result) // length})", "array")
        return code

    def selected(self) -> Snippet:
        """For x[i] with a condition: the values where it is known to be TRUE."""
        values, mask = self.series("x"), self.printer.when(self.inputs.given["i"], True)
        is_aligned = mask.shape == "array" or mask.shape == values.shape == "column"
        return values.then(f"[{mask}]" if is_aligned else f"[np.ravel({mask})]", "series")

    def rearranged(self, code: Snippet) -> Snippet:
        """Values picked or repeated by NumPy, as the kind that the result has."""
        if self.result.kind == "category":
            dtype = f"pd.CategoricalDtype({words(self.result.levels)})"
        elif self.result.kind == "logical" and code.shape != "scalar":
            dtype = '"boolean"' if self.result.has_missing else "bool"
        else:
            return code
        return code if code.shape == "scalar" else self.as_series(code).then(f".astype({dtype})")

    def _as_text(self, code: Snippet, vector: Vector) -> Snippet:
        if code.shape in ("scalar", "list"):
            text = vector.as_text()
            items = [
                "None" if np.isnan(position) else python_string(text.levels[int(position)])
                for position in text.data
            ]
            return Snippet(items[0]) if code.shape == "scalar" else Snippet(listing(items), "list")
        series = self.printer.series(code, len(vector))
        if vector.kind == "logical":
            return series.then(
                f'.map({{True: "{level_code(True)}", False: "{level_code(False)}"}})'
            )
        values = vector.data[~vector.missing]
        if ((values == np.floor(values)) & (np.abs(values) <= 2**53)).all():
            return series.then('.astype("Int64").astype("str")')
        return series.then('.map("{:z.15g}".format, na_action="ignore")')
