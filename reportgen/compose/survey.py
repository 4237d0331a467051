"""What a spec's texts mention, found without composing them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from reportgen.compose.placeholders import Formula, Piece, Words, pieces
from reportgen.diagnostics import InputError, Problems, Source
from reportgen.spec.fields import every_text
from reportgen.spec.page import Spec

ENTRY_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]]{1,300}))?\]\]")


def sources(spec: Spec, language: str) -> Iterator[Source]:
    """Texts that can't be read are passed over: composing reports them."""
    for _, text in every_text(spec):
        with suppress(InputError):
            yield text.source(language)


def check_texts(spec: Spec, language: str, problems: Problems) -> None:
    """Every text exists in this language, and closes its placeholders and formulas."""
    for _, text in every_text(spec):
        with problems.collect():
            pieces(text.source(language), True)


def written_pieces(source: Source) -> list[Piece]:
    try:
        return [piece for piece in pieces(source, True) if isinstance(piece, Piece)]
    except InputError:
        return []


def linked_names(spec: Spec, language: str) -> list[str]:
    """The entries that the page may point at."""
    names = [str(name) for name in (*spec.related, *spec.guides) if isinstance(name, str)]
    for source in sources(spec, language):
        if "[[" in source:
            parts = written_pieces(source)
            words = "".join(
                p.text if isinstance(p, Words) and not p.is_code else "x" for p in parts
            )
            names += [link[1].strip() for link in ENTRY_LINK.finditer(words)]
    return list(dict.fromkeys(names))


def formulas(spec: Spec, language: str) -> Iterator[Formula]:
    for source in sources(spec, language):
        if "$" in source:
            yield from (piece for piece in written_pieces(source) if isinstance(piece, Formula))
