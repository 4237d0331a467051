"""R's three-valued logic: NA & FALSE is FALSE, NA | TRUE is TRUE, and the rest is NA."""

import numpy as np

from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.spelling import (
    LOOSEST,
    MISSING,
    Snippet,
    Spelling,
    applied,
    infix,
    listing,
    negated,
)
from reportgen.expressions.vector import Kind, Mask, Vector, unified


def _condition(call: Spelling, argument: str) -> Snippet:
    vector = call.inputs.value(argument)
    if not vector.has_missing:
        return call.when(argument, True)
    code = call.code(argument)
    if code.shape == "scalar":
        return Snippet("pd.NA")
    if vector.kind == "logical" and code.shape == "column" and len(vector) == len(call.result):
        return code
    return call.as_series(call.operand(argument)).then('.astype("boolean")')


def _connective(symbol: str) -> Builtin:
    python, deciding = symbol[0], float(symbol[0] == "|")

    def evaluate(inputs: Inputs) -> Vector:
        left = inputs.logicals("x")
        is_lazy = len(symbol) == 2
        if is_lazy and list(left) == [deciding] and inputs.evaluator.draws(inputs.given["y"]):
            return Vector("logical", left)
        left, right = inputs.recycled(left, inputs.logicals("y", only=left != deciding))
        if is_lazy and len(left) != 1:
            raise inputs.node.error(
                f"'{symbol}' joins two single values, not columns", f"write {python}"
            )
        decided = (left == deciding) | (right == deciding)
        # Where neither side decides, both are the same value, or one is NA.
        return Vector("logical", np.where(decided, deciding, np.maximum(left, right)))

    def when(call: Spelling, truth: bool) -> Snippet:
        joint = python if truth else {"&": "|", "|": "&"}[python]
        return infix(call.when("x", truth), joint, call.when("y", truth))

    def spell(call: Spelling) -> Snippet:
        if not call.result.has_missing:
            return when(call, True)
        sides = [_condition(call, side) for side in "xy"]
        if any(side.text == "pd.NA" for side in sides):
            sides = [call.as_series(side).then('.astype("boolean")') for side in sides]
        return infix(sides[0], python, sides[1])

    return Builtin("x, y", evaluate, spell, python_when=when)


def _branch(inputs: Inputs, name: str, rows: Mask) -> Vector:
    # R skips a branch that no row takes, which matters if it draws random numbers.
    if not rows.any() and inputs.evaluator.draws(inputs.given[name]):
        return Vector.of_constant(None)
    vector = inputs.value(name, only=rows)
    if len(vector) > len(rows):
        raise inputs.node.error(
            f"'{name}' has {len(vector):,} values, but the condition has {len(rows):,}",
            "ifelse() needs a condition for each row",
        )
    return vector


def _ifelse(inputs: Inputs) -> Vector:
    test = inputs.logicals("test")
    yes, no = unified([_branch(inputs, "yes", test == 1), _branch(inputs, "no", test == 0)])
    _, if_yes, if_no = inputs.recycled(test, yes.data, no.data)
    return yes.holding(np.select([test == 1, test == 0], [if_yes, if_no], np.nan))


def _spell_ifelse(call: Spelling) -> Snippet:
    kind: Kind = call.result.kind
    if kind == "logical" and any(call.inputs.value(a).has_missing for a in ("test", "yes", "no")):
        kind = "number"
    yes, no, test = call.operand("yes", kind), call.operand("no", kind), call.when("test", True)
    if test.shape == "scalar" == yes.shape == no.shape:
        code = Snippet(
            f"{yes.within(LOOSEST + 1)} if {test.within(LOOSEST + 1)} else {no}", "scalar", LOOSEST
        )
        return code if kind == call.result.kind else Snippet(f"bool({code})")
    if call.inputs.value("test").has_missing:
        tests = listing([test, call.when("test", False)])
        code = Snippet(f"np.select({tests}, {listing([yes, no])}, {MISSING[kind]})", "array")
    else:
        code = Snippet(f"np.where({test}, {yes}, {no})", "array")
    return code if kind == call.result.kind else call.rearranged(code)


def _spell_is_na(call: Spelling) -> Snippet:
    code = call.operand("x", None)
    return code.then(".isna()") if code.shape == "column" else applied("pd.isna", code)


def _spell_not(call: Spelling) -> Snippet:
    if call.result.has_missing:
        return negated(_condition(call, "x"))
    return call.when("x", False)


NOT = Builtin(
    "x",
    lambda inputs: Vector("logical", 1 - inputs.logicals("x")),
    _spell_not,
    python_when=lambda call, truth: call.when("x", not truth),
)
OPERATORS = {symbol: _connective(symbol) for symbol in ("&", "|", "&&", "||")}
FUNCTIONS = {
    "ifelse": Builtin("test, yes, no", _ifelse, _spell_ifelse),
    "is.na": Builtin(
        "x", lambda inputs: Vector.of_logicals(inputs.value("x").missing), _spell_is_na
    ),
}
