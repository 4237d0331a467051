"""Pieces of R and Python code that repeat what was done to the data."""

from collections.abc import Iterable
from typing import NamedTuple

from reportgen.expressions.literals import python_number, python_string, r_number, r_string

# Stands for the column in an Edit. No literal holds a control character, so none can pose as it.
X = "\0"


class Code(NamedTuple):
    r: str
    python: str


class Edit(NamedTuple):
    """An expression for a column's new values, in terms of `X`."""

    topic: str  # names its comment in the wording
    r: str
    python: str


class Action(NamedTuple):
    """Statements that add a column to `d`, or drop rows from it."""

    topic: str
    code: Code
    reads: frozenset[str] = frozenset()
    writes: str | None = None  # None if it drops rows, which every column depends on


Cell = str | float | bool | None


def literal(value: Cell) -> Code:
    if value is None:
        return Code("NA", "np.nan")
    if isinstance(value, bool):
        return Code(str(value).upper(), str(value))
    if isinstance(value, str):
        return Code(r_string(value), python_string(value))
    return Code(r_number(value), python_number(value))


def vector(values: Iterable[Cell]) -> Code:
    items = [literal(value) for value in values]
    r = items[0].r if len(items) == 1 else wrapped("c(", [item.r for item in items], ")")
    return Code(r, wrapped("[", [item.python for item in items], "]"))


def wrapped(opening: str, items: Iterable[str], closing: str) -> str:
    """Items between brackets, over several lines if one would be too long for a page."""
    lines = [""]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(item) > 64:
            lines.append("")
        lines[-1] += f"{item}, "
    if len(lines) == 1:
        return opening + lines[0].removesuffix(", ") + closing
    body = "\n".join(f"    {line.rstrip()}" for line in lines).removesuffix(",")
    return f"{opening}\n{body}\n{closing}"


def call(function: str, arguments: Iterable[str]) -> str:
    return wrapped(f"{function}(", arguments, ")")


def to_missing(values: Iterable[Cell], topic: str = "missing") -> Edit:
    listed = vector(values)
    return Edit(
        topic, f"replace({X}, {X} %in% {listed.r}, NA)", f"{X}.mask({X}.isin({listed.python}))"
    )


TO_NUMBER = Edit("numbers", f"as.numeric({X})", f"{X}.astype(float)")
TO_TEXT = Edit("text", f"as.character({X})", f'{X}.astype("str")')
