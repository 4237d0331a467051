"""Code in the few colours that help reading."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.token import Comment, Keyword, Number, Operator, String, _TokenType, is_token_subtype
from pygments.util import ClassNotFound

_ROLES = {
    Comment: "Comment",
    String: "String",
    Number: "Number",
    Keyword: "Keyword",
    Operator.Word: "Keyword",
}


def stretches(code: str, language: str) -> Iterator[tuple[str, str]]:
    """Each stretch's role, which is empty for plain code, and its text."""
    as_typed = {"stripnl": False, "ensurenl": False}
    try:
        lexer = get_lexer_by_name(language or "text", **as_typed)
    except ClassNotFound:
        lexer = TextLexer(**as_typed)
    for role, tokens in groupby(lexer.get_tokens(code), lambda token: _role_of(token[0])):
        yield role, "".join(text for _, text in tokens)


def highlighted(code: str, language: str) -> str:
    """As HTML. A role's class is its initial, since a page has thousands."""
    parts = []
    for role, text in stretches(code, language):
        html = escape(text, quote=False)
        parts.append(f'<span class="rg-{role[0].lower()}">{html}</span>' if role else html)
    return "".join(parts)


def _role_of(token: _TokenType) -> str:
    return next((role for kind, role in _ROLES.items() if is_token_subtype(token, kind)), "")
