"""Bookmarks, and the numbers that fields keep up to date."""

import re
import zlib
from typing import NamedTuple

from reportgen.document.blocks import Caption, Equation, Heading, Reference, walk
from reportgen.document.page import Document
from reportgen.writers.docx.markup import Look, w


class Anchor(NamedTuple):
    serial: int
    number: str = ""

    @property
    def name(self) -> str:
        return f"_Ref{self.serial}"

    def around(self, runs: str) -> str:
        start = w("bookmarkStart", id=self.serial, name=self.name)
        return start + runs + w("bookmarkEnd", id=self.serial)


class Anchors:
    def __init__(self, document: Document) -> None:
        # Two pages pasted into one thesis must not share a bookmark's name.
        self._serial = 100_000_000 + zlib.crc32(document.slug.encode()) % 800_000_000
        self.by_id = {
            node.id: self.new("" if isinstance(node, Reference) else node.number)
            for node in walk(document)
            if isinstance(node, Heading | Equation | Caption | Reference) and node.id
        }
        self._placed: set[str] = {""}
        self._counted: dict[str, tuple[str, int]] = {}

    def new(self, number: str = "") -> Anchor:
        self._serial += 1
        return Anchor(self._serial, number)

    def mark(self, target: str, runs: str) -> str:
        if target in self._placed:
            return runs
        self._placed.add(target)
        return self.by_id[target].around(runs)

    def count(self, label: str, number: str, look: Look) -> str:
        """A number such as A1, with a SEQ field that Word updates to the same digits."""
        found = re.fullmatch(r"(.*?)([1-9][0-9]{0,3})", number)
        if not found:
            return look.text(number)
        name, prefix, value = sequence_name(label), found[1], int(found[2])
        follows = self._counted.get(name, ("", 0)) == (prefix, value - 1)
        self._counted[name] = prefix, value
        restart = "" if follows else rf" \r {value}"
        return look.text(prefix) + look.field(
            rf"SEQ {name} \* ARABIC{restart}", look.text(found[2])
        )


def sequence_name(label: str) -> str:
    """The caption's own word, under which Word's cross-reference dialog lists it."""
    return re.sub(r"\W", "", label) or "Item"
