"""Recognises the answer scales of questionnaires, so that a starter spec can number them."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from reportgen.data.variables import folded

_NUMBERED = re.compile(r"([0-9]{1,2})(?:(?: ?[-–=.:)] ?| )\(?[^\W\d][^\d@]{0,60})?")


class AnswerScale(NamedTuple):
    numbers: dict[str, int]  # in order
    range: tuple[int, int]


def answer_scale(answers: Collection[str]) -> AnswerScale | None:
    """The scale that holds all of these answers, if they are enough to tell it."""
    if len(answers) < 3:
        return None
    numbered = {answer: _NUMBERED.fullmatch(folded(answer)) for answer in answers}
    own = {answer: int(found[1]) for answer, found in numbered.items() if found}
    if len(own) == len(answers):
        return _as_numbered(own)
    scales = (_placed(answers, known) for known in _known_scales())
    fitting = [scale for scale in scales if scale]
    # Of two scales that fit, the one with fewer answers that nobody gave.
    return min(fitting, key=lambda scale: scale.range[1], default=None)


def _as_numbered(numbers: dict[str, int]) -> AnswerScale | None:
    """As in "1 - Never", "2", "3 - Often", but not "1 year", "2 years", "5 years"."""
    words = [re.sub(r"[\W\d]", "", folded(answer)) for answer in numbers]
    words = [word for word in words if word]
    low, high = min(numbers.values()), max(numbers.values())
    if len(words) < 2 or len(set(words)) < len(words) or len(set(numbers.values())) < len(numbers):
        return None
    return _sorted(numbers, (low, high)) if low <= 1 and high <= 10 else None


def _placed(answers: Collection[str], known: dict[str, Any]) -> AnswerScale | None:
    steps = {word: n for n, words in enumerate(known["answers"], 1) for word in words}
    numbers = {answer: steps.get(folded(answer).rstrip(".。"), 0) for answer in answers}
    used = set(numbers.values())
    if 0 in used or len(used) < len({folded(answer) for answer in answers}):
        return None
    highest, middle = len(known["answers"]), known.get("middle")
    if middle and middle not in used:
        numbers = {answer: n - (n > middle) for answer, n in numbers.items()}
        highest -= 1
    return _sorted(numbers, (1, highest))


def _sorted(numbers: dict[str, int], span: tuple[int, int]) -> AnswerScale:
    return AnswerScale(dict(sorted(numbers.items(), key=lambda item: item[::-1])), span)


@cache
def _known_scales() -> list[dict[str, Any]]:
    text = Path(__file__).with_name("answer_scales.yaml").read_text(encoding="utf-8")
    scales: list[dict[str, Any]] = yaml.load(text, yaml.BaseLoader)
    return [{**scale, "middle": int(scale.get("middle", 0))} for scale in scales]
