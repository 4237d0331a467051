"""The document's blocks as paragraphs and tables."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, assert_never

from reportgen.document import blocks as tree
from reportgen.document.inlines import Inline, Link, Strong, Text
from reportgen.document.page import Document
from reportgen.writers.artwork import Artwork
from reportgen.writers.docx.code import code_paragraphs
from reportgen.writers.docx.contents import contents_field
from reportgen.writers.docx.inlines import Runs
from reportgen.writers.docx.lists import STEP, Lists
from reportgen.writers.docx.markup import paragraph, w
from reportgen.writers.docx.pictures import Media
from reportgen.writers.docx.sections import Page
from reportgen.writers.docx.styles import Styles
from reportgen.writers.docx.tables import SPACER, TableWriter, grid

_BOX_STYLES = {"quote": "Quote", "doubt": "Caution"}
_INSETS = {"Quote": 720, "Caution": 227, "Box": 227}  # as in their styles
_PICTURE_SHARE = 0.75  # of the page's height, which leaves room for a caption and a note
_NUMBER_WIDTH = 900


class _Setting(NamedTuple):
    """Where a block stands: on which page, in which style, and inside how many lists."""

    page: Page
    style: str = "Normal"
    depth: int = 0

    @property
    def indent(self) -> int:
        inset = _INSETS.get(self.style, 0) if self.depth else 0
        return min(inset + self.depth * STEP, self.page.text_width // 2)

    @property
    def width(self) -> int:
        return self.page.text_width - self.indent

    @property
    def layout(self) -> str:
        return w("ind", left=self.indent, firstLine=0) if self.depth else ""


class BlockWriter:
    def __init__(
        self,
        document: Document,
        artwork: Artwork,
        styles: Styles,
        drawings: Callable[[tree.Drawing], bytes],
        words: Mapping[str, str],
    ) -> None:
        self.runs = Runs(document, artwork)
        self.lists = Lists()
        self.media = Media()
        self._document = document
        self._styles = styles
        self._drawings = drawings
        self._words = words

    def body(self) -> list[tuple[str, Page]]:
        """Each block with the page that it needs."""
        document, upright = self._document, self._styles.page
        opening = {
            "Title": document.title,
            "Subtitle": document.subtitle,
            "Author": document.byline,
        }
        pieces = [
            (paragraph(s, self.runs.of(text)), upright) for s, text in opening.items() if text
        ]
        # Backwards, so that a heading goes onto the page of the wide table that follows it.
        pages = [upright]
        for block in reversed(document.blocks):
            pages.append(pages[-1] if isinstance(block, tree.Heading) else self._page_for(block))
        for block, page in zip(document.blocks, reversed(pages), strict=False):
            if markup := self._block(block, _Setting(page)):
                pieces.append((markup, page))
        return pieces

    def footnotes(self) -> str:
        mark = self.runs.plain._replace(style="FootnoteReference").run(w("footnoteRef"))
        mark += self.runs.plain.text("\u00a0")
        setting = _Setting(self._styles.page, "FootnoteText")
        return "".join(
            w("footnote", self._led(self._document.notes[number - 1], setting, mark), id=index)
            for index, number in enumerate(self.runs.notes, 1)
        )

    def _page_for(self, block: tree.Block) -> Page:
        page = self._styles.page
        if isinstance(block, tree.Table):
            table = TableWriter(block, self.runs, self._styles)
            return page.turned() if table.is_cramped(page.text_width) else page
        return page

    def _blocks(self, blocks: list[tree.Block], setting: _Setting) -> str:
        return "".join(self._block(block, setting) for block in blocks)

    def _block(self, block: tree.Block, setting: _Setting) -> str:
        match block:
            case tree.Paragraph():
                return self._paragraph(block.children, setting)
            case tree.Heading():
                return self._heading(block)
            case tree.ItemList():
                return self._list(block, setting)
            case tree.Box():
                style = _BOX_STYLES.get(block.role, "Box")
                title = self.runs.of(block.title, self.runs.plain._replace(bold=True))
                above = paragraph(style, title, keep=True, layout=setting.layout) if title else ""
                return above + self._blocks(block.blocks, setting._replace(style=style))
            case tree.Divider():
                return paragraph("Divider")
            case tree.CodeBlock():
                layout = w("ind", left=setting.indent + STEP, hanging=STEP) if setting.depth else ""
                return code_paragraphs(block, self.runs.plain, layout)
            case tree.Tabs():
                return "".join(self._tab(tab, setting) for tab in block.tabs)
            case tree.Equation():
                return self._equation(block, setting)
            case tree.Table():
                above = self._caption(block.caption)
                table = TableWriter(block, self.runs, self._styles)
                markup = table.markup(setting.width, setting.indent)
                return above + markup + (self._notes(block.caption) or paragraph("TableGap"))
            case tree.Figure():
                return self._figure(block, setting)
            case tree.References():
                return "".join(
                    paragraph(
                        "Bibliography", self.runs.anchors.mark(x.id, self.runs.of(x.children))
                    )
                    for x in block.items
                )
            case tree.Question():
                question = paragraph("Label", self.runs.of(block.question))
                return question + self._blocks(block.answer, setting)
            case tree.Cards():
                return "".join(self._card(card, setting) for card in block.cards)
            case tree.Contents():
                return contents_field(block, self._document, self.runs)
            case tree.Download():
                return ""
            case _:
                assert_never(block)

    def _paragraph(self, children: list[Inline], setting: _Setting) -> str:
        return paragraph(setting.style, self.runs.of(children), layout=setting.layout)

    def _led(self, blocks: list[tree.Block], setting: _Setting, lead: str, layout: str = "") -> str:
        """Blocks whose first line carries a footnote's number or a list's bullet."""
        if blocks and isinstance(first := blocks[0], tree.Paragraph):
            lead, blocks = lead + self.runs.of(first.children), blocks[1:]
        return paragraph(setting.style, lead, layout=layout) + self._blocks(blocks, setting)

    def _list(self, items: tree.ItemList, setting: _Setting) -> str:
        style = "ListParagraph" if setting.style == "Normal" else setting.style
        inner = _Setting(setting.page, style, setting.depth + 1)
        numbering = self.lists.new(items.start, setting.depth, inner.indent)
        return "".join(self._led(item, inner, "", numbering) for item in items.items)

    def _heading(self, heading: tree.Heading) -> str:
        mark, title = self.runs.anchors.mark, self.runs.of(heading.children)
        if heading.number:
            number = mark(heading.id, self.runs.plain.text(heading.number))
            runs = number + self.runs.plain.text(" ") + title
        else:
            runs = mark(heading.id, title)
        return paragraph(f"Heading{min(heading.level - 1, 5)}", runs)

    def _tab(self, tab: tree.Tab, setting: _Setting) -> str:
        markup = paragraph("Label", self.runs.plain.text(tab.label)) + self._block(
            tab.code, setting
        )
        if tab.output:
            markup += paragraph("Label", self.runs.plain.text(self._words["output"]))
            markup += self._block(tree.CodeBlock(tab.output), setting)
        return markup + (paragraph("Note", self.runs.of(tab.proof)) if tab.proof else "")

    def _card(self, card: tree.Card, setting: _Setting) -> str:
        line: list[Inline] = [Strong([Link(card.title, card.url)])]
        if card.description:
            line += [Text(" – "), *card.description]
        return self._paragraph(line, setting)

    def _equation(self, equation: tree.Equation, setting: _Setting) -> str:
        formula = f"<m:oMathPara>{self.runs.formulas[equation.tex].markup}</m:oMathPara>"
        anchors, look = self.runs.anchors, self.runs.plain
        if not equation.number:
            return paragraph("Equation", anchors.mark(equation.id, ""), formula)
        # Beside a tab, Word would shrink it to the size of an inline formula.
        number = anchors.mark(equation.id, anchors.count("Equation", equation.number, look))
        number = look.text("(") + number + look.text(")")
        cells = [
            (_NUMBER_WIDTH, paragraph("Equation")),
            (setting.width - 2 * _NUMBER_WIDTH, paragraph("Equation", formula)),
            (_NUMBER_WIDTH, paragraph("Equation", number, layout=w("jc", val="right"))),
        ]
        row = "".join(
            w("tc", w("tcPr", w("tcW", w=width, type="dxa"), w("vAlign", val="center")), content)
            for width, content in cells
        )
        row = w("tr", w("trPr", w("cantSplit")), row)
        return grid("TableNormal", [width for width, _ in cells], row, setting.indent) + SPACER

    def _figure(self, figure: tree.Figure, setting: _Setting) -> str:
        image = figure.image
        if isinstance(image, tree.Drawing):
            image = tree.Picture(self._drawings(image), "image/png")
        room = setting.width, int(setting.page.text_height * _PICTURE_SHARE)
        picture = self.runs.plain.run(self.media.drawing(image, figure.alt, room))
        above, below = self._caption(figure.caption), self._notes(figure.caption)
        return above + paragraph("Figure", picture, keep=bool(below)) + below

    def _caption(self, caption: tree.Caption | None) -> str:
        """One paragraph, since a list of tables takes no more than that."""
        if caption is None:
            return ""
        apa = not self._styles.has_own_captions
        label = self.runs.plain._replace(style="CaptionLabel" if apa else "")
        number = self.runs.anchors.count(caption.name, caption.number, label)
        runs = label.text(caption.name) + self.runs.anchors.mark(caption.id, number)
        if caption.title:
            runs += label.run(w("br"))
            runs += self.runs.of(caption.title, self.runs.plain._replace(italic=apa or None))
        return paragraph("Caption", runs, keep=True)

    def _notes(self, caption: tree.Caption | None) -> str:
        notes = caption.notes if caption else []
        return "".join(
            paragraph("Note", self.runs.of(note), keep=index < len(notes))
            for index, note in enumerate(notes, 1)
        )
