import pytest

YES_NO = {0: {"en": "no", "pl": "nie", "ja": "なし"}, 1: {"en": "yes", "pl": "tak", "ja": "あり"}}
LABELS = {
    "smoke": {"label": {"en": "smoking", "pl": "palenie", "ja": "喫煙"}, "levels": YES_NO},
    "low": {"label": {"en": "low weight", "pl": "niska masa", "ja": "低体重"}, "levels": YES_NO},
}


def test_sentences(written_up, assert_reads_as):
    texts = [
        written_up(
            {"kind": "crosstab", "variables": ["smoke", "low"]}, "birthwt", variables=LABELS
        ),
        *(
            written_up({"kind": "crosstab", **options}, data)
            for data, options in (
                ("titanic", {"variables": ["passengerClass", "survived"]}),
                ("titanic", {"variables": ["sex", "survived"], "alternative": "less"}),
                ("birthwt", {"variables": ["smoke", "ui"]}),
                ("survey", {"variables": ["Smoke", "Exer"]}),
                ("mroz", {"paired": ["wc", "hc"]}),
                ("mtcars", {"paired": ["vs", "am"]}),
                ("occupationalstatus", {"paired": ["origin", "destination"], "weights": "Freq"}),
            )
        ),
    ]
    assert_reads_as("\n".join(texts), "crosstab")


@pytest.mark.parametrize(
    ("data", "options", "side", "sign"),
    [
        ("birthwt", {"variables": ["smoke", "low"]}, "greater", 1),
        ("mroz", {"paired": ["wc", "hc"]}, "less", -1),
    ],
)
def test_a_one_sided_test_finds_only_its_own_direction(fitted, data, options, side, sign):
    for alternative in ("less", "greater"):
        findings = fitted({"kind": "crosstab", "alternative": alternative, **options}, data)
        (effect,) = findings.effects.values()
        assert (effect.significant, effect.sign) == (alternative == side, sign)


def test_paired_columns_are_matched_by_category_not_by_position(fitted, typed):
    data = typed(a=["x", "y", "y", "z"], b=["y", "y", "z", "z"])
    values = fitted({"kind": "crosstab", "paired": ["a", "b"]}, data).values.items
    assert (values["n_changed"].value, values["df"].value) == (2, 2)


@pytest.mark.parametrize(
    ("a", "options", "cause"),
    [
        (list("xxxx"), {"variables": ["a", "b"]}, "only one category"),
        ([None] * 4, {"variables": ["a", "b"]}, "'a' has no values"),
        (list("xyzx"), {"variables": ["a", "b"], "alternative": "less"}, "2 × 2"),
        ([1, 2.5, 1, 1], {"variables": ["c", "b"], "weights": "a"}, "whole number"),
        ([1, None, 1, 1], {"variables": ["c", "b"], "weights": "a"}, "whole number"),
        ([0, 0, 0, 0], {"variables": ["c", "b"], "weights": "a"}, "no row"),
        (list("xyxy"), {"paired": ["a", "b"]}, "but 'b' has"),
        ([1, 2, 1, 2], {"paired": ["a", "b"]}, "no change"),
        ([1, 2, 1, 2], {"variables": ["a"]}, "exactly two"),
    ],
)
def test_refusals(refusal, typed, a, options, cause):
    data = typed(a=a, b=[1, 2, 1, 2], c=[1, 1, 2, 2])
    assert cause in refusal({"kind": "crosstab", **options}, data).message


def test_a_measurement_is_not_taken_for_categories(refusal):
    assert (
        "too many" in refusal({"kind": "crosstab", "variables": ["bwt", "low"]}, "birthwt").message
    )
