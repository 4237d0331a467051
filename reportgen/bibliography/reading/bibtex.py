"""Reads a .bib file. bibtexparser cuts it into blocks; strings, crossrefs and errors are ours."""

import logging
import re
from functools import cache
from typing import Any, NamedTuple

from bibtexparser import model
from bibtexparser.splitter import Splitter

from reportgen.bibliography.entries import Entry
from reportgen.bibliography.reading.fields import Fields, month_number
from reportgen.bibliography.reading.latex import tidy
from reportgen.diagnostics import InputError, Place, Problem, Source, nearest

# It logs each block that it can't read, which we report ourselves.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())

_MAX_FIELD_LENGTH = 200_000  # a list of 5,000 authors fits
_MAX_SUGGESTIONS = 20  # each one searches the whole file
_NOT_INHERITED = ("title", "subtitle", "doi", "url", "pages", "crossref")
_STRUCTURE = re.compile(r'\\.|(?P<block>^[ \t]*@\w+[ \t]*[{(])|[{}"%]', re.MULTILINE)
_DELIMITER = re.compile(r'\\.|[{}"]')
_BARE_VALUE = re.compile(r'[^\s#{}",=]+')
_JOINT = re.compile(r"\s*#\s*")
_STRAY = re.compile(r'^[ \t,]*(?:@\w+|[\w-]+[ \t]*=[ \t]*[{"\w]|\w+\{[^\s,]+,)', re.MULTILINE)


class _Field(NamedTuple):
    value: str  # as typed, with its delimiters
    line: int
    repeated_at: int = 0


class _Record(NamedTuple):
    type: str
    line: int
    fields: dict[str, _Field]


def read_bibtex(source: Source) -> list[Entry]:
    """The entries of a whole file, or an InputError with all of its problems."""
    return _Reader(source).entries()


class _Reader:
    def __init__(self, source: Source) -> None:
        self._file = source.origin.file if source.origin else ""
        self._lines = source.split("\n")
        self._problems: list[Problem] = []
        self._strings: dict[str, str] = {}
        self._records: dict[str, _Record] = {}
        self._after_failure = False
        # bibtexparser doesn't count a line that ends with a backslash.
        for block in Splitter(_without_comments(source).replace("\\\n", "\\ \n")).split().blocks:
            self._add(block)

    def entries(self) -> list[Entry]:
        entries = [self._entry(key, record) for key, record in self._records.items()]
        if self._problems:
            raise InputError(*sorted(self._problems, key=lambda problem: problem.place or ()))
        return entries

    def _complain(self, line: int, message: str, hint: str) -> None:
        excerpt = self._lines[line - 1] if line <= len(self._lines) else ""
        self._problems.append(Problem(message, Place(self._file, line, excerpt=excerpt), hint))

    def _add(self, block: Any) -> None:
        line = block.start_line + 1
        while isinstance(block, model.ParsingFailedBlock) and block.ignore_error_block:
            block = block.ignore_error_block  # a repeated key or field, which we judge ourselves
        if isinstance(block, model.Entry):
            self._add_record(block, line)
        elif isinstance(block, model.String):
            self._strings[block.key.lower()] = self._expand(_Field(block.value, line))
        elif isinstance(block, model.ParsingFailedBlock):
            self._complain(line, "this entry is malformed", _cause(block.error.abort_reason))
        elif isinstance(block, model.ImplicitComment) and not self._after_failure:
            self._check_comment(block.raw, line)
        # What is left of an entry that failed is no new problem.
        self._after_failure = isinstance(block, model.ParsingFailedBlock)

    def _check_comment(self, text: str, line: int) -> None:
        if stray := _STRAY.search(text):
            self._complain(
                line + text.count("\n", 0, stray.start()),
                "this looks like part of an entry, but stands outside any",
                "an entry starts with @type{key, and ends at the matching }",
            )

    def _add_record(self, block: Any, line: int) -> None:
        fields: dict[str, _Field] = {}
        for field in block.fields:
            name, found = field.key.lower(), _Field(field.value, field.start_line + 1)
            if not re.fullmatch(r"\S+", name):
                hint = "write each field as name = {value}, with a comma after it"
                self._complain(found.line, f"'{tidy(name)[:40]}' is not a field's name", hint)
            elif _parts(found.value) is None:
                hint = "put the value in braces, and a comma between it and the next field"
                self._complain(found.line, f"can't read the value of '{name}'", hint)
            elif fields.setdefault(name, found).value != found.value:
                fields[name] = fields[name]._replace(repeated_at=found.line)
        if not block.key:
            hint = f"give it a name to cite it by: @{block.entry_type}{{name2020,"
            self._complain(line, "this entry has no key", hint)
        elif first := self._records.get(block.key):
            hint = f"the first is on line {first.line}; remove one, or give it another key"
            self._complain(line, f"the key '{block.key}' is used twice", hint)
        else:
            self._records[block.key] = _Record(block.entry_type.lower(), line, fields)

    def _entry(self, key: str, record: _Record) -> Entry:
        fields = self._inherited(record) | record.fields

        def complain(name: str, message: str, hint: str) -> None:
            self._complain(fields[name].line, message, hint)

        @cache
        def value(name: str) -> str:
            if name not in fields:
                return ""
            if again := fields[name].repeated_at:
                self._complain(again, f"'{key}' has two fields named '{name}'", "remove one")
            return tidy(self._expand(fields[name]))

        return Fields(value, complain).entry(key, record.line, record.type)

    def _inherited(self, record: _Record) -> dict[str, _Field]:
        if not (crossref := record.fields.get("crossref")):
            return {}
        key = self._expand(crossref)
        if not (parent := self._records.get(key)):
            hint = self._suggest(key, self._records) or "add that entry to this file"
            self._complain(crossref.line, f"crossref names no entry '{key[:80]}'", hint)
            return {}
        fields = parent.fields
        titles = {f"book{name}": fields[name] for name in ("title", "subtitle") if name in fields}
        return titles | {name: fields[name] for name in fields if name not in _NOT_INHERITED}

    def _expand(self, field: _Field) -> str:
        texts = []
        for part in _parts(field.value) or []:
            if part[0] in '{"':
                texts.append(part[1:-1])
            elif part.lower() in self._strings:
                texts.append(self._strings[part.lower()])
            elif part[0].isdigit() or month_number(part):
                texts.append(part)
            else:
                hint = self._suggest(part, self._strings) or "put the value in braces"
                self._complain(field.line, f"no @string named '{part[:80]}'", hint)
        if sum(map(len, texts)) > _MAX_FIELD_LENGTH:
            message = f"this field is longer than the limit of {_MAX_FIELD_LENGTH:,} characters"
            self._complain(field.line, message, "shorten it")
            return ""
        return "".join(texts)

    def _suggest(self, name: str, known: dict[str, Any]) -> str:
        return nearest(name, known) if len(self._problems) < _MAX_SUGGESTIONS else ""


def _cause(reason: str) -> str:
    if "block start" in reason or "end of file" in reason:
        return "a brace or a quotation mark is never closed"
    if "comma after entry key" in reason:
        return "start it with its key and a comma: @article{name2020,"
    return "write each field as name = {value}, with one comma after it"


def _parts(value: str) -> list[str] | None:
    """The pieces of `"a" # name # {b}`, each with its delimiters; None if it is no such thing."""
    parts, start = [], 0
    while True:
        end = _end_of_part(value, start)
        if end is None:
            return None
        parts.append(value[start:end])
        if end == len(value):
            return parts
        if not (joint := _JOINT.match(value, end)):
            return None
        start = joint.end()


def _end_of_part(value: str, start: int) -> int | None:
    if bare := _BARE_VALUE.match(value, start):
        return bare.end()
    if not value.startswith(("{", '"'), start):
        return None
    closer, depth = "}" if value[start] == "{" else '"', 0
    for mark in _DELIMITER.finditer(value, start + 1):
        if mark[0] == closer and not depth:
            return mark.end()
        depth += (mark[0] == "{") - (mark[0] == "}")
    return None


def _without_comments(text: str) -> str:
    """Drops what follows a % on its line, except inside a value."""
    if "%" not in text:
        return text
    kept, start, position, depth, quoted = [], 0, 0, 0, False
    while mark := _STRUCTURE.search(text, position):
        position = mark.end()
        if mark["block"]:
            depth, quoted = 1, False
        elif mark[0] == '"':
            quoted ^= depth == 1
        elif mark[0] == "%" and depth <= 1 and not quoted:
            kept.append(text[start : mark.start()])
            start = position = end if (end := text.find("\n", position)) >= 0 else len(text)
        else:
            depth = max(0, depth + (mark[0] == "{") - (mark[0] == "}"))
    return "".join(kept) + text[start:]
