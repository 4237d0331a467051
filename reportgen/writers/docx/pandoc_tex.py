"""TeX respelled where pandoc would refuse it or read it otherwise than MathJax."""

import re
from collections.abc import Iterator

from reportgen.document.tex import CLOSERS, OPENERS, TOKEN, prepared

# Pandoc's text mode knows few escapes, so these travel through it as private-use characters.
_SPECIALS = "\\{}$%&#_^~`-() "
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
    **{special: _HIDDEN[special] for special in "-() "},
    "\n": _HIDDEN[" "],
}
_FENCES = {"(": ")", r"\lvert": r"\rvert", r"\lVert": r"\rVert"}
_SIZERS = re.compile(r"\\(left|right|middle|[bB]igg?[lrm]?)|[_^]")
_RESPELLED = [
    (r"\\textcolor(?![a-zA-Z])", r"\\color"),
    (r"\{\s*\\(rm|bf|it|tt|cal)(?![a-zA-Z])([^{}]*)\}", r"{\\math\1{\2}}"),
    (r"\\label\s*\{[^{}]*\}|\\(notag|nonumber)(?![a-zA-Z])", " "),
    # Pandoc would slant the letters.
    (r"\\mathbf(?:\s*\{\s*([^\W_]+)\s*\}|\s+([^\W_]))", r"\\textbf{\1\2}"),
    # Pandoc would write it as a+b/c, without brackets.
    (r"\\tfrac(?![a-zA-Z])", r"\\frac"),
    # Word has no negative space to overlap the two with.
    (r"\\perp\s*(\\!\s*)+\\perp(?![a-zA-Z])", "⫫"),
    # Word takes any comma between digits for a decimal comma.
    (r"(?<=\d),\s*(?=\d)", r",\\,"),
]


def for_pandoc(tex: str) -> str:
    tex = "".join(_math(iter(TOKEN.findall(prepared(tex)))))
    tex = "".join(_with_fences(TOKEN.findall(tex)))
    for pattern, replacement in _RESPELLED:
        tex = re.sub(pattern, replacement, tex)
    return tex


def _with_fences(tokens: list[str]) -> list[str]:
    """Paired brackets as one object, so that a power or a sum takes the whole of it."""
    opened: list[list[int]] = [[]]  # for each group that we are in
    previous = ""
    for index, token in enumerate(tokens):
        waiting = opened[-1]
        if token in OPENERS:
            opened.append([])
        elif token in CLOSERS and len(opened) > 1:
            opened.pop()
        elif token in ("&", "\\\\", r"\over", r"\choose"):
            waiting.clear()
        elif not _SIZERS.fullmatch(previous):
            if token in _FENCES:
                waiting.append(index)
            elif waiting and token == _FENCES[tokens[waiting[-1]]]:
                start = waiting.pop()
                tokens[start], tokens[index] = r"\left" + tokens[start], r"\right" + token
        previous = previous if token.isspace() else token
    return tokens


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
        elif token == ",":  # braced, or it would be taken for one between numbers
            words += "{,}"
        elif token not in "{}":
            words += _IN_TEXT.get(token, token)
    yield f"{font}{{{words}}}" if words else ""
