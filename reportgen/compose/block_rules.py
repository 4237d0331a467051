"""Where markdown-it's blocks differ from Pandoc's, or would drop text without a word."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin

TABLE_CAPTION = re.compile(r"(Table)?:(?: +|$)")
_KEPT_BAR = "\ufdd2"  # a noncharacter
_HOLDS_BARS = re.compile(r"(?<!`)(`+)[^`\n]+\1|\[\[[^\[\]\n]+\]\]")


class Loss(NamedTuple):
    message: str
    snippet: str
    hint: str


def pandoc_blocks(markdown: MarkdownIt) -> None:
    markdown.options["store_labels"] = True
    markdown.core.ruler.before("block", "keep_bars", _keep_bars)
    markdown.core.ruler.after("block", "restore_bars", _restore_bars)
    markdown.core.ruler.after("block", "repeated_notes", _repeated_notes)
    markdown.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    markdown.block.ruler.after("table", "caption", _caption_ends_table, {"alt": ["blockquote"]})
    container_plugin(markdown, "div", validate=lambda params, _: bool(params.strip()))


def losses(tokens: list[Token], env: dict[str, Any]) -> Iterator[Loss]:
    """What was typed, and is in none of the tokens that print."""
    yield from env.get("losses", ())
    for label, used in env.get("footnotes", {}).get("refs", {}).items():
        if used < 0:
            mark = f"[^{label[1:]}]"
            hint = f"put {mark} where the note belongs, in this same text"
            yield Loss("nothing refers to this note", mark, hint)
    linked = {child.meta.get("label") for token in tokens for child in token.children or []}
    for label, link in env.get("references", {}).items():
        if label not in linked and link["href"] not in ("#", ""):  # [//]: # is a comment
            hint = "to print the line, write \\[ for its bracket"
            yield Loss("this line defines a link that nothing uses", link["href"], hint)


def _lose(env: Any, message: str, snippet: str, hint: str) -> None:
    env.setdefault("losses", []).append(Loss(message, snippet, hint))


def _keep_bars(state: StateCore) -> None:
    """A bar in code or in [[name|words]] doesn't end a cell."""
    state.src = _HOLDS_BARS.sub(lambda held: re.sub(r"(?<!\\)\|", _KEPT_BAR, held[0]), state.src)


def _restore_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_KEPT_BAR, "|")


def _repeated_notes(state: StateCore) -> None:
    seen = set()
    for token in state.tokens:
        if token.type == "footnote_reference_open":
            if (mark := f"[^{token.meta['label']}]") in seen:
                _lose(state.env, f"two notes are called {mark}", f"{mark}:", "rename one")
            seen.add(mark)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not table(state, start, end, silent):
        return False
    for line in () if silent else range(start + 2, state.line):
        if len(_cells(state, line)) > len(_cells(state, start + 1)):
            hint = "add a column, or write \\| for a plain bar"
            _lose(state.env, "this row has more cells than the header", getLine(state, line), hint)
    return True


def _cells(state: StateBlock, line: int) -> list[str]:
    cells = escapedSplit(getLine(state, line).strip().removeprefix("|"))
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _caption_ends_table(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
    in_table = silent and state.parentType == "table"
    return in_table and bool(TABLE_CAPTION.match(getLine(state, start)))
