"""Markdown as Pandoc and Quarto users type it, on markdown-it. Raw HTML stays text."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from mdit_py_plugins.footnote import footnote_plugin

from reportgen.bibliography.syntax import KEY, parse_cluster
from reportgen.compose.block_rules import pandoc_blocks
from reportgen.compose.mentions import ENTRY_LINK
from reportgen.locale.cjk import is_cjk

MAX_NESTING = 40
_ID = r"((?i:tbl|fig|eq|sec)-[A-Za-z0-9_-]*[A-Za-z0-9])"
_CROSSREF = re.compile("@" + _ID)
_BRACKETED_CROSSREF = re.compile(rf"\[([^\[\]@]{{0,80}})@{_ID}\](?!\()")
_NARRATIVE = re.compile(f"@{KEY}")
_LOCATOR = re.compile(r" \[([^\[\]@^]{1,80})\](?![(\[])")
_CLUSTER = re.compile(r"\[([^\[\]]{1,2000})\](?!\()")
_SCRIPT = re.compile(r"(?<!~)([~^])([^\s~^\[\]]{1,80})\1")
_SCHEME = re.compile(r"https?$")
_ADDRESS = re.compile(r"://[!#-;=?-Z^_a-~À-ɏ\ufdd0\ufdd1]*[0-9A-Za-zÀ-ɏ/#=\ufdd1]")
_NOTE = re.compile(r"\[\^([^\s\[\]]{1,80})\]")


class _Markdown(MarkdownIt):
    # A link's address may hold a placeholder, so it is judged later, once that is filled in.
    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


@cache
def parser() -> MarkdownIt:
    # markdown-it drops what lies beyond maxNesting, so our own limit comes first.
    markdown = _Markdown("commonmark", {"html": False, "maxNesting": MAX_NESTING + 10})
    markdown.enable("table").disable("code").use(footnote_plugin).use(pandoc_blocks)
    rules = markdown.inline.ruler
    rules.at("emphasis", _emphasis)
    rules.before("link", "bracketed", _bracketed)
    rules.before("link", "at_sign", _at_sign)
    rules.before("escape", "hard_space", _hard_space)
    rules.push("address", _address)
    rules.push("script", _script)
    rules.push("undefined_note", _undefined_note)
    return markdown


def _emit(state: StateInline, kind: str, end: int, **meta: object) -> bool:
    token = state.push(kind, "", 0)
    token.content, token.meta = state.src[state.pos : end], meta
    state.pos = end
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space after `）**`, which Japanese never has."""
    start, count = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1] if start else " ", state.src[state.pos :][:1] or " "
    if state.src[start] == "*" and (is_cjk(before) or is_cjk(after)):
        for delimiter in state.delimiters[count:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _bracketed(state: StateInline, silent: bool) -> bool:
    if silent or state.src[state.pos] != "[" or state.linkLevel:
        return False
    where = state.src, state.pos, state.posMax
    if found := ENTRY_LINK.match(*where):
        return _emit(state, "entry", found.end(), slug=found[1].strip(), words=found[2])
    if found := _BRACKETED_CROSSREF.match(*where):
        return _emit(state, "crossref", found.end(), id=found[2], prefix=found[1].strip())
    found = _CLUSTER.match(*where)
    if found and "@" in found[1] and not _CROSSREF.search(found[1]):
        items = parse_cluster(found[1].replace("\n", " "))
        return bool(items) and _emit(state, "citation", found.end(), items=items, narrative=False)
    return False


def _at_sign(state: StateInline, silent: bool) -> bool:
    if silent or state.src[state.pos] != "@" or state.linkLevel:
        return False
    before = state.src[state.pos - 1] if state.pos else " "
    if before == "/" or (before.isalnum() and not is_cjk(before)):  # an address
        return False
    if found := _CROSSREF.match(state.src, state.pos, state.posMax):
        return _emit(state, "crossref", found.end(), id=found[1], prefix="")
    if not (found := _NARRATIVE.match(state.src, state.pos, state.posMax)):
        return False
    locator = _LOCATOR.match(state.src, found.end(), state.posMax)
    items = parse_cluster(f"{found[0]}, {locator[1]}" if locator else found[0])
    end = (locator or found).end()
    return bool(items) and _emit(state, "citation", end, items=items, narrative=True)


def _hard_space(state: StateInline, silent: bool) -> bool:
    if silent or not state.src.startswith("\\ ", state.pos, state.posMax):
        return False
    state.pending += "\u00a0"
    state.pos += 2
    return True


def _address(state: StateInline, silent: bool) -> bool:
    """A web address in running text keeps its dashes, tildes and underscores."""
    scheme = None if silent else _SCHEME.search(state.pending[-5:])
    if not scheme or not (found := _ADDRESS.match(state.src, state.pos, state.posMax)):
        return False
    state.pending = state.pending.removesuffix(scheme[0])
    state.pos -= len(scheme[0])
    return _emit(state, "address", found.end())


def _script(state: StateInline, silent: bool) -> bool:
    found = None if silent else _SCRIPT.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    return _emit(state, "sub" if found[1] == "~" else "sup", found.end(), text=found[2])


def _undefined_note(state: StateInline, silent: bool) -> bool:
    found = None if silent else _NOTE.match(state.src, state.pos, state.posMax)
    return found is not None and _emit(state, "undefined_note", found.end())
