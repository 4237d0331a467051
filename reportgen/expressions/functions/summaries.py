"""Functions from a column to one number. Missing values need na.rm = TRUE."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from reportgen.expressions.functions.builtin import Builtin
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.r_syntax import r_syntax
from reportgen.expressions.spelling import PRODUCT, SUM, Shape, Snippet, Spelling, listing
from reportgen.expressions.tree import INDEX, Argument, Call, Constant, Node
from reportgen.expressions.vector import Floats, Vector

# Makes the MAD estimate the SD of a normal distribution; R rounds it so.
_MAD_CONSTANT = 1.4826


def mean(x: Floats) -> float:
    """In extended precision, as in R, so that the same rows pass `x > mean(x)`."""
    return float(x.mean(dtype=np.longdouble))


def refuse_missing(inputs: Inputs, node: Node, option: str, value: str | bool) -> None:
    """Stops if the argument has missing values, and offers the call with the option that helps."""
    vector, whole = inputs.value(node), inputs.node
    if vector.has_missing and isinstance(whole, Call):
        kept = [argument for argument in whole.arguments if argument.name != option]
        fixed = replace(whole, arguments=(*kept, Argument(Constant(value), option)))
        raise whole.error(
            f"{node.text} is missing in {vector.missing.sum():,} of {len(vector):,} rows",
            f"to leave those out, write {r_syntax(fixed)}",
        )


def _parts(inputs: Inputs) -> list[Node]:
    return inputs.dots or [inputs.given["x"]]


def _present(inputs: Inputs, least: int, read: Callable[[Inputs, Node], Floats]) -> Floats:
    values: Floats = np.concatenate([read(inputs, part) for part in _parts(inputs)])
    if not inputs.flag("na.rm"):
        for part in _parts(inputs):
            refuse_missing(inputs, part, "na.rm", True)
    values = values[~np.isnan(values)]
    if len(values) < least:
        found = "only one value" if len(values) else "no values"
        raise inputs.node.error(f"{inputs.node.text} has {found} to work with")
    return values


def _finite(inputs: Inputs, compute: Callable[[], float | Floats]) -> Vector:
    with np.errstate(all="ignore"):
        result = Vector.of_numbers(compute())
    if not np.isfinite(result.data).all():
        raise inputs.node.error(f"{inputs.node.text} has no finite value")
    return result


def _pooled(call: Spelling, *, counts_logicals: bool = False) -> Snippet:
    parts = _parts(call.inputs)
    if len(parts) > 1:
        pooled = listing(call.code(part, "number") for part in parts)
        return Snippet(f"pd.Series(np.hstack({pooled}))", "series")
    if isinstance(parts[0], Call) and parts[0].function == INDEX:
        # The NA that x[i] gives for an unknown condition is left out here in any case.
        picking = call.printer.spelling(parts[0])
        if picking.inputs.value("i").kind == "logical" and picking.result.kind == "number":
            return picking.selected()
    is_plain = counts_logicals and call.code(parts[0]).shape == "column"
    return call.series(parts[0], None if is_plain else "number")


def _summary(
    signature: str, compute: Callable[[Floats], float], method: str, least: int = 1
) -> Builtin:
    return Builtin(
        signature,
        lambda inputs: _finite(inputs, lambda: compute(_present(inputs, least, Inputs.numbers))),
        lambda call: _pooled(call, counts_logicals=method in ("mean", "sum")).then(
            f".{method}()", "scalar"
        ),
        "summary",
    )


def _quantifier(name: str) -> Builtin:
    def evaluate(inputs: Inputs) -> Vector:
        return Vector.of_logicals(getattr(np, name)(_present(inputs, 0, Inputs.logicals)))

    def spell(call: Spelling) -> Snippet:
        return _pooled(call, counts_logicals=True).then(f".{name}()", "scalar")

    return Builtin("..., na.rm = FALSE", evaluate, spell, "summary")


def _variance(x: Floats) -> float:
    return float(np.square(x - mean(x), dtype=np.longdouble).sum() / (len(x) - 1))


def _quantiles(x: Floats, probabilities: Floats) -> Floats:
    # Hyndman and Fan (1996), definition 7.
    ordered, place = np.sort(x), 1 + (len(x) - 1) * probabilities
    low, high = ordered[np.floor(place).astype(int) - 1], ordered[np.ceil(place).astype(int) - 1]
    found: Floats = np.where(low == high, low, (1 - place % 1) * low + place % 1 * high)
    return found


def _quantile(inputs: Inputs) -> Vector:
    values, probabilities = _present(inputs, 1, Inputs.numbers), inputs.numbers("probs")
    if not ((probabilities >= 0) & (probabilities <= 1)).all():
        raise inputs.given["probs"].error("'probs' must lie from 0 to 1", "write 0.25 for 25%")
    return _finite(inputs, lambda: _quantiles(values, probabilities))


def _spell_quantile(call: Spelling) -> Snippet:
    probabilities = call.code("probs", "number")
    shape: Shape = "scalar" if probabilities.shape == "scalar" else "series"
    return _pooled(call).then(f".quantile({probabilities})", shape)


def _spell_iqr(call: Spelling) -> Snippet:
    x = _pooled(call)
    return Snippet(f"{x.then('.quantile(0.75)')} - {x.then('.quantile(0.25)')}", "scalar", SUM)


def _spell_mad(call: Spelling) -> Snippet:
    x = _pooled(call)
    deviations = f"({x.within(SUM)} - {x.then('.median()')}).abs()"
    return Snippet(f"{_MAD_CONSTANT} * {deviations}.median()", "scalar", PRODUCT)


def _method(inputs: Inputs) -> str:
    return inputs.choice("method", ("pearson", "spearman"))


def _correlation(inputs: Inputs) -> Vector:
    x, y = inputs.numbers("x"), inputs.numbers("y")
    if len(x) != len(y):
        raise inputs.node.error(f"{len(x):,} values can't be paired with {len(y):,}")
    if (
        inputs.choice("use", ("everything", "complete.obs", "pairwise.complete.obs"))
        == "everything"
    ):
        for side in "xy":
            refuse_missing(inputs, inputs.given[side], "use", "complete.obs")
    pairs = pd.DataFrame({"x": x, "y": y}).dropna()
    if (pairs.nunique() < 2).any():
        raise inputs.node.error(f"{inputs.node.text} needs two columns that vary")
    if _method(inputs) == "spearman":
        pairs = pairs.rank()
    return _finite(inputs, lambda: np.corrcoef(pairs["x"], pairs["y"])[0, 1])


def _spell_correlation(call: Spelling) -> Snippet:
    x, y = (call.series(side, "number") for side in "xy")
    if "series" in (x.shape, y.shape):
        x, y = (side.then(".reset_index(drop=True)") for side in (x, y))
    option = ', method="spearman"' if _method(call.inputs) == "spearman" else ""
    return x.then(f".corr({y}{option})", "scalar")


def _spell_length(call: Spelling) -> Snippet:
    code = call.code("x")
    return Snippet("1") if code.shape == "scalar" else Snippet(f"len({code})")


_ONE = "x, na.rm = FALSE"
_MANY = "..., na.rm = FALSE"
FUNCTIONS = {
    "mean": _summary("x; na.rm = FALSE", mean, "mean"),
    "median": _summary(_ONE, lambda x: float(np.median(x)), "median"),
    "sd": _summary(_ONE, lambda x: float(np.sqrt(_variance(x))), "std", least=2),
    "var": _summary("x; na.rm = FALSE", _variance, "var", least=2),
    "sum": _summary(_MANY, lambda x: float(x.sum(dtype=np.longdouble)), "sum", least=0),
    "min": _summary(_MANY, np.min, "min"),
    "max": _summary(_MANY, np.max, "max"),
    "IQR": replace(
        _summary(_ONE, lambda x: np.ptp(_quantiles(x, np.array([0.25, 0.75]))), ""),
        python=_spell_iqr,
    ),
    "mad": replace(
        _summary(
            "x; na.rm = FALSE",
            lambda x: _MAD_CONSTANT * float(np.median(np.abs(x - np.median(x)))),
            "",
        ),
        python=_spell_mad,
    ),
    "any": _quantifier("any"),
    "all": _quantifier("all"),
    "quantile": Builtin("x, probs = 0:4 / 4, na.rm = FALSE", _quantile, _spell_quantile, "summary"),
    "cor": Builtin(
        'x, y, use = "everything", method = "pearson"', _correlation, _spell_correlation, "summary"
    ),
    "length": Builtin(
        "x", lambda inputs: Vector.of_numbers(len(inputs.value("x"))), _spell_length, "summary"
    ),
}
