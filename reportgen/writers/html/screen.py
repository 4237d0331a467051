"""HTML for a browser. All of it reads without JavaScript, which adds tabs and copying."""

import re
import zlib
from collections.abc import Callable, Mapping
from html import escape

from reportgen.document.blocks import Download, Table, Tabs
from reportgen.document.page import Document
from reportgen.writers.artwork import Artwork, Tex
from reportgen.writers.figures.palette import themed
from reportgen.writers.html.markup import Markup, attribute

_GLYPH = re.compile(r'<path([^>]*?) d="([^"]{60,})"(?=[^>]*/>)')


class ScreenMarkup(Markup):
    def __init__(
        self,
        document: Document,
        artwork: Artwork,
        words: Mapping[str, str],
        url_of: Callable[[Download], str],
    ) -> None:
        super().__init__(document, artwork, words)
        self.url_of = url_of
        self.marked: set[int] = set()
        self.glyphs: dict[str, str] = {}

    def formula(self, tex: Tex) -> str:
        formula = self.typeset(tex)
        spoken = f'<span class="rg-unseen">{formula.mathml}</span>'
        return f'<span class="rg-math">{_GLYPH.sub(self._shared, formula.svg)}{spoken}</span>'

    def _shared(self, glyph: re.Match[str]) -> str:
        # Named by its outline, so that two fragments on one page can't take each other's.
        name = self.glyphs.setdefault(glyph[2], f"rg-{zlib.crc32(glyph[2].encode()):x}")
        return f'<use{glyph[1]} href="#{name}"'

    def glyph_definitions(self) -> str:
        """Each outline that the formulas use, once."""
        paths = "".join(
            f'<path id="{name}" d="{outline}"/>' for outline, name in self.glyphs.items()
        )
        return (
            f'<svg class="rg-unseen" aria-hidden="true"><defs>{paths}</defs></svg>' if paths else ""
        )

    def note_mark(self, number: int) -> str:
        identifier = "" if number in self.marked else f"noteref-{number}"
        self.marked.add(number)
        label = attribute("aria-label", f"{self.words['ui.note']} {number}")
        link = f'<a href="#note-{number}" role="doc-noteref"{attribute("id", identifier)}{label}>'
        return f'<sup class="rg-note-mark">{link}{number}</a></sup>'

    def footnotes(self) -> str:
        label = attribute("aria-label", self.words["ui.back"])
        return "".join(
            f'<li id="note-{number}">{self.blocks(note)}'
            f'<a class="rg-back" href="#noteref-{number}" role="doc-backlink"{label}>↑</a></li>'
            for number, note in enumerate(self.document.notes, 1)
        )

    def drawing(self, svg: str, alt: str) -> str:
        return themed(svg).replace("<svg", f'<svg role="img" aria-label="{escape(alt)}"', 1)

    def scrollable(self, label: str) -> str:
        return f' tabindex="0" role="group" aria-label="{escape(label)}"'

    def copy_button(self) -> str:
        done = attribute("data-done", self.words["ui.copied"])
        opening = f'<button type="button" class="rg-copy" aria-live="polite"{done} hidden>'
        return f"{opening}{escape(self.words['ui.copy'])}</button>"

    def table(self, table: Table) -> str:
        caption = table.caption
        label = caption.name + caption.number if caption else self.words["ui.table"]
        grid = f"<table>{self.rows(table)}</table>"
        html = f'<div class="rg-scroll"{self.scrollable(label)}>{grid}</div>'
        return self.captioned("rg-table", caption, html)

    def tabs(self, tabs: Tabs) -> str:
        label = attribute("data-label", self.words["ui.code_language"])
        html = f'<div class="rg-tabs"{label}>{self.panels(tabs)}</div>'
        summary = f"{self.words['ui.code']} · {' / '.join(tab.label for tab in tabs.tabs)}"
        return _folded(summary, html) if tabs.folded else html

    def download(self, download: Download) -> str:
        saved = f"{self.words['ui.download']} {download.file_name}"
        link = (
            f'<p><a class="rg-button" href="{escape(self.url_of(download))}"'
            f' download="{escape(download.file_name)}">'
            f"{escape(saved if download.preview else download.label)}</a></p>"
        )
        if not download.preview:
            return link
        text = escape(download.content.decode().rstrip())
        return _folded(download.label, self.preformatted(text, download.label, copy=True) + link)


def _folded(summary: str, html: str) -> str:
    return f'<details class="rg-fold"><summary>{escape(summary)}</summary>{html}</details>'
