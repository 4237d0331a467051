"""The types that the spec's models are made of.

The YAML reader hands over every scalar as a `Source` string, and each field converts its own.
So `no` stays a word and `1e-3` is a number wherever one is expected.
"""

from typing import Annotated, Any, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PrivateAttr,
    model_validator,
)
from pydantic.functional_validators import ModelWrapValidatorHandler
from pydantic_core import PydanticCustomError, core_schema

from reportgen.diagnostics import Place, Source

_SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}


class Keys(dict[Source, Any]):
    """A YAML mapping. `name` is the key that it stands under, or its own first key."""

    name: Source = Source("")


def invalid(message: str, hint: str = "", at: str | None = None) -> PydanticCustomError:
    """What a validator raises. `at` is the Source to point at, if not the field itself."""
    return PydanticCustomError("invalid", "{message}", {"message": message, "hint": hint, "at": at})


def _scalar(value: object) -> Source:
    if isinstance(value, Source):
        return value
    if isinstance(value, str | int | float):
        return Source(str(value))
    raise PydanticCustomError("string_type", "expected text")


def _schema(validate: Any, json_schema: dict[str, Any]) -> GetPydanticSchema:
    return GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_plain_validator_function(validate),
        lambda _schema, _handler: dict(json_schema),
    )


Scalar: TypeAlias = Annotated[Source, _schema(_scalar, _SCALAR_SCHEMA)]
"""A name, a formula, a path or a cell's value, as it was typed."""


def _one_or_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


Scalars: TypeAlias = Annotated[
    list[Scalar], BeforeValidator(_one_or_list, json_schema_input_type=list[Scalar] | Scalar)
]
"""A list, or its only item."""


def _identifier(value: Source) -> Source:
    if not (value.isascii() and value.isidentifier()):
        raise invalid(
            f"'{value}' can't be used as a name",
            "use ASCII letters, digits and _, and start with a letter",
            value,
        )
    return value


Identifier: TypeAlias = Annotated[Scalar, AfterValidator(_identifier)]
"""A name that prose can write before a dot."""

Share: TypeAlias = Annotated[float, Field(gt=0, lt=1)]


class Text:
    """Words for the page: one string, one for each language, or a file's name."""

    def __init__(self, written: Source | dict[Source, "Source | Text"], *, is_file: bool = False):
        self.written = written
        self.is_file = is_file

    @classmethod
    def parse(cls, value: object) -> "Text":
        if isinstance(value, Text):
            return value
        if not isinstance(value, dict):
            return cls(_scalar(value))
        if "file" in value:
            if len(value) > 1:
                raise invalid("'file' can't stand beside other keys", 'write {file: "x.{lang}.md"}')
            return cls(_scalar(value["file"]), is_file=True)
        if not value:
            raise invalid("this text is empty", "write words, or words for each language")
        for language, words in value.items():
            if words is None or isinstance(words, list):
                raise invalid(f"expected text for '{language}'", "put it in quotes", language)
        return cls(
            {
                _scalar(language): cls.parse(words) if isinstance(words, dict) else _scalar(words)
                for language, words in value.items()
            }
        )

    def strings(self) -> list[Source]:
        """Every version that stands in the spec itself."""
        if isinstance(self.written, Source):
            return [] if self.is_file else [self.written]
        return [words for words in self.written.values() if isinstance(words, Source)]

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: Any, _handler: Any) -> core_schema.CoreSchema:
        # A dump leaves the words out, so that no cache key of a fit depends on them.
        wordless = core_schema.plain_serializer_function_ser_schema(lambda _text: None)
        return core_schema.no_info_plain_validator_function(cls.parse, serialization=wordless)

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: Any, _handler: Any) -> dict[str, Any]:
        file = {"type": "object", "properties": {"file": {"type": "string"}}, "required": ["file"]}
        words = {"anyOf": [_SCALAR_SCHEMA, file]}
        return {"anyOf": [_SCALAR_SCHEMA, {"type": "object", "additionalProperties": words}]}


class Model(BaseModel):
    """A mapping in the spec. A field's description is its help in an editor."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)
    _name: Source = PrivateAttr(Source(""))

    @model_validator(mode="wrap")
    @classmethod
    def _keep_place(cls, value: Any, handler: ModelWrapValidatorHandler[Any]) -> Any:
        model = handler(value)
        if isinstance(value, Keys):
            model._name = value.name
        return model

    @property
    def place(self) -> Place | None:
        """Where this mapping starts, for a problem that no single value causes."""
        return self._name.place()
