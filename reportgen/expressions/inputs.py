"""What a built-in function sees of its arguments: each evaluated when first asked for."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

import numpy as np

from reportgen.diagnostics import listed, nearest
from reportgen.expressions.arguments import Matched
from reportgen.expressions.literals import level_code
from reportgen.expressions.tree import Constant, Node
from reportgen.expressions.vector import Floats, Mask, Vector, numbers_in

MAX_VECTOR_LENGTH = 10_000_000

T = TypeVar("T")


class Evaluator(Protocol):
    def value(self, node: Node, wanted: Mask | None = None) -> Vector: ...
    def remember(self, node: Node, compute: Callable[[], T]) -> T: ...
    def draws(self, node: Node) -> bool: ...


class Inputs:
    """`wanted` marks the rows whose result is used: the others may hold a log of zero."""

    def __init__(self, node: Node, matched: Matched, evaluator: Evaluator, wanted: Mask | None):
        self.node = node
        self.given, self.dots = matched
        self.evaluator = evaluator
        self.wanted = wanted
        self._values: dict[int, Vector] = {}

    def node_of(self, argument: str | Node) -> Node:
        return self.given[argument] if isinstance(argument, str) else argument

    def value(self, argument: str | Node, only: Mask | None = None) -> Vector:
        """`only` narrows the wanted rows for this argument."""
        node = self.node_of(argument)
        if id(node) not in self._values:
            wanted = self.wanted if only is None else self.among_wanted(only)
            self._values[id(node)] = single_column(self.evaluator.value(node, wanted), node)
        return self._values[id(node)]

    def numbers(self, argument: str | Node) -> Floats:
        vector, node = self.value(argument), self.node_of(argument)
        if not vector.has_words:
            return vector.data
        hint = f"its values are {listed(vector.used_levels)}; 'recode' turns them into numbers"
        if isinstance(node, Constant):
            hint = "write a number without quotes, and a column's name between back-ticks"
        elif not np.isnan(numbers_in(vector.levels)).any():
            hint = f"to calculate with its codes, write as.numeric(as.character({node.text}))"
        kind = "text" if vector.kind == "text" else "categorical"
        raise node.error(f"a number is needed here, but {node.text} is {kind}", hint)

    def logicals(self, argument: str | Node, only: Mask | None = None) -> Floats:
        vector, node = self.value(argument, only), self.node_of(argument)
        # R takes any number but 0 as TRUE, so that `x == 1 | 2` would hold everywhere.
        if vector.has_words or not np.isin(vector.data[~vector.missing], (0, 1)).all():
            raise node.error(
                f"{node.text} is not a condition",
                "compare it with something, as in x == 1; for several values, write x %in% c(1, 2)",
            )
        return vector.data

    def number(self, argument: str) -> float:
        numbers = self.numbers(argument)
        if len(numbers) != 1 or not np.isfinite(numbers[0]):
            raise self.given[argument].error(f"'{argument}' must be one finite number")
        return float(numbers[0])

    def whole(self, argument: str, least: int, most: int = MAX_VECTOR_LENGTH) -> int:
        number = self.number(argument)
        if not (number.is_integer() and least <= number <= most):
            raise self.given[argument].error(
                f"'{argument}' must be a whole number from {least} to {most:,}, "
                f"not {level_code(number)}"
            )
        return int(number)

    def flag(self, argument: str) -> bool:
        vector = self.value(argument)
        if vector.has_words or len(vector) != 1 or vector.data[0] not in (0, 1):
            raise self.given[argument].error(f"'{argument}' must be TRUE or FALSE")
        return bool(vector.data[0])

    def choice(self, argument: str, options: Sequence[str]) -> str:
        node = self.given[argument]
        word = node.value if isinstance(node, Constant) else None
        fitting = [
            option for option in options if isinstance(word, str) and option.startswith(word)
        ]
        if len(fitting) != 1:
            raise node.error(
                f"'{argument}' must be one of {listed(options)}, in quotes",
                nearest(word, options) if isinstance(word, str) else "",
            )
        return fitting[0]

    def remember(self, compute: Callable[[], T]) -> T:
        """What this call learns from the data, to be used again on new rows."""
        return self.evaluator.remember(self.node, compute)

    def recycled(self, *arrays: Floats) -> list[Floats]:
        lengths = sorted({len(array) for array in arrays})
        if len(lengths) == 1:
            return list(arrays)
        if lengths[0] == 0:
            raise self.node.error(f"a part of {self.node.text} has no values")
        for length in lengths:
            if lengths[-1] % length:
                raise self.node.error(
                    f"{length:,} values can't be paired with {lengths[-1]:,}",
                    "give one value, or one for each row; to look for several values, use %in%",
                )
        return [np.tile(array, lengths[-1] // len(array)) for array in arrays]

    def check_length(self, length: float) -> None:
        if length > MAX_VECTOR_LENGTH:
            raise self.node.error(
                f"{self.node.text} would make {length:,.0f} values; "
                f"the limit is {MAX_VECTOR_LENGTH:,}"
            )

    def among_wanted(self, rows: Mask) -> Mask:
        if self.wanted is None:
            return rows
        return rows & (self.wanted if len(rows) == len(self.wanted) else self.wanted.any())

    def refuse(self, rows: Mask, problem: str, hint: str = "") -> None:
        """Stops if the problem touches a wanted row."""
        if count := int(self.among_wanted(rows).sum()):
            where = f" in {count:,} of {len(rows):,} rows" if len(rows) > 1 else ""
            raise self.node.error(f"{self.node.text} {problem}{where}", hint)

    def calculated(
        self, compute: Callable[..., Floats], arguments: Sequence[str | Node], hint: str = ""
    ) -> Vector:
        """Applies a function row by row, and refuses the Inf or NaN that R would go on with."""
        operands = self.recycled(*map(self.numbers, arguments))
        with np.errstate(all="ignore"):
            result = np.asarray(compute(*operands), dtype=float)
        if not np.isfinite(result).all():
            known = ~np.any([np.isnan(operand) for operand in operands], axis=0)
            finite = np.all([np.isfinite(operand) for operand in operands], axis=0)
            failed = (np.isnan(result) & known) | (np.isinf(result) & finite)
            self.refuse(failed, "has no finite value", hint)
            result = np.where(failed, np.nan, result)
        return Vector("number", result)


def single_column(vector: Vector, node: Node) -> Vector:
    if vector.data.ndim > 1:
        raise node.error(
            f"{node.text} can only be a term of a model formula", "for a square, write x^2"
        )
    return vector
