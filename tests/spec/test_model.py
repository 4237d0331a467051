from typing import Annotated, ClassVar, Literal

import pytest

from reportgen.analyses.registry import KINDS, options_of
from reportgen.diagnostics import InputError, Problems, Source
from reportgen.spec.fields import Scalars
from reportgen.spec.model import Model, field, invalid
from reportgen.spec.reader import read_yaml
from reportgen.spec.schemas import within
from reportgen.spec.validation import validate


class Part(Model):
    size: float = field(ge=0)


class Named(Model):
    unit: ClassVar[str] = "mm"
    names: Scalars = field([], alias="as", max_length=2)


class Counted(Model):
    count: int | None = field(None, le=9)


class Whole(Named, Counted):
    parts: dict[str, Part | Literal["none"]] = {}
    pair: tuple[Annotated[int, within(gt=0)], bool] = (1, False)

    def check(self):
        if self.count and not self.names:
            raise invalid("a count needs names", "give them")


def read(text, model=Whole):
    return validate(model, read_yaml(Source.of_file("spec.yaml", text), Problems()))


def test_values_are_converted_by_their_annotations():
    whole = read("as: x\ncount: 3\nparts: {a: {size: .5}, b: none}\npair: [2, yes]")
    assert (whole.names, whole.count, whole.pair) == (["x"], 3, (2, True))
    assert (whole.parts["a"].size, whole.parts["b"]) == (0.5, "none")
    assert whole.parts["a"].place.line == 3


def test_a_key_that_is_left_out_has_a_default_of_its_own():
    first, second = read("count: ~"), read("pair: [1, no]")
    assert first.settings() == {"count": None, "names": [], "parts": {}, "pair": (1, False)}
    assert (first.given, second.given) == ({"count"}, {"pair"})
    assert first.names is not second.names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("count: 10", "'count' should be less than or equal to 9"),
        ("as: [a, b, c]", "'as' should have at most 2 items"),
        ("pair: [0, no]", "'pair' should be greater than 0"),
        ("names: a", "unknown key 'names'"),
        ("unit: cm", "unknown key 'unit'"),
        ("count: 1", "a count needs names"),
    ],
)
def test_a_limit_or_a_check_refuses(text, message):
    with pytest.raises(InputError) as failure:
        read(text)
    assert [problem.message for problem in failure.value.problems] == [message]


@pytest.mark.parametrize(
    "kind", [kind for kind in KINDS if "outcomes" in options_of(kind).fields()]
)
def test_a_kind_keeps_the_check_that_it_inherits(kind):
    with pytest.raises(InputError, match="'outcomes' needs 'by'"):
        read(f"kind: {kind}\noutcomes: [a, b]", options_of(kind))
