"""Finds statistics that were typed into prose, where they can drift away from the results."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from reportgen.compose.mentions import written_pieces
from reportgen.compose.placeholders import Formula, Words
from reportgen.diagnostics import InputError, Problems, Source
from reportgen.locale.numbers import rounded
from reportgen.results.report import VALUES, Results
from reportgen.results.statistics import STATISTICS
from reportgen.results.values import Number, Value, ValuePath, numbers_in, shown
from reportgen.spec.fields import every_text
from reportgen.spec.page import Spec

_NO_PROSE = {
    "slug", "url", "label", "levels", "authors", "tags", "aliases", "reading", "source_note",
}  # fmt: skip
_NUMBER = re.compile(
    r"(?<![A-Za-z\d_.,^/#])(?P<sign>(?<![\w)])[-−])?"
    r"(?P<whole>\d*)(?:(?P<mark>[.,]|\{,\})(?P<fraction>\d+))?(?<=\d)(?P<percent> ?\\?[%％])?"
    r"(?![.,]?\d|[A-Za-z_]|-[A-Za-z])"
)
# Addresses, citations with their pages, attributes, and the numbers of a list's items.
_NOT_TEXT = re.compile(
    r"\]\([^)]*\)|https?://\S+|\[[^\[\]]*@[^\[\]]*\]|\{#[^}]*\}|^\s*\d+\. ", re.M
)
_SAMPLE_SIZE = re.compile(r"(?<![A-Za-z])(?:[nN]|df)[*_]?\s*=\s*$")
_SYMBOL = re.compile(
    r"(?<![A-Za-z\\])(?:[prtFzdbM]|SD|SE|OR|R\^?[2²]|\d\))\s*(?:[=<>]|\\approx)\s*$"
)
_VERSION = re.compile(
    r"(?i)(?:\bR|Python|SPSS|version|wersj\w+|section|chapter|rozdz\S+|バージョン) ?$"
)
_INTERVAL_LEVELS = ("90", "95", "99")
_LEAST_COUNT = 21  # a smaller whole number too easily equals a result by chance
_MOST_OFFERED = 3


def check_typed_numbers(
    spec: Spec, results: Results, languages: list[str], problems: Problems
) -> None:
    known = dict(_results(results))
    for key, text in every_text(spec):
        for language in languages if key not in _NO_PROSE else ():
            with suppress(InputError):  # the build reports a missing language
                _check(text.source(language), known, problems)


def _results(results: Results) -> Iterator[tuple[str, Number]]:
    roots: dict[ValuePath, Value] = {
        (name,): each.values for name, each in results.analyses.items()
    }
    for name, data in results.data.items():
        roots[(name,) if name == "data" else ("datasets", name)] = data.values
    for root, values in roots.items():
        for path, number in numbers_in(values, root):
            if path[0] != VALUES or path[1].isidentifier():  # not a quoted summary's twin
                yield shown(path), number


def _check(source: Source, known: dict[str, Number], problems: Problems) -> None:
    for piece in written_pieces(source):
        in_math = isinstance(piece, Formula)
        for part in piece.parts if isinstance(piece, Formula) else [piece]:
            if not isinstance(part, Words) or part.is_code:
                continue
            text = _NOT_TEXT.sub(lambda found: " " * len(found[0]), part.text)
            text = re.sub(r"(?<=[０-９])．(?=[０-９])", ".", text)
            for typed in _NUMBER.finditer(text):
                names = _matching(typed, known)
                if _is_statistic(
                    typed, text[max(0, typed.start() - 20) : typed.start()], names, in_math
                ):
                    place = source.place(part.start + typed.start(), part.start + typed.end())
                    problems.warn(f"'{typed[0]}' is typed by hand", place, _hint(typed, names))


def _is_statistic(typed: re.Match[str], before: str, names: list[str], in_math: bool) -> bool:
    if _VERSION.search(before) or _is_level(typed):
        return False
    if not typed["fraction"] and not typed["percent"]:
        return bool(_SAMPLE_SIZE.search(before) or (names and int(typed["whole"]) >= _LEAST_COUNT))
    if in_math:  # where constants and indices such as 1,2 are at home
        return bool(names and len(typed["fraction"] or "") > 1) or bool(_SYMBOL.search(before))
    return True


def _is_level(typed: re.Match[str]) -> bool:
    """As in "95% CI"."""
    return bool(typed["percent"]) and not typed["fraction"] and typed["whole"] in _INTERVAL_LEVELS


def _value(typed: re.Match[str]) -> Decimal:
    return Decimal(f"{'-' if typed['sign'] else ''}{typed['whole'] or 0}.{typed['fraction'] or 0}")


def _matching(typed: re.Match[str], known: dict[str, Number]) -> list[str]:
    """The results that round to what was typed."""
    value, digits = _value(typed), min(len(typed["fraction"] or ""), 15)
    names = []
    for name, number in known.items():
        statistic = STATISTICS[number.stat]
        if typed["percent"] and statistic.form != "percent":
            continue
        own = number.value * (100 if typed["percent"] else 1)
        comparable = digits or typed["percent"] or own.is_integer()
        if comparable and abs(own - float(value)) < 1 and rounded(own, digits) == value:
            names.append(name)
    return names


def _hint(typed: re.Match[str], names: list[str]) -> str:
    value = _value(typed)
    constant = f"{value / 100:f} | percent" if typed["percent"] else f"{value.normalize():f}"
    meant = f"if it is no result of this page, mark it as meant: {{{{ {constant} }}}}"
    if not names:
        return f"no result has this value; `reportgen values` lists them\n{meant}"
    offered = " or ".join(f"{{{{ {name} }}}}" for name in names[:_MOST_OFFERED])
    return f"write {offered}\n{meant}"
