"""Pandoc's attributes, as in {#sec-x .unnumbered width="80%"}."""

import re

from reportgen.document.inlines import Inline, Text

_ONE = r"""[#.][\w-]++|-|[\w-]++=(?:"[^"]*"|'[^']*'|[^\s}]++)"""
ATTRIBUTES = re.compile(rf"\s*\{{((?:\s*(?:{_ONE}))++)\s*\}}\s*$")
_LONGEST = 1000


def attributes_in(text: str) -> list[str]:
    return re.findall(_ONE, text)


def without_attributes(words: list[Inline]) -> tuple[list[Inline], list[str]]:
    last = words[-1] if words else None
    if isinstance(last, Text) and (end := ATTRIBUTES.search(last.text, len(last.text) - _LONGEST)):
        return [*words[:-1], Text(last.text[: end.start()])], attributes_in(end[1])
    return words, []


def id_in(attributes: list[str]) -> str:
    return next((each[1:] for each in attributes if each.startswith("#")), "")


def value_in(attributes: list[str], key: str) -> str:
    pairs = (each.partition("=") for each in attributes)
    return next((value.strip("\"'") for name, _, value in pairs if name == key), "")
