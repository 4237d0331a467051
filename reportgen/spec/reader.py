"""YAML into mappings, lists and strings that remember their place."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from reportgen.diagnostics import InputError, Origin, Place, Problems, Source, error
from reportgen.spec.model import Keys

MAX_SPEC_BYTES = 2_000_000
MAX_DEPTH = 30
MAX_VALUES = 500_000  # counted with every alias expanded
MAX_CHARACTERS = 20_000_000  # likewise

_NULLS = ("", "~", "null", "Null", "NULL")
_QUOTE = "put the whole value in quotes"
# TeX commands that double quotes would silently turn into a tab or a line break and some letters.
_SWALLOWED = re.compile(r"(?<!\\)\\(tau|theta|text\w*|times|tilde|tfrac|nu|neq|rho|right)(?![a-z])")
_HINTS = (
    (r"^\s*\t", "indent with spaces, not tabs"),
    (r"[:\-]\s+\{[{%]", f"YAML takes a leading {{ for a mapping: {_QUOTE}"),
    (r"[:\-]\s+`", f"YAML refuses a leading back-tick: {_QUOTE}"),
    (r"[:\-]\s+!", f"YAML drops a leading !: {_QUOTE}"),
    (r"[:\-]\s+[@%*&]", f"YAML gives this first character a meaning: {_QUOTE}"),
    (r'".*\\[^"\\nt]', "a backslash is an escape in double quotes: use single quotes"),
    (r"^[^{\[]*:\s.*:(\s|$)", f"a colon inside a value starts a mapping: {_QUOTE}"),
    (r"^\s*[\w-]+(:\S|：)", "write an ASCII colon and a space after a key"),
)


def read_yaml(source: Source, problems: Problems) -> Keys:
    """A file's top-level mapping. A duplicate key is added to `problems`; worse is raised."""
    reader = _Reader(source, problems)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as failure:
        mark = failure.problem_mark
        if failure.context_mark and "found unexpected end" in str(failure.problem):
            mark = failure.context_mark
        start = min(mark.index if mark else 0, len(source.rstrip()))
        raise reader.refuse(f"this isn't valid YAML: {failure.problem}", start) from None
    except yaml.reader.ReaderError as failure:
        start = len(source.encode()[: failure.position].decode(errors="ignore"))
        raise reader.refuse("YAML allows no control character", start, "delete it") from None


class _Reader:
    def __init__(self, source: Source, problems: Problems) -> None:
        self.text = str(source)
        self.file = source.origin.file if source.origin else ""
        self.problems = problems
        self.events: Iterator[Any] = iter(yaml.parse(self.text, Loader=yaml.CSafeLoader))
        self.anchors: dict[str, tuple[object, int, int]] = {}
        self.values = self.characters = 0

    def refuse(self, message: str, start: int, hint: str = "") -> InputError:
        place = Place.in_text(self.file, self.text, start, start + 1)
        guesses = (guess for pattern, guess in _HINTS if re.search(pattern, place.excerpt[:500]))
        default = "check the indentation, quotes and brackets on this line and the one above"
        return error(message, place, hint or next(guesses, default))

    def document(self) -> Keys:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise self.refuse("this file is empty", 0, "`reportgen init` writes a starter spec")
        content = self.node(next(self.events), Source(""), 0)
        next(self.events)
        if not isinstance(after := next(self.events), yaml.StreamEndEvent):
            raise self.refuse("a second YAML document", after.start_mark.index, "remove this ---")
        if not isinstance(content, Keys):
            raise self.refuse("expected keys and values", 0, "start with a line like `title: …`")
        return content

    def node(self, event: Any, name: Source, depth: int) -> object:
        start = event.start_mark.index
        if depth > MAX_DEPTH:
            raise self.refuse(f"nested deeper than the limit of {MAX_DEPTH}", start, "flatten it")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(f"no anchor '&{event.anchor}' before this alias", start)
            content, values, characters = self.anchors[event.anchor]
            self.count(values, characters, start)
            return content
        if event.tag:
            raise self.refuse("YAML reads a leading ! as a tag, and drops it", start, _QUOTE)
        values, characters = self.values, self.characters
        self.count(1, len(getattr(event, "value", "")), start)
        if isinstance(event, yaml.ScalarEvent):
            content = None if not event.style and event.value in _NULLS else self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            content = [self.node(item, Source(""), depth + 1) for item in self.until_end()]
        else:
            content = self.mapping(name, depth)
        if event.anchor:
            size = self.values - values, self.characters - characters
            self.anchors[event.anchor] = content, *size
        return content

    def count(self, values: int, characters: int, start: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            raise self.refuse(
                f"with its aliases expanded, this spec is past the limit of {MAX_VALUES:,} values "
                f"or {MAX_CHARACTERS:,} characters",
                start,
                "use fewer aliases, and keep data in a data file",
            )

    def until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any) -> Source:
        start, end = event.start_mark.index, event.end_mark.index
        if event.style in ("|", ">"):
            start = max(start, self.text.find("\n", start, end))
        elif event.style:
            start += 1
        if (
            event.style == '"'
            and "$" in event.value
            and (command := _SWALLOWED.search(self.text, start, end))
        ):
            message = f"YAML reads the start of {command[0]} as an escape"
            raise self.refuse(
                message, command.start(), "use single quotes, or double the backslash"
            )
        return Source(event.value, Origin(self.file, self.text, start, end))

    def mapping(self, name: Source, depth: int) -> Keys:
        keys, merged = Keys(), Keys()
        for event in self.until_end():
            if not isinstance(event, yaml.ScalarEvent) or event.tag:
                raise self.refuse("expected a name as the key", event.start_mark.index)
            key = self.scalar(event)
            value = self.node(next(self.events), key, depth + 1)
            if key == "<<":
                for other in reversed(value if isinstance(value, list) else [value]):
                    if not isinstance(other, Keys):
                        raise key.error("only a mapping can be merged", "write `<<: *anchor`")
                    merged.update(other)
            elif key in keys:
                self.problems.add(f"the key '{key}' is given twice", key.place(), "keep only one")
            else:
                keys[key] = value
        merged.update(keys)
        merged.name = name or next(iter(merged), name)
        return merged
