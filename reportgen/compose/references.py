"""Finds the works that a page cites, words its citations and lists its references."""

from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from reportgen.bibliography.citations import Citer
from reportgen.bibliography.entries import Entry, distinct_works
from reportgen.bibliography.software import software_entry
from reportgen.bibliography.syntax import CitedItem
from reportgen.compose.pending import Citation
from reportgen.compose.prose import Prose
from reportgen.diagnostics import Source, nearest
from reportgen.document.blocks import Block, Download, Heading, References


class Works:
    """The user's bibliography and ours, which is read only if it is needed."""

    def __init__(
        self,
        own: Mapping[str, Entry],
        files: Mapping[str, str],
        shipped: Callable[[], Mapping[str, Entry]],
    ) -> None:
        self.own, self.shipped = own, shipped
        self.files = files  # that each of the user's keys stands in
        self.software: dict[str, Entry] = {}
        self.cited: list[Entry] = []

    def cite_software(self, name: str, version: str) -> Citation | None:
        if (entry := software_entry(name, version, self.shipped())) is None:
            return None
        self.software[f"{name} {version}"] = entry
        item = CitedItem(f"{name} {version}")
        return Citation([], items=[item], narrative=False, source=Source(""), ours=True)

    def _find(self, key: str, ours: bool) -> Entry | None:
        # A user's key may be the same as ours and mean another work.
        if ours:
            return self.software.get(key) or self.shipped().get(key) or self.own.get(key)
        return self.own.get(key) or self.shipped().get(key)

    def resolve(self, prose: Prose, nodes: list[Struct]) -> Citer:
        """Words every citation among `nodes`."""
        citations = [node for node in nodes if isinstance(node, Citation)]
        found: dict[tuple[str, bool], Entry] = {}
        taken: set[str] = set()
        for citation in sorted(citations, key=lambda each: each.ours):
            for item in citation.items:
                if (item.key, citation.ours) in found:
                    continue
                if entry := self._find(item.key, citation.ours):
                    while entry.key in taken:
                        entry = replace(entry, key=entry.key + "-2")
                    taken.add(entry.key)
                    found[item.key, citation.ours] = entry
                else:
                    self._refuse(prose, item.key, citation.source)
        works = distinct_works(found.values())
        self.cited = list({work.key: work for work in works.values()}.values())
        citer = Citer(self.cited, prose.language, prose.wording.topic("citations"))
        for citation in citations:
            items = [
                replace(item, key=works[found[item.key, citation.ours].key].key)
                for item in citation.items
                if (item.key, citation.ours) in found
            ]
            if items:
                narrative = citation.narrative
                citation.children = (
                    citer.narrative(items[0]) if narrative else citer.parenthetical(items)
                )
        return citer

    def _refuse(self, prose: Prose, key: str, source: Source) -> None:
        general = "list its .bib file under `bibliography`, or write \\@ for a plain @"
        hint = nearest(key, [*self.own, *self.shipped()], general)
        prose.problems.add(f"no work '{key}' in the bibliography", source.place_of("@" + key), hint)


def with_references(prose: Prose, blocks: list[Block], citer: Citer) -> list[Block]:
    """The blocks with the list of references filled in, or without it and its heading."""
    index = next(i for i, block in enumerate(blocks) if isinstance(block, References))
    before, after = blocks[:index], blocks[index + 1 :]
    if not (items := citer.references()):
        assert isinstance(before[-1], Heading)
        return before[:-1] + after
    listed: list[Block] = [References(items)]
    if prose.spec.layout != "appendix":
        label, bibtex = str(prose.wording["page.bibtex"]), citer.bibtex().encode()
        listed.append(
            Download(label, "references.bib", "application/x-bibtex", bibtex, preview=True)
        )
    return before + listed + after
