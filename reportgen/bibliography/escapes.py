"""How LaTeX spells the characters that BibTeX can't take as they are."""

import re
import unicodedata

ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckb",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331",
        strict=True,
    )
)
_ACCENT_COMMANDS = {mark: command for command, mark in ACCENTS.items()}
COMMANDS = {
    **{"ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe"},
    **{"\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright", "|": "textbar"},
    **{"~": "textasciitilde", "^": "textasciicircum", "<": "textless", ">": "textgreater"},
    **{"'": "textquotesingle", '"': "textquotedbl", "`": "textasciigrave"},
}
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


def encode(text: str) -> str:
    """Accents become commands, since BibTeX cuts a UTF-8 initial in half."""
    apostrophes = re.split(r"(?<=\w)’(?=\w)", text)
    latex = "'".join("".join(map(_encoded, part)) for part in apostrophes)
    return re.sub("-(?=-)", "-{}", latex)


def _encoded(character: str) -> str:
    if character in "&%$#_":
        return f"\\{character}"
    if character in COMMANDS:
        return f"{{\\{COMMANDS[character]}}}"
    if character in _MATH_COMMANDS:
        return f"{{$\\{_MATH_COMMANDS[character]}$}}"
    decomposed = unicodedata.normalize("NFD", character)
    base, mark = decomposed[0], decomposed[1:]
    if base.isascii() and base.isalpha() and mark in _ACCENT_COMMANDS:
        return f"{{\\{_ACCENT_COMMANDS[mark]}{{{base}}}}}"
    return "~" if character == "\xa0" else character
