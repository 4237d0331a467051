"""Comparisons and %in%. A comparison that can only be a slip is refused."""

from collections.abc import Callable

import numpy as np

from reportgen.diagnostics import listed, nearest
from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.literals import python_number
from reportgen.expressions.spelling import MISSING, Snippet, Spelling, infix, listing, ranks
from reportgen.expressions.tree import Call, Constant, Name, Node, walk
from reportgen.expressions.vector import TRUTHS, Kind, Mask, Vector, unified

_COMPARE: dict[str, Callable[..., Mask]] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}
_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_SIDES = (("x", "y"), ("y", "x"))


def is_literal(node: Node) -> bool:
    """Whether the values are typed out."""
    return not any(
        (isinstance(part, Name) and part.name not in ("T", "F"))
        or (isinstance(part, Call) and part.function != "c")
        for part in walk(node)
    )


def _check_values(inputs: Inputs) -> None:
    for side, other in _SIDES:
        data, typed = inputs.value(side), inputs.value(other)
        node, typed_node = inputs.given[side], inputs.given[other]
        if is_literal(node) or not is_literal(typed_node):
            continue
        if data.has_words:
            known = set(data.levels)
            for word in typed.as_text().used_levels:
                if word not in known:
                    raise typed_node.error(
                        f"'{word}' is not a value of {node.text}", nearest(word, data.levels)
                    )
        elif typed.has_words and not (
            data.kind == "logical" and TRUTHS.issuperset(typed.used_levels)
        ):
            holds, example = ("numbers", 1) if data.kind == "number" else ("TRUE or FALSE", "TRUE")
            raise typed_node.error(
                f"{node.text} holds {holds}, but is compared with text",
                f"write the value without quotes, as in {node.text} == {example}",
            )


def _ordered_levels(inputs: Inputs) -> tuple[str, ...]:
    sides = [(inputs.given[side], inputs.value(side)) for side in "xy"]
    orders = {vector.levels for _, vector in sides if vector.ordered}
    for node, vector in sides:
        if vector.has_words and not (vector.ordered or (orders and is_literal(node))):
            raise node.error(
                f"the values of {node.text} have no order",
                f"pick among {listed(vector.levels)} with %in%, or write "
                f"factor({node.text}, levels = c(...), ordered = TRUE)",
            )
    if len(orders) > 1 or not all(vector.ordered or is_literal(node) for node, vector in sides):
        raise inputs.node.error("the two sides don't have the same levels in the same order")
    return orders.pop()


def _comparison(symbol: str) -> Builtin:
    def evaluate(inputs: Inputs) -> Vector:
        sides = [inputs.value("x"), inputs.value("y")]
        for side, other in _SIDES:
            node = inputs.given[side]
            if node == Constant(None):
                raise inputs.node.error(
                    "a comparison with NA is NA in every row",
                    f"write is.na({inputs.given[other].text})",
                )
            is_list = isinstance(node, Call) and node.function == "c" and is_literal(node)
            if is_list and 1 < len(inputs.value(side)) < len(inputs.value(other)):
                raise node.error(
                    "each row would be compared with only one of these values, in turn",
                    f"write {inputs.given[other].text} %in% {node.text}",
                )
        _check_values(inputs)
        if _needs_order(symbol, inputs):
            levels = _ordered_levels(inputs)
            sides = [side.as_text().within(levels) for side in sides]
        left, right = inputs.recycled(*(side.data for side in unified(sides)))
        return Vector.of_logicals(_COMPARE[symbol](left, right), np.isnan(left) | np.isnan(right))

    def spell(call: Spelling) -> Snippet:
        left, right = (_nullable(call, side, symbol) for side in "xy")
        if "pd.NA" in (left.text, right.text) and len(call.result) > 1:
            return call.as_series(Snippet("pd.NA")).then('.astype("boolean")')
        return infix(left, symbol, right)

    def when(call: Spelling, truth: bool) -> Snippet:
        chosen = symbol if truth else _OPPOSITE[symbol]
        sides = [_side(call, side, symbol) for side in "xy"]
        if any(side.text in MISSING.values() for side in sides):
            return Snippet(f"np.full({len(call.result)}, False)", "array")
        code = infix(sides[0], chosen, sides[1])
        # Against a missing value, only != holds in pandas; but None equals None in an array.
        for name, side in zip("xy", sides, strict=True):
            is_safe = chosen != "!=" and (side.shape == "column" or _kind(call) == "number")
            if call.inputs.value(name).has_missing and not is_safe:
                code = infix(code, "&", call.as_series(side).then(".notna()"))
        return code

    return Builtin("x, y", evaluate, spell, python_when=when)


def _needs_order(symbol: str, inputs: Inputs) -> bool:
    return symbol not in ("==", "!=") and any(inputs.value(side).has_words for side in "xy")


def _kind(call: Spelling) -> Kind:
    return "text" if any(call.inputs.value(side).has_words for side in "xy") else "number"


def _side(call: Spelling, side: str, symbol: str) -> Snippet:
    vector = call.inputs.value(side)
    if _needs_order(symbol, call.inputs):
        # By rank, since a listing's categories are unordered.
        code = call.operand(side, None if vector.has_words else "text")
        levels = _ordered_levels(call.inputs)
        if code.text in MISSING.values():
            return Snippet("np.nan")
        if code.shape == "scalar":
            return Snippet(python_number(vector.as_text().within(levels).data[0] + 1))
        return ranks(call.as_series(code), levels)
    other = call.inputs.given["y" if side == "x" else "x"]
    is_plain = vector.kind == "category" and isinstance(other, Constant)
    is_plain |= vector.kind == "logical" and _kind(call) == "number" and not vector.has_missing
    return call.operand(side, None if is_plain else _kind(call))


def _nullable(call: Spelling, side: str, symbol: str) -> Snippet:
    code = _side(call, side, symbol)
    if not call.inputs.value(side).has_missing:
        return code
    if code.shape == "scalar":
        return Snippet("pd.NA")
    is_text = _kind(call) == "text" and not _needs_order(symbol, call.inputs)
    series = call.as_series(code)
    if not is_text:
        return series.then('.astype("Float64")')
    # Plain "string" would compare to Arrow's booleans, which don't mix with pandas' own.
    uncast = series._replace(text=series.text.removesuffix('.astype("str")'))
    return uncast.then('.astype("string[python]")')


def _is_in(inputs: Inputs) -> Vector:
    values, table = unified([inputs.value("x"), inputs.value("y")])
    _check_values(inputs)
    return Vector.of_logicals(
        np.isin(values.data, table.data) | (values.missing & table.has_missing)
    )


def _spell_is_in(call: Spelling) -> Snippet:
    values, table = call.inputs.value("x"), call.code("y", _kind(call))
    left = call.series("x", None if values.has_words else _kind(call))
    code = left.then(f".isin({listing([table]) if table.shape == 'scalar' else table})")
    if values.has_words and values.has_missing and call.inputs.value("y").has_missing:
        code = infix(code, "|", left.then(".isna()"))
    return code.then(".item()", "scalar") if call.code("x").shape == "scalar" else code


OPERATORS = {
    **{symbol: _comparison(symbol) for symbol in _COMPARE},
    "%in%": Builtin("x, y", _is_in, _spell_is_in, "whole"),
}
