"""Evaluates the Jinja expression in a placeholder. It can reach results, and no Python object."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, Self

from reportgen.diagnostics import nearest
from reportgen.locale.numbers import format_number, rounded
from reportgen.results.statistics import STATISTICS
from reportgen.results.values import Fact, Level, Number, Series, Symbol, Variable, members

if TYPE_CHECKING:
    from jinja2.sandbox import SandboxedEnvironment

MAX_LENGTH = 1000
MAX_DIGITS = 15
PATH = re.compile(r"""[^\W\d]\w*(?:\.[^\W\d]\w*|\["[^"\\]*"\]|\['[^'\\]*'\])*""")
_STEP = re.compile(r"""(\w+)|\["([^"]*)"\]|\['([^']*)'\]""")
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": math.pow,
}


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


def evaluate(code: str, names: Mapping[str, object]) -> object:
    try:
        if PATH.fullmatch(code) and code.lower() not in ("true", "false"):
            value: object = names
            for step in steps_of(code):
                value = member(value, step)
            return value
        if len(code) > MAX_LENGTH:
            raise ExpressionError(
                f"a placeholder is limited to {MAX_LENGTH} characters", "split it"
            )
        expression, wanted = _compiled(code)
        return expression({name: member(names, name) for name in wanted})
    except (ArithmeticError, ValueError):
        raise ExpressionError("this has no finite value", "check for a division by zero") from None
    except TypeError:
        raise ExpressionError(
            "these values can't be used in this way",
            "name single numbers, as in model.lr_test.p, and check each filter's arguments",
        ) from None
    except RecursionError:
        raise ExpressionError("this placeholder is nested too deeply", "simplify it") from None


def steps_of(path: str) -> list[str]:
    return ["".join(step) for step in _STEP.findall(path)]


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


def _calculate(symbol: str, left: object, right: object) -> Quantity:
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


def _function(function: Callable[[float], float], keeps_stat: bool = False) -> Any:
    def apply(value: object) -> Quantity:
        given = quantity(value)
        if keeps_stat:
            return Quantity(Number(function(given), given.number.stat), given.digits)
        return Quantity(Number(function(given)))

    return apply


FUNCTIONS = {
    "apa": Function(_labelled),
    "symbol": Function(lambda stat: Symbol(_known_stat(stat))),
}
_FILTERS: dict[str, Callable[..., object]] = {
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


@cache
def _environment() -> "SandboxedEnvironment":
    # Most placeholders are plain paths, which need no Jinja.
    from jinja2.sandbox import SandboxedEnvironment

    class Sandbox(SandboxedEnvironment):
        intercepted_binops = frozenset(_ARITHMETIC)
        intercepted_unops = frozenset("-")

        def getattr(self, obj: Any, attribute: Any) -> Any:
            return member(obj, attribute)

        getitem = getattr  # type: ignore[assignment]

        def call(self, _context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
            if not isinstance(function, Function):
                raise ExpressionError("this can't be called", "remove the brackets")
            return function.call(*args, **kwargs)

        def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
            return _calculate(operator, left, right)

        def call_unop(self, context: Any, operator: str, arg: Any) -> Any:
            return _function(float.__neg__, keeps_stat=True)(arg)

    sandbox = Sandbox(optimized=False)
    sandbox.filters = dict(_FILTERS)
    sandbox.globals = {}
    return sandbox


@lru_cache(maxsize=4096)
def _compiled(code: str) -> tuple[Callable[[dict[str, object]], object], list[str]]:
    """The expression, and the names that it reads."""
    from jinja2 import TemplateSyntaxError, nodes
    from jinja2.parser import Parser

    sandbox = _environment()
    try:
        parser = Parser(sandbox, code, state="variable")
        tree = nodes.Assign(nodes.Name("result", "store"), parser.parse_expression(), lineno=1)
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
    except TemplateSyntaxError as failure:
        _refuse_syntax(failure.message or "")
    for used in tree.find_all(nodes.Filter):
        if used.name not in _FILTERS:
            hint = nearest(used.name, _FILTERS)
            raise ExpressionError(f"unknown filter '{used.name}'", hint, used.name)
    if any(map(tree.find, (nodes.Concat, nodes.Test, nodes.Slice, nodes.Dict))):
        raise ExpressionError(
            "placeholders take no `~`, `is`, slice or mapping", "write the words in the prose"
        )
    wanted = [name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"]
    try:
        template = sandbox.from_string(nodes.Template([tree], lineno=1, environment=sandbox))
    except (SyntaxError, MemoryError) as failure:
        _refuse_syntax(str(failure))
    return lambda names: template.make_module(names).result, wanted  # type: ignore[attr-defined]


def _refuse_syntax(reason: str) -> NoReturn:
    raise ExpressionError(
        f"can't read this placeholder: {reason.rstrip('.')}",
        'write a name such as model.n; a name with other signs goes in brackets: x["a:b"]',
    ) from None
