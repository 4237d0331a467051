"""The types that the spec's models are made of.

The YAML reader hands over every scalar as a `Source` string, and each field converts its own.
So `no` stays a word and `1e-3` is a number wherever one is expected.
"""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic_core import PydanticCustomError, core_schema

from reportgen.diagnostics import Source
from reportgen.files import read_text
from reportgen.spec.model import Model, invalid
from reportgen.spec.schemas import Schema, after, before, within

_Typed: TypeAlias = str | float | bool  # what an editor takes a scalar for


def _scalar(value: object) -> Source:
    if isinstance(value, Source):
        return value
    if isinstance(value, str | int | float):
        return Source(str(value))
    raise PydanticCustomError("string_type", "expected text")


def _composed(value: object) -> Source:
    """A Mac may write ć as c and an accent. Names and values in the data are composed too."""
    typed = _scalar(value)
    return typed if typed.isascii() else Source(unicodedata.normalize("NFC", typed), typed.origin)


Scalar: TypeAlias = Annotated[Source, before(_composed, _Typed)]
"""A name, a formula or a cell's value."""

Verbatim: TypeAlias = Annotated[Source, before(_scalar, _Typed)]
"""The name of a file, a spec or a sheet, which must match as it is stored."""


def _one_or_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


_ONE_OR_LIST = before(_one_or_list, written=list[Scalar] | Scalar)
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


Identifier: TypeAlias = Annotated[Scalar, after(_identifier)]
"""A name that prose can write before a dot."""

Share: TypeAlias = Annotated[float, within(gt=0, lt=1)]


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
    def schema(cls) -> Schema:
        written = _Typed | dict[str, _Typed | dict[Literal["file"], str]]
        return before(cls.parse, written)(core_schema.is_instance_schema(cls))


def _text_list(value: object) -> object:
    if isinstance(value, dict) and any(isinstance(words, list) for words in value.values()):
        return {language: _one_or_list(words) for language, words in value.items()}
    return {"*": _one_or_list(value)}


TextList: TypeAlias = Annotated[
    dict[Scalar, list[Text]],
    before(_text_list, written=list[Text] | dict[str, list[Text]] | Text),
]
"""A list of texts, or a list for each language."""


def texts_in(texts: TextList, language: str) -> list[Text]:
    return texts.get(Source(language), texts.get(Source("*"), []))


def every_text(value: object, key: str = "") -> Iterator[tuple[str, Text]]:
    """Each text in a model, at any depth, with the name of the field that holds it."""
    if isinstance(value, Text):
        yield key, value
    elif isinstance(value, Model):
        for name, inner in value.settings().items():
            if name not in ("data", "datasets", "r", "python"):  # rows and code hold no prose
                yield from every_text(inner, name)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from every_text(inner, key)
