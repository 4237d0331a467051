"""Values: unrounded numbers that know their statistic, and names that await their labels."""

from collections.abc import Iterable, Iterator
from typing import SupportsFloat, TypeAlias

from msgspec import Struct


class Fact(Struct, frozen=True, tag=True, omit_defaults=True):
    """The base of everything that an analysis returns."""


class Number(Fact, frozen=True):
    value: float
    stat: str = "number"  # a key of results.statistics.STATISTICS
    alpha: float = 0.05  # for a p value: the level that rounding must not cross


class Test(Fact, frozen=True):
    """Prints whole, as in χ²(2) = 69.50, p < .001."""

    statistic: Number
    df: tuple[float, ...]
    p: Number

    __test__ = False  # not for pytest to collect


class Interval(Fact, frozen=True):
    """Prints as [0.30, 0.49], and with its symbol as 95% CI [0.30, 0.49]."""

    lower: Number
    upper: Number
    level: float = 0.95
    stat: str = "ci"  # or "cri", for a credible interval


class Symbol(Fact, frozen=True):
    """A statistic's symbol alone, as in the head of a column."""

    stat: str
    level: float | None = None  # of an interval


class Variable(Fact, frozen=True):
    """Prints as the column's label."""

    name: str


class Level(Fact, frozen=True):
    """Prints as the label of one of a column's values."""

    variable: str
    code: str


class Message(Fact, frozen=True):
    """Prints as the wording at `key` in templates/wording/<language>/, filled from `args`."""

    key: str
    args: dict[str, "Value"] = {}


class Series(Fact, frozen=True):
    """Prints as "a, b and c"; wording can also loop over it."""

    items: tuple["Value", ...]


class Group(Fact, frozen=True):
    """Values by name: what stands between the dots of a placeholder."""

    items: dict[str, "Value"]


Value: TypeAlias = (
    Number | Test | Interval | Symbol | Variable | Level | Message | Series | Group | str | bool
)
ValuePath: TypeAlias = tuple[str, ...]  # the names that lead to a value


def number(value: SupportsFloat, stat: str = "number") -> Number:
    return Number(float(value), stat)


def count(value: SupportsFloat) -> Number:
    return Number(float(value), "count")


def p_value(value: SupportsFloat, alpha: float) -> Number:
    return Number(float(value), "p", alpha)


def group(**items: Value) -> Group:
    return Group(items)


def series(items: Iterable[Value]) -> Series:
    return Series(tuple(items))


def message(key: str, /, **args: Value) -> Message:
    return Message(key, args)


def members(value: Value) -> dict[str, Value]:
    """What a placeholder can name after `value` and a dot."""
    match value:
        case Group(items):
            return items
        case Interval(lower, upper):
            return {"lower": lower, "upper": upper}
        case Test(statistic, df, p):
            names = ("df",) if len(df) == 1 else ("df1", "df2")
            degrees = {name: Number(each, "df") for name, each in zip(names, df, strict=False)}
            return {"statistic": statistic, **degrees, "p": p}
    return {}


def numbers_in(value: Value, path: ValuePath = ()) -> Iterator[tuple[ValuePath, Number]]:
    """Every number below `value` that a placeholder can name, with its path."""
    if isinstance(value, Number):
        yield path, value
    for name, member in members(value).items():
        yield from numbers_in(member, (*path, name))


def shown(path: ValuePath) -> str:
    """A path as prose writes it."""
    return "".join(f".{s}" if s.isidentifier() else f'["{s}"]' for s in path).removeprefix(".")
