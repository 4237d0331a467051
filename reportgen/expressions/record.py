"""The value of every part of an expression, for printers whose code depends on the data."""

from reportgen.expressions.evaluate import Evaluation, Scope
from reportgen.expressions.functions.table import builtin_for
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.tree import Node
from reportgen.expressions.vector import Mask, Vector


class Record(Evaluation):
    def __init__(self, root: Node, scope: Scope, *, is_condition: bool = False) -> None:
        super().__init__(scope, None if is_condition else root)
        # By identity: log(x) may be wanted on some rows in one place and on all in another.
        self._values: dict[int, tuple[Node, Vector]] = {}
        self.value(root)

    def value(self, node: Node, wanted: Mask | None = None) -> Vector:
        if id(node) not in self._values:
            self._values[id(node)] = node, super().value(node, wanted)
        return self._values[id(node)][1]

    def inputs(self, node: Node) -> Inputs:
        return Inputs(node, builtin_for(node).match(node), self, None)
