"""Turns a text of the spec, or a message of our wording, into document nodes."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from reportgen.compose.control import unrolled, value_of
from reportgen.compose.entry import Entry
from reportgen.compose.operands import ExpressionError, Function
from reportgen.compose.operations import FUNCTIONS
from reportgen.compose.placeholders import Formula, Placeholder, Words
from reportgen.compose.printing import Printer, verbatim
from reportgen.compose.tree import SLOT, Blocks, Slot, Surroundings, TreeBuilder
from reportgen.diagnostics import Place, Problems, Source
from reportgen.document.blocks import Block, Equation
from reportgen.document.inlines import Inline, Link, Math, Span, Text, plain
from reportgen.document.tex import split_tag, with_decimal_comma
from reportgen.locale.typography import Typography
from reportgen.locale.wording import Wording
from reportgen.results.report import Results
from reportgen.results.values import Level, Message, Value, Variable
from reportgen.spec import fields
from reportgen.spec.page import Spec

# Control characters, which XML forbids, and our own marks for slots.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ufdd0-\ufdd3\ufffe\uffff]")
# The sign that a bound takes the place of: "p = {{ p }}" must read "p < .001".
_RELATION = {
    "<": re.compile(r"(<=|[=＝<＜≤]|\\leq?\b|\\lt\b)\s*(?=[*_{]*$)"),
    ">": re.compile(r"(>=|[=＝>＞≥]|\\geq?\b|\\gt\b)\s*(?=[*_{]*$)"),
}
_UNSPACED = re.compile(r"\{\{(\w+)[.\[][^{}]*\}\}")
_TAKES_ARGUMENT = re.compile(r"([_^}]|\\[a-zA-Z]+)\s*$")


class Placement(Function):
    """A placeholder that stands for blocks. Arguments, as in code("fit"), go to `build`."""

    def __init__(self, build: Callable[..., list[Block]]) -> None:
        super().__init__(lambda *args, **keys: Placement(lambda: build(*args, **keys)))
        self.build = build


class Prose:
    """The texts of one page in one language. `find_entry` raises for a dead link."""

    def __init__(
        self,
        spec: Spec,
        results: Results,
        wording: Wording,
        find_entry: Callable[[str, Source], Entry],
    ) -> None:
        self.spec, self.results, self.wording, self.find_entry = spec, results, wording, find_entry
        self.language = wording.language
        self.printer = Printer(wording, spec.style.decimal_mark(self.language), self._worded)
        self.typography = Typography(wording, spec.style.punctuation)
        self.problems = Problems()
        self.names: Mapping[str, object] = {}
        self.notes: list[list[Block]] = []
        self.used: dict[str, None] = {}  # the analyses whose results the page shows, in order
        self._owner = ""
        self._sources: list[Source] = []
        # Neither may hold another of its sort, or a text could include itself without end.
        self._in_block = self._in_label = False
        self._ours = False  # whether the text in hand is our wording

    @contextmanager
    def within(self, analysis: str) -> Iterator[None]:
        """Meanwhile, labels come from this analysis's data and `self` in our wording means it."""
        outer = self._owner
        if analysis in self.results.analyses:
            self.used[analysis] = None
        if analysis in self.results.analyses or analysis in self.results.data:
            self._owner = analysis
        try:
            yield
        finally:
            self._owner = outer

    def blocks(self, text: fields.Text | None) -> list[Block]:
        if text is not None:
            with self.problems.collect():
                self._sources.append(text.source(self.language))
                builder, markdown = self._expand(self._sources[-1], self.names)
                return builder.blocks(markdown)
        return []

    def line(self, text: fields.Text | None) -> list[Inline]:
        if text is not None:
            with self.problems.collect():
                builder, markdown = self._expand(text.source(self.language), self.names)
                return builder.line(markdown.strip())
        return []

    def label(self, text: fields.Text | None) -> str:
        """A text that takes placeholders but no Markdown."""
        if text is not None:
            with self.problems.collect():
                builder, words = self._expand(
                    text.source(self.language), self.names, markdown=False
                )
                return " ".join(builder.filled(words).split())
        return ""

    def say(self, key: str, /, **args: Value | list[Inline]) -> list[Inline]:
        """Our wording at `key`. An argument may be a value, or nodes that are already made."""
        names = FUNCTIONS | {k: _Made(v) if isinstance(v, list) else v for k, v in args.items()}
        builder, markdown = self._expand(self.wording[key], names, ours=True)
        return builder.line(markdown.strip("\n"))

    def place_of(self, identifier: str) -> Place | None:
        """Where the prose last names a heading, table or figure."""
        name = identifier.rpartition("-")[2]
        for snippet in (f"#{identifier}", f".{name}", ".writeup"):
            for source in reversed(self._sources):
                if (start := source.rfind(snippet)) >= 0:
                    return source.place(start, start + len(snippet))
        return self.spec.place

    def _expand(
        self, source: Source, names: Mapping[str, object], markdown: bool = True, ours: bool = False
    ) -> tuple[TreeBuilder, str]:
        slots: list[Slot] = []
        parts = []
        outer, self._ours = self._ours, ours
        try:
            for piece, scope in unrolled(source, names, markdown, self.problems):
                if isinstance(piece, Words):
                    parts.append(_UNPRINTABLE.sub("", piece.text))
                    continue
                parts.append(SLOT.format(len(slots)))
                slots.append([])
                with self.problems.collect():
                    slots[-1] = (
                        self._formula(piece, source, scope)
                        if isinstance(piece, Formula)
                        else self._show(piece, source, scope, self._slot)
                    )
                if sign := _bound_sign(slots[-1]):
                    _drop_relation(sign, parts, slots)
        finally:
            self._ours = outer
        around = Surroundings(self.problems, self.notes, self._entry_link, self._owner, ours)
        return TreeBuilder(source, slots, around), "".join(parts)

    def _show(
        self,
        placeholder: Placeholder,
        source: Source,
        names: Mapping[str, object],
        show: Callable[[object, str], Slot],
    ) -> Slot:
        code, start = placeholder
        value = value_of(placeholder, source, names)
        roots = [] if self._ours else re.findall(r"(?<![\w.])\w+", code.removeprefix("datasets."))
        self.used.update(dict.fromkeys(root for root in roots if root in self.results.analyses))
        try:
            with self.within(roots[0] if roots else ""):
                return show(value, code)
        except ExpressionError as failure:
            raise source.error(failure.message, failure.hint, start, start + len(code)) from None
        except OverflowError:
            raise source.error("this has no finite value", "", start, start + len(code)) from None

    def _slot(self, value: object, code: str) -> Slot:
        if isinstance(value, Placement):
            if self._in_block or self._in_label:
                raise ExpressionError(
                    "a block can't stand inside this text", "place it in the body"
                )
            self._in_block = True
            try:
                return Blocks(value.build(), code)
            except TypeError:
                raise ExpressionError("this block takes no such arguments", "remove them") from None
            finally:
                self._in_block = False
        return value.nodes if isinstance(value, _Made) else self.printer.inlines(value)

    def _formula(self, formula: Formula, source: Source, names: Mapping[str, object]) -> Slot:
        tex = ""
        for part, after in pairwise([*formula.parts, Words("", 0)]):
            if isinstance(part, Words):
                _refuse_unspaced(part, source, names)
                tex += part.text
                continue
            shown = self._show(part, source, names, lambda v, _: [Text(self.printer.tex(v))])
            filled = plain(shown) if isinstance(shown, list) else ""
            tex = _with_value(tex, filled, after.text if isinstance(after, Words) else "")
        if self.printer.decimal == ",":
            tex = with_decimal_comma(tex)
        place = source.place(formula.start, formula.end)
        if not formula.display:
            return [Math(tex, place)]
        tex, tag = split_tag(tex)
        return Blocks([Equation(tex.strip(), formula.id, tag or "", place)])

    def _entry_link(self, source: Source, slug: str, words: list[Inline]) -> Inline:
        entry = self.find_entry(slug, source)
        words = words or [Text(entry.alias or entry.term)]
        return Link(words, entry.url, "entry", entry.summary) if entry.url else Span(words)

    def _worded(self, value: Message | Variable | Level) -> list[Inline]:
        if isinstance(value, Message):
            return self.say(value.key, **value.args)
        options = self.spec.analyses.get(Source(self._owner))
        data = self.results.data.get(options.data or "data" if options else self._owner or "data")
        if isinstance(value, Variable):
            declared = self.spec.variables.get(Source(value.name))
            text = declared.label if declared else None
            name = data.labels.get(value.name, value.name) if data else value.name
        else:
            declared = self.spec.variables.get(Source(value.variable))
            text = declared.levels.get(Source(value.code)) if declared else None
            from_file = data.level_labels.get(value.variable, {}) if data else {}
            name = from_file.get(value.code) or self._code(value.code)
        if text is None:
            return [verbatim(_UNPRINTABLE.sub(" ", name))]
        if self._in_label:
            raise text.source(self.language).error("a label can't hold a label", "write its words")
        self._in_label = True
        try:
            return [Text(self.label(text))]
        finally:
            self._in_label = False

    def _code(self, code: str) -> str:
        if code in ("TRUE", "FALSE"):
            return plain(self.printer.inlines(code == "TRUE"))
        if re.fullmatch(r"-?\d+(\.\d+)?", code):
            return code.replace(".", self.printer.decimal).replace("-", "−")
        return code


def _bound_sign(slot: Slot) -> str:
    """The < of "< .001"."""
    if not isinstance(slot, list) or not slot or not isinstance(slot[0], Span):
        return ""
    sign = plain(slot)[:1]
    return sign if slot[0].role == "value" and sign in _RELATION else ""


def _drop_relation(sign: str, parts: list[str], slots: list[Slot]) -> None:
    """From the words or the formula just before the last slot."""
    for index in range(len(parts) - 2, -1, -1):
        if parts[index] == SLOT.format(len(slots) - 2):
            if isinstance(slots[-2], list) and slots[-2] and isinstance(m := slots[-2][-1], Math):
                m.tex = _RELATION[sign].sub("", m.tex)
            return
        if parts[index].strip(" \n*_"):
            parts[index] = _RELATION[sign].sub("", parts[index])
            return


def _with_value(before: str, value: str, after: str) -> str:
    """TeX that reads a value as one thing: x^{{ n }} raises to all of n, not its first digit."""
    if value[:1] in _RELATION:
        return _RELATION[value[0]].sub("", before) + value
    if value.startswith("-") and after.lstrip().startswith("^"):
        value = f"({value})"
    return before + (f"{{{value}}}" if _TAKES_ARGUMENT.search(before) else value)


def _refuse_unspaced(tex: Words, source: Source, names: Mapping[str, object]) -> None:
    for found in _UNSPACED.finditer(tex.text):
        if found[1] in names:
            hint = f"write {{{{ {found[0][2:-2].strip()} }}}}"
            start, end = (tex.start + offset for offset in found.span())
            raise source.error("in math, a placeholder opens with a space", hint, start, end)


class _Made(NamedTuple):
    nodes: list[Inline]
