"""The types that the spec's models are made of.

The YAML reader hands over every scalar as a `Source` string, and each field converts its own.
So `no` stays a word and `1e-3` is a number wherever one is expected.
"""

import unicodedata
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PrivateAttr,
    ValidationError,
    model_validator,
)
from pydantic.functional_validators import ModelWrapValidatorHandler
from pydantic_core import InitErrorDetails, PydanticCustomError, core_schema

from reportgen.diagnostics import Place, Source, nearest
from reportgen.files import read_text

AT_KEY = "the key"  # for `invalid`: point at the key, not at its value
_SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}


class Keys(dict[Source, Any]):
    """A YAML mapping. `name` is the key that it stands under, or its own first key."""

    name: Source = Source("")

    @cached_property
    def written(self) -> dict[str, Source]:
        """Each key with its place, by its text."""
        return {key: key for key in self}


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


def _composed(value: object) -> Source:
    """A Mac may write ć as c and an accent. Names and values in the data are composed too."""
    typed = _scalar(value)
    return typed if typed.isascii() else Source(unicodedata.normalize("NFC", typed), typed.origin)


Scalar: TypeAlias = Annotated[Source, _schema(_composed, _SCALAR_SCHEMA)]
"""A name, a formula or a cell's value."""

Verbatim: TypeAlias = Annotated[Source, _schema(_scalar, _SCALAR_SCHEMA)]
"""The name of a file, a spec or a sheet, which must match as it is stored."""


def _one_or_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


_ONE_OR_LIST = BeforeValidator(_one_or_list, json_schema_input_type=list[Scalar] | Scalar)
Scalars: TypeAlias = Annotated[list[Scalar], _ONE_OR_LIST]
"""A list, or its only item."""
Verbatims: TypeAlias = Annotated[list[Verbatim], _ONE_OR_LIST]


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

    def source(self, language: str) -> Source:
        """The words in one language, read from their file if they have one."""
        if isinstance(self.written, Source):
            if not self.is_file:
                return self.written
            name = Source(self.written.replace("{lang}", language), self.written.origin)
            return read_text(name.as_path(), self.written.place())
        if language not in self.written:
            raise next(iter(self.written)).error(
                f"this text has no '{language}' version",
                f"add `{language}: …`, or take {language} out of `languages`",
            )
        words = self.written[Source(language)]
        return words.source(language) if isinstance(words, Text) else words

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
    _keys: Keys = PrivateAttr(default_factory=Keys)

    @model_validator(mode="wrap")
    @classmethod
    def _keep_place(cls, value: Any, handler: ModelWrapValidatorHandler[Any]) -> Any:
        try:
            model = handler(value)
        except ValidationError as failure:
            raise cls._with_known_keys(failure) from None
        if isinstance(value, Keys):
            model._keys = value
        return model

    @classmethod
    def _with_known_keys(cls, failure: ValidationError) -> ValidationError:
        """Only this model knows which keys it could have offered in place of an unknown one."""
        known = [field.alias or name for name, field in cls.model_fields.items()]
        complaints: list[InitErrorDetails] = []
        for each in failure.errors(include_url=False):
            complaint = PydanticCustomError(each["type"], each["msg"], each.get("ctx"))
            if each["type"] == "extra_forbidden":
                name = str(each["loc"][-1])
                complaint = invalid(f"unknown key '{name}'", nearest(name, known), AT_KEY)
            complaints.append({"type": complaint, "loc": each["loc"], "input": each["input"]})
        return ValidationError.from_exception_data(cls.__name__, complaints)

    @property
    def place(self) -> Place | None:
        """Where this mapping starts, for a problem that no single value causes."""
        return self._keys.name.place()

    def place_of(self, key: str) -> Place | None:
        """Where one of its keys stands."""
        return self._keys.written.get(key, self._keys.name).place()


def _text_list(value: object) -> object:
    if isinstance(value, dict) and any(isinstance(words, list) for words in value.values()):
        return {language: _one_or_list(words) for language, words in value.items()}
    return {"*": _one_or_list(value)}


TextList: TypeAlias = Annotated[
    dict[Scalar, list[Text]],
    BeforeValidator(_text_list, json_schema_input_type=list[Text] | dict[str, list[Text]] | Text),
]
"""A list of texts, or a list for each language."""


def texts_in(texts: TextList, language: str) -> list[Text]:
    return texts.get(Source(language), texts.get(Source("*"), []))


def every_text(value: object, key: str = "") -> Iterator[tuple[str, Text]]:
    """Each text in a model, at any depth, with the name of the field that holds it."""
    if isinstance(value, Text):
        yield key, value
    elif isinstance(value, Model):
        for name, inner in value:
            if name not in ("data", "datasets", "r", "python"):  # rows and code hold no prose
                yield from every_text(inner, name)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from every_text(inner, key)
