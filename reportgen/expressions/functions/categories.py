"""Making categories, and converting between kinds. No value turns missing unnoticed."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from reportgen.diagnostics import listed
from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.literals import level_code, python_string
from reportgen.expressions.spelling import Snippet, Spelling, applied, infix, ranks, words
from reportgen.expressions.vector import Floats, Vector, numbers_in, sorted_levels

MAX_INTERVALS = 1000
_MOST_LABEL_DIGITS = 12


def _listed_words(inputs: Inputs, argument: str) -> list[str]:
    text = inputs.value(argument).as_text()
    if text.has_missing:
        raise inputs.given[argument].error(f"'{argument}' can't hold NA")
    return [text.levels[int(position)] for position in text.data]


def _labels(inputs: Inputs, count: int) -> list[str]:
    labels = _listed_words(inputs, "labels")
    if len(labels) != count:
        raise inputs.given["labels"].error(f"{count} labels are needed, not {len(labels)}")
    return labels


def _labelled(positions: Floats, labels: list[str], ordered: bool) -> Vector:
    """Levels with the same label merge."""
    return Vector("category", positions, tuple(labels), ordered).within(list(dict.fromkeys(labels)))


def factor_levels(inputs: Inputs) -> list[str]:
    """The values that factor() keeps, in order, before any labels."""
    if "levels" in inputs.given:
        levels = _listed_words(inputs, "levels")
        if len(set(levels)) < len(levels):
            raise inputs.given["levels"].error("a level is listed twice")
        return levels
    vector = inputs.value("x")
    used = vector.as_text().used_levels
    return sorted_levels(used) if vector.kind == "text" else used


def _factor(inputs: Inputs) -> Vector:
    vector = inputs.value("x")
    text, levels = vector.as_text(), inputs.remember(lambda: factor_levels(inputs))
    positions = text.within(levels).data
    inputs.refuse(
        np.isnan(positions) & ~text.missing,
        "has a value that is none of its levels",
        f"the levels lack {listed(sorted(set(text.used_levels) - set(levels)))}",
    )
    labels = _labels(inputs, len(levels)) if "labels" in inputs.given else levels
    ordered = inputs.flag("ordered") if "ordered" in inputs.given else vector.ordered
    return _labelled(positions, labels, ordered)


def _spell_factor(call: Spelling) -> Snippet:
    code = call.series("x", "text")
    if "labels" in call.inputs.given:
        levels = factor_levels(call.inputs)
        pairs = zip(levels, _labels(call.inputs, len(levels)), strict=True)
        renaming = ", ".join(f"{python_string(old)}: {python_string(new)}" for old, new in pairs)
        code = code.then(f".map({{{renaming}}})")
    return _single(call, call.rearranged(code))


def _single(call: Spelling, series: Snippet) -> Snippet:
    """A Series of one value as that value, if the argument was a single value."""
    return series.then(".iloc[0]", "scalar") if call.code("x").shape == "scalar" else series


def _as_factor(inputs: Inputs) -> Vector:
    vector = inputs.value("x")
    return vector if vector.kind == "category" else _factor(inputs)


def _breaks(inputs: Inputs) -> Floats:
    values, node = inputs.numbers("x"), inputs.given["breaks"]
    breaks = np.sort(inputs.numbers("breaks"))
    if len(breaks) == 1:
        count, present = inputs.whole("breaks", 2, MAX_INTERVALS), values[np.isfinite(values)]
        if not len(present) or present.min() == present.max():
            raise inputs.node.error(f"{inputs.given['x'].text} doesn't vary, so it can't be cut")
        # ?cut: the outer limits move out by 0.1% of the range.
        breaks = np.linspace(present.min(), present.max(), count + 1)
        breaks[[0, -1]] += np.ptp(present) / 1000 * np.array([-1, 1])
    if not 1 < len(breaks) <= MAX_INTERVALS + 1 or np.isnan(breaks).any():
        raise node.error(f"'breaks' must be 2 to {MAX_INTERVALS + 1:,} numbers, none missing")
    if len(repeated := breaks[1:][breaks[1:] == breaks[:-1]]):
        raise node.error(f"the break {level_code(repeated[0])} comes twice", "use fewer breaks")
    return breaks


def _interval_labels(inputs: Inputs, breaks: Floats) -> list[str]:
    for digits in range(inputs.whole("dig.lab", 1, _MOST_LABEL_DIGITS), _MOST_LABEL_DIGITS + 1):
        limits = [f"{limit:z.{digits}g}" for limit in breaks]
        if len(set(limits)) == len(limits):
            break
    else:
        raise inputs.given["breaks"].error("these breaks are too close to name", "give 'labels'")
    # R pads Inf to the width of -Inf.
    infinity = " Inf" if breaks[0] == -np.inf else "Inf"
    limits = [{"inf": infinity, "-inf": "-Inf"}.get(limit, limit) for limit in limits]
    opening, closing = "(]" if inputs.flag("right") else "[)"
    labels = [f"{opening}{low},{high}{closing}" for low, high in pairwise(limits)]
    if inputs.flag("include.lowest"):
        end = 0 if inputs.flag("right") else -1
        labels[end] = f"[{labels[end][1:-1]}]"
    return labels


def _is_numbered(inputs: Inputs) -> bool:
    """labels = FALSE asks for the intervals' numbers."""
    is_flag = "labels" in inputs.given and inputs.value("labels").kind == "logical"
    return is_flag and not inputs.flag("labels")


def _cut_labels(inputs: Inputs, breaks: Floats) -> list[str]:
    if "labels" in inputs.given:
        return _labels(inputs, len(breaks) - 1)
    return _interval_labels(inputs, breaks)


def _cut(inputs: Inputs) -> Vector:
    values, breaks = inputs.numbers("x"), inputs.remember(lambda: _breaks(inputs))
    right = inputs.flag("right")
    positions = np.searchsorted(breaks, values, "left" if right else "right").astype(float) - 1
    at_open_end = values == breaks[0 if right else -1]
    if inputs.flag("include.lowest"):
        positions[at_open_end] = 0 if right else len(breaks) - 2
    outside = (positions < 0) | (positions > len(breaks) - 2)
    lost = outside & ~np.isnan(values)
    hint = "start the breaks with -Inf and end them with Inf"
    inputs.refuse(
        lost,
        "has a value outside its breaks",
        "add include.lowest = TRUE" if at_open_end[lost].all() else hint,
    )
    positions[outside] = np.nan
    if _is_numbered(inputs):
        return Vector("number", positions + 1)
    return _labelled(positions, _cut_labels(inputs, breaks), inputs.flag("ordered_result"))


def _spell_cut(call: Spelling) -> Snippet:
    inputs, fitted = call.inputs, call.fitted
    breaks, bins = _breaks(inputs), fitted.code("breaks", "number").text
    right, closed = inputs.flag("right"), inputs.flag("include.lowest")
    if len(inputs.value("breaks")) == 1:
        if fitted.printer is not call.printer:
            bins = f"pd.cut({fitted.series('x')}, {bins}, right={right}, retbins=True)[1]"
    else:
        if not np.array_equal(breaks, inputs.numbers("breaks")):
            bins = f"np.sort({bins})"
        if closed and not right:
            # pandas can't close the last interval.
            bins = f"[*np.asarray({bins})[:-1], np.inf]"
    options = ("" if right else ", right=False") + (", include_lowest=True" * (closed and right))
    values = call.series("x", "number")
    if _is_numbered(inputs):
        code = Snippet(f"pd.cut({values}, {bins}, labels=False{options})", values.shape)
        return _single(call, infix(code, "+", Snippet("1")))
    labels = _cut_labels(inputs, breaks)
    code = Snippet(
        f"pd.cut({values}, {bins}, labels={words(labels)}{options}, ordered=False)", values.shape
    )
    if len(call.result.levels) < len(labels):
        code = code.then(f".cat.reorder_categories({words(call.result.levels)})")
    return _single(call, code)


def _as_numeric(inputs: Inputs) -> Vector:
    vector, node = inputs.value("x"), inputs.given["x"]
    if not vector.has_words:
        return Vector("number", vector.data)
    spelled = numbers_in(vector.levels)
    if vector.kind == "text":
        numbers = vector.looked_up(spelled)
        failed = np.isnan(numbers) & ~vector.missing
        others = vector.holding(vector.data[failed]).used_levels
        inputs.refuse(failed, "meets text that is no number", f"see {listed(others)}")
        return Vector("number", numbers)
    if not np.isnan(spelled).any() and spelled != list(range(1, len(spelled) + 1)):
        raise inputs.node.error(
            f"this would number the levels of {node.text} from 1, and not give their codes",
            f"for the codes, write as.numeric(as.character({node.text}))",
        )
    return Vector("number", vector.data + 1)


def _spell_as_numeric(call: Spelling) -> Snippet:
    vector = call.inputs.value("x")
    if not vector.has_words:
        return call.operand("x")
    if vector.kind == "category":
        return _single(call, ranks(call.series("x"), vector.levels))
    series = call.series("x")
    return _single(call, Snippet(f'pd.to_numeric({series}, errors="coerce")', series.shape))


def _as_integer(inputs: Inputs) -> Vector:
    numbers = np.trunc(_as_numeric(inputs).data)
    inputs.refuse(np.abs(numbers) >= 2**31, "is too large for an integer", "use trunc()")
    return Vector("number", numbers)


def _spell_as_integer(call: Spelling) -> Snippet:
    code = _spell_as_numeric(call)
    is_whole = call.inputs.value("x").kind in ("logical", "category")
    return code if is_whole else applied("np.trunc", code)


_FACTOR = Builtin(
    "x, levels = NULL, labels = NULL; ordered = NULL", _factor, _spell_factor, "whole"
)
FUNCTIONS = {
    "factor": _FACTOR,
    "as.factor": replace(_FACTOR, signature="x", evaluate=_as_factor),
    "cut": Builtin(
        "x, breaks, labels = NULL, include.lowest = FALSE, right = TRUE, dig.lab = 3, "
        "ordered_result = FALSE",
        _cut,
        _spell_cut,
        "whole",
    ),
    "as.numeric": Builtin("x", _as_numeric, _spell_as_numeric),
    "as.integer": Builtin("x", _as_integer, _spell_as_integer),
    "as.character": Builtin(
        "x", lambda inputs: inputs.value("x").as_text(), lambda call: call.code("x", "text")
    ),
}
