import pytest

from reportgen.results.tables import Marked

LABELS = {
    "mpg": {"label": {"en": "mileage", "pl": "zasięg", "ja": "燃費"}},
    "wt": {"label": {"en": "weight", "pl": "masa", "ja": "重量"}},
}
WRITEUPS = {
    "positive": {"variables": ["drat", "mpg"]},
    "negative": {"variables": ["wt", "mpg"], "method": "spearman"},
    "none": {"variables": ["drat", "qsec"], "method": "kendall", "alternative": "less"},
    "not_normal": {"variables": ["hp", "carb"], "filter": "am == 1"},
    "listed": {"variables": ["wt", "hp", "qsec"], "with": "mpg", "adjust": "bonferroni"},
    "matrix": {"variables": "mpg..qsec", "method": "spearman"},
}


def test_sentences(written_up, assert_reads_as):
    texts = (
        written_up({"kind": "correlation", **options}, "mtcars", variables=LABELS)
        for options in WRITEUPS.values()
    )
    assert_reads_as("\n".join(texts), "correlation")


def test_the_matrix_is_a_lower_triangle_whose_stars_follow_the_corrected_p(fitted):
    def stars(adjust):
        options = {"kind": "correlation", "variables": ["mpg", "wt", "qsec"], "adjust": adjust}
        table = fitted(options, "mtcars").tables["matrix"]
        return [[c.stars if isinstance(c, Marked) else c for c in r.cells[3:]] for r in table.rows]

    assert stars("none") == [["—", None], [3, "—"], [1, 0]]
    assert stars("bonferroni") == [["—", None], [3, "—"], [0, 0]]


def test_effects_are_named_after_the_list_that_varies(fitted):
    options = {"kind": "correlation", "variables": ["wt", "drat"], "with": "mpg"}
    signs = {name: effect.sign for name, effect in fitted(options, "mtcars").effects.items()}
    assert signs == {"wt": -1, "drat": 1}
    assert list(fitted(options | {"with": []}, "mtcars").effects) == ["wt:drat"]


@pytest.mark.parametrize("levels", [["low", "mid", "high", "top"], [1, 9, 2, 3]])
def test_categories_are_ranked_in_the_order_of_their_levels(fitted, typed, levels):
    data, order = typed(a=levels, b=[1, 2, 3, 4]), {"a": {"levels": levels}}
    options = {"kind": "correlation", "variables": ["a", "b"], "method": "spearman"}
    assert fitted(options, data, variables=order).values.items["estimate"].value == pytest.approx(1)


@pytest.mark.parametrize(
    ("a", "names", "cause"),
    [
        ([1, 1, 1, 1, 1], ["a", "b"], "'a' has the same value in every row"),
        ([None] * 5, ["a", "b"], "'a' has no values"),
        ([1, 2, 3, None, None], ["a", "b"], "too few rows have a value in each of 'a', 'b': 3"),
        (list("xyzxy"), ["a", "b"], "'a' holds words that have no order"),
        ([1, 3, 2, 5, 4], ["a"], "at least two variables"),
        ([1, 3, 2, 5, 4], ["a", "a"], "listed twice"),
    ],
)
def test_refusals(refusal, typed, a, names, cause):
    data = typed(a=a, b=[1, 2, 3, 4, 6])
    assert cause in refusal({"kind": "correlation", "variables": names}, data).message


def test_numbered_categories_are_no_quantity(refusal):
    options = {"kind": "correlation", "variables": ["mpg", "gear"]}
    assert (
        "categorical" in refusal(options, "mtcars", variables={"gear": {"type": "nominal"}}).message
    )
