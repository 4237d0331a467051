"""Every sampler against R, with the next number of the stream after each."""

import json
from pathlib import Path
from statistics import NormalDist

import numpy as np
import pytest

from reportgen.data.random import sampling
from reportgen.data.random.budget import Budget
from reportgen.data.random.continuous import exponential, next_normal, normal, normal_quantiles
from reportgen.data.random.drawing import Drawing
from reportgen.data.random.stream import Stream
from reportgen.diagnostics import Source
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.vector import Vector

REFERENCE = json.loads((Path(__file__).parent / "reference/draws.json").read_text("utf-8"))


def only_n(name):
    assert name.name == "n"
    return Vector.of_numbers(REFERENCE["n"]).to_series()


@pytest.mark.parametrize("expression", REFERENCE["draws"])
def test_draws_agree_with_r(expression):
    node = parse_expression(Source(expression))
    for seed, expected in zip(REFERENCE["seeds"], REFERENCE["draws"][expression], strict=True):
        length, head, checksum, following = expected
        budget = Budget(seed)
        vector = Drawing(node, only_n, budget).value(node)
        assert len(vector) == length
        assert budget.stream.next() == following

        numbers = vector.data
        if vector.has_words:
            assert list(vector.to_series()[:2]) == head
            numbers = vector.looked_up([ord(word[0]) for word in vector.levels])
        else:
            exact = np.array_equal(numbers, np.floor(numbers), equal_nan=True)
            np.testing.assert_allclose(numbers[:2], np.array(head, float), 0 if exact else 1e-14)
        total = np.nansum(np.abs(numbers) * np.arange(1, length + 1))
        assert total == pytest.approx(checksum, rel=1e-14, abs=0)


@pytest.mark.parametrize(
    "draw",
    [normal, exponential, lambda stream, count: sampling.with_replacement(stream, 300, count)],
)
def test_one_call_equals_many(draw):
    whole, pieces = Stream(3), Stream(3)
    counts = [0, 1, 2, 40_000, *[1] * 200, 300]
    joined = np.concatenate([draw(pieces, count) for count in counts])
    assert np.array_equal(draw(whole, sum(counts)), joined)
    assert whole.next() == pieces.next()


def test_single_normals_follow_the_same_stream():
    stream = Stream(3)
    singles = [next_normal(stream) for _ in range(5000)]
    np.testing.assert_allclose(singles, normal(Stream(3), 5000), 1e-14)


def test_normal_quantiles_hold_in_tails_that_no_seed_reaches():
    p = np.array([1e-18, 1e-12, 1e-10, 0.075, 0.5, 0.925, 1 - 1e-10, 1 - 1e-15])
    np.testing.assert_allclose(normal_quantiles(p), list(map(NormalDist().inv_cdf, p)), 1e-14)
