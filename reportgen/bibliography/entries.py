"""A work, as read from a .bib file. All text is decoded, and titles are in APA's case."""

import re
from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from reportgen.locale.sorting import sort_key

IN_PRESS = "in press"
HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
# Each language's names in .bib files, the one that babel takes first.
LANGUAGES = {
    "en": "english american british usenglish ukenglish australian canadian eng angielski",
    "pl": "polish polski pol",
    "ja": "japanese jpn jp 日本語",
    "de": "german ngerman deutsch ger deu",
    "fr": "french fre fra",
    "es": "spanish spa",
    "it": "italian ita",
    "pt": "portuguese brazilian por",
    "nl": "dutch",
    "cs": "czech",
    "ru": "russian rus",
    "uk": "ukrainian ukr",
    "zh": "chinese",
}
MONTHS = re.findall(
    r"\w+", "january february march april may june july august september october november december"
)

Kind: TypeAlias = Literal[
    "article",
    "book",
    "chapter",
    "paper",  # in a conference's proceedings
    "thesis",
    "report",
    "preprint",
    "web",
    "dataset",
    "software",
    "manuscript",
    "other",
]
Style: TypeAlias = Literal["", "emph", "sub", "sup", "math"]


class Run(Struct, frozen=True, array_like=True):
    text: str
    style: Style = ""


Title: TypeAlias = tuple[Run, ...]


class Piece(Struct, frozen=True):
    """Of a title whose case is not yet settled."""

    text: str
    style: Style = ""
    braced: bool = False


class Name(Struct, frozen=True, array_like=True):
    family: str  # with its particles, or the whole name of a group
    given: str = ""
    suffix: str = ""


class Names(Struct, frozen=True, array_like=True):
    listed: tuple[Name, ...] = ()
    others: bool = False  # the list ends with "and others"

    def __bool__(self) -> bool:
        return bool(self.listed)


class Entry(Struct, frozen=True, omit_defaults=True):
    key: str
    line: int = 0
    kind: Kind = "other"
    language: str = "en"
    authors: Names = Names()
    editors: Names = Names()
    translators: Names = Names()
    reading: str = ""  # sorts in place of the names
    year: str = ""  # "2020", "2001–2020", IN_PRESS, or empty for no date
    month: int = 0
    day: int = 0
    title: Title = ()
    container: Title = ()  # the journal, or the book that holds a chapter
    volume: str = ""
    number: str = ""
    pages: str = ""
    article_number: str = ""
    edition: str = ""
    version: str = ""
    genre: str = ""  # the type of a report or thesis; "phdthesis" and "mathesis" are translated
    publisher: str = ""  # or the university, archive or website
    arxiv: str = ""  # a preprint's number there
    doi: str = ""
    url: str = ""
    accessed: str = ""  # ISO 8601

    @property
    def creators(self) -> Names:
        """Those whom the work is cited by."""
        return self.authors or (Names() if self.container else self.editors)


def text_of(title: Title) -> str:
    return "".join(run.text for run in title)


def letters_of(text: str) -> str:
    """The text without case, accents, spaces or punctuation."""
    return sort_key(text, "")[0].replace(" ", "")


def _identity(entry: Entry) -> str:
    """Equal for two records of one work: its DOI, or else its authors, year and title."""
    return f"{entry.doi.casefold()} {entry.version}" if entry.doi else _description(entry)


def distinct_works(entries: Iterable[Entry]) -> dict[str, Entry]:
    """For each key, the first of `entries` that is the same work.

    A record that has a DOI is also paired with one that lacks it.
    """
    by_identity: dict[str, Entry] = {}
    by_description: dict[str, Entry] = {}
    first_dois: dict[str, str] = {}
    works: dict[str, Entry] = {}
    for entry in entries:
        description = _description(entry)
        alike = by_description.setdefault(description, entry)
        # An article and a reply to it may differ in nothing but their DOIs.
        if entry.doi and first_dois.setdefault(description, _identity(entry)) != _identity(entry):
            alike = entry
        work = by_identity.setdefault(_identity(entry), works.get(alike.key, alike))
        works[entry.key] = work
    return works


def _description(entry: Entry) -> str:
    # The first author alone, since exports cut long lists short at different points.
    first = "".join(name.family for name in entry.creators.listed[:1])
    title = text_of(entry.title) or entry.key
    return "|".join([letters_of(first), entry.year, letters_of(title), entry.version])


def missing_fields(entry: Entry) -> list[str]:
    """The BibTeX fields that APA asks of this kind of work and the entry lacks."""
    published = entry.year != IN_PRESS
    link = entry.doi or entry.url
    needs: dict[str, object] = {"author": entry.creators, "title": entry.title}
    if entry.kind not in ("web", "software", "dataset", "other"):
        needs["year"] = entry.year
    match entry.kind:
        case "article":
            needs["journal"] = entry.container
            # An article that is online ahead of its issue has a DOI and nothing else.
            if published and (entry.volume or not entry.doi):
                needs["volume"] = entry.volume or entry.number
                needs["pages"] = entry.pages or entry.article_number
        case "chapter" | "paper":
            needs["booktitle"] = entry.container
            needs["pages"] = entry.pages or link or not published
            needs["publisher"] = entry.publisher or link
        case "book":
            needs["publisher"] = entry.publisher
        case "thesis":
            needs["school"] = entry.publisher
        case "report":
            needs["institution"] = entry.publisher or link
        case "preprint" | "web" | "dataset":
            needs["url"] = link
        case "other":
            needs["url"] = link or entry.publisher
    if entry.creators and re.search(f"[{HAN}]", entry.creators.listed[0].family):
        needs["yomi"] = entry.reading
    return [field for field, value in needs.items() if not value]
