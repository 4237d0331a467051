"""Numbers sections, equations, tables, figures and notes, and words the references to them."""

import re
import unicodedata
from collections import Counter

from msgspec import Struct

from reportgen.compose.pending import CrossReference
from reportgen.compose.printing import capitalised
from reportgen.compose.prose import Prose
from reportgen.diagnostics import Place, nearest
from reportgen.document.blocks import (
    Block,
    Contents,
    ContentsEntry,
    Equation,
    Figure,
    Heading,
    Table,
    walk,
)
from reportgen.document.inlines import Inline, NoteMark, Text, plain, unlinked

_LEAST_HEADINGS = 3  # for a table of contents


def ordered_notes(roots: list[object], notes: list[list[Block]]) -> list[list[Block]]:
    """The notes that the page refers to, numbered as the reader meets them."""
    order: dict[int, int] = {}
    pending: list[object] = [roots]
    for root in pending:  # a note may refer to another
        for node in walk(root):
            if isinstance(node, NoteMark):
                if node.number not in order:
                    order[node.number] = len(order) + 1
                    pending.append(notes[node.number - 1])
                node.number = order[node.number]
    return [notes[number - 1] for number in order]


class Numbering:
    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.letter = prose.spec.style.appendix_letter if prose.spec.layout == "appendix" else ""
        self.counts = Counter[str]()
        self.sections: list[int] = []
        self.targets: dict[str, tuple[str, str | list[Inline]]] = {}
        self.entries: dict[str, list[ContentsEntry]] = {"headings": [], "tables": [], "figures": []}

    def number(self, nodes: list[Struct]) -> None:
        named = {node.id for node in nodes if isinstance(node, Heading)}
        for node in nodes:
            if isinstance(node, Heading):
                self._heading(node, named)
            elif isinstance(node, Equation) and (node.id or node.number):
                node.number = node.number or self._next("eq")
                if node.id:
                    self._register(node.id, "eq", node.number, node.place)
            elif isinstance(node, Table | Figure) and (caption := node.caption):
                kind, listing = ("tbl", "tables") if isinstance(node, Table) else ("fig", "figures")
                caption.name = str(self.prose.wording[f"page.caption.{kind}"])
                caption.number = self._next(kind)
                caption.id = caption.id or f"{kind}-{self.counts[kind]}"
                self._register(caption.id, kind, caption.number)
                entry = ContentsEntry(caption.id, caption.name + caption.number, caption.title)
                self.entries[listing].append(entry)

    def resolve(self, nodes: list[Struct]) -> None:
        for node in nodes:
            if isinstance(node, CrossReference):
                self._cross_reference(node)

    def fill_contents(self, blocks: list[Block]) -> list[Block]:
        """The blocks with each list of contents filled in, or left out if it would be too short."""
        kept: list[Block] = []
        for block in blocks:
            if isinstance(block, Contents):
                block.entries = [
                    ContentsEntry(entry.id, entry.number, unlinked(entry.title), entry.level)
                    for entry in self.entries[block.of]
                ]
                if len(block.entries) < (_LEAST_HEADINGS if block.of == "headings" else 1):
                    continue
            kept.append(block)
        return kept

    def _next(self, kind: str) -> str:
        self.counts[kind] += 1
        return self.letter + "." * self.letter.isdigit() + str(self.counts[kind])

    def _heading(self, heading: Heading, named: set[str]) -> None:
        if heading.number and self.prose.spec.layout != "glossary":
            depth = heading.level - 1
            self.sections = [*self.sections, *[0] * depth][:depth]
            self.sections[-1] += 1
            heading.number = ".".join(filter(None, (self.letter, *map(str, self.sections))))
        else:
            heading.number = ""
        if not heading.id:
            stem = "sec-" + _slug(plain(heading.children))
            heading.id = stem
            while heading.id in named:
                self.counts[stem] += 1
                heading.id = f"{stem}-{self.counts[stem] + 1}"
            named.add(heading.id)
        self._register(heading.id, "sec", heading.number or heading.children)
        if heading.level == 2 or (heading.level == 3 and heading.number):
            entry = ContentsEntry(heading.id, heading.number, heading.children, heading.level)
            self.entries["headings"].append(entry)

    def _register(
        self, identifier: str, kind: str, name: str | list[Inline], place: Place | None = None
    ) -> None:
        if identifier in self.targets:
            self.prose.problems.add(
                f"'{identifier}' stands on the page twice",
                place or self.prose.place_of(identifier),
                "place each table or figure once (a write-up places its own), and refer to it "
                f"elsewhere as @{identifier}",
            )
        self.targets[identifier] = kind, name

    def _cross_reference(self, node: CrossReference) -> None:
        if (target := self.targets.get(node.target[1:])) is None:
            hint = (
                "a table or figure gets its number once it is placed, as by {{ model.tables.fit }}"
            )
            self.prose.problems.add(
                f"nothing on this page is called '{node.target[1:]}'",
                node.source.place_of("@" + node.written),
                nearest(node.target[1:], self.targets, hint),
            )
            return
        kind, name = target
        if not isinstance(name, str):
            node.children = unlinked(name)
        elif node.prefix:
            number = f"({name})" if kind == "eq" and node.prefix != "-" else name
            node.children = [Text(number if node.prefix == "-" else f"{node.prefix}\u00a0{number}")]
        else:
            words: list[Inline] = [Text(self.prose.wording[f"page.crossref.{kind}"].format(name))]
            node.children = capitalised(words) if node.capital else words


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower().replace("ł", "l")).encode(
        "ascii", "ignore"
    )
    return "-".join(re.findall("[a-z0-9]+", letters.decode()))[:60] or "part"
