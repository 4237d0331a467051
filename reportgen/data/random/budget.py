"""The limits on what one simulation may draw and calculate."""

from reportgen.data.random.stream import Stream
from reportgen.expressions.tree import Node

MAX_DRAWS = 100_000_000
MAX_REPEATS = 1_000_000
MAX_STEPS = 5_000_000_000


class Budget:
    """One simulation's stream, and what has been spent so far."""

    def __init__(self, seed: int) -> None:
        self.stream = Stream(seed)
        self.draws = self.repeats = self.steps = 0

    @property
    def spent(self) -> tuple[int, int, int]:
        return self.draws, self.repeats, self.steps

    @property
    def is_overspent(self) -> bool:
        return self.draws > MAX_DRAWS or self.repeats > MAX_REPEATS or self.steps > MAX_STEPS

    def spend(self, node: Node, *, draws: int = 0, repeats: int = 0, steps: int = 0) -> None:
        self.draws += draws
        self.repeats += repeats
        self.steps += steps
        _check_limits(node, *self.spent)

    def foresee(self, node: Node, before: tuple[int, int, int], times: int) -> None:
        """Refuses now if what was spent since `before` can't be spent so many more times."""
        pairs = zip(before, self.spent, strict=True)
        _check_limits(node, *(now + (now - then) * times for then, now in pairs))


def _check_limits(node: Node, draws: int, repeats: int, steps: int) -> None:
    for spent, limit, what in (
        (draws, MAX_DRAWS, "random values"),
        (repeats, MAX_REPEATS, "repetitions"),
        (steps, MAX_STEPS, "steps of calculation"),
    ):
        if spent > limit:
            raise node.error(
                f"this brings the simulation to {spent:,} {what}; the limit is {limit:,}",
                "make it smaller, or run it in R and give the result as a 'file'",
            )
