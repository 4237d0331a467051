"""Checks YAML against a model, and words pydantic-core's complaints for the spec's author."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic_core import ValidationError

from reportgen.diagnostics import InputError, Problem, Source, nearest
from reportgen.spec.model import AT_KEY, Keys, Model

M = TypeVar("M", bound=Model)

_EXPECTED = {
    "string_type": ("text", "put the value in quotes"),
    "list_type": ("a list", "write it as [a, b], or one `- item` on each line"),
    "tuple_type": ("a list", "write it as [a, b]"),
    "dict_type": ("keys and values", "write it as {key: value}, or one `key: value` on each line"),
    "int": ("a whole number", "write digits alone"),
    "float": ("a number", "write it with a decimal point, as in 0.95"),
    "finite": ("a finite number", "write it with a decimal point, as in 0.95"),
    "bool": ("true or false", "write `true` or `false`"),
    "date": ("a date", "write it as 2027-01-31"),
}


def validate(model: type[M], keys: Keys, context: object = None) -> M:
    try:
        return model.from_keys(keys, context)
    except ValidationError as failure:
        problems = _one_for_each_value(keys, failure.errors(include_url=False))
        raise InputError(*sorted(problems, key=_in_file_order)) from None


def _in_file_order(problem: Problem) -> tuple[str, int, int]:
    return problem.place[:3] if problem.place else ("", 0, 0)


def _one_for_each_value(keys: Keys, complaints: list[Any]) -> Iterator[Problem]:
    # Each member of a union complains of the same value. A complaint about its content says more
    # than one about its type.
    located = [(*_locate(keys, complaint["loc"]), complaint) for complaint in complaints]
    specific = [trail for trail, _, _, each in located if not each["type"].endswith("_type")]
    covered = {trail[:length] for trail in specific for length in range(len(trail) + 1)}
    seen = set()
    for trail, key, value, complaint in located:
        if complaint["type"].endswith("_type") and trail in covered:
            continue
        identity = (trail, complaint["loc"][-1:] if complaint["type"] == "missing" else ())
        if identity not in seen or complaint["type"] == "invalid":
            seen.add(identity)
            yield _problem(complaint, key, value)


def _locate(keys: Keys, path: tuple[str | int, ...]) -> tuple[tuple[object, ...], Source, object]:
    """The steps of `path` that exist, the last key among them, and the value reached."""
    trail: list[object] = []
    key = keys.name
    value: object = keys
    for step in path:
        if isinstance(value, Keys) and isinstance(step, str) and step in value:
            key = value.written[step]
            value = value[key]
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            continue
        trail.append(step)
    return tuple(trail), key, value


def _problem(complaint: Mapping[str, Any], key: Source, value: object) -> Problem:
    kind, details = complaint["type"], complaint.get("ctx", {})
    own = value.name if isinstance(value, Keys) else value
    place = (own if isinstance(own, Source) and own.origin else key).place()
    if kind == "invalid":
        at = key if details["at"] == AT_KEY else details["at"]
        place = at.place() if isinstance(at, Source) and at.origin else place
        return Problem(details["message"], place, details["hint"])
    if kind == "missing":
        name = complaint["loc"][-1]
        if isinstance(name, int):
            return Problem(f"'{key}' has too few items", place, "add the missing one")
        return Problem(f"the key '{name}' is missing", place, f"add a line `{name}: …`")
    if kind == "literal_error":
        options = details["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        shown = f"'{value}'" if isinstance(value, str) else "this"
        return Problem(f"'{key}' can't be {shown}", place, nearest(str(value), options))
    for prefix, (expected, hint) in _EXPECTED.items():
        if kind.startswith(prefix):
            if value is None:
                return Problem(
                    f"'{key}' has no value", place, f"give {expected}, or remove the key"
                )
            return Problem(f"expected {expected} for '{key}'", place, hint)
    demand = complaint["msg"].partition(" ")[2].partition(" after validation")[0]
    return Problem(f"'{key}' {demand}", place, "change the value; docs/spec.md lists the limits")
