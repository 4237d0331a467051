"""The words and joiners of citations.yaml, for one work."""

from collections.abc import Mapping
from string import Formatter

from reportgen.bibliography.entries import IN_PRESS, Entry
from reportgen.document.inlines import Inline, Text
from reportgen.locale.cjk import has_cjk


class Terms:
    """A work by authors with Japanese names prefers the terms under `japanese`."""

    def __init__(self, terms: Mapping[str, str], entry: Entry) -> None:
        self._terms = terms
        names = entry.creators.listed
        self._japanese = has_cjk(names[0].family) if names else entry.language == "ja"

    def __call__(self, key: str, **values: object) -> str:
        return self._pattern(key).format(**values)

    def around(self, key: str, **values: list[Inline]) -> list[Inline]:
        """The term, with formatted text in its placeholders."""
        inlines: list[Inline] = []
        for literal, name, _, _ in Formatter().parse(self._pattern(key)):
            inlines += [Text(literal), *(values[name] if name else [])]
        return inlines

    def series(self, names: list[str], style: str) -> str:
        """The names joined as `style` does it: narrative, parenthetical or authors."""
        if len(names) == 1:
            return names[0]
        last = self(f"{style}.two" if len(names) == 2 else f"{style}.last")
        return self("between").join(names[:-1]) + last + names[-1]

    def et_al(self, names: list[str]) -> str:
        count = "several" if len(names) > 1 else "one"
        return self(f"et_al.{count}", names=self("between").join(names))

    def year(self, entry: Entry, letter: str) -> str:
        if entry.year and entry.year != IN_PRESS:
            return entry.year + letter
        return self("in_press" if entry.year else "no_date") + (f"-{letter}" if letter else "")

    def _pattern(self, key: str) -> str:
        own = self._terms.get(f"japanese.{key}") if self._japanese else None
        return self._terms[key] if own is None else own
