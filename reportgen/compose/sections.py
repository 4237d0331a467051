"""The standard sections that layouts are made of."""

from collections.abc import Callable

from reportgen.compose.entry import Entry
from reportgen.compose.listings import downloads, run_in, with_version
from reportgen.compose.pending import NUMBERED
from reportgen.compose.printing import joined, verbatim
from reportgen.compose.prose import Prose
from reportgen.compose.references import Works
from reportgen.compose.sample import origin_of_data
from reportgen.compose.tree import safe_url
from reportgen.compose.writeup import Writeups
from reportgen.diagnostics import Source
from reportgen.document.blocks import (
    Block,
    Box,
    Card,
    Cards,
    Heading,
    ItemList,
    Paragraph,
    Question,
)
from reportgen.document.inlines import Inline, Link, Text
from reportgen.results.report import VALUES
from reportgen.results.values import Message
from reportgen.spec.fields import texts_in
from reportgen.spec.page import Pointer, Section


def under(level: int, blocks: list[Block]) -> list[Block]:
    """The blocks with their top headings at `level`, and no level skipped."""
    written: list[int] = []
    for block in blocks:
        if isinstance(block, Heading):
            written = [*(above for above in written if above < block.level), block.level]
            block.level = min(6, level + len(written) - 1)
    return blocks


def pointer_card(prose: Prose, pointer: Source | Pointer) -> Card:
    if isinstance(pointer, Source):
        entry = prose.find_entry(pointer, pointer)
        return Card([Text(entry.title)], entry.url, [Text(entry.lead)] if entry.lead else [])
    url = safe_url(prose.label(pointer.url), pointer.url.source(prose.language))
    return Card(prose.line(pointer.title), url, prose.line(pointer.description))


class Sections:
    def __init__(self, writeups: Writeups, works: Works, backlinks: tuple[Entry, ...]) -> None:
        self.writeups, self.works, self.backlinks = writeups, works, backlinks
        self.prose, self.spec = writeups.prose, writeups.prose.spec

    def name(self, section: Section) -> list[Inline]:
        if section in self.spec.headings:
            return self.prose.line(self.spec.headings[section])
        own = f"headings.{self.spec.layout}.{section}"
        has_own = own in self.prose.wording.topic("page")
        return self.prose.say(f"page.{own}" if has_own else f"page.headings.{section}")

    def headed(self, section: Section, blocks: list[Block], number: str = "") -> list[Block]:
        return (
            [Heading(2, self.name(section), section, number), *under(3, blocks)] if blocks else []
        )

    def summary(self) -> list[Block]:
        blocks = self.prose.blocks(self.spec.summary)
        return [Box("summary", blocks, self.name("summary"))] if blocks else []

    def analyses(self, names: list[Source], with_code: bool) -> list[Block]:
        blocks: list[Block] = []
        for name in names:
            with self.prose.problems.collect():
                blocks.append(Heading(2, self.writeups.title(name), f"sec-{name}", NUMBERED))
                blocks += self.writeups.full(name)
                blocks += self.writeups.code(name) if with_code else []
        return blocks

    def reporting(self) -> list[Block]:
        """Quoted paragraphs are the ones to copy; with none, all of the text is."""
        blocks = self.prose.blocks(self.spec.reporting)
        quotes = [block for block in blocks if isinstance(block, Box) and block.role == "quote"]
        for quote in quotes:
            quote.role = "report"
        if self.spec.layout == "glossary" and not self.spec.reporting:
            for name in [name for name in self.prose.used if name in self.spec.analyses]:
                with self.prose.within(name):
                    said = self.prose.printer.sentences(self.prose.results.analyses[name].sentence)
                blocks += [Paragraph(said)] if said else []
        return self.headed("reporting", blocks if quotes or not blocks else [Box("report", blocks)])

    def pitfalls(self) -> list[Block]:
        texts = texts_in(self.spec.pitfalls, self.prose.language)
        if not texts:
            return []
        blocks: list[Block] = [ItemList([self.prose.blocks(text) for text in texts], 1)]
        for card in self._each(self.spec.guides[:1], lambda guide: pointer_card(self.prose, guide)):
            said = self.prose.say("page.guide", link=[Link(card.title, card.url)])
            blocks.append(Box("aside", [Paragraph(said)]))
        return self.headed("pitfalls", blocks)

    def code(self) -> list[Block]:
        """The listing of each analysis that the page hasn't shown whole, and the author's own."""
        prose, told = self.prose, self.spec.reproduce
        unshown = [name for name in prose.used if not self.writeups.is_code_whole(name)]
        unshown.sort(key=lambda name: name == VALUES)
        blocks: list[Block] = []
        for name in unshown if self.spec.code else ():
            if len(unshown) > 1:
                blocks.append(Heading(3, self.writeups.title(name), ""))
            blocks += self.writeups.code(name, folded=self.spec.layout == "article" or None)
        for name in self.spec.listings:
            with prose.problems.collect():
                blocks += (
                    [] if name in self.writeups.listings_shown else self.writeups.listing(name)
                )
        blocks += downloads(prose)
        if not blocks and not told:
            return []
        given = prose.blocks(told.input if told else None) or origin_of_data(prose)
        read = run_in(prose, "page.code.read", prose.blocks(told.read if told else None))
        return self.headed("code", [*run_in(prose, "page.code.input", given), *read, *blocks])

    def software(self) -> list[Block]:
        """Methods that no write-up has told, then the software with the versions that ran."""
        prose, blocks = self.prose, self.writeups.doubts()
        said: list[Message] = []
        for name in [name for name in prose.used if name not in self.writeups.methods_told]:
            new = [each for each in self.writeups.method_sentences(name) if each not in said]
            said += new
            with prose.within(name):
                blocks += [Paragraph(prose.printer.sentences(new))] if new else []
        runs = [
            proof.versions
            for name, proofs in prose.results.proofs.items()
            for language, proof in proofs.items()
            if language in self.spec.code or name in self.spec.listings
        ]
        own = prose.results.software if prose.used else {}
        # Python's libraries are named again only if the listing ran on other versions.
        rerun = [
            (name, version)
            for versions in runs
            for name, version in versions.items()
            if own.get(name) != version or name == "Python"
        ]
        sentences = []
        if own:
            sentences.append(
                prose.say("page.software.computed", software=self._cited([*own.items()]))
            )
        if rerun:
            sentences.append(
                prose.say("page.software.reproduced", software=self._cited(rerun, own))
            )
        if sentences and self.spec.layout == "glossary":
            sentences.append(prose.say("page.software.advice"))
        blocks += [Paragraph(prose.printer.running_on(sentences))] if sentences else []
        return self.headed("software", blocks)

    def _cited(
        self, software: list[tuple[str, str]], cited: dict[str, str] | None = None
    ) -> list[Inline]:
        named = []
        for name, version in dict.fromkeys(software):
            words = [verbatim(with_version(name, version))]
            citation = None if name in (cited or {}) else self.works.cite_software(name, version)
            space = Text(str(self.prose.wording["page.typography.space"]))
            named.append([*words, space, citation] if citation else words)
        return self.prose.printer.enumeration(named)

    def faq(self) -> list[Block]:
        prose = self.prose
        return self.headed(
            "faq",
            [
                Question(prose.line(each.question), under(4, prose.blocks(each.answer)))
                for each in self.spec.faq
            ],
        )

    def further_reading(self) -> list[Block]:
        related = self._each(self.spec.related, self._related)
        guides = self._each(self.spec.guides, lambda guide: pointer_card(self.prose, guide))
        shown: list[Block] = [Cards(related)] if related else []
        links: list[list[Inline]] = [
            [Link([Text(entry.term)], entry.url, "entry", entry.summary)]
            for entry in self.backlinks
            if all(entry.url != card.url for card in (*related, *guides))
        ]
        if links:
            said = self.prose.say("page.backlinks", links=joined(links, " · "))
            shown.append(Box("aside", [Paragraph(said)]))
        return [
            *self.headed("related", shown),
            *self.headed("guides", [Cards(guides)] if guides else []),
        ]

    def _related(self, pointer: Source | Pointer) -> Card:
        if isinstance(pointer, Pointer):
            return pointer_card(self.prose, pointer)
        entry = self.prose.find_entry(pointer, pointer)
        if entry.alias:
            return Card([Text(entry.alias)], entry.url, self.prose.say("page.see", term=entry.term))
        return Card([Text(entry.term)], entry.url, [Text(entry.lead)] if entry.lead else [])

    def _each(
        self, pointers: list[Source | Pointer], make: Callable[[Source | Pointer], Card]
    ) -> list[Card]:
        cards = []
        for pointer in pointers:
            with self.prose.problems.collect():
                cards.append(make(pointer))
        return [card for card in cards if card.url]
