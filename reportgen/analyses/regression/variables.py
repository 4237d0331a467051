"""A formula's variables, worked out on the data: a column, or an expression such as log(x)."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from reportgen.analyses.sample import Array, Mask
from reportgen.data.dataset import Dataset
from reportgen.expressions.collation import alphabetical
from reportgen.expressions.evaluate import Scope
from reportgen.expressions.r_syntax import term_label
from reportgen.expressions.terms import FittedVariable
from reportgen.expressions.tree import Binary, Call, Constant, Name, Node
from reportgen.results.values import Level, Value, Variable, message

_NAMED_FUNCTIONS = ("log", "log2", "log10", "sqrt", "scale", "poly")


@dataclass(frozen=True, eq=False)
class ModelVariable:
    """Transforms see every row, as in R's model.frame(). `restricted` then drops some."""

    node: Node
    fitted: FittedVariable
    series: list[pd.Series]  # one, or one for each degree of a poly()
    column: str | None  # the data's column, if this is it as it stands or as a factor
    levels: tuple[str, ...] = ()  # those in use, the reference first; none if it is numeric

    @classmethod
    def of(cls, node: Node, dataset: Dataset) -> Self:
        fitted = FittedVariable(node, dataset.scope(), len(dataset))
        inner = node.children[0] if _is_call(node, "factor", "as.factor") else node
        column = None
        if isinstance(inner, Name) and len(node.children) <= 1:
            column = str(dataset.column(inner.name, inner.place).name)
        return cls(
            node, fitted, [_as_category(s).rename(node.text) for s in fitted.columns], column
        )

    def restricted(self, kept: Mask, reference: str | None = None) -> Self:
        series = [each[kept] for each in self.series]
        if not isinstance(series[0].dtype, pd.CategoricalDtype):
            return replace(self, series=series)
        levels = list(series[0].cat.remove_unused_categories().cat.categories)
        if reference is not None and reference not in levels:
            message = (
                f"no row of this analysis has the reference level '{reference}' of {self.name}"
            )
            raise self.node.error(message, "choose another `reference` under `variables`")
        levels.sort(key=lambda level: level != reference)
        return replace(self, series=[series[0].cat.set_categories(levels)], levels=tuple(levels))

    @property
    def name(self) -> str:
        """As R prints it."""
        return self.node.name if isinstance(self.node, Name) else term_label(self.node)

    @property
    def has_unused_levels(self) -> bool:
        """Whether the data have a level that none of the rows used has."""
        whole = self.fitted.columns[0]
        return whole.dtype == "category" and len(whole.cat.categories) > len(self.levels)

    @property
    def numbers(self) -> list[Array]:
        """Its values, or for a factor each row's position among the levels."""
        return [np.asarray(each.cat.codes if self.levels else each) for each in self.series]

    def numbers_on(self, scope: Scope, rows: int) -> list[Array]:
        series = [_as_category(each) for each in self.fitted.on(scope, rows)]
        if not self.levels:
            return [each.to_numpy(float) for each in series]
        positions = series[0].cat.set_categories(self.levels).cat.codes.to_numpy()
        if (positions < 0).any():
            level = series[0][positions < 0].iloc[0]
            message = f"no row of this analysis has the level '{level}' of {self.name}"
            raise self.node.error(message, "predict for a level that the model has seen")
        return [np.asarray(positions, dtype=float)]

    def label(self, degree: int = 0) -> Value:
        """With `degree`, of that column of a poly()."""
        node = self.node.children[0] if _is_call(self.node, "I") else self.node
        if self.column:
            return Variable(self.column)
        match node:
            case Call(function) if function in _NAMED_FUNCTIONS and _is_plain(node):
                name = Variable(node.children[0].text.strip("`"))
                key = "degree" if function == "poly" and degree else function
                return message(f"regression.term.{key}", name=name, degree=str(degree))
            case Binary("^", Name(name), Constant(2)):
                return message("regression.term.square", name=Variable(name))
        return term_label(node)

    def level(self, code: str) -> Level:
        return Level(self.column or self.name, code)

    def contrast(self, index: int = 1) -> dict[str, Value]:
        """For a sentence that sets one level against the reference. Nothing, if it is numeric."""
        if not self.levels:
            return {}
        return {"level": self.level(self.levels[index]), "reference": self.level(self.levels[0])}


def _is_call(node: Node, *functions: str) -> bool:
    return isinstance(node, Call) and node.function in functions


def _is_plain(call: Call) -> bool:
    """A function of one column, with no option that its usual name would hide."""
    return isinstance(call.children[0], Name) and (
        len(call.children) == 1 or call.function == "poly"
    )


def _as_category(series: pd.Series) -> pd.Series:
    if series.dtype == "boolean":
        names = series.map({False: "FALSE", True: "TRUE"})
        return names.astype(pd.CategoricalDtype(["FALSE", "TRUE"]))
    if series.dtype == "str":
        return series.astype(
            pd.CategoricalDtype(sorted(series.dropna().unique(), key=alphabetical))
        )
    return series
