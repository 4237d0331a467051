import pytest

SCALES = {
    "file": "bfi300.csv",
    "scales": {
        "order": {"items": "C1..C5", "reverse": ["C4", "C5"], "range": [1, 6]},
        "warmth": {"items": "A1..A5"},
        "pair": {"items": ["E1", "E2"]},
    },
}
LABELS = {"order": {"label": {"en": "conscientiousness", "pl": "sumienność", "ja": "誠実性"}}}


def test_sentences(written_up, assert_reads_as):
    texts = [
        written_up({"kind": "reliability", "items": "rating..raises"}, "attitude"),
        written_up({"kind": "reliability"}, SCALES, variables=LABELS),
        written_up({"kind": "reliability", "items": ["A1", "A2", "E3"]}, "bfi300"),
    ]
    assert_reads_as("\n".join(texts), "reliability")


def test_a_scale_is_reversed_once_even_if_its_items_have_levels(fitted, reference):
    levels = {"C4": {"levels": [6, 5, 4, 3, 2, 1]}}
    values = fitted({"kind": "reliability", "scales": "order"}, SCALES, variables=levels).values
    alpha = values.items["scales"].items["order"].items["alpha"]
    assert alpha.value == pytest.approx(reference("reliability")["cases"][1]["values"]["alpha"])


@pytest.mark.parametrize(
    ("a", "options", "cause"),
    [
        ([3, 3, 3, 3], {"items": ["a", "b"]}, "'a' has the same value"),
        ([None] * 4, {"items": ["a", "b"]}, "'a' has no values"),
        ([1, 2, None, None], {"items": ["a", "b"]}, "too few rows"),
        ([5, 4, 3, 1], {"items": ["a", "b"]}, "add up to the same total"),
        ([1, 2, 9, 4], {"items": ["a", "b"], "range": [1, 5]}, "'9', outside 1 to 5"),
        ([1, 3, 2, 4], {"items": ["a"]}, "the only item"),
        ([1, 3, 2, 4], {"items": ["a", "b"], "reverse": "a"}, "needs the range"),
        ([1, 3, 2, 4], {"items": ["a", "b"], "range": [5, 1]}, "doesn't rise"),
        ([1, 3, 2, 4], {"scales": "all"}, "no scales"),
    ],
)
def test_refusals(refusal, typed, a, options, cause):
    assert cause in refusal({"kind": "reliability", **options}, typed(a=a, b=[1, 2, 3, 5])).message


def test_an_unknown_scale_gets_the_nearest(refusal):
    assert "'order'" in refusal({"kind": "reliability", "scales": "ordre"}, SCALES).hint
