"""The HTML that screen and print have in common."""

import base64
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from html import escape

from reportgen.document import blocks as tree
from reportgen.document import inlines
from reportgen.document.blocks import Block, Caption, Table
from reportgen.document.inlines import Inline, Span, plain
from reportgen.document.page import Document
from reportgen.locale.cjk import has_cjk
from reportgen.writers.artwork import Artwork, Listing, Tex
from reportgen.writers.html.grid import grid
from reportgen.writers.math.formula import Formula

_SPAN_CLASSES = {"value": "rg-value", "address": "rg-address"}
_TAGS = {inlines.Emph: "em", inlines.Strong: "strong", inlines.Sub: "sub", inlines.Sup: "sup"}
_OPENING = "([„“（「\u00a0"
_CLOSING = re.compile(r"[)\].,;:!?”）」、。，．]+")


def data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def attribute(name: str, value: str) -> str:
    return f' {name}="{escape(value)}"' if value else ""


class Markup(ABC):
    """`words` is the language's page.yaml."""

    def __init__(self, document: Document, artwork: Artwork, words: Mapping[str, str]) -> None:
        self.document, self.artwork, self.words = document, artwork, words

    @abstractmethod
    def formula(self, tex: Tex) -> str: ...

    @abstractmethod
    def note_mark(self, number: int) -> str: ...

    @abstractmethod
    def drawing(self, svg: str, alt: str) -> str: ...

    @abstractmethod
    def table(self, table: Table) -> str: ...

    @abstractmethod
    def tabs(self, tabs: tree.Tabs) -> str: ...

    @abstractmethod
    def download(self, download: tree.Download) -> str: ...

    def copy_button(self) -> str:
        return ""

    def scrollable(self, label: str) -> str:
        """Attributes for a box that may have to scroll sideways."""
        return ""

    def inlines(self, nodes: Iterable[Inline]) -> str:
        """A line may break on each side of an image, so a formula is tied to its punctuation."""
        parts, is_tied = [""], False
        for node in nodes:
            html = self._inline(node)
            if is_tied:
                closing = _CLOSING.match(html)
                cut = closing.end() if closing else 0
                parts[-1] += f"{html[:cut]}</span>"
                html = html[cut:]
            if is_tied := isinstance(node, inlines.Math):
                before = parts[-1].rstrip(_OPENING)
                parts[-1], html = before, f'<span class="rg-tight">{parts[-1][len(before) :]}{html}'
            parts.append(html)
        return "".join(parts) + "</span>" * is_tied

    def blocks(self, nodes: Iterable[Block]) -> str:
        return "\n".join(map(self._block, nodes))

    def _inline(self, node: Inline) -> str:
        match node:
            case inlines.Text(text):
                return self.text(text)
            case inlines.Code(text):
                return f"<code>{escape(text, quote=False)}</code>"
            case inlines.Math(tex):
                return self.formula(Tex(tex, False))
            case inlines.LineBreak():
                return "<br>"
            case inlines.NoteMark(number):
                return self.note_mark(number)
            case inlines.Link(children, target, role, title):
                return self.link(self.inlines(children), target, role, title)
            case inlines.Span():
                return self.span(node)
        tag = _TAGS[type(node)]
        # Kana and kanji have no italic, so their emphasis is set another way.
        upright = tag == "em" and has_cjk(plain(node.children))
        classes = attribute("class", "rg-upright" if upright else "")
        return f"<{tag}{classes}>{self.inlines(node.children)}</{tag}>"

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def span(self, span: Span) -> str:
        classes, html = _SPAN_CLASSES.get(span.role, ""), self.inlines(span.children)
        attributes = attribute("class", classes) + attribute("lang", span.lang)
        return f"<span{attributes}>{html}</span>" if attributes else html

    def link(self, html: str, target: str, role: str = "", title: str = "") -> str:
        if not target:
            return html
        attributes = attribute("class", role and f"rg-{role}") + attribute("title", title)
        return f'<a href="{escape(target)}"{attributes}>{html}</a>'

    def typeset(self, tex: Tex) -> Formula:
        formula = self.artwork[tex]
        assert isinstance(formula, Formula)
        return formula

    def _block(self, node: Block) -> str:
        match node:
            case tree.Paragraph(children):
                return f"<p>{self.inlines(children)}</p>"
            case tree.Heading(level, children, identifier, number):
                words = _numbered(number) + self.inlines(children)
                return f'<h{level} id="{escape(identifier)}">{words}</h{level}>'
            case tree.ItemList(items, start):
                return _list(start, "".join(f"<li>{self.blocks(item)}</li>" for item in items))
            case tree.Box():
                return self._box(node)
            case tree.Divider():
                return "<hr>"
            case tree.CodeBlock():
                return self.code(node)
            case tree.Tabs():
                return self.tabs(node)
            case tree.Equation():
                return self._equation(node)
            case tree.Table():
                return self.table(node)
            case tree.Figure():
                return self._figure(node)
            case tree.References(items):
                entries = (
                    f'<li id="{escape(i.id)}">{self.inlines(i.children)}</li>' for i in items
                )
                return f'<ul class="rg-references">{"".join(entries)}</ul>'
            case tree.Download():
                return self.download(node)
            case tree.Question(question, answer):
                inner = f"<h3>{self.inlines(question)}</h3>{self.blocks(answer)}"
                return f'<div class="rg-question">{inner}</div>'
            case tree.Cards(cards):
                return f'<ul class="rg-cards">{"".join(map(self._card, cards))}</ul>'
            case tree.Contents():
                return self._contents(node)

    def _equation(self, equation: tree.Equation) -> str:
        formula = self.formula(Tex(equation.tex, True))
        inner = f"<div{self.scrollable(self.words['ui.formula'])}>{formula}</div>"
        if equation.number:
            inner += f'<span class="rg-tag">({escape(equation.number)})</span>'
        return f'<div class="rg-equation"{attribute("id", equation.id)}>{inner}</div>'

    def _box(self, box: tree.Box) -> str:
        inner = self.blocks(box.blocks)
        if box.role == "quote":
            return f"<blockquote>{inner}</blockquote>"
        if box.role == "report":
            inner = f"<blockquote data-copied>{inner}</blockquote>{self.copy_button()}"
        title = f'<p class="rg-label">{self.inlines(box.title)}</p>' if box.title else ""
        return f'<div class="rg-box rg-{box.role}">{title}{inner}</div>'

    def code(self, code: tree.CodeBlock) -> str:
        html = self.artwork[Listing(code.text, code.language)]
        return self.preformatted(str(html), self.words["ui.code"], copy=True)

    def preformatted(self, html: str, label: str, copy: bool) -> str:
        pre = f"<pre{self.scrollable(label)}{' data-copied' * copy}><code>{html}</code></pre>"
        return f'<div class="rg-code">{self.copy_button() * copy}{pre}</div>'

    def panels(self, tabs: tree.Tabs) -> str:
        return "".join(f'<div class="rg-panel">{self._panel(tab)}</div>' for tab in tabs.tabs)

    def _panel(self, tab: tree.Tab) -> str:
        html = f'<p class="rg-label">{escape(tab.label)}</p>{self.code(tab.code)}'
        if tab.output:
            label = self.words["output"]
            output = self.preformatted(escape(tab.output, quote=False), label, copy=False)
            html += f'<div class="rg-output"><p class="rg-label">{escape(label)}</p>{output}</div>'
        return html + (f'<p class="rg-proof">{self.inlines(tab.proof)}</p>' if tab.proof else "")

    def _figure(self, figure: tree.Figure) -> str:
        if isinstance(figure.image, tree.Picture):
            url = data_url(figure.image.content, figure.image.media_type)
            image = f'<img src="{url}" alt="{escape(figure.alt)}">'
        else:
            image = self.drawing(str(self.artwork[figure.image]), figure.alt)
        return self.captioned("rg-figure", figure.caption, image)

    def captioned(self, classes: str, caption: Caption | None, content: str) -> str:
        if caption is None:
            return f'<div class="{classes}">{content}</div>'
        return (
            f'<figure class="{classes}"{attribute("id", caption.id)}><figcaption>'
            f"{self.caption(caption)}</figcaption>{content}{self.notes(caption)}</figure>"
        )

    def caption(self, caption: Caption) -> str:
        upright = " rg-upright" * has_cjk(plain(caption.title))
        title = f'<span class="rg-title{upright}">{self.inlines(caption.title)}</span>'
        return f"<b>{escape(caption.name + caption.number)}</b> {title}"

    def notes(self, caption: Caption | None) -> str:
        notes = caption.notes if caption else []
        return "".join(f'<p class="rg-note">{self.inlines(note)}</p>' for note in notes)

    def rows(self, table: Table) -> str:
        return grid(table, self.document.decimal, self.inlines)

    def _card(self, card: tree.Card) -> str:
        title = self.link(self.inlines(card.title), card.url)
        about = f"<p>{self.inlines(card.description)}</p>" if card.description else ""
        return f'<li><p class="rg-card-title">{title}</p>{about}</li>'

    def _contents(self, contents: tree.Contents) -> str:
        items = "".join(
            f'<li class="rg-level-{entry.level}{" rg-numbered" * bool(entry.number)}">'
            f'<a href="#{escape(entry.id)}">'
            f"{_numbered(entry.number)}{self.inlines(entry.title)}</a></li>"
            for entry in contents.entries
        )
        name = attribute("aria-label", plain(contents.title))
        inner = f'<p class="rg-label">{self.inlines(contents.title)}</p><ul>{items}</ul>'
        return f'<nav class="rg-contents rg-of-{contents.of}"{name}>{inner}</nav>'


def _list(start: int | None, items: str) -> str:
    if start is None:
        return f"<ul>{items}</ul>"
    first = "" if start == 1 else f' start="{start}" style="counter-reset:list-item {start - 1}"'
    return f"<ol{first}>{items}</ol>"


def _numbered(number: str) -> str:
    return f'<span class="rg-number">{escape(number)} </span>' if number else ""
