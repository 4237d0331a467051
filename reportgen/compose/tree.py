"""Builds document nodes from one text's Markdown."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby, zip_longest
from typing import Any, NamedTuple, TypeAlias

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from reportgen.compose.attributes import (
    ATTRIBUTES,
    attributes_in,
    id_in,
    value_in,
    without_attributes,
)
from reportgen.compose.block_rules import TABLE_CAPTION, losses
from reportgen.compose.images import read_picture
from reportgen.compose.markdown import MAX_NESTING, parser
from reportgen.compose.pending import NUMBERED, Citation, CrossReference
from reportgen.compose.printing import verbatim
from reportgen.diagnostics import InputError, Place, Problems, Source, error
from reportgen.document import blocks as tree
from reportgen.document import inlines
from reportgen.document.blocks import Block
from reportgen.document.inlines import Inline, Text, plain

# Two noncharacters carry a slot's number through Markdown, so that what fills it stays text.
SLOT = "\ufdd0{}\ufdd1"
_SLOT = re.compile("\ufdd0(\\d+)\ufdd1")
_MARKUP = re.compile(r"[\\`*_\[<&@~^\n]|://")
_SCHEME = re.compile(r"[^/?#]*:")
_SENTENCE_END = re.compile(r"(^|[.!?]\s+)$")
_ABBREVIATION = re.compile(r"\b(zob|por|np|patrz|tj|cf|e\.g|i\.e|vs)\.\s+$", re.IGNORECASE)


class Blocks(NamedTuple):
    """What a placeholder or a displayed formula puts between paragraphs."""

    blocks: list[Block]
    code: str = ""  # of the placeholder, which must then stand alone


Slot: TypeAlias = list[Inline] | Blocks


class Surroundings(NamedTuple):
    """What the page lends to each of its texts."""

    problems: Problems
    notes: list[list[Block]]
    entry_link: Callable[[Source, str, list[Inline]], Inline]
    owner: str  # the analysis that `self` stands for in our wording; "" in a user's text
    ours: bool


def safe_url(url: str, source: Source) -> str:
    url = url.strip()
    scheme = _SCHEME.match(url)
    if scheme and scheme[0].lower().partition(":")[0] not in ("http", "https", "mailto", "tel"):
        hint = "use https://, mailto: or a relative address"
        raise error(f"a link can't go to '{url[:60]}'", source.place_of(url), hint)
    return url


class TreeBuilder:
    def __init__(self, source: Source, slots: list[Slot], around: Surroundings) -> None:
        self.source, self.slots, self.around = source, slots, around
        self.note_numbers: dict[int, int] = {}

    def blocks(self, markdown: str) -> list[Block]:
        state: dict[str, Any] = {}
        tokens = parser().parse(markdown, state)
        built = self._blocks(self._tree(tokens))
        for loss in losses(tokens, state):
            self.around.problems.add(loss.message, self._at(loss.snippet), loss.hint)
        return built

    def line(self, markdown: str) -> list[Inline]:
        if _MARKUP.search(markdown):
            words, *notes = self._tree(parser().parseInline(markdown))
            self._blocks(notes)
            return self._inlines(words)
        return self._only_inlines(list(self._text(markdown)))

    def _at(self, snippet: str) -> Place | None:
        return self.source.place_of(snippet.partition("\ufdd0")[0])

    def _tree(self, tokens: list[Token]) -> list[SyntaxTreeNode]:
        for run in (tokens, *(token.children or [] for token in tokens)):
            if max(accumulate(token.nesting for token in run), default=0) > MAX_NESTING:
                message = f"this text is nested deeper than the limit of {MAX_NESTING}"
                raise self.source.error(message, "use fewer levels of lists, quotes and emphasis")
        return SyntaxTreeNode(tokens).children

    def _blocks(self, nodes: list[SyntaxTreeNode]) -> list[Block]:
        built: list[Block] = []
        above: tree.Caption | None = None
        for node, after in zip_longest(nodes, nodes[1:]):
            with self.around.problems.collect():
                last = built[-1] if built else None
                if isinstance(last, tree.Table) and not last.caption and _is_caption(node):
                    last.caption = self._table_caption(node.children[0])
                elif _is_caption(node) and after and after.type == "table":
                    above = self._table_caption(node.children[0])
                elif node.type == "table":
                    built.append(self._table(node, above))
                    above = None
                else:
                    built.extend(self._block(node))
        return built

    def _block(self, node: SyntaxTreeNode) -> list[Block]:
        match node.type:
            case "paragraph":
                return self._paragraph(node.children[0])
            case "heading":
                words, attributes = without_attributes(self._inlines(node.children[0]))
                number = "" if {"-", ".unnumbered"} & {*attributes} else NUMBERED
                return [tree.Heading(int(node.tag[1]), words, id_in(attributes), number)]
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return [tree.ItemList([self._blocks(i.children) for i in node.children], start)]
            case "blockquote":
                return [tree.Box("quote", self._blocks(node.children))]
            case "fence":
                language = re.search(r"\w+", node.info)
                return [tree.CodeBlock(node.content.rstrip("\n"), language[0] if language else "")]
            case "hr":
                return [tree.Divider()]
            case "container_div":
                return self._div(node)
            case "footnote_block":
                for note in node.children:
                    self._note(note.meta["id"]).extend(self._blocks(note.children))
        return []

    def _div(self, node: SyntaxTreeNode) -> list[Block]:
        """A callout is set apart. Any other div gives its contents."""
        attributes, blocks = attributes_in(node.info), self._blocks(node.children)
        if identifier := id_in(attributes):
            hint = "put the id after the caption, the image or the formula itself"
            raise error("a ::: block can't take an id", self._at(f"#{identifier}"), hint)
        title = self.line(value_in(attributes, "title"))
        if "callout" not in node.info:
            return blocks
        if not title and blocks and isinstance(first := blocks[0], tree.Heading):
            title, blocks = first.children, blocks[1:]
        return [tree.Box("aside", blocks, title)]

    def _note(self, identifier: int) -> list[Block]:
        if identifier not in self.note_numbers:
            self.around.notes.append([])
            self.note_numbers[identifier] = len(self.around.notes)
        return self.around.notes[self.note_numbers[identifier] - 1]

    def _paragraph(self, inline: SyntaxTreeNode) -> list[Block]:
        built: list[Block] = []
        items = list(self._items(inline))
        has_words = any(not isinstance(item, Blocks) and not _is_blank(item) for item in items)
        for is_block, run in groupby(items, lambda item: isinstance(item, Blocks)):
            if not is_block:
                if words := _trimmed(self._only_inlines(list(run))):
                    built.append(tree.Paragraph(words))
                continue
            for item in run:
                assert isinstance(item, Blocks)
                if item.code and has_words:
                    raise self._misplaced(item)
                built.extend(item.blocks)
        return built

    def _misplaced(self, item: Blocks) -> InputError:
        if not item.code:
            hint = "write a formula in a line as $…$, and give an image a paragraph of its own"
            return self.source.error("a displayed formula or an image can't stand here", hint)
        hint = "put it alone in a paragraph of the body, with an empty line above and below"
        return error(f"'{item.code}' is a block", self._at(item.code), hint)

    def _inlines(self, parent: SyntaxTreeNode) -> list[Inline]:
        return self._only_inlines(list(self._items(parent)))

    def _only_inlines(self, items: list[Inline | Blocks]) -> list[Inline]:
        for item in items:
            if isinstance(item, Blocks):
                raise self._misplaced(item)
        return [item for item in items if not isinstance(item, Blocks)]

    def _items(self, parent: SyntaxTreeNode) -> Iterator[Inline | Blocks]:
        for node in parent.children:
            if node.type == "text":
                yield from self._text(node.content)
                continue
            with self.around.problems.collect():
                yield self._item(node)

    def _text(self, text: str) -> Iterator[Inline | Blocks]:
        parts = _SLOT.split(text.replace("---", "—").replace("--", "–").replace("...", "…"))
        for words, number in zip(parts[::2], [*parts[1::2], None], strict=True):
            slot = [] if number is None else self.slots[int(number)]
            if words:
                yield Text(words)
            yield from [slot] if isinstance(slot, Blocks) else slot

    def filled(self, text: object) -> str:
        """The text with each slot's words in it."""

        def words(found: re.Match[str]) -> str:
            slot = self.slots[int(found[1])]
            return plain(self._only_inlines([slot] if isinstance(slot, Blocks) else [*slot]))

        return _SLOT.sub(words, str(text))

    def _item(self, node: SyntaxTreeNode) -> Inline | Blocks:
        match node.type:
            case "softbreak":
                return Text("\n")
            case "hardbreak":
                return inlines.LineBreak()
            case "code_inline":
                return inlines.Code(node.content)
            case "em":
                return inlines.Emph(self._inlines(node))
            case "strong":
                return inlines.Strong(self._inlines(node))
            case "sub" | "sup":
                script = inlines.Sub if node.type == "sub" else inlines.Sup
                return script(self.line(node.meta["text"]))
            case "link":
                url = safe_url(self.filled(node.attrs["href"]), self.source)
                title = self.filled(node.attrs.get("title", ""))
                is_bare = node.markup == "autolink"
                shown = [self._address(node.children[0])] if is_bare else self._inlines(node)
                return inlines.Link(shown, url, title=title)
            case "address":
                return self._address(node)
            case "image":
                return Blocks([self._image(node)])
            case "footnote_ref":
                self._note(node.meta["id"])
                return inlines.NoteMark(self.note_numbers[node.meta["id"]])
            case "crossref":
                return self._cross_reference(node)
            case "citation":
                return Citation([], source=self.source, ours=self.around.ours, **node.meta)
            case "entry":
                words = self.line(node.meta["words"]) if node.meta["words"] else []
                return self.around.entry_link(self.source, node.meta["slug"], words)
        hint = f"add a paragraph `{node.content}: …` to this same text"
        raise error(f"no note {node.content}", self._at(node.content), hint)

    def _address(self, node: SyntaxTreeNode) -> Inline:
        return inlines.Span([verbatim(self.filled(node.content))], "address")

    def _cross_reference(self, node: SyntaxTreeNode) -> CrossReference:
        written = node.meta["id"]
        target = written[0].lower() + written[1:]
        if self.around.ours:
            target = target.replace("-self-", f"-{self.around.owner}-", 1)
        previous = node.previous_sibling
        if previous is not None and previous.type == "softbreak":
            previous, before = previous.previous_sibling, " "
        else:
            before = ""
        before = ("" if previous is None else previous.content or "x") + before
        opens = _SENTENCE_END.search(before[-12:]) and not _ABBREVIATION.search(before[-12:])
        return CrossReference(
            [],
            f"#{target}",
            "crossref",
            written=written,
            source=self.source,
            prefix=self.filled(node.meta["prefix"]),
            capital=written[0].isupper() or bool(opens),
        )

    def _image(self, node: SyntaxTreeNode) -> tree.Figure:
        attributes: list[str] = []
        after = node.next_sibling
        if after and after.token and (found := ATTRIBUTES.match(after.content)):
            attributes, after.token.content = attributes_in(found[1]), ""
        words = self._inlines(node)
        address = self.filled(node.attrs["src"])
        picture = read_picture(Source(address, self.source.origin), self._at(address))
        caption = tree.Caption(id_in(attributes), "", "", words) if words else None
        alt = self.filled(value_in(attributes, "fig-alt") or node.attrs.get("title", ""))
        return tree.Figure(picture, alt or plain(words), caption)

    def _table(self, node: SyntaxTreeNode, caption: tree.Caption | None) -> tree.Table:
        rows = [row for part in node.children for row in part.children]
        cells = [[tree.Cell(self._inlines(c.children[0])) for c in row.children] for row in rows]
        sides: list[Any] = [
            str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in rows[0].children
        ]
        return tree.Table(sides, cells[:1], cells[1:], caption=caption)

    def _table_caption(self, inline: SyntaxTreeNode) -> tree.Caption:
        words, attributes = without_attributes(self._inlines(inline))
        assert isinstance(words[0], Text)
        words[0].text = TABLE_CAPTION.sub("", words[0].text, count=1)
        return tree.Caption(id_in(attributes), "", "", words)


def _is_caption(node: SyntaxTreeNode) -> bool:
    return node.type == "paragraph" and bool(TABLE_CAPTION.match(node.children[0].content))


def _is_blank(item: Inline) -> bool:
    return isinstance(item, Text) and not item.text.strip(" \n")


def _trimmed(words: list[Inline]) -> list[Inline]:
    kept = [index for index, item in enumerate(words) if not _is_blank(item)]
    return words[kept[0] : kept[-1] + 1] if kept else []
