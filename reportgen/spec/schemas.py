"""From a key's annotation to the schema that pydantic-core checks its value by.

pydantic's own models do the same, but importing and building them takes a quarter of a rebuild.
"""

from collections.abc import Callable
from datetime import date
from functools import reduce
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from pydantic_core import core_schema

Schema: TypeAlias = Any  # one of core_schema's dicts
Step: TypeAlias = Callable[[Schema], Schema]  # what stands after the type in `Annotated`
Conversion: TypeAlias = Callable[[Any], object]

_PLAIN: dict[object, Schema] = {
    bool: core_schema.bool_schema(),
    int: core_schema.int_schema(),
    float: core_schema.float_schema(allow_inf_nan=False),
    str: core_schema.str_schema(),
    date: core_schema.date_schema(),
    Any: core_schema.any_schema(),
}


def schema_of(annotation: Any) -> Schema:
    """A class of ours gives its own, by a class method `schema`."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return reduce(lambda schema, step: step(schema), parts[1:], schema_of(parts[0]))
    if origin is Literal:
        return core_schema.literal_schema(list(parts))
    if origin in (Union, UnionType):
        choices = [schema_of(part) for part in parts if part is not NoneType]
        schema = core_schema.union_schema(choices) if len(choices) > 1 else choices[0]
        return core_schema.nullable_schema(schema) if NoneType in parts else schema
    if origin is list:
        return core_schema.list_schema(schema_of(parts[0]))
    if origin is tuple:
        return core_schema.tuple_schema([schema_of(part) for part in parts])
    if origin is dict:
        return core_schema.dict_schema(schema_of(parts[0]), schema_of(parts[1]))
    if hasattr(annotation, "schema"):
        return annotation.schema()
    return _PLAIN.get(annotation) or core_schema.is_instance_schema(annotation)


def before(convert: Conversion, written: object = None) -> Step:
    """`written` is the type that an editor should expect, if not the annotation's own."""
    return lambda schema: core_schema.no_info_before_validator_function(
        convert, schema, json_schema_input_schema=schema_of(written) if written else None
    )


def after(convert: Conversion) -> Step:
    return lambda schema: core_schema.no_info_after_validator_function(convert, schema)


def within(**limits: object) -> Step:
    """By pydantic-core's names: ge, gt, le, lt, min_length, max_length and pattern."""

    def limited(schema: Schema) -> Schema:
        return schema | ({"schema": limited(schema["schema"])} if "schema" in schema else limits)

    return limited
