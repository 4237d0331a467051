"""Draws formulas, figures and code once, and keeps them by content."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from threading import Thread

from reportgen.cache import Cache
from reportgen.compose.mentions import formulas, place_in
from reportgen.compose.placeholders import Words
from reportgen.diagnostics import InputError, Place, Problems
from reportgen.document.blocks import Drawing
from reportgen.document.page import Document
from reportgen.document.tex import with_decimal_comma
from reportgen.spec.page import Spec
from reportgen.writers.artwork import Artwork, Order, Tex, draw, orders
from reportgen.writers.math.formula import Formula
from reportgen.writers.missing_glyph import MissingGlyph


class Studio:
    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self.drawn: Artwork = {}
        self._ahead: Thread | None = None

    def work_ahead(self, spec: Spec, languages: Iterable[str]) -> None:
        """Typesets the formulas that need no results. MathJax can use another core than Python."""
        if self._ahead is None:
            wanted = [tex for language in languages for tex in _known_formulas(spec, language)]
            self._ahead = Thread(target=self._typeset, args=(wanted,))
            self._ahead.start()

    def artwork(self, document: Document, spec: Spec, problems: Problems) -> Artwork:
        wanted = orders(document)
        # Formulas come last, to give those in hand time to finish.
        for order in sorted(wanted, key=lambda order: isinstance(order, Tex)):
            if isinstance(order, Tex) and self._ahead:
                self._ahead.join()
            try:
                self._draw(order, wanted[order])
            except MissingGlyph as failure:
                place = place_in(spec, document.language, failure.character)
                problems.found += failure.at(place).problems
            except InputError as failure:
                problems.found += [
                    p._replace(place=p.place or spec.place) for p in failure.problems
                ]
        return self.drawn

    def png(self, drawing: Drawing) -> bytes:
        def paint() -> bytes:
            from reportgen.writers.figures.draw import draw_png

            return draw_png(drawing)

        return self.cache.remember(self.cache.key("png", drawing), bytes, paint)

    def _draw(self, order: Order, place: Place | None = None) -> None:
        if order not in self.drawn:
            kind: type = Formula if isinstance(order, Tex) else str
            key = self.cache.key(type(order).__name__, order)
            self.drawn[order] = self.cache.remember(key, kind, partial(draw, order, place))

    def _typeset(self, wanted: list[Tex]) -> None:
        with suppress(RuntimeError):  # once the program is ending, MathJax's thread takes no more
            for formula in wanted:
                with suppress(InputError):  # the page reports it, with its place
                    self._draw(formula)


def _known_formulas(spec: Spec, language: str) -> Iterable[Tex]:
    for formula in formulas(spec, language):
        if len(formula.parts) == 1 and isinstance(words := formula.parts[0], Words):
            tex = words.text.strip() if formula.display else words.text
            comma = spec.style.decimal_mark(language) == ","
            yield Tex(with_decimal_comma(tex) if comma else tex, formula.display)
