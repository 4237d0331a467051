"""Splits an expression into tokens, and explains the characters that R doesn't know."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from reportgen.diagnostics import InputError, Source

MAX_LENGTH = 20_000

_SPACE = re.compile(r"(?:\s|#[^\n]*)*")
_NUMBER = re.compile(r"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)L?")
_WORD = re.compile(r"(?:[^\W\d]|\.)[\w.\u0300-\u036f\u3099\u309a]*")
_QUOTED = re.compile(r"""(["'`])((?:(?!\1)[^\\]|\\.)*)\1""", re.DOTALL)
_FOREIGN = re.compile(r"<-|->|=>|=<|<>|===?=|!==|~=|//|::|\|>|\[\[")
_SYMBOL = re.compile(r"%(?:/|in)?%|\*\*|[=!<>]=|&&|\|\||[-+*/^:~!&|<>=(),\[\]]")
_ESCAPE = re.compile(
    r"\\(?:((?:x[0-9a-f]{1,2}\\)*x[0-9a-f]{1,2})|u\{([0-9a-f]{1,8})\}"
    r"|(?-i:u)([0-9a-f]{1,4})|(?-i:U)([0-9a-f]{1,8})|(.))",
    re.DOTALL | re.IGNORECASE,
)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", **{mark: mark for mark in "\\\"'` "}}

_MEANT = {
    **{"=>": ">=", "=<": "<=", "<>": "!=", "===": "==", "!==": "!=", "~=": "!=", "//": "%/%"},
    **{"≥": ">=", "≧": ">=", "≤": "<=", "≦": "<=", "≠": "!=", "×": "*", "·": "*", "÷": "/"},
    **{"−": "-", "–": "-", "—": "-", "〜": "~", "∼": "~", "、": ",", ";": ","},
}
_HINTS = {
    **{wrong: f"write {right}" for wrong, right in _MEANT.items()},
    **dict.fromkeys("“”„‘’‚«»「」＂＇", 'use straight quotes: "like this"'),
    **dict.fromkeys("{}", "use round brackets"),
    "´": "put a name between back-ticks: `like this`",
    "<-": "nothing can be assigned here; to compare with a negative number, add a space: x < -1",
    "->": "nothing can be assigned here",
    "::": "write the function's name without its package",
    "|>": "write one call inside the other: sqrt(abs(x))",
    "[[": "write the column's name alone",
    "$": "write the column's name alone: age, not d$age",
    "%": "the operators with % are %in%, %% (remainder) and %/% (whole division)",
}


class Token(NamedTuple):
    kind: Literal["number", "string", "word", "quoted name", "symbol", "end"]
    value: str
    start: int
    end: int


def tokenize(source: Source) -> Iterator[Token]:
    if len(source) > MAX_LENGTH:
        raise source.error(
            f"this expression has {len(source):,} characters; the limit is {MAX_LENGTH:,}",
            "split it into several columns under 'derive'",
        )
    position = 0
    while True:
        space = _SPACE.match(source, position)
        position = space.end() if space else position
        if position == len(source):
            yield Token("end", "", position, position)
            return
        yield (token := _token_at(source, position))
        position = token.end


def _token_at(source: Source, start: int) -> Token:
    if found := _NUMBER.match(source, start):
        return Token("number", found[1], *found.span())
    if found := _WORD.match(source, start):
        return Token("word", found[0], *found.span())
    if found := _QUOTED.match(source, start):
        text = _ESCAPE.sub(lambda escape: _unescaped(escape, source, start + 1), found[2])
        if "\0" in text:
            raise source.error("text can't hold a null character", "", *found.span())
        return Token("quoted name" if found[1] == "`" else "string", text, *found.span())
    if found := _FOREIGN.match(source, start):
        raise _unknown(source, *found.span())
    if found := _SYMBOL.match(source, start):
        return Token("symbol", found[0].replace("**", "^"), *found.span())
    if source[start] in "\"'`":
        raise source.error(f"this {source[start]} is never closed", "", start, start + 1)
    raise _unknown(source, start, start + 1)


def _unescaped(escape: re.Match[str], source: Source, offset: int) -> str:
    utf8, *points, other = escape.groups()
    try:
        if utf8:
            return bytes(int(byte[1:], 16) for byte in utf8.split("\\")).decode()
        if other:
            return _ESCAPED[other]
        return chr(int(next(filter(None, points)), 16)).encode().decode()
    except (KeyError, ValueError, OverflowError):
        raise source.error(
            f"'{escape[0]}' is not an escape",
            "write \\\\ for a backslash",
            offset + escape.start(),
            offset + escape.end(),
        ) from None


def _unknown(source: Source, start: int, end: int) -> InputError:
    written = source[start:end]
    hint = "if it is part of a column's name, put the name between back-ticks: `like this`"
    if unicodedata.east_asian_width(written[0]) == "F":
        hint = f"this is a full-width character; write {unicodedata.normalize('NFKC', written)}"
    message = f"'{written}' has no meaning in an expression"
    return source.error(message, _HINTS.get(written, hint), start, end)
