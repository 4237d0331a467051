"""The only way from users' text into generated code. No result holds a control character."""

import math
import re
import unicodedata
from collections.abc import Callable

_RESERVED = re.compile(
    r"if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN"
    r"|NA(_(integer|real|character|complex)_)?|\.\.\.|\.\.[0-9]+"
)
# Latin, Greek, Cyrillic, kana and kanji: letters to R on every system.
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΑ-ΡΣ-Ωα-ωЀ-џ々ぁ-んァ-ヶー一-龥"
_PLAIN_NAME = re.compile(rf"(?!\.[0-9])[.{_LETTER}][._0-9{_LETTER}]*")
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"|`(?:[^`\\]|\\.)*`')
_NOT_IN_R = re.compile("[\0\ud800-\udfff]")


def r_string(text: str) -> str:
    return _quoted(_NOT_IN_R.sub("\ufffd", text), '"', _unicode_escape)


def r_name(name: str) -> str:
    """A name as it stands in a formula: between back-ticks where R needs them."""
    if _is_plain(name):
        return str(name)
    # R refuses \u between back-ticks, but takes the character's bytes.
    return _quoted(
        _NOT_IN_R.sub("\ufffd", name), "`", lambda c: "".join(f"\\x{b:02x}" for b in c.encode())
    )


def r_column(frame: str, name: str) -> str:
    return f"{frame}${name}" if _is_plain(name) else f"{frame}[[{r_string(name)}]]"


def r_number(number: float) -> str:
    if math.isnan(number):
        return "NA"
    return python_number(number).replace("np.inf", "Inf")


def without_quoted(code: str) -> str:
    """Generated code less its strings and back-ticked names, which may hold users' text."""
    return _QUOTED.sub("", code)


def python_string(text: str) -> str:
    return _quoted(text, '"', _unicode_escape)


def python_column(frame: str, name: str) -> str:
    return f"{frame}[{python_string(name)}]"


def python_number(number: float) -> str:
    """The shortest digits that give this very number."""
    written = repr(float(number)).removesuffix(".0")
    return written.replace("inf", "np.inf").replace("nan", "np.nan")


def level_code(value: float | str | bool) -> str:
    """A value as a category: text as it is, 2.0 as "2", True as "TRUE"."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if float(value).is_integer() and abs(value) <= 2**53:
        return str(int(value))
    return f"{value:.15g}".replace("inf", "Inf")


def _is_plain(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(name)) and not _RESERVED.fullmatch(name)


def _quoted(text: str, quote: str, escape: Callable[[str], str]) -> str:
    def written(character: str) -> str:
        if character == quote:
            return "\\" + quote
        if character.isprintable() or unicodedata.category(character) == "Zs":
            return _ESCAPES.get(character, character)
        return _ESCAPES.get(character) or escape(character)

    return quote + "".join(map(written, text)) + quote


def _unicode_escape(character: str) -> str:
    point = ord(character)
    return f"\\u{point:04x}" if point <= 0xFFFF else f"\\U{point:08x}"
