"""The LaTeX that titles and names hold, as Unicode.

A field is not read as TeX would read it: exports leave %, & and _ unescaped, and mean them.
"""

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

from reportgen.bibliography.entries import Piece, Style
from reportgen.bibliography.escapes import ACCENTS, COMMANDS
from reportgen.locale.cjk import is_cjk

_CHARACTERS = {command: character for character, command in COMMANDS.items()}
_STYLES: dict[str, Style] = {
    **dict.fromkeys(("emph", "textit", "textsl", "mkbibemph", "mkbibitalic"), "emph"),
    "textsubscript": "sub",
    "textsuperscript": "sup",
}
_ITALIC_SWITCHES = ("em", "it", "itshape", "sl")
_SILENT = re.compile(r"bf|sc|rm|tt|sf|\w+(?:series|shape|family)|relax|protect|xspace|[-/@!]")
# A formula is handed to the math renderer, which also knows commands that make links and styles.
_MATH_STRUCTURE = re.compile(
    r"(?:wide)?(?:hat|tilde)|bar|overline|vec|dot|sqrt|frac|left|right|log|ln|exp|max|min"
    r"|math(?:bb|bf|cal|it|rm|sf)|boldsymbol|text(?:rm|it)?|operatorname|rm|\W"
)
_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "~": "\xa0"}
_MARKUP = re.compile(r"""[\\{}$~`'"]|--|&amp;""")
_TOKEN = re.compile(
    r"""\\(?P<accent>[`'^~=."]|[urHvdckb](?![A-Za-z]))[ ]?(?P<brace>\{)?
        (?P<letter>\\[ij](?![A-Za-z])[ ]?|[^\W\d_])(?(brace)\})
    | (?P<ampersand>\\?&amp;)
    | \\url\{(?P<url>[^{}]*)\}
    | (?P<hidden>\\(?:href|noopsort)\{[^{}]*\})
    | \\(?:(?P<word>[A-Za-z]+)[ ]?(?P<argument>\{)?|(?P<sign>.))
    | \$(?P<math>(?![ ])(?:[^$\\]|\\.){1,200}+)(?<![ ])\$(?![0-9])
    | \\?(?P<ligature>---?|``?|''|~)
    | (?P<quote>['"])
    | (?P<text>[^\\{}$~`'"&-]+|[^{}])
    | (?P<open>\{) | \}""",
    re.VERBOSE,
)
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\ufeff\ufffe\uffff]")


class _Group(NamedTuple):
    style: Style = ""
    braced: bool = False
    closer: str = ""


def tidy(text: str) -> str:
    """One line, in composed characters."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    joined = re.sub(r"(?<=(.))\n\s*+(?=(.))", _line_break, _CONTROL.sub("", text))
    return unicodedata.normalize("NFC", re.sub(r"[^\S\xa0\u3000]+", " ", joined)).strip()


def _line_break(found: re.Match[str]) -> str:
    """Inside Japanese text it is no space."""
    return "" if is_cjk(found[1]) and is_cjk(found[2]) else found[0]


def decode(latex: str) -> str:
    """As plain text."""
    if not _MARKUP.search(latex):
        return latex.strip()
    return tidy("".join(piece.text for piece in decode_pieces(latex)))


def decode_pieces(latex: str) -> list[Piece]:
    if not _MARKUP.search(latex):
        return [Piece(latex)]
    pieces: list[Piece] = []
    groups = [_Group()]
    for token in _TOKEN.finditer(latex):
        group, text = groups[-1], ""
        if token["math"]:
            pieces.append(_math(token["math"], group.style))
        elif token["open"]:
            # As in BibTeX, the braces of {\"O} or {\em x} don't protect the case.
            protects = not latex.startswith("\\", token.end())
            groups.append(_Group(group.style, group.braced or protects))
        elif token[0] == "}":
            text = groups.pop().closer if len(groups) > 1 else ""
        elif token["word"]:
            text = _command(token["word"], bool(token["argument"]), groups)
        else:
            text = _characters(token, pieces[-1].text[-1] if pieces else " ")
        if text:
            pieces.append(Piece(text, group.style, group.braced or bool(token["url"])))
    return pieces


def _command(name: str, has_argument: bool, groups: list[_Group]) -> str:
    if name in _ITALIC_SWITCHES:
        groups[-1] = groups[-1]._replace(style="emph")
    silent = name in _ITALIC_SWITCHES or _SILENT.fullmatch(name)
    text = "" if silent else _CHARACTERS.get(name) or _symbol(name)
    if not has_argument:
        return "" if silent else text or name  # a user's own \R most likely prints R
    quotes = name in ("enquote", "mkbibquote")
    groups.append(_Group(_STYLES.get(name, groups[-1].style), True, "”" * quotes))
    return "“" if quotes else text


def _characters(token: re.Match[str], before: str) -> str:
    if token["accent"]:
        letter = token["letter"].strip("\\ ")
        return unicodedata.normalize("NFC", letter + ACCENTS[token["accent"]])
    if sign := token["sign"]:
        return "" if _SILENT.fullmatch(sign) else " " if sign in "\\,;:" else sign
    if quote := token["quote"]:
        opening, closing = "‘’" if quote == "'" else "“”"
        return opening if before in " ([—“‘" else closing
    if token["ligature"]:
        return _LIGATURES[token["ligature"]]
    return "&" if token["ampersand"] else token["url"] or token["text"] or ""


def _math(tex: str, style: Style) -> Piece:
    if lone := re.fullmatch(r"\\([A-Za-z]+) ?|\\([{}%&#_$])|([<>=+|])", tex):
        character = _symbol(lone[1]) if lone[1] else lone[2] or lone[3]
        if character:
            return Piece(character, style, braced=True)
    commands = re.findall(r"\\([A-Za-z]+|.)", tex)
    known = all(_MATH_STRUCTURE.fullmatch(name) or _symbol(name) for name in commands)
    if known and _is_balanced(tex) and not re.search(r"(?<!\\)[%#&]|\^\^", tex):
        return Piece(tex, "math", braced=True)
    return Piece(decode(tex), style, braced=True)


def _is_balanced(latex: str) -> bool:
    depth = 0
    for brace in re.findall(r"[{}]", latex):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return depth == 0


@cache
def _symbol(command: str) -> str:
    """The character that a command such as `alpha` stands for, or nothing."""
    known = _known_commands().get_macro_spec(command)
    text = known.simplify_repl if known and command != "today" else ""
    # The others are functions, or patterns that take arguments.
    return text if isinstance(text, str) and not re.search("%[(s]", text) else ""


@cache
def _known_commands() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()
