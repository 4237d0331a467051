"""What is done to TeX before any writer sees it."""

import re
import unicodedata
from collections.abc import Iterator

MAX_LENGTH = 5000
MAX_NESTING = 30


class FormulaError(Exception):
    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message


TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
OPENERS = ("{", r"\begin", r"\left")
CLOSERS = ("}", r"\end", r"\right")


def _tokens(tex: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each command or character, with the number of groups around it."""
    depth = 0
    for token in TOKEN.finditer(tex):
        depth -= token[0] in CLOSERS
        yield token, depth
        depth += token[0] in OPENERS


def _group_end(tex: str, start: int) -> int:
    """Where the braces that open at `start` end; past the end of `tex` if they never do."""
    depth = 0
    for token in TOKEN.finditer(tex, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            return token.end()
    return len(tex) + 1


def prepared(tex: str) -> str:
    r"""`tex` within our limits, with lines that `\\` breaks stacked in an environment."""
    if len(tex) > MAX_LENGTH:
        raise FormulaError(
            f"the formula has {len(tex)} characters; the limit is {MAX_LENGTH}",
            "split it into several formulas",
        )
    tex = unicodedata.normalize("NFC", tex)
    outermost = []
    for token, depth in _tokens(tex):
        if depth > MAX_NESTING:
            raise FormulaError(f"the formula is nested more than {MAX_NESTING} levels deep")
        if token[0] == "%":
            raise FormulaError("% would hide the rest of the line", r"write \% for a percent sign")
        if unicodedata.category(last := token[0][-1]) in ("Cc", "Cs") and last not in "\t\r\n":
            raise FormulaError(
                f"the formula holds the control character U+{ord(last):04X}",
                "in double quotes, YAML reads a backslash as an escape: use single quotes",
            )
        if depth == 0:
            outermost.append(token[0])
    if "\\\\" not in outermost:
        return tex
    environment = "aligned" if "&" in outermost else "gathered"
    return rf"\begin{{{environment}}}{{}}{tex} \end{{{environment}}}"


def split_tag(tex: str) -> tuple[str, str | None]:
    r"""The formula without its `\tag{...}`, and the tag. Several tags stay, to be refused."""
    tags = [token for token in TOKEN.finditer(tex) if token[0] == r"\tag"]
    if len(tags) != 1 or not (opening := re.compile(r"\*?\s*\{").match(tex, tags[0].end())):
        return tex, None
    end = _group_end(tex, opening.end() - 1)
    if end > len(tex):
        return tex, None
    rest = f"{tex[: tags[0].start()]} {tex[end:]}"
    # A backslash before the last space is a command that needs it.
    rest = rest.strip() + (" " if rest.rstrip().endswith("\\") else "")
    return rest, tex[opening.end() : end - 1].strip() or None


_TEXT_ESCAPES = str.maketrans(
    {
        **{special: "\\" + special for special in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "`": r"\textasciigrave{}",
    }
)


def tex_text(text: str) -> str:
    r"""`\text{...}` that prints `text` as it is, in math or inside another `\text`."""
    printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    # Braces keep a label's point from becoming a decimal comma, and -- from becoming a dash.
    escaped = re.sub(r"\.(?=\d)|-(?=-)|'(?=')", r"{\g<0>}", printable.translate(_TEXT_ESCAPES))
    return rf"\text{{{escaped}}}"


_LENGTH = r"\s*[-+]?[\d.]+\s*(?:em|ex|pt|pc|px|in|cm|mm|mu)"
_NUMERALS = re.compile(
    r"(?P<literal>\\(?:texttt|mathtt|label|tag|[hmv]space|raisebox)\*?\s*(?=\{))"
    r"|\\verb\*?(?P<fence>[^a-zA-Z]).*?(?P=fence)"
    rf"|\\(?:[hm]skip|m?kern|raise|lower|move(?:left|right)|above){_LENGTH}"
    rf"|\{{{_LENGTH}\s*\}}|\[{_LENGTH}\s*\]"
    r"|\\(?:text)?color\s*\[\w+\]\s*\{[^{}]*\}|\\definecolor(?:\s*\{[^{}]*\}){3}"
    r"|(?P<words>\\(?:text[a-z]*|mbox)\s*(?=\{))"
    r"|\\(?:left|right|middle|[bB]igg?[lrm]?)\s*\."
    r"|\{,\}|\d+(?:\.\d+){2,}"
    r"|(?P<decimal>(?P<whole>\d*)(?:\.|\{,\})(?P<fraction>\d+))"
    r"|\d+|\\[a-zA-Z]+|\\.|.",
    re.DOTALL,
)
_DECIMAL_IN_WORDS = re.compile(r"(?<![\dA-Za-z.])(\d*)\.(\d+)(?!\.?\d|(?:em|ex|pt|cm|mm|mu)\b)")


def with_decimal_comma(tex: str) -> str:
    """Typed decimals as 0{,}05, with semicolons for the commas that would run into them."""
    pieces: list[str] = []
    decimals: set[int] = set()
    position = 0
    while token := _NUMERALS.match(tex, position):
        position = (
            _group_end(tex, token.end()) if token["literal"] or token["words"] else token.end()
        )
        piece = tex[token.start() : position]
        if token["decimal"]:
            decimals.add(len(pieces))
            piece = f"{token['whole'] or 0}{{,}}{token['fraction']}"
        elif token["words"]:
            piece = _DECIMAL_IN_WORDS.sub(lambda n: f"{n[1] or 0}{{,}}{n[2]}", piece)
        if piece.isspace() and pieces:
            pieces[-1] += piece
        else:
            pieces.append(piece)
    for index in _separators(pieces, decimals):
        pieces[index] = pieces[index].replace(",", ";")
    return "".join(pieces)


def _separators(pieces: list[str], decimals: set[int]) -> Iterator[int]:
    """Every comma of a bracketed list with a decimal in it; elsewhere, a comma beside one."""
    lists: list[list[int]] = []
    for index, piece in enumerate(map(str.strip, pieces)):
        if piece in ("(", "[", r"\{", r"\langle"):
            lists.append([])
        elif piece in (")", "]", r"\}", r"\rangle") and lists:
            members = lists.pop()
            if decimals.intersection(members):
                yield from (member for member in members if member not in decimals)
        elif lists and (piece == "," or index in decimals):
            lists[-1].append(index)
        elif piece == "," and decimals & {index - 1, index + 1}:
            ends_line = index + 1 == len(pieces) or pieces[index + 1].startswith(("\\\\", r"\end"))
            if not ends_line:
                yield index


_SIGNS = {"le": "≤", "ge": "≥", "ne": "≠", "times": "×", "cdot": "·", "approx": "≈", "sim": "∼"}
_SCRIPTS = {
    "^": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "_": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


def readable(tex: str) -> str:
    """A short formula as plain text, for a title bar or a preview: \\chi^2 as χ²."""

    def command(found: re.Match[str]) -> str:
        name = found[1].removeprefix("var").replace("ambda", "amda")  # as Unicode spells it
        if name.startswith(("math", "text", "operatorname", "left", "right")):
            return ""
        try:
            return unicodedata.lookup(
                f"GREEK {'CAPITAL' if name.istitle() else 'SMALL'} LETTER {name}"
            )
        except KeyError:
            return _SIGNS.get(name.removesuffix("q"), name)

    text = re.sub(
        r"([_^])(?:(\d)|\{(\d+)\})", lambda s: (s[2] or s[3]).translate(_SCRIPTS[s[1]]), tex
    )
    text = re.sub(r"\\([a-zA-Z]+)", command, re.sub(r"\\[dt]?frac(\{[^{}]*\})", r"\1/", text))
    return re.sub(r"\\[,;! ]", " ", text).translate(str.maketrans("", "", "\\{}"))
