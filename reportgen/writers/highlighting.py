"""Code as HTML, in the few colours that help reading."""

from html import escape
from itertools import groupby

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Number, String, _TokenType, is_token_subtype
from pygments.util import ClassNotFound

_CLASSES = ((Comment, "c"), (String, "s"), (Number, "n"), (Keyword, "k"))


def highlighted(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name(language or "text", stripnl=False, ensurenl=False)
    except ClassNotFound:
        return escape(code, quote=False)
    parts = []
    for name, tokens in groupby(lexer.get_tokens(code), lambda token: _class_of(token[0])):
        text = escape("".join(text for _, text in tokens), quote=False)
        parts.append(f'<span class="rg-{name}">{text}</span>' if name else text)
    return "".join(parts)


def _class_of(token: _TokenType) -> str:
    return next((name for kind, name in _CLASSES if is_token_subtype(token, kind)), "")
