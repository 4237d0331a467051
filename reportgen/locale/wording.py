"""The words of one language, from templates/wording/<language>/<topic>.yaml."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from reportgen.diagnostics import Place, Problems, Source, error
from reportgen.files import read_text
from reportgen.spec.reader import read_yaml


def languages_in(folders: Sequence[Path]) -> list[str]:
    return sorted(
        {page.parent.name for each in folders for page in each.glob("wording/*/page.yaml")}
    )


class Wording:
    """`folders` are template folders; a key in an earlier one overrides that in a later one."""

    def __init__(self, language: str, folders: Sequence[Path]) -> None:
        self.language = language
        self._folders = [folder / "wording" / language for folder in folders]
        self._topics: dict[str, dict[str, Source]] = {}

    def topic(self, name: str) -> dict[str, Source]:
        if name not in self._topics:
            files = [folder / f"{name}.yaml" for folder in reversed(self._folders)]
            self._topics[name] = {
                key: words for file in files if file.is_file() for key, words in _read(file)
            }
        return self._topics[name]

    def __getitem__(self, key: str) -> Source:
        topic, _, rest = key.partition(".")
        if (words := self.topic(topic).get(rest)) is None:
            file = self._folders[0] / f"{topic}.yaml"
            raise error(f"no wording for '{key}'", Place(str(file)), f"add '{rest}' to this file")
        return words

    def date(self, day: date) -> str:
        month = self["page.date.months"].split(", ")[day.month - 1]
        return self["page.date.pattern"].format(day=day.day, month=month, year=day.year)

    def plural_category(self, shown: str) -> str:
        """CLDR's category for a number as it prints: one, few, many or other."""
        rules = (rule for rule in self.topic("page").items() if rule[0].startswith("plural."))
        return next((key[7:] for key, pattern in rules if re.fullmatch(pattern, shown)), "other")


def _read(file: Path) -> Iterator[tuple[str, Source]]:
    problems = Problems()
    keys = read_yaml(read_text(file), problems)
    problems.raise_errors()
    return _flattened(keys, "")


def _flattened(value: object, path: str) -> Iterator[tuple[str, Source]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flattened(inner, f"{path}.{key}" if path else str(key))
    elif isinstance(value, Source):
        yield path, value
