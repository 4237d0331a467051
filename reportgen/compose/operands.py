"""The values that a placeholder's expression works on, and what it can name within them."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple, Self

from reportgen.diagnostics import nearest
from reportgen.results.values import Fact, Level, Number, Series, Variable, members

MAX_DIGITS = 15


class ExpressionError(Exception):
    """`culprit` is the part of the expression to point at."""

    def __init__(self, message: str, hint: str = "", culprit: str = "") -> None:
        self.message, self.hint, self.culprit = message, hint, culprit


class Quantity(float):
    """A Number that can be compared and added."""

    number: Number
    digits: int | None

    def __new__(cls, number: Number, digits: int | None = None) -> Self:
        if not math.isfinite(number.value):
            raise OverflowError
        quantity = super().__new__(cls, number.value)
        quantity.number, quantity.digits = number, digits
        return quantity


class Name(str):
    """A variable or a level: it compares as its code, and prints as its label."""

    value: Variable | Level

    def __new__(cls, value: Variable | Level) -> Self:
        name = super().__new__(cls, value.name if isinstance(value, Variable) else value.code)
        name.value = value
        return name


class Labelled(NamedTuple):
    """Statistics to print with their symbols."""

    items: list[object]


class Capital(NamedTuple):
    item: object


class Plural(NamedTuple):
    quantity: Quantity
    forms: dict[str, str]


class Function:
    """The only thing that a placeholder can call."""

    def __init__(self, call: Callable[..., object]) -> None:
        self.call = call


def exposed(value: object) -> object:
    """A value as expressions see it."""
    match value:
        case Number():
            return Quantity(value)
        case Variable() | Level():
            return Name(value)
        case Series(items):
            return [exposed(item) for item in items]
    return value


def quantity(value: object) -> Quantity:
    """A constant keeps the digits that it was typed with."""
    if isinstance(value, Quantity):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ExpressionError("this needs a number", "name one value, as in model.lr_test.p")
    places = next((n for n in range(MAX_DIGITS) if math.isclose(round(value, n), value)), None)
    return Quantity(Number(float(value), "exact"), places)


def parts_of(value: object) -> Mapping[str, object]:
    if isinstance(value, Mapping):
        return value
    return members(value) if isinstance(value, Fact) else {}  # type: ignore[arg-type]


def member(owner: object, name: object) -> object:
    if isinstance(owner, list) and isinstance(name, int | float):
        if not -len(owner) <= name < len(owner):
            raise ExpressionError(f"this list has {len(owner)} items", "count them from 0")
        return owner[int(name)]
    known = parts_of(owner)
    key = f"{name:g}" if isinstance(name, int | float) else str(name)
    if key not in known:
        hint = nearest(key, known) or "what stands before it has no parts"
        raise ExpressionError(f"unknown name '{key}'", hint, key)
    return exposed(known[key])
