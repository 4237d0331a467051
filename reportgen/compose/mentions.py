"""What a spec's texts mention, found without composing them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from reportgen.compose.placeholders import Formula, Piece, Placeholder, Words, pieces
from reportgen.compose.sandbox import PATH, steps_of
from reportgen.diagnostics import InputError, Place, Problems, Source
from reportgen.results.findings import DataSummary
from reportgen.results.report import QuotedSummary
from reportgen.results.values import Number, Value, members
from reportgen.spec.fields import every_text
from reportgen.spec.page import Spec

ENTRY_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]]{1,300}))?\]\]")


def sources(spec: Spec, language: str) -> Iterator[Source]:
    """Texts that can't be read are passed over: composing reports them."""
    for _, text in every_text(spec):
        with suppress(InputError):
            yield text.source(language)


def place_in(spec: Spec, language: str, snippet: str) -> Place | None:
    """Where a text first holds `snippet`; the spec's start if none does."""
    holding = (source for source in sources(spec, language) if snippet in source)
    return next((source.place_of(snippet) for source in holding), spec.place)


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
            names += [link[1].strip(" \\") for link in ENTRY_LINK.finditer(words)]
    return list(dict.fromkeys(names))


def formulas(spec: Spec, language: str) -> Iterator[Formula]:
    for source in sources(spec, language):
        if "$" in source:
            yield from (piece for piece in written_pieces(source) if isinstance(piece, Formula))


def paths_in(source: Source) -> Iterator[str]:
    """The dotted names in a text's placeholders."""
    for piece in written_pieces(source):
        for part in piece.parts if isinstance(piece, Formula) else [piece]:
            if isinstance(part, Placeholder):
                yield from (path for path in PATH.findall(part.code) if len(steps_of(path)) > 1)


def quoted_summaries(spec: Spec, data: Mapping[str, DataSummary]) -> list[QuotedSummary]:
    texts = (source for language in spec.languages for source in sources(spec, language))
    paths = {path for source in texts if "data" in source for path in paths_in(source)}
    quoted = {}
    for path in sorted(paths):
        steps = steps_of(path)
        name, *below = steps[steps[0] == "datasets" :]
        if name not in data or steps[0] not in ("data", "datasets"):
            continue
        value: Value | None = data[name].values
        for step in below:
            value = members(value).get(step) if value else None
        below = below[below[:1] == ["columns"] and len(below) > 2 :]
        if isinstance(value, Number) and len(below) > 1:
            column, statistic, level = (*below, None)[:3]
            summary = QuotedSummary(
                ".".join(steps), name, str(column), str(statistic), level, value
            )
            quoted[summary.name] = summary
    return list(quoted.values())
