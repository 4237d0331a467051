"""What a fit needs to know of `variables`. It imports nothing heavy: cache keys are made of it."""

import unicodedata
from typing import Literal

from msgspec import Struct

from reportgen.diagnostics import Source
from reportgen.spec.data import VariableSpec

YES_WORDS = frozenset({"true", "yes", "tak", "はい", "あり"})
NO_WORDS = frozenset({"false", "no", "nie", "いいえ", "なし"})


class Coding(Struct, frozen=True, omit_defaults=True):
    type: Literal["numeric", "nominal", "ordinal"] | None = None
    levels: tuple[str, ...] = ()
    reference: str | None = None
    labels: dict[str, tuple[str, ...]] = {}  # by level; only those that can change a fit


def folded(word: str) -> str:
    """`word` without the differences of case, width and spacing that readers pass over."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


def codings(variables: dict[Source, VariableSpec], mentioned: set[str]) -> dict[Source, Coding]:
    """`mentioned` holds the words by which analyses may name a level."""
    telling = YES_WORDS | NO_WORDS | {folded(word) for word in mentioned}
    return {name: _coding(variable, telling) for name, variable in variables.items()}


def _coding(variable: VariableSpec, telling: frozenset[str]) -> Coding:
    reference = None if variable.reference is None else str(variable.reference)
    if reference is not None:
        telling |= {folded(reference)}
    labels = {
        str(code): tuple(str(words) for words in label.strings() if folded(words) in telling)
        for code, label in variable.levels.items()
        if label is not None
    }
    return Coding(
        variable.type,
        tuple(map(str, variable.levels)),
        reference,
        {code: words for code, words in labels.items() if words},
    )
