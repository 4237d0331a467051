"""How each kind of value reads in a sentence, a table or a formula."""

import re
from collections.abc import Callable, Iterable, Mapping

from reportgen.compose.operands import (
    Capital,
    ExpressionError,
    Labelled,
    Name,
    Plural,
    Quantity,
    exposed,
    parts_of,
    quantity,
)
from reportgen.diagnostics import listed
from reportgen.document.inlines import Emph, Inline, Math, Parent, Span, Sub, Sup, Text, plain
from reportgen.document.tex import tex_text
from reportgen.locale.numbers import MINUS, NO_BREAK_SPACE, format_number, list_separator
from reportgen.locale.wording import Wording
from reportgen.results.statistics import STATISTICS
from reportgen.results.values import Group, Interval, Level, Message, Number, Symbol, Test, Variable

_SYMBOL_PART = re.compile(r"([*~^])(.+?)\1|([^*~^]+)")
_SYMBOL_NODES = {"*": Emph, "~": Sub, "^": Sup}
_POWER = re.compile("[⁻⁰¹²³⁴-⁹]+")
_TEX_DIGITS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_TEX_SIGNS = str.maketrans(
    {MINUS: "-", "%": r"\%", "×": r"\times ", "\u202f": r"\,", NO_BREAK_SPACE: " ", " ": r"\ "}
)


class Printer:
    """`worded` gives the words of a message, a variable or a level."""

    def __init__(
        self,
        wording: Wording,
        decimal: str,
        worded: Callable[[Message | Variable | Level], list[Inline]],
    ) -> None:
        self.wording, self.decimal, self.worded = wording, decimal, worded
        self.separator = list_separator(decimal)
        self.thousands = str(wording["page.typography.thousands"])

    def number(self, number: Number, digits: int | None = None) -> str:
        return format_number(number, self.decimal, digits, self.thousands)

    def inlines(self, value: object) -> list[Inline]:
        match value := exposed(value):
            case bool():
                return [Text(str(self.wording["page.yes" if value else "page.no"]))]
            case int() | float():
                shown = quantity(value)
                return [Span([Text(self.number(shown.number, shown.digits))], "value")]
            case Name():
                return self.worded(value.value)
            case str():
                return [verbatim(value)] if value else []
            case Message():
                return self.worded(value)
            case Interval():
                return [Span([Text(self._bounds(value))], "value")]
            case Symbol(stat, level):
                return self._symbol(stat, level)
            case Test():
                return self._with_symbols([value])
            case Group({"estimate": estimate}):
                return self.inlines(estimate)
            case Labelled(items):
                return self._with_symbols(items)
            case Capital(item):
                return capitalised(self.inlines(item))
            case Plural():
                return [Text(self._plural(value))]
            case list() if not any(type(item) is list for item in value):
                return self.enumeration([self.inlines(item) for item in value])
            case tuple() if value and all(isinstance(item, Message) for item in value):
                return self.sentences(value)
        parts = parts_of(value)
        hint = f"add a dot and one of {listed(parts)}" if parts else "name a value"
        raise ExpressionError("this doesn't name one thing to print", hint)

    def sentences(self, messages: Iterable[Message]) -> list[Inline]:
        return self.running_on(map(self.worded, messages))

    def running_on(self, sentences: Iterable[list[Inline]]) -> list[Inline]:
        """With the space, if any, that the language puts between two sentences."""
        return joined(sentences, str(self.wording["page.typography.space"]))

    def enumeration(self, items: list[list[Inline]]) -> list[Inline]:
        """a, b and c."""
        if len(items) < 2:
            return items[0] if items else []
        between = str(self.wording["page.list.between"])
        if self.decimal == "," and all(plain(item)[-1:].isdigit() for item in items):
            between = between.replace(",", ";")
        last = self.wording["page.list.two" if len(items) == 2 else "page.list.last"]
        return [*joined(items[:-1], between), Text(str(last)), *items[-1]]

    def tex(self, value: object) -> str:
        return _tex(self.inlines(value), is_value=False)

    def _plural(self, plural: Plural) -> str:
        shown = format_number(plural.quantity.number, digits=plural.quantity.digits, thousands="")
        category = self.wording.plural_category(re.sub(r"[^0-9.]", "", shown))
        return plural.forms.get(category, plural.forms.get("other", [*plural.forms.values()][-1]))

    def _bounds(self, interval: Interval) -> str:
        # [−0.230, −0.023], with no comma but the one between the two.
        ends = (interval.lower, interval.upper)
        most = max(len(format_number(end).partition(".")[2]) for end in ends)
        digits = most if most == 3 and STATISTICS[ends[0].stat].form != "percent" else None
        lower, upper = (format_number(end, self.decimal, digits, thousands="") for end in ends)
        return f"[{lower}{self.separator}{NO_BREAK_SPACE}{upper}]"

    def _symbol(self, stat: str, level: float | None = None) -> list[Inline]:
        parts: list[Inline] = [
            _SYMBOL_NODES[mark]([Text(marked)]) if mark else Text(words)
            for mark, marked, words in _SYMBOL_PART.findall(STATISTICS[stat].symbol)
        ]
        if level is None:
            return parts
        return [Text(self.number(Number(level, "percent")) + NO_BREAK_SPACE), *parts]

    def _with_symbols(self, items: Iterable[object]) -> list[Inline]:
        statements: list[list[Inline]] = []
        for item in map(exposed, items):
            if isinstance(item, Test):
                statements.append(self._equation(Quantity(item.statistic), item.df))
                statements.append(self._equation(Quantity(item.p)))
            elif isinstance(item, Interval):
                bounds = Text(NO_BREAK_SPACE + self._bounds(item))
                statements.append([Span([*self._symbol(item.stat, item.level), bounds], "value")])
            else:
                is_number = isinstance(item, Quantity)
                statements.append(
                    self._equation(quantity(item)) if is_number else self.inlines(item)
                )
        return joined(statements, self.separator + " ")

    def _equation(self, value: Quantity, df: tuple[float, ...] = ()) -> list[Inline]:
        symbol, shown = self._symbol(value.number.stat), self.number(value.number, value.digits)
        if df:
            degrees = (self.number(Number(each, "df")) for each in df)
            symbol.append(Text(f"({(self.separator + NO_BREAK_SPACE).join(degrees)})"))
        if symbol:
            shown = NO_BREAK_SPACE + (shown if shown[0] in "<>" else f"={NO_BREAK_SPACE}{shown}")
        return [Span([*symbol, Text(shown)], "value")]


def verbatim(text: str) -> Inline:
    """A name from the data, which typography leaves as it is."""
    return Span([Text(re.sub(r"[^\S\u00a0]+", " ", text).strip())], "verbatim")


def joined(runs: Iterable[list[Inline]], between: str) -> list[Inline]:
    nodes: list[Inline] = []
    for run in runs:
        nodes += [Text(between), *run] if nodes and run and between else run
    return nodes


def capitalised(nodes: list[Inline]) -> list[Inline]:
    """With a capital, unless it opens with a symbol, a name from the data or a word such as pH."""
    if not nodes or not isinstance(first := nodes[0], Text):
        return nodes
    word = re.match(r"[a-zß-ɏ]{2,}(?![^\s,:;()/.?!'’–-])|[aiouwz]\s", first.text)
    if not word or not word[0].islower():
        return nodes
    return [Text(first.text[0].upper() + first.text[1:]), *nodes[1:]]


_TEX_WRAPPERS: Mapping[type, str] = {Sub: "_{%s}", Sup: "^{%s}"}


def _tex(nodes: list[Inline], is_value: bool) -> str:
    tex = ""
    for node in nodes:
        if isinstance(node, Math):
            tex += node.tex
        elif isinstance(node, Emph):
            tex += rf"\mathit{{{plain(node.children)}}}" if is_value else tex_text(plain([node]))
        elif isinstance(node, Parent):
            inner = is_value or (isinstance(node, Span) and node.role == "value")
            tex += _TEX_WRAPPERS.get(type(node), "%s") % _tex(node.children, inner)
        else:
            tex += _value_tex(plain([node])) if is_value else tex_text(plain([node]))
    return tex


def _value_tex(text: str) -> str:
    text = re.sub(r"[A-Za-z]+", lambda word: rf"\mathrm{{{word[0]}}}", text)
    text = _POWER.sub(lambda power: f"^{{{power[0].translate(_TEX_DIGITS)}}}", text)
    return re.sub(r"(?<=\d),(?=\d)", "{,}", text).translate(_TEX_SIGNS)
