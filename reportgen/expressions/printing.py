"""Expressions as code for a listing.

`scope` holds the data as the listing has them at that step. It tells which columns have missing
values and which are categorical (a factor or a Categorical, unordered, with strings as levels).
"""

from functools import partial

from reportgen.expressions.evaluate import Scope
from reportgen.expressions.literals import r_column, r_name
from reportgen.expressions.python_code import PythonPrinter
from reportgen.expressions.r_rewrites import exact_in_r
from reportgen.expressions.r_syntax import r_syntax
from reportgen.expressions.record import Record
from reportgen.expressions.spelling import negated
from reportgen.expressions.tree import Binary, Call, Constant, Node, Unary, call, with_children


def to_r(
    node: Node, frame: str | None, scope: Scope | None = None, *, assigned: bool = False
) -> str:
    """With `frame`, columns are d$x; without, bare names, as in a formula or subset().

    Leave `scope` out only for an expression that draws random numbers, whose data are R's own.
    scale() becomes a plain vector if there is a frame, or if the result is `assigned`.
    """
    constants: set[str] = set()
    if scope is not None:
        record = Record(node, scope)
        node, constants = exact_in_r(node, record), record.constants
    if assigned or frame:
        node = _without_matrices(node)
    column = partial(r_column, frame) if frame else r_name
    return r_syntax(node, lambda name: name if name in constants else column(name))


def to_r_rows(node: Node, scope: Scope, *, exclude: bool = False) -> str:
    """The condition for subset(): the rows where it is TRUE, or with `exclude` the rest."""
    record = Record(node, scope, is_condition=True)
    exact, value = exact_in_r(node, record), record.value(node)
    if value.kind == "number":
        exact = Binary("==", exact, Constant(1.0))
    if exclude and value.has_missing:
        exact = Unary("!", Binary("%in%", exact, Constant(True)))
    elif exclude:
        exact = exact.operand if isinstance(exact, Unary) else Unary("!", exact)
    return r_syntax(_without_matrices(exact))


def to_python(node: Node, frame: str, scope: Scope, *, fitted_on: str | None = None) -> str:
    """Code for a value, or for what can be assigned to a column; poly() gives a matrix.

    With `fitted_on`, `frame` holds new rows, and scale(), poly(), cut() and summaries learn from
    that other frame, whose data `scope` holds. The code uses np, pd, special and stats.
    """
    code = PythonPrinter(Record(node, scope), frame, fitted_on).code(node)
    return code.then(".array").text if code.shape == "series" else code.text


def to_python_rows(node: Node, frame: str, scope: Scope, *, exclude: bool = False) -> str:
    """Code for `frame[...]`: the rows where the condition is TRUE, or with `exclude` the rest."""
    record = Record(node, scope, is_condition=True)
    is_known = not record.value(node).has_missing
    code = PythonPrinter(record, frame).when(node, not (exclude and is_known))
    if exclude and not is_known:
        code = negated(code)
    return code.then(".to_numpy()").text if code.shape == "series" else code.text


def _without_matrices(node: Node) -> Node:
    node = with_children(node, [_without_matrices(child) for child in node.children])
    return call("as.vector", node) if isinstance(node, Call) and node.function == "scale" else node
