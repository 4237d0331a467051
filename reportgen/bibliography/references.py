"""One entry of the reference list (APA 7, chapters 9 and 10)."""

import re
from datetime import date
from urllib.parse import quote

from reportgen.bibliography.entries import Entry, Names, Run, Title, letters_of, text_of
from reportgen.bibliography.names import given_first, surname_first
from reportgen.bibliography.terms import Terms
from reportgen.document.inlines import Emph, Inline, Link, Math, Sub, Sup, Text, plain
from reportgen.locale.cjk import has_cjk

_MOST_AUTHORS = 20


def reference(entry: Entry, letter: str, terms: Terms) -> list[Inline]:
    """Who, when, what and where. Without an author, the title goes first."""
    title = _title_element(entry, terms)
    creators = _creators(entry, terms)
    who: list[Inline] = [Text(creators)] if creators else title
    # A Japanese name takes no full stop.
    stopped = who if has_cjk(creators[-1:]) else _stopped(who)
    when = Text(_date(entry, letter, terms))
    elements: list[list[Inline]] = [
        terms.around("dated", who=stopped, date=[when]),
        title if creators else [],
        _container(entry, terms),
        [Text(_publisher(entry))],
    ]
    parts = [*map(_stopped, elements), _link(entry, terms)]
    return merged(joined([part for part in parts if plain(part)], " "))


def is_part(entry: Entry) -> bool:
    """A part of a greater whole has an upright title; a work that stands alone, an italic one."""
    return entry.kind in ("article", "chapter", "paper")


def styled(title: Title, italic: bool) -> list[Inline]:
    """Inside italics, emphasis is upright. Japanese is never slanted."""
    italic = italic and not has_cjk(text_of(title))
    inlines: list[Inline] = []
    for run in title:
        node = _run(run)
        slanted = italic != (run.style == "emph") and not has_cjk(run.text)
        if not slanted:
            inlines.append(node)
        elif inlines and isinstance(inlines[-1], Emph):
            inlines[-1].children.append(node)
        else:
            inlines.append(Emph([node]))
    return inlines


def joined(parts: list[list[Inline]], separator: str) -> list[Inline]:
    return [node for part in parts for node in (Text(separator), *part)][1:]


def merged(inlines: list[Inline]) -> list[Inline]:
    """With neighbouring texts as one, so that typography sees whole phrases."""
    result: list[Inline] = []
    for node in inlines:
        if isinstance(node, Text) and result and isinstance(last := result[-1], Text):
            result[-1] = Text(last.text + node.text)
        elif node != Text(""):
            result.append(node)
    return result


def _run(run: Run) -> Inline:
    match run.style:
        case "math":
            return Math(run.text)
        case "sub":
            return Sub([Text(run.text)])
        case "sup":
            return Sup([Text(run.text)])
    return Text(run.text)


def _stopped(inlines: list[Inline]) -> list[Inline]:
    text = plain(inlines)
    closed = not text or text.rstrip("”’").endswith(tuple(".?!。．？！"))
    return inlines if closed else [*inlines, Text(".")]


def _creators(entry: Entry, terms: Terms) -> str:
    people = entry.creators
    names = [surname_first(name) for name in people.listed]
    if not names:
        return ""
    between = terms("between")
    if people.others:
        text = terms("et_al.several", names=between.join(names[: _MOST_AUTHORS - 1]))
    elif len(names) > _MOST_AUTHORS:
        text = between.join(names[: _MOST_AUTHORS - 1]) + terms("ellipsis") + names[-1]
    else:
        # No comma stands between two groups (9.11).
        groups = not any(name.given for name in people.listed)
        text = terms.series(names, "parenthetical" if groups else "authors")
    return text if entry.authors else terms(f"edited.{_count(people)}", names=text)


def _count(people: Names) -> str:
    return "several" if len(people.listed) > 1 or people.others else "one"


def _contributors(people: Names, terms: Terms) -> str:
    names = [f"{given_first(name)} {name.suffix}".strip() for name in people.listed]
    if people.others:
        return terms.et_al(names)
    return terms.series(names, "parenthetical")


def _date(entry: Entry, letter: str, terms: Terms) -> str:
    year = terms.year(entry, letter)
    if entry.kind != "web" or not entry.month:
        return year
    month = terms("months").split()[entry.month - 1]
    if entry.day:
        return terms("date.day", year=year, month=_of_month(entry.month, terms), day=entry.day)
    return terms("date.month", year=year, month=month)


def _of_month(month: int, terms: Terms) -> str:
    return terms("months_with_day").split()[month - 1]


def _title_element(entry: Entry, terms: Terms) -> list[Inline]:
    title = styled(entry.title, italic=not is_part(entry)) or [Text(terms("untitled"))]
    if not is_part(entry):
        title += _details(entry, terms)
    description = _description(entry, terms)
    return [*title, Text(f" [{description}]")] if description else title


def _details(entry: Entry, terms: Terms) -> list[Inline]:
    """What stands in round brackets after a book's title."""
    people, details = [], []
    if entry.editors and entry.authors and not is_part(entry):
        names = _contributors(entry.editors, terms)
        people.append(terms(f"editors.{_count(entry.editors)}", names=names))
    if entry.translators:
        people.append(terms("translators", names=_contributors(entry.translators, terms)))
    if entry.edition not in ("", "1"):
        details.append(_edition(entry.edition, terms))
    if entry.version and entry.kind in ("software", "dataset"):
        details.append(terms("version", version=entry.version))
    if entry.volume and entry.kind in ("book", "chapter", "paper"):
        details.append(terms("volume", volume=entry.volume))
    if entry.number and entry.kind == "report":
        genre = entry.genre or terms("report")
        details.append(terms("numbered", genre=genre, number=entry.number))
    if entry.pages and is_part(entry):
        details.append(locator("page", entry.pages, terms))
    text = "; ".join(filter(None, [*people, ", ".join(details)]))
    return [Text(terms("details", details=text))] if text else []


def locator(label: str, at: str, terms: Terms) -> str:
    return terms(f"{label}.{'several' if re.search('[–,]', at) else 'one'}", at=at)


def _edition(edition: str, terms: Terms) -> str:
    if not re.fullmatch("[0-9]+", edition):
        has_noun = re.search(r"(?i)\b(?:ed|edn|edition|wyd|wydanie)\b|版", edition)
        return edition if has_noun else terms("edition.named", edition=edition)
    teen = edition[-2:-1] == "1"
    form = {"1": "one", "2": "two", "3": "few"}.get("" if teen else edition[-1], "other")
    return terms(f"edition.{form}", edition=edition)


def _description(entry: Entry, terms: Terms) -> str:
    """What stands in square brackets after the title."""
    if entry.kind == "thesis":
        known = entry.genre in ("phdthesis", "mathesis", "")
        genre = entry.genre or "thesis"
        if not (entry.doi or entry.url):
            return terms(f"unpublished.{genre}") if known else genre
        return ", ".join(filter(None, (terms(genre) if known else genre, entry.publisher)))
    if entry.kind in ("software", "dataset", "manuscript"):
        return entry.genre or terms(entry.kind)
    unnumbered_report = entry.kind == "report" and not entry.number
    return entry.genre if unnumbered_report or entry.kind in ("web", "other") else ""


def _container(entry: Entry, terms: Terms) -> list[Inline]:
    if not entry.container:
        return []
    title = styled(entry.container, italic=True)
    if entry.kind != "article":
        book = title + _details(entry, terms)
        if not entry.editors:
            return terms.around("in.book", book=book)
        editors = Text(_contributors(entry.editors, terms))
        return terms.around(f"in.{_count(entry.editors)}", editors=[editors], book=book)
    issue: list[Inline] = [Emph([Text(entry.volume)])] if entry.volume else []
    if entry.number:
        issue.append(Text(f"({entry.number})"))
    number = entry.article_number
    pages = terms("article", number=number) if number else entry.pages
    parts: list[list[Inline]] = [title, issue, [Text(pages)]]
    return joined([part for part in parts if plain(part)], ", ")


def _publisher(entry: Entry) -> str:
    if entry.kind == "thesis" and (entry.doi or entry.url):
        return ""  # it stands in the square brackets
    authors = [letters_of(name.family) for name in entry.creators.listed if not name.given]
    return "" if authors and letters_of(entry.publisher) in authors else entry.publisher


def _link(entry: Entry, terms: Terms) -> list[Inline]:
    if entry.doi:
        site = "https://doi.org/"
        return [Link([Text(site + entry.doi)], site + quote(entry.doi, safe="/():;"))]
    if not entry.url:
        return []
    link: list[Inline] = [Link([Text(entry.url)], entry.url)]
    # Only a page without a date of its own is taken to change over time (9.16).
    if entry.year or not entry.accessed:
        return link
    day = date.fromisoformat(entry.accessed)
    when = terms("date.whole", year=day.year, month=_of_month(day.month, terms), day=day.day)
    return terms.around("retrieved", date=[Text(when)], url=link)
