"""Cuts a text into words, formulas and placeholders, and runs its {% if %} and {% for %}."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from reportgen.compose.sandbox import ExpressionError, evaluate
from reportgen.diagnostics import Problems, Source

MAX_NESTING = 20
MAX_STEPS = 200_000  # pieces of one text, counted with its loops unrolled
MAX_OUTPUT = 30_000_000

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
_LOOP = re.compile(r"([^\W\d]\w*)\s+in\s+(.+)", re.DOTALL)
_ASSIGNMENT = re.compile(r"([^\W\d]\w*)\s*=\s*(.+)", re.DOTALL)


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


class _Tag(NamedTuple):
    keyword: str
    argument: Placeholder
    start: int
    end: int


class _Control(NamedTuple):
    branches: list[tuple[_Tag, list["_Node"]]]


Piece: TypeAlias = Words | Placeholder | Formula
_Node: TypeAlias = Piece | _Tag | _Control


class _Malformed(Exception):
    """Its arguments are those of Source.error."""


def pieces(source: Source, markdown: bool) -> list[Piece | _Tag]:
    """The text as it is written, with every branch."""
    try:
        return _scanned(str(source), markdown)
    except _Malformed as failure:
        raise source.error(*failure.args) from None


def value_of(placeholder: Placeholder, source: Source, names: Mapping[str, object]) -> object:
    code, start = placeholder
    try:
        return evaluate(code, names)
    except ExpressionError as failure:
        named = re.search(rf"(?<!\w){re.escape(failure.culprit)}(?!\w)", code)
        first, last = named.span() if failure.culprit and named else (0, len(code))
        raise source.error(failure.message, failure.hint, start + first, start + last) from None


def unrolled(
    source: Source, names: Mapping[str, object], markdown: bool, problems: Problems
) -> Iterator[tuple[Piece, Mapping[str, object]]]:
    """The pieces that print, each with the names in force there."""
    nodes = _nested(pieces(source, markdown), source)
    size = 0
    for step, (piece, scope) in enumerate(_run(nodes, source, ChainMap({}, names), problems)):  # type: ignore[arg-type]
        size += len(piece.text) if isinstance(piece, Words) else 0
        if step > MAX_STEPS or size > MAX_OUTPUT:
            raise source.error("this text's loops repeat it past the limit", "use fewer loops")
        if piece is not None:
            yield piece, scope


def _run(
    nodes: list[_Node], source: Source, names: ChainMap[str, Any], problems: Problems
) -> Iterator[tuple[Piece | None, Mapping[str, object]]]:
    yield None, names  # so that an empty loop counts towards the limit too
    for node in nodes:
        if isinstance(node, _Tag):
            name, value = _split(node, _ASSIGNMENT, "set total = a + b", source)
            names[name] = value_of(value, source, names)
        elif not isinstance(node, _Control):
            yield node, names
        elif node.branches[0][0].keyword == "for":
            tag, body = node.branches[0]
            name, over = _split(tag, _LOOP, "for item in items", source)
            items = value_of(over, source, names)
            if not isinstance(items, list):
                raise source.error("this is not a list", "loop over [a, b]", tag.start, tag.end)
            for index, item in enumerate(items, 1):
                loop = {"index": index, "first": index == 1, "last": index == len(items)}
                yield from _run(body, source, names.new_child({name: item, "loop": loop}), problems)
        else:
            with problems.collect():
                for tag, body in node.branches:
                    if tag.keyword == "else" or value_of(tag.argument, source, names):
                        yield from _run(body, source, names, problems)
                        break


def _split(
    tag: _Tag, form: re.Pattern[str], example: str, source: Source
) -> tuple[str, Placeholder]:
    if not (found := form.fullmatch(tag.argument.code)):
        raise source.error("can't read this tag", f"write {{% {example} %}}", tag.start, tag.end)
    return found[1], Placeholder(found[2], tag.argument.start + found.start(2))


def _nested(flat: list[Piece | _Tag], source: Source) -> list[_Node]:
    top: list[_Node] = []
    open_controls: list[_Control] = []
    for piece in flat:
        body = open_controls[-1].branches[-1][1] if open_controls else top
        opened = open_controls[-1].branches[0][0].keyword if open_controls else ""
        if not isinstance(piece, _Tag) or piece.keyword == "set":
            body.append(piece)
        elif piece.keyword in ("if", "for") and len(open_controls) < MAX_NESTING:
            open_controls.append(_Control([(piece, [])]))
            body.append(open_controls[-1])
        elif piece.keyword in ("elif", "else") and opened == "if":
            open_controls[-1].branches.append((piece, []))
        elif opened and piece.keyword == f"end{opened}":
            open_controls.pop()
        else:
            hint = f"prose takes if, elif, else, endif, for, endfor and set, {MAX_NESTING} deep"
            raise source.error(f"unexpected tag '{piece.keyword}'", hint, piece.start, piece.end)
    if open_controls:
        tag = open_controls[-1].branches[0][0]
        hint = f"add {{% end{tag.keyword} %}}"
        raise source.error(f"this '{tag.keyword}' is never closed", hint, tag.start, tag.end)
    return top


@lru_cache(maxsize=4096)
def _scanned(text: str, markdown: bool) -> list[Piece | _Tag]:
    found: list[Piece | _Tag] = []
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


def _tag(text: str, start: int) -> tuple[_Tag, int, int]:
    (code, at), end = _placeholder(text, start, _TAG)
    keyword, argument = (*code.strip("-").split(None, 1), "", "")[:2]
    argument = argument.strip()
    tag = _Tag(keyword, Placeholder(argument, text.index(argument, at)), start, end)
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
