"""Cuts a text into words, formulas, placeholders and tags."""

import re
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from reportgen.diagnostics import Source

_INSIDE = r"""((?:"[^"]*"|'[^']*'|[^"'%}]|%(?!\})|\}(?!\}))*+)"""
_PLACEHOLDER = re.compile(r"\{\{" + _INSIDE + r"\}\}")
_TAG = re.compile(r"\{%" + _INSIDE + r"%\}")
_PLAIN_START = re.compile(r"\\\{|\{[{%]")
_PROSE_START = re.compile(
    r"(?P<fence>^[ \t>]{0,40}(?:[-*+] |\d{1,9}\. )?(?P<bar>`{3,}(?!.*`)|~{3,}))"
    r"|(?P<tex>^[ \t]*\\(?:begin\{\w+\*?\}|newpage\b|pagebreak\b))"
    r"|\\.|`+|\$\$?|\{[{%]|<!--|https?://[!-(*-;=?-_a-z]*",
    re.MULTILINE,
)
_DISPLAY_END = re.compile(r"((?:\\.|[^\\$]|\$(?!\$))*+)\$\$(?:[ \t]*\n?[ \t]*\{#([\w-]+)\})?", re.S)
# Pandoc's rule, which leaves "$5 and $10" alone.
_INLINE_END = re.compile(r"(?!\s)((?:\\.|[^\\$`\n]|\n(?![ \t]*\n))++)(?<!\s)\$(?!\d)")
_R_COLUMNS = re.compile(r"(?<=\w)\$[a-z][^$\\]*\w\$[a-z]", re.ASCII | re.IGNORECASE)  # d$x, d$y
# \(…\) and \[…\] are math if they hold a sign of it, and otherwise escaped brackets.
_BRACKETED_END = {
    rf"\{opener}": re.compile(rf"((?:[^\\]|\\[^{re.escape(opener + closer)}])*+)\\\{closer}")
    for opener, closer in ("()", "[]")
}


class Words(NamedTuple):
    text: str
    start: int
    is_code: bool = False


class Placeholder(NamedTuple):
    code: str
    start: int


class Formula(NamedTuple):
    parts: list["Words | Placeholder"]
    display: bool
    id: str
    start: int
    end: int


class Tag(NamedTuple):
    keyword: str
    argument: Placeholder
    start: int
    end: int


Piece: TypeAlias = Words | Placeholder | Formula


class _Malformed(Exception):
    """Its arguments are those of Source.error."""


def pieces(source: Source, markdown: bool) -> list[Piece | Tag]:
    """The text as it is written, with every branch."""
    try:
        return _scanned(str(source), markdown)
    except _Malformed as failure:
        raise source.error(*failure.args) from None


@lru_cache(maxsize=4096)
def _scanned(text: str, markdown: bool) -> list[Piece | Tag]:
    found: list[Piece | Tag] = []
    position = words_start = 0
    while opening := (_PROSE_START if markdown else _PLAIN_START).search(text, position):
        piece, start, position = _piece_at(text, opening, markdown)
        if piece is not None:
            found += [Words(text[words_start:start], words_start), piece]
            words_start = position
    return [*found, Words(text[words_start:], words_start)]


def _piece_at(text: str, opening: re.Match[str], markdown: bool) -> tuple[Any, int, int]:
    """What opens here, if anything, and the stretch of text that it takes."""
    mark, (start, end) = opening[0], opening.span()
    if mark == "{{" and text.startswith("<", end):
        raise _Malformed("Quarto's shortcodes don't work here", "remove it", start, end + 1)
    if mark == "{{":
        placeholder, end = _placeholder(text, start, _PLACEHOLDER)
        return placeholder, start, end
    if mark == "{%":
        return _tag(text, start)
    if not markdown:
        return Words("{", start), start, end
    if opening["fence"]:
        bar = opening["bar"]
        closing = re.compile(rf"^[ \t>]*{bar}{bar[0]}*[ \t]*$", re.MULTILINE).search(text, end)
        end = closing.end() if closing else len(text)
        return Words(text[start:end], start, is_code=True), start, end
    if opening["tex"]:
        raise _Malformed("TeX works only in a formula", "put math between $$ and $$", start, end)
    if mark in _BRACKETED_END:
        closing = _BRACKETED_END[mark].match(text, end)
        if closing and re.search(r"[\\^_=]|^\w$(?<!\d)", closing[1]):
            return _formula(text, closing, mark == r"\[", ""), start, closing.end()
    elif mark[0] == "`":
        closing = re.compile(rf"(?<!`){mark}(?!`)|\n[ \t]*\n").search(text, end)
        if closing and closing[0] == mark:
            return Words(text[start : closing.end()], start, is_code=True), start, closing.end()
    elif mark == "<!--":
        if (end := text.find("-->", end)) < 0:
            raise _Malformed("this comment is never closed", "add -->", start, start + 4)
        # Alone on its line, it takes the line with it, or it would split a paragraph.
        is_alone = text[start - 1 : start] == text[end + 3 : end + 4] == "\n"
        return Words("", start), start, end + 3 + is_alone
    elif mark == "$$":
        if not (closing := _DISPLAY_END.match(text, end)):
            raise _Malformed("this formula is never closed", r"add $$, or write \$", start, end)
        return _formula(text, closing, True, closing[2] or ""), start, closing.end()
    elif mark == "$":
        closing = _INLINE_END.match(text, end)
        if closing and not _R_COLUMNS.match(text, start, closing.end() + 1):
            return _formula(text, closing, False, ""), start, closing.end()
    return None, start, end


def _placeholder(text: str, start: int, form: re.Pattern[str]) -> tuple[Placeholder, int]:
    if not (found := form.match(text, start)):
        closer = "}}" if form is _PLACEHOLDER else "%}"
        hint = f"close its quotes and add {closer}, or write \\{{ for a plain brace"
        raise _Malformed("this placeholder is never closed", hint, start, start + 2)
    code = found[1].strip()
    return Placeholder(code, text.index(code, start + 2)), found.end()


def _tag(text: str, start: int) -> tuple[Tag, int, int]:
    (code, at), end = _placeholder(text, start, _TAG)
    keyword, argument = (*code.strip("-").split(None, 1), "", "")[:2]
    argument = argument.strip()
    tag = Tag(keyword, Placeholder(argument, text.index(argument, at)), start, end)
    before, after = start, end
    while before and text[before - 1] in (" \t\n" if code[:1] == "-" else " \t"):
        before -= 1
    while after < len(text) and text[after] in (" \t\n" if code[-1:] == "-" else " \t"):
        after += 1
    # A tag alone on its line takes the line with it, or it would split a paragraph.
    if text[before - 1 : before] in ("", "\n") and text[after : after + 1] in ("", "\n"):
        return tag, before, min(after + 1, len(text))
    return tag, before if code[:1] == "-" else start, after if code[-1:] == "-" else end


def _formula(text: str, body: re.Match[str], display: bool, identifier: str) -> Formula:
    start, end = body.span(1)
    in_quote = text[text.rfind("\n", max(0, start - 200), start) + 1 : start].lstrip()[:1] == ">"
    parts: list[Words | Placeholder] = []
    position = start
    while position < end:
        opening = text.find("{{ ", position, end)
        tex = text[position : end if opening < 0 else opening]
        parts.append(Words(re.sub(r"\n[ \t]*>", "\n", tex) if in_quote else tex, position))
        if opening < 0:
            break
        placeholder, position = _placeholder(text, opening, _PLACEHOLDER)
        parts.append(placeholder)
    return Formula(parts, display, identifier, start, end)
