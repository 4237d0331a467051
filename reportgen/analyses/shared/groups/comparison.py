"""What a kind supplies in order to be written up by `findings.compare`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reportgen.analyses.shared.groups.assumptions import Checks
from reportgen.analyses.shared.groups.pairwise import Pair
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.groups.summaries import Summary
from reportgen.analyses.shared.significance import is_significant
from reportgen.results.values import Message, Number, Test, Value, members


class Comparison(NamedTuple):
    """The test of one sample."""

    test: Test
    values: dict[str, Value]  # beside `test` and its members, such as effect sizes
    sign: int = 0  # 1 if the first of two is the higher
    pairs: tuple[Pair, ...] = ()  # of three or more


@dataclass(frozen=True)
class Method:
    """`name` opens the titles; its wording is the test's name, in the nominative."""

    name: Message
    folder: str  # of its listings, which extend those of shared/groups
    ranks: bool  # it compares ranks, not means
    described: tuple[Message, ...]  # the method paragraph
    reported: tuple[str, ...]  # the values in a sentence and the test's table; p_adjusted is added
    notes: tuple[Message, ...]  # of that table
    alternative: str = "two.sided"
    pair_notes: tuple[Message, ...] = ()
    checks: Sequence[Checks] = ()  # of each sample, if it has groups
    checked: tuple[Message, ...] = ()  # what is said of other assumptions
    doubts: tuple[Message, ...] = ()
    margins: dict[str, float] = field(default_factory=dict)
    context: dict[str, object] = field(default_factory=dict)  # more names for its listings


class Outcome(NamedTuple):
    """A comparison with all that is said of it."""

    sample: GroupSample
    comparison: Comparison
    summaries: dict[str, Summary]
    values: dict[str, Value]
    p: Number  # corrected, if there are several outcomes

    @property
    def significant(self) -> bool:
        return is_significant(self.p)

    def reported(self, method: Method, *, split: bool = False) -> dict[str, Value]:
        """With `split`, a test's statistic, df and p stand apart, as in a table."""
        found: dict[str, Value] = {}
        for key in method.reported:
            if key in self.values:
                value = self.values[key]
                found |= members(value) if split and isinstance(value, Test) else {key: value}
            if key in ("test", "p") and self.p.stat != "p":
                found["p_adjusted"] = self.p
        return found


def tail_area(cdf: Callable[[float], float], statistic: float, alternative: str) -> float:
    """The p value of a statistic whose distribution is symmetric about zero."""
    if alternative == "two.sided":
        return 2 * float(cdf(-abs(statistic)))
    return float(cdf(statistic if alternative == "less" else -statistic))
