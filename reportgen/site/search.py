"""The search index: each entry's words, in a script that a browser loads when it is needed."""

from collections.abc import Mapping

import msgspec

from reportgen.compose.entry import Entry
from reportgen.document.blocks import Heading, Paragraph, Question, walk
from reportgen.document.inlines import Inline, Math, Parent, plain
from reportgen.document.page import Document

_BOILERPLATE = ("code", "software", "related", "guides", "references")


def searchable_text(document: Document) -> str:
    """The prose, without the sections that read the same on every page."""
    lines, skipping = [], False
    for node in walk(document.blocks):
        if isinstance(node, Heading) and node.level == 2:
            skipping = node.id in _BOILERPLATE
        elif isinstance(node, Heading | Paragraph | Question) and not skipping:
            lines.append(_words(node.question if isinstance(node, Question) else node.children))
    return " ".join(" ".join(lines).split())


def _words(nodes: list[Inline]) -> str:
    return "".join(map(_word, nodes))


def _word(node: Inline) -> str:
    if isinstance(node, Math):
        return "…"
    return _words(node.children) if isinstance(node, Parent) else plain([node])


def search_index(entries: list[Entry], texts: Mapping[str, str], endings: str) -> bytes:
    """A script and not JSON, so that it also loads from a folder on disk."""
    rows = [
        {
            "url": entry.url,
            "term": entry.term,
            "names": " ".join([*entry.aliases, entry.reading, entry.title]),
            "lead": entry.lead,
            "text": texts.get(entry.name, ""),
        }
        for entry in entries
    ]
    index = msgspec.json.encode({"endings": endings.split(), "entries": rows})
    return b"window.reportgenIndex=" + index + b";\n"
