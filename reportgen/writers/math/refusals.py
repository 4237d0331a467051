"""MathJax's errors in our words."""

from collections.abc import Callable

from reportgen.diagnostics import nearest
from reportgen.document.tex import FormulaError

_MARKUP = ("href", "style", "class", "cssId", "require", "unicode", "bbox", "mmlToken")
_ENDLESS = ("a macro in the formula expands without end", "a macro can't use itself")
_BRACES = r"every { needs its }; write \{ and \} to print them"
_FENCES = r"every \left needs its \right; \left. and \right. draw nothing"
# By MathJax's id: a message, where {} stands for MathJax's own, and a hint.
_WORDING = {
    "Tag": (r"\tag can't stand here", r"only a displayed formula takes a \tag, and only one"),
    "Ref": ("{} can't be used in a formula", "label it $$…$$ {#eq-name}, and write @eq-name"),
    "Markup": ("{} can't be used in a formula", "formulas take no links, styles or markup"),
    "Color": ("unknown colour '{}'", "use a name such as red or teal, or a code such as #1a5fb4"),
    "Break": (
        r"\\ can't break a line inside braces or brackets",
        r"put the lines between \begin{gathered} and \end{gathered}",
    ),
    "PageWidth": ("the formula asks for the width of the page", "use the aligned environment"),
    "MaxMacroSub1": _ENDLESS,
    "MaxMacroSub2": _ENDLESS,
    "MaxBufferSize": _ENDLESS,
}
_HINTS = {
    "MissingArgFor": r"give each argument in braces, as in \frac{a}{b}",
    "MissingCloseBrace": _BRACES,
    "ExtraOpenMissingClose": _BRACES,
    "ExtraCloseMissingOpen": _BRACES,
    "ExtraLeftMissingRight": _FENCES,
    "MissingLeftExtraRight": _FENCES,
    "DoubleExponent": "group them with braces, as in x^{a^b}",
    "DoubleSubscripts": "group them with braces, as in x_{a_b}",
    "EnvMissingEnd": r"every \begin needs its \end",
    "Misplaced": r"write \& and \# to print them; & aligns lines that end in \\",
    "MathModeOnly": r"inside text, write \_ for an underscore",
}


def refusal(error: str, message: str, known: Callable[[str], list[str]]) -> FormulaError:
    """`known` lists the names of each "macro" or "environment"."""
    if error == "UndefinedControlSequence":
        command = message.rpartition(" ")[2]
        if command[1:] in _MARKUP:
            return refusal("Markup", command, known)
        commands = ["\\" + name.lstrip("\\") for name in known("macro")]
        return FormulaError(f"unknown command {command}", _suggestion(command, commands))
    if error == "UnknownEnv":
        name = message.partition("'")[2][:-1]
        return FormulaError(
            f"unknown environment '{name}'", _suggestion(name, known("environment"))
        )
    if error in _WORDING:
        wording, hint = _WORDING[error]
        return FormulaError(wording.replace("{}", message), hint)
    return FormulaError(f"{message[:1].lower()}{message[1:]}", _HINTS.get(error, ""))


def _suggestion(name: str, known: list[str]) -> str:
    # `nearest` ignores case and keeps the last of a kind: \delta is likelier meant than \Delta.
    hint = nearest(name, sorted(known, key=lambda option: option.islower() == name.islower()))
    return hint if hint.startswith("did") else r"for a name of your own, write \operatorname{name}"
