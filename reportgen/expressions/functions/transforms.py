"""scale() and poly(), which learn from the data that a model is fitted to, and I()."""

import numpy as np

from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.functions.summaries import mean
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.spelling import Snippet, Spelling, infix
from reportgen.expressions.vector import Floats, Vector

MAX_DEGREE = 10


def _is_given(inputs: Inputs, option: str) -> bool:
    """Whether the option is a number to use, in place of TRUE or FALSE."""
    return inputs.value(option).kind != "logical"


def _centre_and_spread(inputs: Inputs) -> tuple[float, float]:
    values, node = inputs.numbers("x"), inputs.given["x"]
    values = values[~np.isnan(values)]
    if not len(values) or not np.isfinite(values).all():
        raise node.error(f"{node.text} has no values that can be scaled")
    if _is_given(inputs, "center"):
        centre = inputs.number("center")
    else:
        centre = mean(values) if inputs.flag("center") else 0.0
    if _is_given(inputs, "scale"):
        spread = inputs.number("scale")
    elif inputs.flag("scale"):
        # ?scale: the root mean square, which is the SD once the values are centred.
        spread = float(np.sqrt(np.square(values - centre).sum() / max(len(values) - 1, 1)))
    else:
        spread = 1.0
    if spread == 0:
        raise inputs.node.error(f"{node.text} can't be scaled: its spread is zero")
    return centre, spread


def _scale(inputs: Inputs) -> Vector:
    centre, spread = inputs.remember(lambda: _centre_and_spread(inputs))
    return inputs.calculated(lambda x: (x - centre) / spread, "x")


def _spell_scale(call: Spelling) -> Snippet:
    inputs, fitted = call.inputs, call.fitted
    code, known = call.operand("x"), fitted.series("x", "number")
    is_centred = not _is_given(inputs, "center") and inputs.flag("center")
    if is_centred:
        code = infix(code, "-", known.then(".mean()", "scalar"))
    elif _is_given(inputs, "center"):
        code, known = (infix(x, "-", fitted.operand("center")) for x in (code, known))
    if _is_given(inputs, "scale"):
        return infix(code, "/", fitted.operand("scale"))
    if not inputs.flag("scale"):
        return code
    if is_centred:
        return infix(code, "/", known.then(".std()", "scalar"))
    squares, count = known.then(".pow(2.0).sum()"), known.then(".count()")
    return infix(code, "/", Snippet(f"np.sqrt({squares} / ({count} - 1))"))


def _degree(inputs: Inputs) -> int:
    return inputs.whole("degree", 1, MAX_DEGREE)


def _recurrence(inputs: Inputs) -> list[tuple[float, float, float]]:
    """For each degree: the shift, the weight of the last but one polynomial, and the norm.

    The three-term recurrence of orthogonal polynomials (Forsythe, 1957).
    """
    x, node = inputs.numbers("x"), inputs.given["x"]
    inputs.refuse(
        ~np.isfinite(x), "meets a missing value", "leave those rows out, or add raw = TRUE"
    )
    if len(np.unique(x)) <= _degree(inputs):
        raise inputs.node.error(
            f"a polynomial of degree {_degree(inputs)} needs more than {_degree(inputs)} "
            f"different values of {node.text}",
            "lower the degree",
        )
    steps, weight = [], 0.0
    before, current = np.zeros(len(x)), np.ones(len(x))
    for _ in range(_degree(inputs)):
        size = current @ current
        shift = float((x * current) @ current / size)
        before, current = current, (x - shift) * current - weight * before
        steps.append((shift, weight, float(np.linalg.norm(current))))
        weight = float(current @ current / size)
    return steps


def _poly(inputs: Inputs) -> Vector:
    x = inputs.numbers("x")
    columns: list[Floats] = []
    with np.errstate(all="ignore"):
        if inputs.flag("raw"):
            columns = [x**power for power in range(1, _degree(inputs) + 1)]
        else:
            before, current = np.zeros(len(x)), np.ones(len(x))
            for shift, weight, norm in inputs.remember(lambda: _recurrence(inputs)):
                before, current = current, (x - shift) * current - weight * before
                columns.append(current / norm)
    matrix = np.column_stack(columns)
    inputs.refuse(~np.isfinite(matrix).all(axis=1) & ~np.isnan(x), "has no finite value")
    return Vector("number", matrix)


def _spell_poly(call: Spelling) -> Snippet:
    def powers(x: Snippet) -> str:
        return f"np.polynomial.polynomial.polyvander({x}, {_degree(call.inputs)})"

    x, known = call.operand("x"), call.fitted.series("x", "number")
    if call.inputs.flag("raw"):
        return Snippet(f"{powers(x)}[:, 1:]", "array")
    # Orthonormal columns, with the signs that R gives them: Gram-Schmidt, by way of QR.
    centre = known.then(".mean()", "scalar")
    new, old = (powers(infix(values, "-", centre)) for values in (x, known))
    basis = f'np.linalg.inv(upper := np.linalg.qr({old}, mode="r")) * np.sign(upper.diagonal())'
    return Snippet(f"({new} @ {basis})[:, 1:]", "array")


FUNCTIONS = {
    "I": Builtin("x", lambda inputs: inputs.value("x"), lambda call: call.code("x")),
    "scale": Builtin("x, center = TRUE, scale = TRUE", _scale, _spell_scale, "whole"),
    "poly": Builtin("x, degree = 1; raw = FALSE", _poly, _spell_poly, "whole"),
}
