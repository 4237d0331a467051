"""APA's sentence case for English titles, and title case for journals."""

import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple

from reportgen.bibliography.entries import Piece, Run, Title

WORD = re.compile(r"[^\W_]+(?:’[^\W_]+)*")


def _words_in(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MINOR = _words_in("a an and as at but by for if in nor of off on or per so the to up via vs yet")
# Publishers differ on these, so in lower case they don't show that a title is in sentence case.
_OFTEN_LOWER = _MINOR | _words_in(
    """about across after against aka among are be before between beyond during from into is it
    its not over than that their through toward towards under upon using versus when with within
    without"""
)
_FOREIGN_MINOR = _words_in("da de del della der des di die du e en et für i la le und van voor y")
_PROPER_NAMES = """Akaike Alzheimer Asperger Bartlett Bayes Bayesian Benjamini Bernoulli Bonferroni
    Box-Cox Carlo Cochran Cohen Cox Cramér Cronbach Dirichlet Dunn Dunnett Durbin Euclidean Firth
    Fisher Fourier Freud Friedman Gauss Gaussian Geisser Gibbs Gini Greenhouse-Geisser Guttman
    Haenszel Hamiltonian Hastings Hochberg Holm Hosmer Hotelling Jeffreys Kaiser Kalman Kaplan
    Kendall Kenward-Roger Kolmogorov Kruskal Kullback Laplace Leibler Lemeshow Levene Likert
    Mahalanobis Mann Mantel Markov Mauchly Meier Metropolis Monte Nagelkerke Neyman Pareto Parkinson
    Pearson Poisson Rasch Rorschach Satterthwaite Scheffé Shapiro Smirnov Snell Spearman Tjur Tukey
    Wald Wallis Watson Wechsler Weibull Welch Whitney Wilcoxon Wilk Wishart Yates
    Excel Facebook Google Instagram Java Julia Mplus Python Stan Stata Twitter
    Africa African America American Americans Asia Asian Australian Britain British Canadian
    England Europe European Indian London Scotland Tokyo Wales Warsaw Christian Jewish Muslim"""


class _Word(NamedTuple):
    start: int
    text: str
    before: str  # the word before, in lower case
    gap: str  # what stands between the two
    braced: bool

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and self.text[1:].islower() and self._is_free

    @property
    def is_lower(self) -> bool:
        return self.text.islower() and self._is_free

    @property
    def opens(self) -> bool:
        """Whether it starts the title, a subtitle, a sentence or a quotation."""
        stop = "." in self.gap and self.before != "vs"
        return not self.before or stop or bool(re.search("[:?!—“‘]| [–-] ", self.gap))

    @property
    def _is_free(self) -> bool:
        return not self.braced and self.text.replace("’", "").isalpha()


def as_typed(pieces: list[Piece]) -> Title:
    runs = []
    for style, group in groupby(pieces, lambda piece: piece.style):
        runs.append(Run(re.sub(" +", " ", "".join(piece.text for piece in group)), style))
    if runs:
        runs[0] = Run(runs[0].text.lstrip(), runs[0].style)
        runs[-1] = Run(runs[-1].text.rstrip(), runs[-1].style)
    return tuple(run for run in runs if run.text)


def sentence_case(pieces: list[Piece]) -> Title:
    """Lowers a title that is in Title Case. Any other keeps its capitals: they are proper nouns."""
    words = list(_words(pieces))
    changes = [word for word in words[1:] if word.gap in (": ", "? ") and word.is_lower]
    inner = [word for word in words if not word.opens]
    if not any(map(_shows_sentence_case, inner)):
        common = _common_nouns(inner, "".join(piece.text for piece in pieces))
        # Capitals after these prove nothing: "Stress in New York" is in sentence case already.
        places = (word.start for word in inner if word.text in ("in", "at", "from", "with"))
        limit = next(places, math.inf)
        if any(word.start < limit or word.text.lower() in _OFTEN_LOWER for word in common):
            changes += common
    return _with_case_swapped(pieces, changes)


def title_case(pieces: list[Piece]) -> Title:
    """Google Scholar exports "Psychological bulletin"."""
    changes = [
        word
        for word in _words(pieces)
        if word.is_lower
        and word.before
        and "’" not in word.text[:2]
        and word.gap != "."
        and word.text not in _MINOR
        and word.text not in _FOREIGN_MINOR
    ]
    return _with_case_swapped(pieces, changes)


def _shows_sentence_case(word: _Word) -> bool:
    hyphenated = word.gap == "-"
    return word.is_lower and len(word.text) > 1 and not hyphenated and word.text not in _OFTEN_LOWER


def _common_nouns(words: list[_Word], text: str) -> list[_Word]:
    capitalised = [word for word in words if word.is_capitalised]
    if not capitalised:
        return []
    proper = {index for name in _proper_names().finditer(text) for index in range(*name.span())}
    return [word for word in capitalised if word.start not in proper]


@cache
def _proper_names() -> re.Pattern[str]:
    from babel import Locale

    english = Locale("en")
    # Two-letter codes are the countries and the major languages.
    places = [*english.territories.items(), *english.languages.items()]
    names = {*_PROPER_NAMES.split(), *(name for code, name in places if len(code) == 2)}
    longest_first = sorted(names, key=lambda name: (-len(name), name))
    choices = "|".join(re.escape(name).replace(r"\-", "[-–]") for name in longest_first)
    return re.compile(rf"\b(?=[A-Z])(?:{choices})\b")


def _words(pieces: list[Piece]) -> Iterator[_Word]:
    text = "".join("x" * len(each.text) if each.style == "math" else each.text for each in pieces)
    braced = "".join(("1" if piece.braced else "0") * len(piece.text) for piece in pieces)
    before, end = "", 0
    for found in WORD.finditer(text):
        start = found.start()
        yield _Word(start, found[0], before, text[end:start], "1" in braced[start : found.end()])
        before, end = found[0].lower(), found.end()


def _with_case_swapped(pieces: list[Piece], words: list[_Word]) -> Title:
    """Swaps the case of each word's first letter."""
    if not words:
        return as_typed(pieces)
    letters = [letter for piece in pieces for letter in piece.text]
    for word in words:
        # A Greek letter is a symbol, which another case would turn into another symbol.
        if not "Α" <= word.text[0] <= "ω":
            letters[word.start] = word.text[0].swapcase()
    rest = iter(letters)
    return as_typed([Piece("".join(islice(rest, len(each.text))), each.style) for each in pieces])
