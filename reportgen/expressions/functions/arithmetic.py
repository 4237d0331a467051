"""Arithmetic and the mathematical functions, row by row."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.literals import python_number
from reportgen.expressions.spelling import SIGN, Snippet, Spelling, applied, infix, listing
from reportgen.expressions.tree import Call, Constant, Node
from reportgen.expressions.vector import Floats, Vector

_INT64 = 2.0**62
_DIVISION = "it divides by zero; leave those rows out, or write ifelse(b == 0, NA, a / b)"
_LOGARITHM = "a logarithm needs a number above zero; leave those rows out, or write log(x + 1)"
_TOO_LARGE = "the result is too large"


def _operator(python: str, compute: Callable[..., Floats], hint: str = _TOO_LARGE) -> Builtin:
    def spell(call: Spelling) -> Snippet:
        left, right = call.operand("x"), call.operand("y")
        # pandas reads whole numbers as int64, which overflows and has no negative powers.
        inverts = python == "**" and (call.inputs.numbers("y") < 0).any()
        if inverts or (np.abs(call.result.data) > _INT64).any():
            if right.text.lstrip("-").isdigit():
                right = right._replace(text=f"{right}.0")
            else:
                left = (
                    Snippet(f"float({left})")
                    if left.shape == "scalar"
                    else left.then(".astype(float)")
                )
        return infix(left, python, right)

    return Builtin("x, y", lambda inputs: inputs.calculated(compute, "xy", hint), spell)


def _sign(symbol: str, compute: Callable[..., Floats]) -> Builtin:
    def spell(call: Spelling) -> Snippet:
        operand = call.operand("x")
        return Snippet(symbol + operand.within(SIGN), operand.shape, SIGN)

    return Builtin("x", lambda inputs: inputs.calculated(compute, "x"), spell)


def _ufunc(name: str, hint: str = "") -> Builtin:
    return Builtin(
        "x",
        lambda inputs: inputs.calculated(getattr(np, name), "x", hint),
        lambda call: applied(f"np.{name}", call.operand("x")),
    )


def _exact_logarithm(inputs: Inputs) -> str | None:
    """NumPy's own function for this base, which is exact at the base's powers, as R is."""
    if "base" not in inputs.given:
        return "log"
    return {2.0: "log2", 10.0: "log10"}.get(inputs.number("base"))


def _log(inputs: Inputs) -> Vector:
    inputs.value("x")
    if name := _exact_logarithm(inputs):
        return inputs.calculated(getattr(np, name), "x", _LOGARITHM)
    if inputs.number("base") <= 0 or inputs.number("base") == 1:
        raise inputs.given["base"].error("a logarithm's base must be above 0, and not 1")
    return inputs.calculated(lambda x, base: np.log(x) / np.log(base), ("x", "base"), _LOGARITHM)


def _spell_log(call: Spelling) -> Snippet:
    if name := _exact_logarithm(call.inputs):
        return applied(f"np.{name}", call.operand("x"))
    return infix(applied("np.log", call.operand("x")), "/", applied("np.log", call.operand("base")))


def _round(inputs: Inputs) -> Vector:
    # ?Round: of the two candidates, the one nearer as a float; on a tie, the even one.
    def nearer(x: Floats) -> Floats:
        scale = 10.0 ** inputs.whole("digits", -15, 22)
        low, high = np.floor(x * scale), np.ceil(x * scale)
        below, above = x - low / scale, high / scale - x
        chosen = np.where((below < above) | ((below == above) & (low % 2 == 0)), low, high) / scale
        return np.where(np.abs(x * scale) < 1e15, chosen, x)

    return inputs.calculated(nearer, "x")


def _spell_round(call: Spelling) -> Snippet:
    digits = int(call.inputs.number("digits"))
    with np.errstate(all="ignore"):
        plain = np.round(call.inputs.numbers("x"), digits)
    if np.allclose(plain, call.result.data, rtol=1e-14, atol=0, equal_nan=True):
        return applied("np.round", call.operand("x"), *([Snippet(str(digits))] if digits else []))
    # NumPy takes 0.15 to 0.2, and R to 0.1.
    scale = python_number(10.0**digits)
    nearer = (
        f"lambda v: min(np.floor(v * {scale}), np.ceil(v * {scale}), "
        f"key=lambda k: (abs(k / {scale} - v), k % 2)) / {scale}"
    )
    if (operand := call.operand("x")).shape == "scalar":
        return Snippet(f"({nearer})({operand})")
    return call.as_series(operand).then(f".map({nearer})")


def _parallel(keeping: str, skipping: str) -> Builtin:
    def chosen(inputs: Inputs) -> str:
        return skipping if inputs.flag("na.rm") else keeping

    return Builtin(
        "..., na.rm = FALSE",
        lambda inputs: inputs.calculated(
            lambda *arrays: reduce(getattr(np, chosen(inputs)), arrays), inputs.dots
        ),
        lambda call: reduce(
            lambda one, other: applied(f"np.{chosen(call.inputs)}", one, other),
            map(call.operand, call.inputs.dots),
        ),
    )


def _bound_columns(inputs: Inputs) -> tuple[Node, ...]:
    matrix = inputs.given["x"]
    if not (isinstance(matrix, Call) and matrix.function == "cbind" and matrix.arguments):
        raise matrix.error(
            "the columns must be listed in cbind()",
            "write rowMeans(cbind(a, b, c)), or rowSums(cbind(is.na(a), is.na(b)))",
        )
    for value, name in matrix.arguments:
        if name is not None and isinstance(value, Constant):
            raise value.error(f"'{name}' would be a column", "move it out of cbind()'s brackets")
    return matrix.children


def _across(method: str) -> Builtin:
    def evaluate(inputs: Inputs) -> Vector:
        def combine(*columns: Floats) -> Floats:
            # R adds up in extended precision, which decides ties such as rowMeans(...) >= 0.3.
            total, count = np.zeros(len(columns[0]), np.longdouble), np.zeros(len(columns[0]))
            for column in columns:
                used = ~np.isnan(column) | (not inputs.flag("na.rm"))
                total += np.where(used, column, 0)
                count += used
            return (total / count if method == "mean" else total).astype(float)

        return inputs.calculated(combine, _bound_columns(inputs))

    def spell(call: Spelling) -> Snippet:
        columns = [call.operand(column) for column in _bound_columns(call.inputs)]
        if all(column.shape == "scalar" for column in columns):
            skipping = "nan" if call.inputs.flag("na.rm") else ""
            return Snippet(f"np.{skipping}{method}({listing(columns)})")
        columns = [call.as_series(column) for column in columns]
        options = "" if call.inputs.flag("na.rm") else ", skipna=False"
        table = f"pd.concat({listing(columns)}, axis=1)"
        return Snippet(f"{table}.{method}(axis=1{options})", columns[0].shape)

    return Builtin("x, na.rm = FALSE", evaluate, spell)


SIGNS = {"-": _sign("-", np.negative), "+": _sign("+", np.positive)}
OPERATORS = {
    "+": _operator("+", np.add),
    "-": _operator("-", np.subtract),
    "*": _operator("*", np.multiply),
    "/": _operator("/", np.divide, _DIVISION),
    "%%": _operator("%", np.mod, _DIVISION),
    "%/%": _operator("//", np.floor_divide, _DIVISION),
    "^": _operator(
        "**", np.power, "a negative number has no fractional power, and zero no negative one"
    ),
}
FUNCTIONS = {
    **{name: _ufunc(name) for name in ("abs", "floor", "trunc", "sign", "sin", "cos", "tan")},
    **{name: _ufunc(name, _LOGARITHM) for name in ("log2", "log10")},
    "ceiling": _ufunc("ceil"),
    "exp": _ufunc("exp", _TOO_LARGE),
    "log1p": _ufunc("log1p", "log1p() needs a number above -1"),
    "sqrt": _ufunc("sqrt", "a negative number has no square root"),
    "log": Builtin("x, base = NULL", _log, _spell_log),
    "round": Builtin("x, digits = 0", _round, _spell_round),
    "pmin": _parallel("minimum", "fmin"),
    "pmax": _parallel("maximum", "fmax"),
    "rowMeans": _across("mean"),
    "rowSums": _across("sum"),
}
