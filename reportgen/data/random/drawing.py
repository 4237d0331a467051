"""Works out an expression that draws random numbers, in R's order and within limits."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from reportgen.data.random.budget import MAX_REPEATS, Budget
from reportgen.data.random.functions import SAMPLERS, count_in
from reportgen.expressions.arguments import match_arguments
from reportgen.expressions.evaluate import Scope
from reportgen.expressions.functions.table import builtin_for
from reportgen.expressions.inputs import Inputs
from reportgen.expressions.record import Record
from reportgen.expressions.tree import Call, Name, Node, walk
from reportgen.expressions.vector import Mask, Vector, unified

# R evaluates most arguments in the order of the parameters, as we do. These are the exceptions.
_AS_WRITTEN = ("log", "round", "rep")
_FORCED = {"cor": ("y", "x"), "seq": ("from", "length.out", "to", "by")}


class Drawing(Record):
    """Evaluates `root` once, and keeps each part's value for the printer of R code."""

    def __init__(self, root: Node, column: Callable[[Name], "pd.Series[Any]"], budget: Budget):
        self.budget = budget
        super().__init__(root, Scope(column, dict.fromkeys([*SAMPLERS, "replicate"], self._draw)))
        # The printer asks for every part, and must not set off a draw that R skipped.
        for part in walk(root):
            self._values.setdefault(id(part), (part, Vector.of_constant(None)))

    def value(self, node: Node, wanted: Mask | None = None) -> Vector:
        if id(node) in self._values:
            return super().value(node)
        if isinstance(node, Call) and (node.function in _AS_WRITTEN or node.function in _FORCED):
            for argument in filter(self.draws, _in_order_of_use(node)):
                self.value(argument, wanted if builtin_for(node).reads == "row" else None)
        vector = super().value(node, wanted)
        self.budget.spend(node, steps=len(vector))
        return vector

    def _draw(self, call: Call, _scope: Scope) -> "pd.Series[Any]":
        if call.function == "replicate":
            return self._replicate(call).to_series()
        sampler = SAMPLERS[call.function]
        # An overflow is refused by the sampler, at its place.
        with np.errstate(over="ignore", invalid="ignore"):
            inputs = Inputs(call, sampler.match(call), self, None)
            return sampler.draw(inputs, self.budget).to_series()

    def _replicate(self, call: Call) -> Vector:
        inputs = Inputs(call, match_arguments(call, ("n", "expr"), ("n", "expr")), self, None)
        count, body = count_in(inputs, "n", MAX_REPEATS), inputs.given["expr"]
        if not count:
            raise inputs.given["n"].error("'n' must be 1 or more")
        changing = [part for part in walk(body) if self.draws(part)]
        for part in changing:
            if isinstance(part, Call) and part.function in ("factor", "as.factor"):
                raise part.error(
                    "a factor's levels can't change from one repetition to the next",
                    f"write {part.function}(replicate(...))",
                )
        self.budget.spend(call, repeats=count)
        before = self.budget.spent
        results = [self._once(body)]
        self.budget.foresee(call, before, count - 1)
        earlier = {}
        for _ in range(count - 1):
            for key in self._values.keys() & map(id, changing):
                earlier[key] = self._values.pop(key)
            results.append(self._once(body))
        # The printer also needs the kinds of the branches that the last repetition skipped.
        self._values = earlier | self._values
        return _joined(results)

    def _once(self, body: Node) -> Vector:
        result = self.value(body)
        if result.data.shape != (1,):
            raise body.error(
                f"each repetition must give one value, but {body.text} gives {result.data.size:,}",
                "sum them up, as in replicate(n, mean(rexp(30)))",
            )
        return result


def _joined(results: list[Vector]) -> Vector:
    """As R's unlist(): factors stay one, with all their levels but no order."""
    if not any(result.has_words for result in results):
        kind = unified(results)[0].kind
        return Vector(kind, np.concatenate([result.data for result in results]))
    texts = [result.as_text() for result in results]
    levels = tuple(dict.fromkeys(level for text in texts for level in text.levels))
    position = {level: number for number, level in enumerate(levels)}
    data = [np.nan if t.has_missing else position[t.levels[int(t.data[0])]] for t in texts]
    return Vector(
        "category" if results[0].kind == "category" else "text", np.array(data, float), levels
    )


def _in_order_of_use(call: Call) -> list[Node]:
    if call.function in _AS_WRITTEN:
        return list(call.children)
    given = builtin_for(call).match(call).given
    # seq() is generic, so R first looks at whichever argument is written first.
    first = call.children[:1] if call.function == "seq" else ()
    return [*first, *(given[name] for name in _FORCED[call.function] if name in given)]
