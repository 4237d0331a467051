import numpy as np
import pytest
from statsmodels.stats.inter_rater import cohens_kappa


def test_sentences(written_up, assert_reads_as):
    texts = (
        written_up({"kind": "agreement", **options}, data)
        for data, options in (
            ("mroz", {"raters": ["wc", "hc"]}),
            ("bfi300", {"raters": ["A1", "A2"], "weights": "quadratic"}),
            ("birthwt", {"raters": ["ht", "ui"]}),
            ("attitude", {"raters": ["rating", "complaints"], "method": "icc", "unit": "average"}),
            ("mtcars", {"raters": ["vs", "am"], "method": "icc", "filter": "mpg > 15"}),
        )
    )
    assert_reads_as("\n".join(texts), "agreement")


@pytest.mark.parametrize(
    "words", [None, ["none", "mild", "medium", "severe", "extreme"], [1, 9, 2, 3, 4]]
)
def test_an_unused_step_of_the_scale_keeps_its_distance(fitted, typed, words):
    a, b = np.array([[0, 0, 1, 1, 4, 4, 1, 0], [0, 1, 1, 4, 4, 1, 0, 0]])
    table = np.zeros((5, 5))
    np.add.at(table, (a, b), 1)
    labels = np.array(words or range(1, 6))
    levels = {name: {"levels": words} for name in "ab" if words}
    options = {"kind": "agreement", "raters": ["a", "b"], "weights": "linear"}
    values = fitted(
        options, typed(a=labels[a].tolist(), b=labels[b].tolist()), variables=levels
    ).values
    assert values.items["estimate"].value == pytest.approx(cohens_kappa(table, wt="linear").kappa)


@pytest.mark.parametrize(
    ("a", "options", "cause"),
    [
        ([1, 1, 1, 1], {}, "'a' gave every case the same rating"),
        ([None] * 4, {}, "'a' has no values"),
        (list("xyxy"), {}, "but 'b' has"),
        ([1, 2.5, 2, 3], {"weights": "linear"}, "one ordered scale"),
        ([7, 8, 7, 9], {"weights": "linear"}, "don't overlap"),
        ([1, 2, 2, 3], {"raters": ["a", "b", "c"]}, "two raters, not 3"),
        ([1, 2, 2, 3], {"raters": ["a"]}, "two raters or more"),
        ([1, 2, 2, 3], {"unit": "average"}, "goes with 'method: icc'"),
        ([2, 3, 4, 4], {"method": "icc"}, "differ by a constant"),
        ([3, 2, 1, 1], {"method": "icc"}, "the same mean rating"),
        ([1, 3, None, None], {"method": "icc"}, "too few rows"),
    ],
)
def test_refusals(refusal, typed, a, options, cause):
    data = typed(a=a, b=[1, 2, 3, 3], c=[1, 1, 2, 2])
    assert cause in refusal({"kind": "agreement", "raters": ["a", "b"], **options}, data).message
