"""The Shapiro–Wilk and Levene tests, and what the write-up says of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.columns import is_constant, quoted
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.groups.squares import one_way_squares
from reportgen.analyses.shared.normality import SHAPIRO_SIZES, SMALL_SAMPLE, shapiro_wilk
from reportgen.analyses.shared.significance import f_test, is_significant
from reportgen.results.values import (
    Message,
    Test,
    Value,
    message,
    number,
    series,
)

UNTESTED = message("groups.checks.untested", most=number(SHAPIRO_SIZES[-1], "exact"))


class Checks(NamedTuple):
    """Of one outcome. A test that the data don't allow is left out."""

    sample: GroupSample
    normality: dict[str, Test]  # by group
    levene: Test | None

    @property
    def not_normal(self) -> list[str]:
        return [key for key, test in self.normality.items() if is_significant(test)]

    @property
    def has_untested(self) -> bool:
        return len(self.normality) < len(self.sample.arrays)

    @property
    def unequal_spread(self) -> bool:
        return self.levene is not None and is_significant(self.levene)


def levene(arrays: list[Array], alpha: float) -> Test | None:
    """Centred on medians (Brown and Forsythe, 1974), as car::leveneTest is."""
    distances = [np.abs(values - np.median(values)) for values in arrays]
    if all(map(is_constant, distances, arrays)):
        return None
    between, within = one_way_squares(distances)
    return f_test(*between.over(within), alpha)


def check(sample: GroupSample, alpha: float) -> Checks:
    tests = {key: shapiro_wilk(values, alpha) for key, values in sample.arrays.items()}
    normality = {key: test for key, test in tests.items() if test}
    return Checks(sample, normality, levene(list(sample.arrays.values()), alpha))


def check_sentences(checks: Sequence[Checks]) -> list[Message]:
    said = _of_one(checks[0]) if len(checks) == 1 else _of_many(checks)
    if any(each.has_untested for each in checks):
        said.append(UNTESTED)
    return said


def normality_doubts(checks: Sequence[Checks], instead: Message) -> list[Message]:
    """For a test of means. `instead` names the rank test to confirm it with."""
    doubtful = [
        each
        for each in checks
        if any(len(each.sample.arrays[key]) < SMALL_SAMPLE for key in each.not_normal)
    ]
    if not doubtful:
        return []
    size = number(SMALL_SAMPLE, "exact")
    return [about("groups.doubts.normality", doubtful, size=size, instead=instead)]


def spread_doubts(checks: Sequence[Checks]) -> tuple[Message, ...]:
    """For a rank test."""
    unequal = [each for each in checks if each.unequal_spread]
    return (about("groups.doubts.spread", unequal),) if unequal else ()


def about(key: str, checks: Iterable[Checks], **args: Value) -> Message:
    """A sentence that names the `outcomes` of these checks."""
    return message(key, outcomes=quoted(each.sample.outcome.name for each in checks), **args)


def _of_one(checks: Checks) -> list[Message]:
    said = []
    if checks.not_normal:
        groups = (
            message("groups.group_with", name=checks.sample.label(key), stats=checks.normality[key])
            for key in checks.not_normal
        )
        said.append(message("groups.checks.not_normal", groups=series(groups)))
    elif checks.normality:
        smallest = min((test.p for test in checks.normality.values()), key=lambda p: p.value)
        said.append(message("groups.checks.normal", p=smallest))
    if checks.levene:
        key = "unequal" if checks.unequal_spread else "equal"
        said.append(message(f"groups.checks.{key}", test=checks.levene))
    return said


def _of_many(checks: Sequence[Checks]) -> list[Message]:
    said = []
    if failed := [each for each in checks if each.not_normal]:
        said.append(about("groups.checks.many.not_normal", failed))
    elif any(each.normality for each in checks):
        said.append(message("groups.checks.many.normal"))
    if failed := [each for each in checks if each.unequal_spread]:
        said.append(about("groups.checks.many.unequal", failed))
    elif any(each.levene for each in checks):
        said.append(message("groups.checks.many.equal"))
    return said
