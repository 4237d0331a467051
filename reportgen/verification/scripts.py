"""The listings of a spec, as things to run and to compare with the page."""

from collections.abc import Iterator
from typing import NamedTuple

from reportgen.cache import digest
from reportgen.diagnostics import Place, Source
from reportgen.results.findings import LANGUAGE_NAMES, CodeLanguage, Findings, Listing, Step
from reportgen.results.report import Results
from reportgen.results.values import ValuePath, numbers_in, shown
from reportgen.spec.page import Spec

_NEGLIGIBLE = 1e-9  # a difference that rounding alone can make, near zero


class Script(NamedTuple):
    name: str
    language: CodeLanguage
    listing: Listing
    findings: Findings | None  # None for the author's own code, which has no numbers to compare
    code_hash: str
    data_hash: str
    place: Place | None

    @property
    def title(self) -> str:
        return f"the {LANGUAGE_NAMES[self.language]} listing of '{self.name}'"

    def every_number(self) -> dict[ValuePath, float]:
        values = numbers_in(self.findings.values) if self.findings else ()
        return {path: number.value for path, number in values}

    def numbers(self) -> dict[ValuePath, float]:
        """Those that the listing must reproduce."""
        skipped = self.findings.incomparable if self.findings else ()
        found = self.every_number().items()
        return {path: v for path, v in found if not any(matches(each, path) for each in skipped)}

    def disagreements(self, theirs: dict[str, float]) -> Iterator[tuple[str, float, float | None]]:
        """Each statistic that the listing got another value for, or none: ours, then its own."""
        for path, ours in self.numbers().items():
            other = theirs.get(shown(path))
            if other is None or not abs(ours - other) <= self._allowance(path, ours):
                yield shown(path), ours, other

    def _allowance(self, path: ValuePath, value: float) -> float:
        assert self.findings
        margins = (m for pattern, m in self.findings.margins.items() if matches(pattern, path))
        return max([self.findings.tolerance * abs(value), _NEGLIGIBLE, *margins])


def matches(pattern: str, path: ValuePath) -> bool:
    """Whether a pattern such as "coefficients.*.se" covers a path. A name may hold dots."""
    if pattern == ".".join(path):
        return True
    steps = pattern.split(".")
    return len(steps) == len(path) and all(s in ("*", p) for s, p in zip(steps, path, strict=True))


def scripts_of(spec: Spec, results: Results) -> Iterator[Script]:
    places = {str(name): name.place() for name in (*spec.analyses, *spec.listings)}
    for name, findings in results.analyses.items():
        options = spec.analyses.get(Source(name))
        own = results.data_hashes.get(options.data or "data") if options else None
        data_hash = own or digest(results.data_hashes)
        for language, listing in findings.listings.items():
            code_hash = digest([step.code for step in listing.steps])
            yield Script(name, language, listing, findings, code_hash, data_hash, places.get(name))
    for name, declared in spec.listings.items():
        for language, code in declared.code().items():
            listing = Listing((Step("", "", str(code)),))
            hashes = digest(_without_comments(code, language)), digest(results.data_hashes)
            yield Script(str(name), language, listing, None, *hashes, places[name])


def _without_comments(code: str, language: str) -> list[str]:
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, String, is_token_subtype

    # A string's own line breaks and spaces count.
    kept = (
        repr(text) if is_token_subtype(kind, String) else text
        for kind, text in get_lexer_by_name(language).get_tokens(code)
        if not is_token_subtype(kind, Comment)
    )
    return [line.rstrip() for line in "".join(kept).splitlines() if line.strip()]
