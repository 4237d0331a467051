"""Citations in the text, and the reference list, for one page."""

import re
from collections.abc import Mapping

from reportgen.bibliography.casing import title_case
from reportgen.bibliography.entries import Entry, Piece, Run, Title, text_of
from reportgen.bibliography.export import write_bibtex
from reportgen.bibliography.labels import in_order, labels
from reportgen.bibliography.references import is_part, joined, locator, merged, reference, styled
from reportgen.bibliography.syntax import CitedItem
from reportgen.bibliography.terms import Terms
from reportgen.document.blocks import Reference
from reportgen.document.inlines import Inline, Link, Span, Text, plain
from reportgen.locale.cjk import has_cjk

# Unlike "as cited in", these introduce all the works that follow.
_SIGNAL = r"see|also|but|e\.g\.|cf\.|zob\.|por\.|np\.|m\.in\.|też|także|patrz|例えば"


class Citer:
    """`entries` are all the works that the page cites: each one's label depends on the rest."""

    def __init__(self, entries: list[Entry], language: str, terms: Mapping[str, str]) -> None:
        ordered = in_order(entries, language)
        self._language = language
        self._entries = {entry.key: entry for entry in ordered}
        self._rank = {key: rank for rank, key in enumerate(self._entries)}
        self._labels = labels(ordered)
        self._terms = {entry.key: Terms(terms, entry) for entry in ordered}

    def parenthetical(self, items: list[CitedItem]) -> list[Inline]:
        """(see Cohen, 1992a, 1992b; Tjur, 2009, p. 367)"""
        terms = self._terms[items[0].key]
        inlines: list[Inline] = []
        previous: list[Inline] | None = None
        bare = True  # whether the work before ended with its year
        for prefix, run in _runs(items):
            for index, item in enumerate(sorted(run, key=lambda item: self._rank[item.key])):
                who = [] if item.suppress_author else self._who(item.key, "parenthetical")
                lead = prefix if index == 0 else ""
                same = who == previous and not lead
                if inlines:
                    inlines.append(Text(terms("comma" if same and bare else "semicolon")))
                if lead:
                    inlines.append(Text(lead if has_cjk(lead[-1]) else f"{lead} "))
                parts = [who, self._year(item.key)] if who and not same else [self._year(item.key)]
                inlines += [_link(item.key, joined(parts, terms("comma"))), self._after(item)]
                previous, bare = who, not (item.locator or item.suffix)
        return merged(terms.around("brackets", citations=inlines))

    def narrative(self, item: CitedItem) -> list[Inline]:
        """Cox and Snell (1989, p. 208)"""
        if item.suppress_author:
            return self.parenthetical([item])
        who = self._who(item.key, "narrative")
        when = [*self._year(item.key), self._after(item)]
        return [_link(item.key, self._terms[item.key].around("narrated", who=who, date=when))]

    def references(self) -> list[Reference]:
        references = []
        for key, entry in self._entries.items():
            inlines = reference(entry, self._labels[key].letter, self._terms[key])
            if entry.language != self._language:
                inlines = [Span(inlines, lang=entry.language)]
            references.append(Reference(f"ref-{key}", inlines))
        return references

    def bibtex(self) -> str:
        return write_bibtex(self._entries.values())

    def _who(self, key: str, style: str) -> list[Inline]:
        label, terms, entry = self._labels[key], self._terms[key], self._entries[key]
        names = list(label.names)
        who: list[Inline]
        if not names:
            title = styled(_short_title(entry), italic=not is_part(entry))
            who = terms.around("quoted", title=title) if is_part(entry) else title
        elif label.et_al:
            who = [Text(terms.et_al(names))]
        else:
            who = [Text(terms.series(names, style))]
        foreign = entry.language != self._language and has_cjk(plain(who))
        return [Span(who, lang=entry.language)] if foreign else who

    def _year(self, key: str) -> list[Inline]:
        return [Text(self._terms[key].year(self._entries[key], self._labels[key].letter))]

    def _after(self, item: CitedItem) -> Text:
        if not item.locator:
            return Text(item.suffix)
        terms = self._terms[item.key]
        unbroken = locator(item.label, item.locator, terms).replace(" ", "\xa0", 1)
        return Text(terms("comma") + unbroken + item.suffix)


def _runs(items: list[CitedItem]) -> list[tuple[str, list[CitedItem]]]:
    """The stretches to sort, each with its prefix: no work crosses a "see also" or a remark."""
    runs: list[tuple[str, list[CitedItem]]] = []
    closed = True
    for item in dict.fromkeys(items):
        # A year alone belongs with the name in the sentence, and a remark with its own work.
        is_signal = not item.prefix or re.fullmatch(f"(?i)(?:(?:{_SIGNAL})[, ]*)+", item.prefix)
        pinned = bool(item.suffix) or not is_signal or item.suppress_author
        if closed or pinned or item.prefix:
            runs.append((item.prefix, []))
        runs[-1][1].append(item)
        closed = pinned
    return runs


def _link(key: str, inlines: list[Inline]) -> Link:
    return Link(merged(inlines), f"#ref-{key}", role="citation")


def _short_title(entry: Entry) -> Title:
    """The title that stands for a missing author: in title case, without its subtitle (8.14)."""
    title = entry.title or (Run(entry.key),)
    if len(title) == 1 and not title[0].style:
        title = (Run(text_of(title).partition(": ")[0]),)
    pieces = [Piece(run.text, run.style, braced=bool(run.style)) for run in title]
    return title_case(pieces) if entry.language == "en" else title
