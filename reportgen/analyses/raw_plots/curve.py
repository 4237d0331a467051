"""Functions of x, drawn over a range."""

import numpy as np
import pandas as pd

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.marks import floats
from reportgen.diagnostics import Source, error
from reportgen.expressions.evaluate import Scope, evaluate_column
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.tree import Name
from reportgen.results.figures import Axis, Line, Panel, Plot
from reportgen.results.values import Value, message, number, series
from reportgen.spec.exhibits import FigureSpec

_POINTS = 401
_MOST_CURVES = 8


def curve(figure: FigureSpec) -> Plot:
    assert figure.range is not None
    low, high = figure.range
    if not 0 < high - low < np.inf:
        hint = "give the lower end first, as in range: [-3, 3]"
        raise error("this is no range to draw over", figure.place_of("range"), hint)
    if len(figure.y) > _MOST_CURVES:
        raise figure.y[_MOST_CURVES].error(f"a figure has room for {_MOST_CURVES} curves")
    x = np.linspace(low, high, _POINTS)
    lines = tuple(Line(floats(x), floats(_values(y, x)), i) for i, y in enumerate(figure.y))
    names = tuple(map(str, figure.y))
    panel = Panel(
        Axis("x", limits=(low, high)),
        Axis(names[0] if len(names) == 1 else "y"),
        lines,
        legend=names if len(names) > 1 else (),
    )
    said: dict[str, Value] = {
        "functions": series(names),
        "low": number(low, "exact"),
        "high": number(high, "exact"),
    }
    return Plot(message("plots.curve.title", **said), message("plots.curve.alt", **said), (panel,))


def _values(source: Source, x: Array) -> Array:
    """NaN where the expression is NA, which leaves a gap in the line."""

    def column(name: Name) -> pd.Series:
        if name.name != "x":
            raise name.error(f"a curve knows no '{name.name}'", "write it in x, as in dnorm(x)")
        return pd.Series(x)

    values = evaluate_column(parse_expression(source), Scope(column), len(x))
    if values.dtype != float or values.isna().all():
        raise source.error(f"{source} gives no numbers to draw", "write it as in dnorm(x)")
    return values.to_numpy(dtype=float)
