"""TeX respelled where pandoc would refuse it or read it otherwise than MathJax."""

import re
from collections.abc import Iterator

from reportgen.writers.math.formula import TOKEN, prepared

# Pandoc's text mode knows few escapes, so these travel through it as private-use characters.
_SPECIALS = "\\{}$%&#_^~`'- "
_HIDDEN = {special: chr(0xF0000 + ord(special)) for special in _SPECIALS}
REVEALED = str.maketrans({hidden: special for special, hidden in _HIDDEN.items()})

_TEXT_FONTS = {
    **dict.fromkeys([r"\text", r"\textrm", r"\textnormal", r"\textup", r"\mbox"], r"\text"),
    **{font: font for font in (r"\textit", r"\textbf", r"\texttt", r"\textsf")},
    r"\emph": r"\textit",
}
_IN_TEXT = {
    **{"\\" + special: _HIDDEN[special] for special in "{}$%&#_ "},
    r"\textbackslash": _HIDDEN["\\"],
    r"\textasciicircum": _HIDDEN["^"],
    r"\textasciitilde": _HIDDEN["~"],
    r"\textasciigrave": _HIDDEN["`"],
    "-": _HIDDEN["-"],
    " ": _HIDDEN[" "],
    "\n": _HIDDEN[" "],
}
_RESPELLED = [
    (r"\\mathbf(?![a-zA-Z])", r"\\mathbfup"),
    (r"\\textcolor(?![a-zA-Z])", r"\\color"),
    # Word has no negative space to overlap the two with.
    (r"\\perp\s*(\\!\s*)+\\perp(?![a-zA-Z])", "⫫"),
    # Word takes any comma between digits for a decimal comma.
    (r"(?<=\d),\s*(?=\d)", r",\\,"),
]


def for_pandoc(tex: str) -> str:
    tex = "".join(_math(iter(TOKEN.findall(prepared(tex)))))
    for pattern, replacement in _RESPELLED:
        tex = re.sub(pattern, replacement, tex)
    return tex


def _math(tokens: Iterator[str], until: str = "") -> Iterator[str]:
    for token in tokens:
        if token == until:
            return
        if token in _TEXT_FONTS:
            yield "{" + "".join(_argument(tokens, _TEXT_FONTS[token])) + "}"
        else:
            yield token


def _argument(tokens: Iterator[str], font: str) -> Iterator[str]:
    first = next((token for token in tokens if not token.isspace()), "")
    return _text(tokens if first == "{" else iter([first]), font)


def _text(tokens: Iterator[str], font: str) -> Iterator[str]:
    """One group of text, as text commands side by side with nothing nested in them."""
    words = ""
    depth = 1
    for token in tokens:
        depth += (token == "{") - (token == "}")
        if depth == 0:
            break
        if token == "$" or token in _TEXT_FONTS:
            yield f"{font}{{{words}}}" if words else ""
            words = ""
            inner = font if token == r"\text" else _TEXT_FONTS.get(token, "")
            yield from _argument(tokens, inner) if inner else _math(tokens, until="$")
        elif token == ",":
            words += "{,}"
        elif token not in "{}":
            words += _IN_TEXT.get(token, token)
    yield f"{font}{{{words}}}"
