"""From the fields of BibTeX and BibLaTeX, as exporters fill them, to an Entry."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any, TypeAlias
from urllib.parse import quote, unquote

from reportgen.bibliography.casing import as_typed, sentence_case, title_case
from reportgen.bibliography.entries import (
    IN_PRESS,
    LANGUAGES,
    MONTHS,
    Entry,
    Kind,
    Names,
    Piece,
    Title,
)
from reportgen.bibliography.reading.latex import decode, decode_pieces
from reportgen.bibliography.reading.names import JoinedNamesError, parse_names
from reportgen.locale.cjk import is_cjk

_Recaser: TypeAlias = Callable[[list[Piece]], Title]

_TYPES: dict[Kind, str] = {
    "article": "article",
    "book": "book mvbook collection mvcollection proceedings reference booklet manual",
    "chapter": "incollection inbook inreference bookinbook",
    "paper": "inproceedings conference",
    "thesis": "thesis phdthesis mastersthesis",
    "report": "report techreport",
    "web": "online electronic www webpage",
    "dataset": "dataset data",
    "software": "software softwareversion",
    "manuscript": "unpublished",
}
_KINDS = {name: kind for kind, names in _TYPES.items() for name in names.split()}
_PUBLISHERS = ("publisher", "institution", "school", "organization", "howpublished")
_LANGUAGE_CODES = {name: code for code, names in LANGUAGES.items() for name in names.split()}
_ENGLISH = re.compile(r"\b(?:the|of|and|in|for|with|from)\b", re.IGNORECASE)
_POLISH = re.compile(
    r"[ąćęłńśźżĄĆĘŁŃŚŹŻ]|\w [wzi] \w+[aeiouy]\b|\b(?:dla|oraz)\b|(?:ych|ów|cj[aei]|yczn[aey])\b"
)
_ORDINALS = re.findall(r"\w+", "first second third fourth fifth sixth seventh eighth ninth tenth")
_DEGREES = {
    "phdthesis": r"ph\.? ?d\.? ?(?:thesis|dissertation)?|doctoral (?:thesis|dissertation)",
    "mathesis": r"ma ?thesis|master’?s?’? ?thesis",
}
_ISO_DATE = re.compile(r"([0-9]{4})[-/]([0-9]{1,2})(?:[-/]([0-9]{1,2}))?(?![0-9])")
_DOI = re.compile(r"(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi: ?)*(10\.[0-9.]+/\S+)", re.I)
_ARXIV = re.compile(r"(?:arxiv preprint )?arxiv: ?([\w./-]+)(?: \[.*\])?", re.IGNORECASE)
_LINK = re.compile(r"\\url\{([^{}]*)\}|(https?://\S+)")


def month_number(text: str) -> int:
    """0 if `text` names no month."""
    found = re.match(r"[a-z]{3,}|[0-9]{1,2}\b", text.lower())
    if found and found[0].isdigit():
        return int(found[0]) if int(found[0]) <= 12 else 0
    months = enumerate(MONTHS, 1)
    return next((number for number, name in months if found and name.startswith(found[0])), 0)


class Fields:
    """`value` gives a field's LaTeX, or ""; `complain` takes a field, a message and a hint."""

    def __init__(
        self, value: Callable[[str], str], complain: Callable[[str, str, str], None]
    ) -> None:
        self._value = value
        self._complain = complain

    def entry(self, key: str, line: int, entry_type: str) -> Entry:
        language = self._language()
        doi, url = self._links()
        journal = self._text("journal", "journaltitle")
        arxiv = self._arxiv_number(journal)
        packaged = re.search(r"R package version ([\w.-]*\w)", self._text("note"))
        kind = _KINDS.get(entry_type, "other")
        if arxiv and (kind in ("web", "other") or _is_unpublished_article(kind, journal)):
            kind = "preprint"
            url = url or ("" if doi else f"https://arxiv.org/abs/{quote(arxiv)}")
        elif (packaged or self._value("version")) and entry_type in ("manual", "misc"):
            kind = "software"
        elif kind == "other" and url and not doi:
            kind = "web"
        elif entry_type == "inbook" and not self._value("booktitle"):
            kind = "book"  # BibTeX's @inbook has the book's title, and APA lists the whole book
        number = self._text("number", "issue")
        return Entry(
            key,
            line,
            kind,
            language,
            authors=self._names("author"),
            editors=self._names("editor"),
            translators=self._names("translator"),
            reading=self._text("yomi", "sortname"),
            title=self._title("", language, _recaser(entry_type == "proceedings")),
            container=self._container(kind, language),
            volume=self._text("volume"),
            number=_ranged(number) if kind == "article" else number,
            edition=self._edition(),
            version=self._text("version") or (packaged[1] if packaged else ""),
            genre=self._genre(entry_type),
            publisher="arXiv" if kind == "preprint" else self._publisher(kind),
            arxiv=arxiv if kind == "preprint" else "",
            doi=doi,
            url=url,
            **self._pages(kind),
            **self._dates(),
        )

    def _text(self, *fields: str) -> str:
        return decode(next(filter(None, map(self._value, fields)), ""))

    def _names(self, field: str) -> Names:
        if not (latex := self._value(field)):
            return Names()
        try:
            return parse_names(latex)
        except JoinedNamesError as joined:
            self._complain(
                field,
                f"'{str(joined)[:80]}' looks like several names",
                "put 'and' between names: {Cox, David and Snell, Joyce}\n"
                "put braces around a group or a double surname: {{García Márquez}, Gabriel José}",
            )
            return Names()

    def _language(self) -> str:
        named = self._text("langid", "language", "hyphenation").lower()
        if code := _LANGUAGE_CODES.get(named):
            return code
        if coded := re.fullmatch(r"([a-z]{2})(?:[-_]\w+)?", named):
            return coded[1]
        title = self._text("title")
        if _ENGLISH.search(title):
            return "en"
        if any(map(is_cjk, filter(str.isalpha, title))):  # a full-width colon proves nothing
            return "ja"
        if _POLISH.search(title):
            return "pl"
        return "und" if named else "en"

    def _title(self, prefix: str, language: str, recase: _Recaser) -> Title:
        main = self._value(f"{prefix}title") or (self._value(prefix) if prefix == "journal" else "")
        parts = filter(None, (main, self._value(f"{prefix}subtitle")))
        joiner = " " if main.endswith(("?", "!", ":")) else ". " if language == "pl" else ": "
        pieces = decode_pieces(joiner.join(parts))
        return recase(pieces) if language == "en" else as_typed(pieces)

    def _container(self, kind: Kind, language: str) -> Title:
        if kind == "article":
            return self._title("journal", language, title_case)
        if kind in ("chapter", "paper"):
            return self._title("book", language, _recaser(kind == "paper"))
        return ()

    def _publisher(self, kind: Kind) -> str:
        if kind == "article":
            return ""
        fields = {
            "thesis": ("school", "institution"),
            "report": ("institution", *_PUBLISHERS),
            "web": (*_PUBLISHERS, "journal"),  # where Zotero puts the site's name
        }.get(kind, _PUBLISHERS)
        names = (self._text(field) for field in fields if not _LINK.search(self._value(field)))
        return next(filter(None, names), "")

    def _genre(self, entry_type: str) -> str:
        typed = self._text("type")
        for degree, pattern in _DEGREES.items():
            if re.fullmatch(pattern, typed or entry_type, re.IGNORECASE):
                return degree
        return "" if typed in ("techreport", "resreport", "software") else typed

    def _edition(self) -> str:
        typed = self._text("edition")
        found = re.fullmatch(r"(?:wyd\. |第)?(\w+?)(?:st|nd|rd|th|版|\.)?", typed)
        word = re.sub(r" (?:edition|edn?\.?)$", "", typed.lower())
        found = found or re.fullmatch(r"([0-9]+)(?:st|nd|rd|th)?", word)
        if word in _ORDINALS:
            return str(_ORDINALS.index(word) + 1)
        return found[1] if found and re.fullmatch("[0-9]{1,3}", found[1]) else typed

    def _pages(self, kind: Kind) -> dict[str, Any]:
        pages = _ranged(re.sub(r"^pp?\. ?", "", self._text("pages")))
        first, _, last = pages.partition("–")
        pages = first if first == last else pages
        number = self._text("eid", "articleno", "article-number")
        if kind == "article" and re.fullmatch(r"e[0-9]{4,}", pages):
            number, pages = number or pages, ""
        return {"pages": pages, "article_number": number}

    def _dates(self) -> dict[str, Any]:
        typed = self._text("date", "year")
        month, day = month_number(self._text("month")), 0
        if iso := _ISO_DATE.match(typed):
            year, month, day = iso[1], month_number(iso[2]), int(iso[3] or 0)
        elif re.match(r"(?i)in ?press|forthcoming|w druku|印刷中", typed or self._text("pubstate")):
            year = IN_PRESS
        elif years := re.findall(r"(?<![0-9])[0-9]{4}(?![0-9])", typed):
            year = "–".join(dict.fromkeys((years[0], years[-1])))
        else:
            year = ""
            if typed and not re.fullmatch(r"(?i)n\.? ?d\.?|b\. ?[dr]\.|no date", typed):
                field = "date" if self._value("date") else "year"
                hint = "write a year such as 2020 or 'in press', or leave the field out"
                self._complain(field, f"'{typed[:40]}' is not a year", hint)
        if not (month and year.isdigit()):
            month = day = 0
        return {"year": year, "month": month, "day": day, "accessed": self._accessed()}

    def _accessed(self) -> str:
        iso = _ISO_DATE.match(self._text("urldate"))
        try:
            return date(*map(int, iso.groups("0"))).isoformat() if iso else ""
        except ValueError:
            return ""

    def _arxiv_number(self, journal: str) -> str:
        if self._text("eprinttype", "archiveprefix").lower() == "arxiv":
            return self._text("eprint").removeprefix("arXiv:")
        found = _ARXIV.fullmatch(journal) or _ARXIV.fullmatch(self._text("note"))
        return found[1] if found else ""

    def _links(self) -> tuple[str, str]:
        mentioned = _LINK.search(f"{self._value('howpublished')} {self._value('note')}")
        url = _web_address(self._value("url") or (mentioned[0] if mentioned else ""))
        typed = _verbatim(self._value("doi"))
        if found := _DOI.fullmatch(typed) or _DOI.fullmatch(url):
            is_address = "doi.org/" in found[0]
            doi = re.sub(r"[\s{}\\]", "", unquote(found[1]) if is_address else found[1])
            return doi.rstrip("."), "" if _DOI.fullmatch(url) else url
        if typed.startswith(("http://", "https://")):
            return "", url or _web_address(typed)
        if typed:
            hint = "a DOI looks like 10.1093/biomet/78.3.691"
            self._complain("doi", f"'{typed[:80]}' is not a DOI", hint)
        return "", url


def _is_unpublished_article(kind: Kind, journal: str) -> bool:
    return kind == "article" and (not journal or journal.lower().startswith("arxiv"))


def _recaser(is_proceedings: bool) -> _Recaser:
    # A conference's name is a proper noun.
    return as_typed if is_proceedings else sentence_case


def _ranged(text: str) -> str:
    return re.sub(" ?[-–—‐−]+ ?", "–", text)


def _verbatim(latex: str) -> str:
    """Undoes the escapes that some exporters put into addresses."""
    spelled = re.sub(r"\\textasciitilde ?", "~", re.sub(r"\\textunderscore ?", "_", latex))
    return re.sub(r"\\url\b|[\\{}]", "", spelled).strip()


def _web_address(latex: str) -> str:
    """The first address, if a browser would fetch it: never file: or javascript:."""
    address = _verbatim(latex).partition(" ")[0]
    if re.match(r"[\w-]+(?:\.[\w-]+)+(?:/|$)", address):
        address = f"https://{address}"
    if not re.match(r"(?i)(?:https?|ftp)://\w", address):
        return ""
    return re.sub(r'["<>`^\s]', lambda unsafe: quote(unsafe[0]), address)
