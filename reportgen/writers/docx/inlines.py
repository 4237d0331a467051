"""What paragraphs hold, as runs."""

import re
from collections.abc import Callable, Iterable
from urllib.parse import quote

from reportgen.document import inlines as tree
from reportgen.document.blocks import walk
from reportgen.document.page import Document
from reportgen.writers.artwork import Artwork
from reportgen.writers.docx.anchors import Anchor, Anchors
from reportgen.writers.docx.equations import formulas_of
from reportgen.writers.docx.markup import Look, w


class Runs:
    def __init__(self, document: Document, artwork: Artwork) -> None:
        self.plain = Look(document.language)
        self.decimal = document.decimal
        self.anchors = Anchors(document)
        self.formulas = formulas_of(document, artwork)
        self.notes: dict[int, Anchor] = {}  # by the document's number, in the order of their marks
        self._note_blocks = document.notes

    def of(self, nodes: Iterable[tree.Inline], look: Look | None = None) -> str:
        return self._all(nodes, look or self.plain, Look.text)

    def _all(
        self, nodes: Iterable[tree.Inline], look: Look, text: Callable[[Look, str], str]
    ) -> str:
        return "".join(self._one(node, look, text) for node in nodes)

    def _one(self, node: tree.Inline, look: Look, text: Callable[[Look, str], str]) -> str:
        match node:
            case tree.Text():
                return text(look, node.text.replace("\n", " "))
            case tree.Code():
                return look._replace(style="InlineCode", proofed=False).text(node.text)
            case tree.Math():
                return self.formulas[node.tex].markup
            case tree.LineBreak():
                return look.run(w("br"))
            case tree.NoteMark():
                return self._note_mark(node.number)
            case tree.Link():
                return self._link(node, look)
        return self._all(node.children, _inside(node, look), text)

    def _link(self, link: tree.Link, look: Look) -> str:
        if re.match("(?i)https?://|mailto:", link.target):
            address = quote(link.target, safe="%/:?#[]@!$&'()*+,;=")
            shown = self.of(link.children, look._replace(style="Hyperlink"))
            return look.field(f'HYPERLINK "{address}"', shown)
        anchor = self.anchors.by_id.get(link.target[1:]) if link.target.startswith("#") else None
        if anchor is None:  # another page of a site, which a Word file doesn't travel with
            return self.of(link.children, look)

        def with_live_number(look: Look, text: str) -> str:
            before, number, after = text.rpartition(anchor.number)
            if not number or before[-1:].isdigit() or after[:1].isdigit():
                return look.text(text)
            field = look.field(rf"REF {anchor.name} \h \* MERGEFORMAT", look.text(number))
            return look.text(before) + field + look.text(after)

        live = anchor.number and link.role == "crossref"
        runs = self._all(link.children, look, with_live_number if live else Look.text)
        return w("hyperlink", runs, anchor=anchor.name)

    def _note_mark(self, number: int) -> str:
        look = self.plain._replace(style="FootnoteReference")
        if number in self.notes:
            shown = look.text(str(list(self.notes).index(number) + 1))
            return look.field(rf"NOTEREF {self.notes[number].name} \f \h", shown)
        anchor = self.notes[number] = self.anchors.new()
        mark = anchor.around(look.run(w("footnoteReference", id=len(self.notes))))
        # A footnote can't have footnotes, so those that it points to are called up beside it.
        for node in walk(self._note_blocks[number - 1]):
            if isinstance(node, tree.NoteMark) and node.number not in self.notes:
                mark += look.text(",") + self._note_mark(node.number)
        return mark


def _inside(node: tree.Parent, look: Look) -> Look:
    match node:
        case tree.Emph():
            return look._replace(italic=not look.italic)
        case tree.Strong():
            return look._replace(bold=True)
        case tree.Sub():
            return look._replace(position="subscript")
        case tree.Sup():
            return look._replace(position="superscript")
        case tree.Span():
            proofed = look.proofed and node.role != "verbatim"
            return look._replace(language=node.lang or look.language, proofed=proofed)
    return look
