"""The arithmetic, filters and functions of placeholders. A result knows how it prints."""

import math
import operator
from collections.abc import Callable

from reportgen.compose.operands import (
    MAX_DIGITS,
    Capital,
    ExpressionError,
    Function,
    Labelled,
    Plural,
    Quantity,
    quantity,
)
from reportgen.diagnostics import nearest
from reportgen.locale.numbers import format_number, rounded
from reportgen.results.statistics import STATISTICS
from reportgen.results.values import Number, Symbol

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": math.pow,
}


def calculate(symbol: str, left: object, right: object) -> Quantity:
    first, second = quantity(left), quantity(right)
    value = _ARITHMETIC[symbol](float(first), float(second))
    stats = {each.number.stat for each in (first, second)} - {"exact"}
    if all(STATISTICS[stat].form == "exact" for stat in stats) and value.is_integer():
        return Quantity(Number(value, "count"))
    # A sum or a difference of one statistic is in its units.
    same = (
        symbol in "+-" and len(stats) == 1 and STATISTICS[min(stats)].form in ("fixed", "percent")
    )
    return Quantity(Number(value, min(stats) if same else "number"))


def _digits(value: object, digits: object) -> Quantity:
    if not isinstance(digits, int) or not 0 <= digits <= MAX_DIGITS:
        raise ExpressionError(f"digits takes a whole number up to {MAX_DIGITS}", "as in digits(3)")
    return Quantity(quantity(value).number, digits)


def _round(value: object, digits: int | None = None) -> Quantity:
    """The value as it prints, so that a worked sum adds up."""
    given = quantity(value) if digits is None else _digits(value, digits)
    shown = format_number(given.number, digits=given.digits)
    places = len(shown.rstrip("%").partition(".")[2])
    exact = rounded(given, places + 2 * shown.endswith("%")) if "×" not in shown else given
    return Quantity(Number(float(exact), given.number.stat), places)


def _known_stat(stat: object) -> str:
    if not isinstance(stat, str) or stat not in STATISTICS:
        raise ExpressionError(f"unknown statistic '{stat}'", nearest(str(stat), STATISTICS))
    return stat


def _as_stat(value: object, stat: object) -> Quantity:
    return Quantity(Number(float(quantity(value)), _known_stat(stat)))


def _plural(value: object, *forms: str, **named: str) -> Plural:
    categories = ("one", "other") if len(forms) == 2 else ("one", "few", "many", "other")
    chosen = dict(zip(categories, forms, strict=False)) | named
    if not chosen or not all(isinstance(form, str) for form in chosen.values()):
        raise ExpressionError("plural needs words", 'as in plural("osoba", "osoby", "osób")')
    return Plural(quantity(value), chosen)


def _labelled(*items: object) -> Labelled:
    return Labelled([each for item in items for each in (item if type(item) is list else [item])])


def _function(
    function: Callable[[float], float], keeps_stat: bool = False
) -> Callable[[object], Quantity]:
    def apply(value: object) -> Quantity:
        given = quantity(value)
        if keeps_stat:
            return Quantity(Number(function(given), given.number.stat), given.digits)
        return Quantity(Number(function(given)))

    return apply


negated = _function(float.__neg__, keeps_stat=True)
FUNCTIONS = {
    "apa": Function(_labelled),
    "symbol": Function(lambda stat: Symbol(_known_stat(stat))),
}
FILTERS: dict[str, Callable[..., object]] = {
    "digits": _digits,
    "round": _round,
    "stat": _as_stat,
    "percent": lambda value: _as_stat(value, "percent"),
    "apa": _labelled,
    "plural": _plural,
    "capital": Capital,
    "abs": _function(abs, keeps_stat=True),
    "exp": _function(math.exp),
    "log": _function(math.log),
    "sqrt": _function(math.sqrt),
    "length": len,
}
