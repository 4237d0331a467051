"""The LaTeX that titles and names hold, to and from Unicode.

A field is not read as TeX would read it: exports leave %, & and _ unescaped, and mean them.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from reportgen.bibliography.entries import HAN, KANA, Style

_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckb",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331",
        strict=True,
    )
)
_ACCENT_COMMANDS = {mark: command for command, mark in _ACCENTS.items()}
_COMMANDS = {
    **{"ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe"},
    **{"\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright", "|": "textbar"},
    **{"~": "textasciitilde", "^": "textasciicircum", "<": "textless", ">": "textgreater"},
    **{"'": "textquotesingle", '"': "textquotedbl", "`": "textasciigrave"},
}
_CHARACTERS = {command: character for character, command in _COMMANDS.items()}
_MATH_COMMANDS = dict(
    zip(
        "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ≤≥≠≈∞",
        re.findall(
            r"\w+",
            """alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho
            sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi
            Omega leq geq neq approx infty""",
        ),
        strict=True,
    )
)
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
_JAPANESE_BREAK = re.compile(rf"(?<=[{HAN}{KANA}、。])\n\s*(?=[{HAN}{KANA}])")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\ufeff\ufffe\uffff]")


class Piece(NamedTuple):
    text: str
    style: Style = ""
    braced: bool = False


class _Group(NamedTuple):
    style: Style = ""
    braced: bool = False
    closer: str = ""


def tidy(text: str) -> str:
    """One line, in composed characters."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    spaced = re.sub(r"[^\S\xa0\u3000]+", " ", _JAPANESE_BREAK.sub("", _CONTROL.sub("", text)))
    return unicodedata.normalize("NFC", spaced).strip()


class Decoder:
    """`symbol` gives the character that a command such as `alpha` stands for, or ""."""

    def __init__(self, symbol: Callable[[str], str]) -> None:
        self._symbol = symbol

    def plain(self, latex: str) -> str:
        if not _MARKUP.search(latex):
            return latex.strip()
        return tidy("".join(piece.text for piece in self.pieces(latex)))

    def pieces(self, latex: str) -> list[Piece]:
        if not _MARKUP.search(latex):
            return [Piece(latex)]
        pieces: list[Piece] = []
        groups = [_Group()]
        for token in _TOKEN.finditer(latex):
            group, text = groups[-1], ""
            if token["math"]:
                pieces.append(self._math(token["math"], group.style))
            elif token["open"]:
                # As in BibTeX, the braces of {\"O} or {\em x} don't protect the case.
                protects = not latex.startswith("\\", token.end())
                groups.append(_Group(group.style, group.braced or protects))
            elif token[0] == "}":
                text = groups.pop().closer if len(groups) > 1 else ""
            elif token["word"]:
                text = self._command(token["word"], bool(token["argument"]), groups)
            else:
                text = self._characters(token, pieces[-1].text[-1] if pieces else " ")
            if text:
                pieces.append(Piece(text, group.style, group.braced or bool(token["url"])))
        return pieces

    def _command(self, name: str, has_argument: bool, groups: list[_Group]) -> str:
        if name in _ITALIC_SWITCHES:
            groups[-1] = groups[-1]._replace(style="emph")
        silent = name in _ITALIC_SWITCHES or _SILENT.fullmatch(name)
        text = "" if silent else _CHARACTERS.get(name) or self._symbol(name)
        if not has_argument:
            return "" if silent else text or name  # a user's own \R most likely prints R
        quotes = name in ("enquote", "mkbibquote")
        groups.append(_Group(_STYLES.get(name, groups[-1].style), True, "”" * quotes))
        return "“" if quotes else text

    def _characters(self, token: re.Match[str], before: str) -> str:
        if token["accent"]:
            letter = token["letter"].strip("\\ ")
            return unicodedata.normalize("NFC", letter + _ACCENTS[token["accent"]])
        if sign := token["sign"]:
            return "" if _SILENT.fullmatch(sign) else " " if sign in "\\,;:" else sign
        if quote := token["quote"]:
            opening, closing = "‘’" if quote == "'" else "“”"
            return opening if before in " ([—“‘" else closing
        if token["ligature"]:
            return _LIGATURES[token["ligature"]]
        return "&" if token["ampersand"] else token["url"] or token["text"] or ""

    def _math(self, tex: str, style: Style) -> Piece:
        if lone := re.fullmatch(r"\\([A-Za-z]+) ?|\\([{}%&#_$])|([<>=+|])", tex):
            character = self._symbol(lone[1]) if lone[1] else lone[2] or lone[3]
            if character:
                return Piece(character, style, braced=True)
        commands = re.findall(r"\\([A-Za-z]+|.)", tex)
        known = all(_MATH_STRUCTURE.fullmatch(name) or self._symbol(name) for name in commands)
        if known and is_balanced(tex) and not re.search(r"(?<!\\)[%#&]|\^\^", tex):
            return Piece(tex, "math", braced=True)
        return Piece(self.plain(tex), style, braced=True)


def is_balanced(latex: str) -> bool:
    depth = 0
    for brace in re.findall(r"[{}]", latex):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return depth == 0


def encode(text: str) -> str:
    """Accents become commands, since BibTeX cuts a UTF-8 initial in half."""
    apostrophes = re.split(r"(?<=\w)’(?=\w)", text)
    latex = "'".join("".join(map(_encoded, part)) for part in apostrophes)
    return re.sub("-(?=-)", "-{}", latex)


def _encoded(character: str) -> str:
    if character in "&%$#_":
        return f"\\{character}"
    if character in _COMMANDS:
        return f"{{\\{_COMMANDS[character]}}}"
    if character in _MATH_COMMANDS:
        return f"{{$\\{_MATH_COMMANDS[character]}$}}"
    decomposed = unicodedata.normalize("NFD", character)
    base, mark = decomposed[0], decomposed[1:]
    if base.isascii() and base.isalpha() and mark in _ACCENT_COMMANDS:
        return f"{{\\{_ACCENT_COMMANDS[mark]}{{{base}}}}}"
    return "~" if character == "\xa0" else character
