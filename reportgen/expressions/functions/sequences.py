"""Functions that make, pick from and run along vectors."""

import math

import numpy as np
import pandas as pd

from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.functions.summaries import refuse_missing
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.literals import python_number
from reportgen.expressions.spelling import Snippet, Spelling, infix, listing
from reportgen.expressions.tree import INDEX, Constant
from reportgen.expressions.vector import Floats, Kind, Vector, unified

# ?seq: the end counts as reached within this share of a step.
_FUZZ = 1e-10


def _joined(inputs: Inputs) -> Vector:
    parts, length = [], 0
    for part in inputs.dots:
        parts.append(inputs.value(part))
        inputs.check_length(length := length + len(parts[-1]))
    parts = unified(parts)
    return parts[0].holding(np.concatenate([part.data for part in parts]))


def _spell_joined(call: Spelling) -> Snippet:
    kind: Kind = call.result.kind
    if kind == "logical" and call.result.has_missing:
        kind = "number"
    parts = [call.code(part, kind) for part in call.inputs.dots]
    if all(part.shape == "scalar" for part in parts):
        code = Snippet(listing(parts), "list")
    else:
        code = Snippet(f"np.hstack({listing(parts)})", "array")
    return code if kind == call.result.kind else call.rearranged(code)


def _progression(inputs: Inputs) -> tuple[float, float, int]:
    """The first value, the step and the count."""
    given = {name: inputs.number(name) for name in ("from", "to", "by") if name in inputs.given}
    if "length.out" in inputs.given:
        count = inputs.whole("length.out", 1)
        if len(given) == 3:
            raise inputs.node.error("give only three of 'from', 'to', 'by' and 'length.out'")
        if "from" in given and "to" in given:
            return given["from"], (given["to"] - given["from"]) / max(count - 1, 1), count
        step = given.get("by", 1)
        first = given["to"] - step * (count - 1) if "to" in given else given.get("from", 1)
        return first, step, count
    if list(given) == ["from"]:
        given = {"to": given["from"]}
    first, last = given.get("from", 1), given.get("to", 1)
    step = given.get("by", 1 if first <= last else -1)
    if step == 0 or (last - first) / step < 0:
        raise inputs.node.error(f"steps of {step:g} never lead from {first:g} to {last:g}")
    inputs.check_length((last - first) / step + 1)
    return first, step, math.floor((last - first) / step + _FUZZ) + 1


def _sequence(inputs: Inputs) -> Vector:
    first, step, count = _progression(inputs)
    values = first + step * np.arange(count, dtype=float)
    if count > 1 and {"from", "to"} <= inputs.given.keys():
        last = inputs.number("to")
        if "length.out" in inputs.given or (values[-1] - last) * step > 0:
            values[-1] = last
    return Vector("number", values)


def _spell_sequence(call: Spelling) -> Snippet:
    first, step, count = _progression(call.inputs)
    last = call.result.data[-1]
    if float(first).is_integer() and float(step).is_integer():
        bounds = [first, last + math.copysign(1, step), *([] if step == 1 else [step])]
        if step:
            return Snippet(f"np.arange({', '.join(map(python_number, bounds))})", "array")
    if np.array_equal(np.linspace(first, last, count), call.result.data):
        return Snippet(
            f"np.linspace({python_number(first)}, {python_number(last)}, {count})", "array"
        )
    steps = infix(Snippet(python_number(step)), "*", Snippet(f"np.arange({count})", "array"))
    return infix(Snippet(python_number(first)), "+", steps)


def _repeated(inputs: Inputs) -> Vector:
    vector, each = inputs.value("x"), inputs.whole("each", 1)
    inputs.check_length(len(vector) * each)
    values = np.repeat(vector.data, each)
    if "length.out" in inputs.given:
        if not len(values):
            raise inputs.node.error("there is nothing to repeat")
        length = inputs.whole("length.out", 1)
        return vector.holding(np.tile(values, -(-length // len(values)))[:length])
    times = inputs.numbers("times")
    is_whole = np.isfinite(times) & (times >= 0) & (times == np.floor(times))
    if len(times) not in (1, len(values)) or not is_whole.all():
        raise inputs.given["times"].error(
            "'times' must be one whole number from 0 up, or one for each value"
        )
    inputs.check_length(times[0] * max(len(values), 1) if len(times) == 1 else times.sum())
    counts = times.astype(np.intp)
    return vector.holding(np.tile(values, counts) if len(times) == 1 else values.repeat(counts))


def _spell_repeated(call: Spelling) -> Snippet:
    inputs, text = call.inputs, call.code("x").text
    if (each := inputs.whole("each", 1)) > 1:
        text = f"np.repeat(np.asarray({text}), {each})"
    if "length.out" in inputs.given:
        text = f"np.resize({text}, {len(call.result)})"
    elif len(times := inputs.numbers("times")) > 1:
        text = f"np.repeat(np.asarray({text}), {listing(map(int, times))})"
    elif each == 1 or times[0] != 1:
        text = f"np.tile({text}, {int(times[0])})"
    return call.rearranged(Snippet(text, "array"))


def _positions(inputs: Inputs) -> Floats:
    """What x[i] picks, counting from 0."""
    length, index = len(inputs.value("x")), inputs.value("i")
    places = inputs.numbers("i")
    if index.kind == "logical":
        if len(index) != length:
            raise inputs.node.error(f"{len(index):,} conditions can't pick among {length:,} values")
        return np.compress(places != 0, np.where(index.missing, np.nan, np.arange(length)))
    known = places[~index.missing]
    if not ((np.abs(known) >= 1) & (np.abs(known) <= length) & (known == np.floor(known))).all():
        raise inputs.given["i"].error(f"a position must be a whole number from 1 to {length:,}")
    if not (known < 0).any():
        return places - 1
    if not (places < 0).all():
        raise inputs.given["i"].error("negative positions can't be mixed with others")
    return np.delete(np.arange(length, dtype=float), (-places - 1).astype(np.intp))


def _picked(inputs: Inputs) -> Vector:
    vector, positions = inputs.value("x"), _positions(inputs)
    padded = np.append(vector.data, np.nan)
    return vector.holding(padded[np.nan_to_num(positions, nan=-1).astype(np.intp)])


def _spell_picked(call: Spelling) -> Snippet:
    values, index = call.series("x"), call.inputs.value("i")
    if index.kind == "logical":
        if not index.has_missing:
            return call.selected()
        # R gives NA for a row whose condition is NA.
        condition = call.series("i", "number").then(".to_numpy()")
        kept = values.then(f".where({condition} == 1)[{condition} != 0]", "series")
        return call.rearranged(kept)
    places = call.code("i")
    if (index.data < 0).any():
        rest = f"np.delete(np.arange({len(call.inputs.value('x'))}), -np.intp({places}) - 1)"
        return values.then(f".iloc[{rest}]", "series")
    if places.shape == "scalar":
        is_typed = isinstance(call.inputs.given["i"], Constant) and not index.has_missing
        place = int(index.data[0]) - 1 if is_typed else f"int({places}) - 1"
        return values.then(f".iloc[{place}]", "scalar")
    looked_up = values.then(f".reset_index(drop=True).reindex(np.asarray({places}) - 1)")
    return call.rearranged(looked_up.then(".to_numpy()", "array"))


def _cumulative_sum(inputs: Inputs) -> Vector:
    values = inputs.numbers("x")
    inputs.refuse(np.isnan(values), "meets a missing value", "say what it counts as, with ifelse()")
    return Vector("number", values.cumsum(dtype=np.longdouble).astype(float))


def _ties(inputs: Inputs) -> str:
    return inputs.choice("ties.method", ("average", "first", "min", "max"))


def _rank(inputs: Inputs) -> Vector:
    values = pd.Series(inputs.numbers("x"))
    if "na.last" in inputs.given:
        inputs.choice("na.last", ("keep",))
    else:
        refuse_missing(inputs, inputs.given["x"], "na.last", "keep")
    return Vector.of_series(values.rank(method=_ties(inputs)))  # type: ignore[arg-type]


def _spell_rank(call: Spelling) -> Snippet:
    ties = _ties(call.inputs)
    option = "" if ties == "average" else f'method="{ties}"'
    return call.series("x", "number").then(f".rank({option})")


def _distinct(inputs: Inputs) -> Vector:
    vector = inputs.value("x")
    return vector.holding(pd.unique(vector.data))


_SEQUENCE = "from = NULL, to = NULL, by = NULL, length.out = NULL"
OPERATORS = {":": Builtin("from, to", _sequence, _spell_sequence, "whole")}
FUNCTIONS = {
    INDEX: Builtin("x, i", _picked, _spell_picked, "other rows"),
    "c": Builtin("...", _joined, _spell_joined, "whole"),
    "seq": Builtin(_SEQUENCE, _sequence, _spell_sequence, "whole"),
    "seq_len": Builtin("length.out", _sequence, _spell_sequence, "whole"),
    "rep": Builtin(
        "x, times = 1, length.out = NULL, each = 1", _repeated, _spell_repeated, "whole"
    ),
    "unique": Builtin(
        "x",
        _distinct,
        lambda call: call.series("x").then(".drop_duplicates()", "series"),
        "summary",
    ),
    "cumsum": Builtin(
        "x",
        _cumulative_sum,
        lambda call: call.series("x", "number").then(".cumsum()"),
        "other rows",
    ),
    "rank": Builtin('x, na.last = NULL, ties.method = "average"', _rank, _spell_rank, "other rows"),
}
