"""A typesetter's last pass over a paragraph: quotes, spaces that bind, Japanese punctuation."""

import re
from collections.abc import Iterator

from reportgen.document.inlines import Inline, LineBreak, Parent, Span, Text
from reportgen.locale.cjk import has_cjk
from reportgen.locale.numbers import NO_BREAK_SPACE
from reportgen.locale.wording import Wording

_OBJECT = "\ufffc"  # stands for code, math or a user's label while the text around it is set
_DELETED = "\0"
_OPENERS = r"\s(\[{„“‘«—–/（「『"
_SYMBOL_BEFORE_VALUE = re.compile(r"(?<=\S) (?=[=<>≤≥≈] )|(?<=[ \u00a0][=<>≤≥≈]) ")


class Typography:
    """The rules come from the language's page.yaml."""

    def __init__(self, wording: Wording, punctuation: str) -> None:
        rules = wording.topic("page")
        self.quotes = rules["typography.quotes"]
        binding = "|".join(map(re.escape, rules.get("typography.binding", "").split()))
        self.binding = re.compile(rf"(?i)(?<![^{_OPENERS}])({binding}) " if binding else "(?!)")
        self.spaced = rules["typography.space"] == " "
        comma, stop = punctuation[0], punctuation[1]
        self.marks = {} if self.spaced else str.maketrans("、，。．", comma * 2 + stop * 2)

    def apply(self, inlines: list[Inline]) -> None:
        # Every rule keeps the text's length, so that it can be cut at the same places again.
        nodes = list(_leaves(inlines))
        text = self._set("".join(n.text if isinstance(n, Text) else n for n in nodes))
        position = 0
        for node in nodes:
            end = position + len(node.text if isinstance(node, Text) else node)
            if isinstance(node, Text):
                node.text = text[position:end].replace(_DELETED, "")
            position = end

    def _set(self, text: str) -> str:
        if "\n" in text:
            text = re.sub("\n", self._line_break, text)
        if '"' in text or "'" in text:
            text = self._curl(text)
        text = _SYMBOL_BEFORE_VALUE.sub(NO_BREAK_SPACE, text)
        return self.binding.sub(lambda word: word[1] + NO_BREAK_SPACE, text).translate(self.marks)

    def _line_break(self, found: re.Match[str]) -> str:
        neighbours = found.string[max(0, found.start() - 1) : found.end() + 1]
        return _DELETED if not self.spaced and has_cjk(neighbours) else " "

    def _curl(self, text: str) -> str:
        opening, closing = self.quotes
        text = re.sub(r'"([^"]*)"', lambda quoted: opening + quoted[1] + closing, text)
        return re.sub(rf"(?<![^{_OPENERS}])'(?=\w)", "‘", text).replace("'", "’")


def _leaves(inlines: list[Inline]) -> Iterator[Text | str]:
    for node in inlines:
        if isinstance(node, Text):
            yield node
        elif isinstance(node, Span) and node.role == "verbatim":
            yield _OBJECT
        elif isinstance(node, Parent):
            yield from _leaves(node.children)
        else:
            yield " " if isinstance(node, LineBreak) else _OBJECT
