"""The order of a reference list, and what tells its works apart in the text (APA 7, 8.18-8.20)."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from reportgen.bibliography.entries import IN_PRESS, Entry, letters_of, text_of
from reportgen.bibliography.names import given_first, short_given
from reportgen.locale.sorting import sort_key

_OTHERS = "…"


class Label(NamedTuple):
    names: tuple[str, ...]  # empty for a work that is cited by its title
    et_al: bool
    letter: str = ""  # the a of 2020a


def in_order(entries: Iterable[Entry], language: str) -> list[Entry]:
    """By each author in turn, then by date, then by title (APA 7, 9.44-9.49)."""

    @cache
    def letters(text: str) -> str:
        return sort_key(text.removeprefix("The "), language)[0].replace(" ", "")

    def place(entry: Entry) -> tuple[object, ...]:
        title = text_of(entry.title)
        title = re.sub(r"^(?:An?|The) ", "", title) if entry.language == "en" else title
        names = [
            (letters(name.family), letters(short_given(name))) for name in entry.creators.listed
        ]
        if entry.reading:
            readings = [re.split("[,，]", name) for name in entry.reading.split(" and ")]
            names[: len(readings)] = [_reading(parts, language) for parts in readings]
        dated = (entry.month, entry.day) if entry.kind == "web" else (0, 0)
        when = (entry.year == IN_PRESS, entry.year, dated)
        by = names or [(letters(title), "")]
        return by, entry.creators.others, when, sort_key(title, language), entry.key

    return sorted(entries, key=place)


def _reading(parts: list[str], language: str) -> tuple[str, str]:
    family, *given = parts if len(parts) > 1 else parts[0].split() or [""]
    return sort_key(family, language)[0], sort_key("".join(given), language)[0]


def labels(ordered: list[Entry]) -> dict[str, Label]:
    """Initials come first, then more names, and a letter only where those don't help."""
    names = _surnames(ordered)
    needed = _names_needed(ordered, names)
    alike: dict[object, list[str]] = defaultdict(list)
    found = {}
    for entry in ordered:
        own, others = names[entry.key], entry.creators.others
        shown = needed.get(entry.key, 1)
        # "et al." is plural, so it never stands for one name.
        if not others and shown >= len(own) - 1:
            shown = len(own)
        found[entry.key] = label = Label(own[:shown], others or shown < len(own))
        by = tuple(map(letters_of, label.names)) or text_of(entry.title)
        alike[by, label.et_al, entry.year].append(entry.key)
    for keys in alike.values():
        if len(keys) > 1:
            for index, key in enumerate(keys):
                found[key] = found[key]._replace(letter=_letter(index))
    return found


def _surnames(entries: list[Entry]) -> dict[str, tuple[str, ...]]:
    """With initials for a first author who shares a surname with another first author."""
    people = defaultdict(set)
    for entry in entries:
        for first in entry.creators.listed[:1]:
            people[first.family.casefold()].add(short_given(first))
    return {
        entry.key: tuple(
            given_first(name)
            if index == 0 and len(people[name.family.casefold()]) > 1
            else name.family
            for index, name in enumerate(entry.creators.listed)
        )
        for entry in entries
    }


def _names_needed(entries: list[Entry], names: dict[str, tuple[str, ...]]) -> dict[str, int]:
    """How many names set each "et al." apart from the others of its year."""
    lists = {
        entry.key: (entry.year, *map(letters_of, own), *[_OTHERS] * entry.creators.others)
        for entry in entries
        if len(own := names[entry.key]) > 2 or entry.creators.others
    }
    needed = dict.fromkeys(lists.values(), 1)
    # In sorted order, the list that shares the longest start with a list is next to it.
    for pair in pairwise(sorted(needed)):
        differences = (at for at, (a, b) in enumerate(zip(*pair, strict=False)) if a != b)
        shared = next(differences, min(map(len, pair)))
        for listed in pair:
            needed[listed] = max(needed[listed], shared)
    return {key: needed[listed] for key, listed in lists.items()}


def _letter(index: int) -> str:
    rounds, letter = divmod(index, len(ascii_lowercase))
    return (_letter(rounds - 1) if rounds else "") + ascii_lowercase[letter]
