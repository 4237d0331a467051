"""describe, the t tests and the rank tests, which share their groups, tables and sentences."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from reportgen.results.values import numbers_in

CASES = json.loads((Path(__file__).parent / "reference" / "groups.json").read_text("utf-8"))
LABELS = {
    "Sex": {
        "label": {"en": "sex", "pl": "płeć", "ja": "性別"},
        "levels": {
            "Female": {"en": "women", "pl": "kobiety", "ja": "女性"},
            "Male": {"en": "men", "pl": "mężczyźni", "ja": "男性"},
        },
    },
    "Height": {"label": {"en": "height", "pl": "wzrost", "ja": "身長"}},
    "Pulse": {"label": {"en": "pulse", "pl": "tętno", "ja": "脈拍"}},
    "Age": {"label": {"en": "age", "pl": "wiek", "ja": "年齢"}},
}
TWO_GROUPS = ["t_test", "mann_whitney", "kruskal_wallis"]
# For each kind: a positive, a negative and a non-significant result, and a failed assumption.
WRITEUPS = {
    "describe": [
        ("survey", {"variables": ["Height", "Age", "Sex"]}),
        ("survey", {"variables": ["Pulse"], "by": "Sex"}),
    ],
    "t_test": [
        ("survey", {"outcomes": ["Height", "Pulse", "Age"], "by": "Sex"}),
        ("mtcars", {"formula": "disp ~ vs", "equal_variances": True}),
        ("survey", {"formula": "Height ~ Sex", "alternative": "greater"}),
        ("obrien_kaiser", {"paired": ["pre.1", "fup.1"]}),
        ("mtcars", {"formula": "carb ~ 1", "mu": 2.5}),
    ],
    "mann_whitney": [
        ("mtcars", {"formula": "wt ~ am"}),
        ("survey", {"formula": "Height ~ Sex", "alternative": "less"}),
        ("survey", {"formula": "Pulse ~ Sex"}),
    ],
    "kruskal_wallis": [
        ("mtcars", {"formula": "qsec ~ gear"}),
        ("mtcars", {"formula": "mpg ~ cyl", "filter": "wt > 3"}),
        ("survey", {"formula": "Pulse ~ Smoke"}),
    ],
    "wilcoxon": [
        ("obrien_kaiser", {"paired": ["fup.1", "pre.1"]}),
        ("obrien_kaiser", {"paired": ["pre.3", "post.3"]}),
        ("survey", {"paired": ["Wr.Hnd", "NW.Hnd"]}),
    ],
    "friedman": [
        ("obrien_kaiser", {"repeated": ["post.1", "post.3", "post.5"]}),
        (
            "obrien_kaiser",
            {"repeated": ["pre.1", "post.1", "fup.1"], "filter": 'treatment == "control"'},
        ),
    ],
}


def table(**columns):
    return {
        "rows": [
            dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
        ]
    }


def values(findings):
    return {".".join(path): number.value for path, number in numbers_in(findings.values)}


@pytest.mark.parametrize("name", CASES)
def test_it_agrees_with_r(fitted, assert_agrees, name):
    case = CASES[name]
    # effectsize finds a bound of d to 1e-7, and here one is near zero.
    margin = 1e-7 if name == "one_sample" else 1e-12
    assert_agrees(fitted(case["keys"], case["data"]), case["values"], abs=margin)


@pytest.mark.parametrize("kind", WRITEUPS)
def test_the_write_up(written_up, assert_reads_as, kind):
    texts = [
        written_up({"kind": kind, **keys}, data, variables=LABELS if data == "survey" else {})
        for data, keys in WRITEUPS[kind]
    ]
    assert_reads_as("\n".join(texts), kind)


@pytest.mark.parametrize(
    ("name", "exact"),
    [
        ("mann_whitney_exact", True),
        ("mann_whitney_ties", False),
        ("wilcoxon_exact", True),
        ("wilcoxon_zeros", False),
        ("wilcoxon_fifty", False),
    ],
)
def test_the_references_cover_exact_and_approximate_p(fitted, name, exact):
    assert fitted(CASES[name]["keys"], CASES[name]["data"]).values.items["exact"] is exact


@pytest.mark.parametrize("kind", TWO_GROUPS)
@pytest.mark.parametrize(
    ("y", "g", "cause"),
    [
        ([1, 2, 3, 4], "aaaa", "only one group"),
        ([1, 2, 3, 4], "aaab", "group 'b' of 'g' has only one value"),
        ([2, 2, 2, 2], "aabb", "the same value in every row"),
        ([None] * 4, "aabb", "no values"),
        (["low", "high", "low", "high"], "aabb", "is categorical"),
    ],
)
def test_degenerate_groups_are_refused(refusal, kind, y, g, cause):
    assert cause in refusal({"kind": kind, "formula": "y ~ g"}, table(y=y, g=list(g))).message


@pytest.mark.parametrize(
    "keys",
    [
        {"kind": "t_test", "paired": ["a", "b"]},
        {"kind": "wilcoxon", "paired": ["a", "b"]},
        {"kind": "friedman", "repeated": ["a", "b", "c"]},
    ],
)
@pytest.mark.parametrize(
    ("b", "cause"),
    [([1, 2, 3], "in every row"), ([5, None, None], "only one row"), ([None] * 3, "no values")],
)
def test_degenerate_measurements_are_refused(refusal, keys, b, cause):
    assert cause in refusal(keys, table(a=[1, 2, 3], b=b, c=[3, 1, 1])).message


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"formula": "mpg ~ cyl"}, "compares two groups"),
        ({"formula": "mpg ~ am + vs"}, "one column of groups"),
        ({"formula": "log(mpg) ~ am"}, "the name of a column"),
        ({"formula": "mpg ~ 1"}, "needs 'mu'"),
        ({"formula": "mpg ~ am", "mu": 1}, "one-sample"),
        ({"formula": "vs ~ I"}, "no column"),
        ({"outcomes": ["mpg", "am"], "by": "am"}, "both an outcome and the groups"),
        ({"outcomes": ["mpg", "mpg"], "by": "am"}, "listed twice"),
        ({"outcomes": ["mpg"]}, "needs 'by'"),
        ({"paired": ["mpg"]}, "two columns"),
        ({"paired": ["mpg", "wt"], "formula": "mpg ~ am"}, "can't stand beside"),
        ({"paired": ["mpg", "wt"], "equal_variances": True}, "independent groups"),
    ],
)
def test_keys_that_make_no_t_test_are_refused(refusal, keys, cause):
    assert cause in refusal({"kind": "t_test", **keys}, "mtcars").message


def test_differences_that_are_constant_but_for_rounding_are_refused(refusal):
    data = table(a=[0.3, 1.3, 100.3], b=[0.1, 1.1, 100.1])
    assert "same value" in refusal({"kind": "t_test", "paired": ["a", "b"]}, data).message


def test_differences_that_are_nearly_constant_are_refused(refusal):
    data = table(a=[11.000001, 12, 13.000002], b=[1, 2, 3])
    assert "t over 10,000" in refusal({"kind": "t_test", "paired": ["a", "b"]}, data).message


def test_the_corrected_p_decides(fitted):
    keys = {"kind": "t_test", "outcomes": ["qsec", "vs", "carb", "hp"], "by": "am", "alpha": 0.3}
    assert fitted(keys | {"adjust": "none"}, "mtcars").effects["hp"].significant
    assert not fitted(keys, "mtcars").effects["hp"].significant


def test_ordinal_words_are_ranked_in_their_order(fitted):
    data = table(y=["low", "low", "mid", "mid", "high", "high"], g=list("aaabbb"))
    levels = {"y": {"levels": ["low", "mid", "high"]}}
    findings = fitted({"kind": "mann_whitney", "formula": "y ~ g"}, data, variables=levels)
    assert values(findings)["statistic"] == 0.5
    assert values(findings)["groups.b.median"] == 3


def test_groups_that_do_not_overlap_have_no_interval(fitted):
    data = table(y=[1, 2, 3, 4], g=list("aabb"))
    found = values(fitted({"kind": "mann_whitney", "formula": "y ~ g"}, data))
    assert found["r"] == -1
    assert not {"r_ci.lower", "levene.p", "groups.a.normality.p"} & set(found)


def test_describe_goes_on_past_a_constant_and_many_rows(fitted):
    columns = {"q1": "rnorm(n)", "q2": "rep(3, n)", "q3": "ifelse(q1 > 0, q1, NA)"}
    data = {"simulate": {"seed": 1, "n": 5001, "columns": columns}}
    found = values(fitted({"kind": "describe", "variables": "q1..q3"}, data))
    assert (found["variables.q1.n"], found["variables.q2.sd"]) == (5001, 0)
    assert {"variables.q1.skewness", "variables.q3.normality.p"} <= set(found)
    assert not {"variables.q1.normality.p", "variables.q2.skewness"} & set(found)


def test_the_usual_tests_do_not_import_scipy_stats():
    kinds = "anova correlation describe friedman kruskal_wallis mann_whitney t_test wilcoxon"
    modules = ", ".join(f"reportgen.analyses.{kind}.fit" for kind in kinds.split())
    program = f"import sys, {modules}; print('scipy.stats' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_describe_takes_tiny_groups_but_no_empty_column(fitted, refusal):
    data = table(y=[1, 2, 5, None], z=[None] * 4, g=list("aabc"), one=list("aaaa"))
    keys = {"kind": "describe", "variables": "y", "by": "g"}
    found = values(fitted(keys, data))
    assert (found["variables.y.groups.b.mean"], found["variables.y.groups.c.n"]) == (5, 0)
    assert "variables.y.groups.b.sd" not in found
    assert "no values" in refusal(keys | {"variables": "z"}, data).message
    assert "only one group" in refusal(keys | {"by": "one"}, data).message
