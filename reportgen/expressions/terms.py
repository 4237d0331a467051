"""A model's variable, worked out on its data and then on new rows."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import pandas as pd

from reportgen.expressions.evaluate import Evaluation, Scope, for_rows
from reportgen.expressions.functions.table import builtin_for
from reportgen.expressions.tree import Call, Node
from reportgen.expressions.vector import Mask, Vector

T = TypeVar("T")


class FittedVariable:
    """`columns` holds one Series, or one for each degree of a poly().

    On new rows, scale(), poly(), cut(), factor() and summaries such as mean(x) keep what they
    learnt from the first data.
    """

    def __init__(self, node: Node, scope: Scope, rows: int) -> None:
        self.node = node
        self._learnt: dict[Node, object] = {}
        self.columns = self._columns(_Learning(scope, node, self._learnt), rows)

    def on(self, scope: Scope, rows: int) -> list["pd.Series[Any]"]:
        return self._columns(_Applying(scope, self.node, self._learnt), rows)

    def _columns(self, evaluation: Evaluation, rows: int) -> list["pd.Series[Any]"]:
        vector = for_rows(evaluation.value(self.node), self.node, rows)
        parts = [vector] if vector.data.ndim == 1 else map(vector.holding, vector.data.T)
        return [evaluation.series(part) for part in parts]


class _Learning(Evaluation):
    def __init__(self, scope: Scope, root: Node, learnt: dict[Node, object]) -> None:
        super().__init__(scope, root)
        self.learnt = learnt

    def remember(self, node: Node, compute: Callable[[], T]) -> T:
        if node not in self.learnt:
            self.learnt[node] = compute()
        return cast(T, self.learnt[node])


class _Applying(_Learning):
    def value(self, node: Node, wanted: Mask | None = None) -> Vector:
        if isinstance(node, Call) and builtin_for(node).reads == "other rows":
            raise node.error(
                f"{node.text} depends on the other rows, so it has no value for a prediction",
                "make it a column under 'derive', and give that column's value",
            )
        return super().value(node, wanted)
