"""The columns that a plot names, on the rows that have them all."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportgen.analyses.sample import Array, is_complete
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source
from reportgen.expressions.evaluate import evaluate_column
from reportgen.expressions.literals import level_code
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.tree import Call, Name, Node, call
from reportgen.results.values import Level, Message, Value, Variable, count, message

_KEEP_THE_LABEL = ("factor", "as.factor", "as.numeric", "as.character", "I")
_LARGEST = 1e150  # so that a sum of squares is still a number


class Groups(NamedTuple):
    """Only the levels that occur."""

    codes: NDArray[np.intp]  # of each row, an index into `levels`
    levels: tuple[Value, ...]

    def rows(self) -> list[NDArray[np.bool_]]:
        return [self.codes == index for index in range(max(1, len(self.levels)))]


@dataclass(frozen=True)
class Plotted:
    source: Source
    label: Value
    values: pd.Series

    def numbers(self, otherwise: str) -> Array:
        if isinstance(self.values.dtype, pd.CategoricalDtype):
            raise self.source.error(f"'{self.source}' holds categories, not numbers", otherwise)
        values = self.values.to_numpy(dtype=float)
        if (size := np.abs(values).max()) and not 1 / _LARGEST < size < _LARGEST:
            cause = f"'{self.source}' has values too {'large' if size > 1 else 'small'} to plot"
            raise self.source.error(cause, "change its unit, or plot its logarithm")
        return values

    def groups(self, most: int) -> Groups:
        codes, found = pd.factorize(self.values, sort=True)
        if len(found) > most:
            raise self.source.error(
                f"'{self.source}' has {len(found):,} values, and this plot has room for {most}",
                "put them into fewer groups, as with cut(x, 4)",
            )
        owner = self.label.name if isinstance(self.label, Variable) else self.source
        return Groups(codes, tuple(Level(str(owner), level_code(each)) for each in found))


class Columns:
    """By key of the figure: x, y or by."""

    def __init__(self, dataset: Dataset, **named: Source | None) -> None:
        given = {key: _read(dataset, source) for key, source in named.items() if source}
        complete = is_complete(each.values for each in given.values())
        self.n = int(complete.sum())
        self._dropped = len(dataset) - self.n
        if not self.n:
            names = " and ".join(f"'{each.source}'" for each in given.values())
            raise next(iter(given.values())).source.error(
                f"nothing to plot: no row has a value of {names}", "check the missing values"
            )
        self._given = {
            key: Plotted(each.source, each.label, each.values[complete])
            for key, each in given.items()
        }

    def __getitem__(self, key: str) -> Plotted:
        return self._given[key]

    def __contains__(self, key: str) -> bool:
        return key in self._given

    def label(self, key: str) -> Value:
        return self[key].label if key in self else ""

    def groups(self, key: str, most: int) -> Groups:
        """One group with no name, if the key wasn't given."""
        return self[key].groups(most) if key in self else Groups(np.zeros(self.n, np.intp), ())

    def notes(self) -> tuple[Message, ...]:
        return (message("plots.dropped", n=count(self._dropped)),) if self._dropped else ()


def _read(dataset: Dataset, source: Source) -> Plotted:
    if source in dataset.columns:  # even a name that would need back-ticks
        return Plotted(source, Variable(str(source)), dataset.column(source, source.place()))
    node = parse_expression(source)
    values = evaluate_column(node, dataset.scope(), len(dataset))
    if values.dtype != float and not isinstance(values.dtype, pd.CategoricalDtype):
        values = evaluate_column(call("factor", node), dataset.scope(), len(dataset))
    return Plotted(source, _label(node), values)


def _label(node: Node) -> Value:
    if isinstance(node, Name):
        return Variable(node.name)
    if isinstance(node, Call) and len(node.arguments) == 1:
        inner = _label(node.arguments[0].value)
        if node.function in _KEEP_THE_LABEL:
            return inner
        return message("plots.function", name=node.function, of=inner)
    return node.text
