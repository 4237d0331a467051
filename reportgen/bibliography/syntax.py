"""Citations as Pandoc users type them."""

import re
from typing import Literal, TypeAlias

from msgspec import Struct

# Punctuation counts only between two letters or digits, so a sentence's full stop is left out.
KEY = r"[A-Za-z0-9_]+(?:[:.#$%&+?<>~/-][A-Za-z0-9_]+)*"

Label: TypeAlias = Literal["page", "chapter", "section", "paragraph", "table", "figure"]

_LABELS: dict[Label, str] = {
    "page": r"pp?\b\.?|pp?(?=[0-9])|pages?|ss?\.|str\.",
    "chapter": r"chaps?\.|ch\.|chapters?|rozdz\.|rozdział",
    "section": r"secs?\.|sections?|podrozdz\.",
    "paragraph": r"paras?\.|paragraphs?|akapit",
    "table": r"tab\.|tbl\.|tables?|tabela",
    "figure": r"figs?\.|figures?|rys\.|rysunek",
}
_NUMBER = r"(?:[A-Za-z]?[0-9]+(?:\.[0-9]+)*[a-z]{0,2}|[ivxlc]+|[IVXLC]+)(?![A-Za-zÀ-ž0-9])"
_DASH = r" ?(?:--?|[–—]) ?"
# Compiled on first use: that takes a while, and most citations have no locator.
_LOCATOR = (
    r"[,，、]? ?(?:(?i:{labels}) ?|(?=[0-9]))(?P<at>{number}(?:(?:{dash}|, ?){number})*)".format(
        labels="|".join(f"(?P<{label}>{typed})" for label, typed in _LABELS.items()),
        number=_NUMBER,
        dash=_DASH,
    )
    + "(?:頁|ページ)?(?![年章節巻%])"
)
# An @ straight after a Latin letter or a digit belongs to an e-mail address.
_CITED = re.compile(rf"(?<![A-Za-z0-9_.\\])(-?)@({KEY})")


class CitedItem(Struct, frozen=True):
    key: str
    prefix: str = ""
    suppress_author: bool = False
    label: Label = "page"
    locator: str = ""  # "3", "3–5" or "3, 7"
    suffix: str = ""  # as typed, with its leading comma or space


def parse_cluster(text: str) -> list[CitedItem] | None:
    """The works in `see @a, p. 3; -@b`, or None if the brackets around it hold no citation."""
    items = []
    for part in re.split("[;；]", " ".join(text.split())):
        cited = list(_CITED.finditer(part))
        if not cited:
            return None
        prefix = part[: cited[0].start()].strip()
        # `[@a, @b]` is a common slip for `[@a; @b]`.
        ends = [found.start() for found in cited[1:]]
        for found, end in zip(cited, [*ends, len(part)], strict=True):
            rest = part[found.end() : end].rstrip(" ,，、")
            items.append(_item(found[2], prefix, bool(found[1]), rest))
            prefix = ""
    return items


def _item(key: str, prefix: str, suppress_author: bool, rest: str) -> CitedItem:
    if not rest or not (found := re.match(_LOCATOR, rest)):
        return CitedItem(key, prefix, suppress_author, suffix=rest)
    label: Label = next((label for label in _LABELS if found[label]), "page")
    locator = re.sub(", ?", ", ", re.sub(_DASH, "–", found["at"]))
    return CitedItem(key, prefix, suppress_author, label, locator, rest[found.end() :])
