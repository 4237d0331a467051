"""Entries as BibTeX that both BibTeX and BibLaTeX take, and that reads back the same."""

import re
from collections.abc import Iterable

from reportgen.bibliography.casing import WORD
from reportgen.bibliography.entries import LANGUAGES, MONTHS, Entry, Kind, Name, Names, Title
from reportgen.bibliography.escapes import encode

_TYPES: dict[Kind, str] = {
    "chapter": "incollection",
    "paper": "inproceedings",
    "report": "techreport",
    "preprint": "misc",
    "web": "online",
    "manuscript": "unpublished",
    "other": "misc",
}
_THESES = {"phdthesis": "phdthesis", "mathesis": "mastersthesis"}
_PUBLISHERS = {"thesis": "school", "report": "institution", "web": "organization"}
_COMMANDS = {"emph": "emph", "sub": "textsubscript", "sup": "textsuperscript"}


def write_bibtex(entries: Iterable[Entry]) -> str:
    return "\n".join(map(_entry, entries))


def _entry(entry: Entry) -> str:
    entry_type = _TYPES.get(entry.kind, entry.kind)
    genre = entry.genre
    if entry.kind == "thesis" and genre in _THESES:
        entry_type, genre = _THESES[genre], ""
    is_article = entry.kind == "article"
    english = entry.language == "en"
    fields = {
        "author": _names(entry.authors),
        "editor": _names(entry.editors),
        "translator": _names(entry.translators),
        "yomi": encode(entry.reading),
        "title": _title(entry.title, english),
        "journal" if is_article else "booktitle": _title(entry.container, english, is_article),
        "year": entry.year.replace("–", "--"),
        "month": MONTHS[entry.month - 1][:3] if entry.month else "",
        "date": f"{entry.year}-{entry.month:02}-{entry.day:02}" if entry.day else "",
        "edition": encode(entry.edition),
        "version": encode(entry.version),
        "type": encode(genre),
        "volume": encode(entry.volume),
        "number": encode(entry.number).replace("–", "--"),
        "pages": encode(entry.pages).replace("–", "--"),
        "eid": encode(entry.article_number),
        _PUBLISHERS.get(entry.kind, "publisher"): encode(entry.publisher),
        "eprint": encode(entry.arxiv),
        "eprinttype": "arxiv" if entry.arxiv else "",
        "doi": entry.doi,
        "url": entry.url,
        "urldate": entry.accessed,
        "langid": LANGUAGES.get(entry.language, entry.language).split()[0],
    }
    lines = [
        f"  {name} = {value}," if name == "month" else f"  {name} = {{{value}}},"
        for name, value in fields.items()
        if value
    ]
    return "\n".join([f"@{entry_type}{{{entry.key},", *lines, "}\n"])


def _names(names: Names) -> str:
    return " and ".join([*map(_name, names.listed), *["others"] * names.others])


def _name(name: Name) -> str:
    family, given = encode(name.family), encode(name.given)
    # Braces around "van der Vaart" would hide its particles from BibTeX.
    *particles, last = name.family.split(" ")
    simple = all(word.isalpha() and word.islower() and word != "and" for word in particles)
    if not (given and simple and re.fullmatch(r"[\w’-]+", last)):
        family = f"{{{family}}}"
    if re.search(r"[,;&]|\band\b", name.given):
        given = f"{{{given}}}"
    return ", ".join(filter(None, (family, name.suffix, given)))


def _title(title: Title, english: bool, is_journal: bool = False) -> str:
    parts = []
    for index, run in enumerate(title):
        if run.style == "math":
            parts.append(f"{{${run.text}$}}")
        elif run.style:
            parts.append(f"\\{_COMMANDS[run.style]}{{{encode(run.text)}}}")
        elif is_journal:
            parts.append(encode(run.text))
        else:
            parts.append(_protected(run.text, english, opens=index == 0))
    return "".join(parts)


def _protected(text: str, english: bool, opens: bool) -> str:
    """With braces around each word whose case a style, or our own reader, would change."""
    parts, end = [], 0
    for word in WORD.finditer(text):
        gap = text[end : word.start()]
        first = opens and not word.start()
        inner = word[0][1:] if first else word[0]
        stays_lower = word[0].islower() and (first or (english and gap in (": ", "? ")))
        latex = encode(word[0])
        if inner != inner.lower() or stays_lower:
            latex = f"{{{latex}}}"
        parts += [encode(gap), latex]
        end = word.end()
    return "".join(parts) + encode(text[end:])
