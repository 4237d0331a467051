"""Finds a translation that shows other results, or cites other works, than its siblings."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from reportgen.bibliography.syntax import KEY
from reportgen.compose.mentions import paths_in, written_pieces
from reportgen.compose.placeholders import Words
from reportgen.diagnostics import InputError, Problems, Source, listed
from reportgen.spec.fields import every_text, texts_in
from reportgen.spec.page import Spec

_CITED = re.compile(rf"(?<![A-Za-z0-9/\\])@({KEY})")


def check_translations(spec: Spec, languages: list[str], problems: Problems) -> None:
    listed_by_language = {language: texts_in(spec.pitfalls, language) for language in languages}
    siblings = [dict.fromkeys(languages, [text]) for _, text in every_text(spec)]  # noqa: RUF024
    for texts in siblings + [listed_by_language] * ("*" not in spec.pitfalls):
        with suppress(InputError):  # the build reports a missing language
            _compare({k: [text.source(k) for text in v] for k, v in texts.items() if v}, problems)


def _compare(versions: dict[str, list[Source]], problems: Problems) -> None:
    uses = {
        language: frozenset(name for source in sources for name in _uses(source))
        for language, sources in versions.items()
    }
    if len(set(uses.values())) < 2:
        return
    usual = Counter(uses.values()).most_common(1)[0][0]
    model = next(language for language in uses if uses[language] == usual)
    for language, used in uses.items():
        source = versions[language][0]
        hint = "make the translations say the same"
        if lacking := sorted(usual - used):
            message = f"the '{language}' text lacks {listed(lacking)}, which the '{model}' text has"
            problems.warn(message, source.place(0, 1), hint)
        if extra := sorted(used - usual):
            message = f"the '{language}' text has {listed(extra)}, which the '{model}' text lacks"
            problems.warn(message, source.place_of(extra[0]), hint)


def _uses(source: Source) -> Iterator[str]:
    yield from (path.replace("'", '"') for path in paths_in(source))
    for piece in written_pieces(source):
        for key in (
            _CITED.findall(piece.text) if isinstance(piece, Words) and not piece.is_code else ()
        ):
            yield "@" + re.sub("^(Tbl|Fig|Eq|Sec)-", lambda kind: kind[0].lower(), key)
