import json
import math
from pathlib import Path

import pytest
from scipy import stats

from reportgen.analyses.shared.studentized_range import range_quantile, range_tail
from reportgen.analyses.shared.variance_explained import eta2_limits
from reportgen.results.values import numbers_in

CASES = json.loads((Path(__file__).parent / "reference/anova.json").read_text("utf-8"))
TIMES = ["pre.3", "post.3", "fup.3"]


def anova(formula=None, **keys):
    return {"kind": "anova", **({"formula": formula} if formula else {}), **keys}


def simulated(n=24, **variables):
    groups = {"a": f'rep(c("p", "q"), each = {n // 2})', "b": f'rep(c("u", "v", "w"), {n // 3})'}
    return {"simulate": {"seed": 1, "n": n, "columns": groups | {"y": "rnorm(n)"} | variables}}


def split(tree):
    """Into the numbers that R has in closed form, and the limits that it searches for."""
    closed, searched = {}, {}
    for name, value in tree.items():
        if name == "ci":
            searched[name] = value
        elif isinstance(value, dict):
            closed[name], searched[name] = split(value)
        else:
            closed[name] = value
    return closed, searched


@pytest.mark.parametrize("name", CASES)
def test_it_agrees_with_r(name, fitted, assert_agrees):
    case = CASES[name]
    findings = fitted(anova(**case["keys"]), case["data"])
    closed, searched = split(case["values"])
    assert_agrees(findings, closed, abs=1e-9)
    assert_agrees(findings, searched, rel=1e-5, abs=1e-5)


@pytest.mark.parametrize("df", [1, 2.5, 30, 30_000])
def test_the_studentized_range(df):
    for q in (0.3, 3.5, 9):
        assert range_tail(q, 2, df) == pytest.approx(
            2 * stats.t.sf(q / math.sqrt(2), df), abs=1e-13
        )
        assert range_tail(q, 30, df) == pytest.approx(
            stats.studentized_range.sf(q, 30, df), abs=1e-10
        )
    assert stats.studentized_range.cdf(range_quantile(0.99, 5, df), 5, df) == pytest.approx(0.99)


def test_limits_of_eta_squared_at_the_extremes():
    assert eta2_limits(0, 1, 5, 0.95) == (0, 0)
    lower, upper = eta2_limits(1e6, 1, 10, 0.95)
    assert (lower, upper) == pytest.approx((0.9999692025, 0.9999951166), abs=1e-8)  # effectsize


def test_the_order_of_terms_and_a_large_mean_change_nothing(fitted):
    first, second = (
        dict(numbers_in(fitted(anova(formula), data).values.items["effects"].items["b"]))
        for formula, data in [
            ("y ~ a * b", simulated() | {"exclude": {"some": "y > 1"}}),
            ("z ~ b * a", simulated(z="y + 1e7") | {"exclude": {"some": "y > 1"}}),
        ]
    )
    assert [n.value for n in first.values()] == pytest.approx([n.value for n in second.values()])


def test_numbers_are_groups_or_a_covariate_as_the_formula_says(fitted):
    def df(formula, term):
        findings = fitted(anova(formula), "mtcars")
        return findings.values.items["effects"].items[term].items["df1"].value

    assert df("mpg ~ am + factor(cyl)", "cyl") == df("mpg ~ am * cyl", "cyl") == 2
    assert df("mpg ~ am + I(cyl)", "cyl") == df("mpg ~ am + wt", "wt") == 1


@pytest.mark.parametrize(
    ("correction", "columns", "is_corrected"),
    [
        ("always", TIMES, True),
        ("if_violated", TIMES, False),
        ("if_violated", [f"pre.{n}" for n in range(1, 6)], True),
        ("never", [f"pre.{n}" for n in range(1, 6)], False),
    ],
)
def test_when_df_are_corrected(correction, columns, is_corrected, fitted):
    findings = fitted(anova(repeated=columns, correction=correction), "obrien_kaiser")
    df = findings.values.items["effects"].items["measurement"].items["df1"].value
    assert (df < len(columns) - 1) == is_corrected
    doubts = [doubt.key for doubt in findings.doubts]
    assert ("anova.doubts.sphericity" in doubts) == (correction == "never")


def test_an_effect_has_a_sign_if_it_has_two_levels_or_a_slope(fitted):
    effects = fitted(anova("mpg ~ am * cyl + wt"), "mtcars").effects
    assert {name: each.sign for name, each in effects.items() if name != "am"} == {
        "cyl": 0,
        "wt": -1,
        "am:cyl": 0,
    }
    assert fitted(anova("mpg ~ am + vs"), "mtcars").effects["am"].sign == -1


@pytest.mark.parametrize(
    ("options", "data", "cause"),
    [
        (anova("y ~ a * b", filter='a != "p" | b != "v"'), simulated(), "a = 'p' and b = 'v'"),
        (anova("y ~ a * b", filter='a == "p"'), simulated(), "only one group"),
        (anova("y ~ a", filter='a == "p"'), simulated(), "only one group"),
        (anova("y ~ c"), simulated(c='ifelse(y == max(y), "x", "z")'), "only one value"),
        (anova("y ~ a * b"), simulated(n=6), "at least 8 complete rows"),
        (anova("z ~ a * b"), simulated(z="rep(2, n)"), "same value in every row"),
        (anova("z ~ a"), simulated(z='ifelse(a == "p", 1, 2)'), "one value in each group"),
        (anova("z ~ a"), simulated(z='(a == "p") + y / 1e9'), "one value in each group"),
        (anova("z ~ a * b"), simulated(z='ifelse(a == "p", 1, 2)'), "exactly"),
        (anova("z ~ a * b"), simulated(z="ifelse(y > 9, y, NA)"), "no values"),
        (anova("y ~ a + c"), simulated(c="a"), "'c' is determined"),
        (anova("y ~ a + x + z"), simulated(x="rnorm(n)", z="2 * x"), "'z' is determined"),
        (anova("y ~ a + a:b"), simulated(), "needs its main effects"),
        (anova("y ~ a * b - 1"), simulated(), "an intercept"),
        (anova("b ~ a + y"), simulated(), "is categorical"),
        (anova("mpg ~ am * wt"), "mtcars", "can't be part of an interaction"),
        (anova("mpg ~ am + cyl"), "mtcars", "may be groups or amounts"),
        (anova("mpg ~ wt + hp"), "mtcars", "no column of groups"),
        (anova("y ~ c"), simulated(n=96, c="rep(1:32, 3)"), "32 levels"),
        (anova("y ~ a * b", equal_variances=False), simulated(), "takes one factor"),
        (anova("y ~ b", equal_variances=False), simulated(n=6), "too little"),
        (anova("y ~ a", between="b"), simulated(), "goes with 'repeated'"),
        (anova(repeated="y"), simulated(), "at least two columns"),
        (anova(repeated=["y", "z"]), simulated(z="y + 1"), "determined by the rest"),
        (anova(repeated=["y", "z"]), simulated(z="1 - y"), "exactly"),
        (anova(repeated=["y", "z"], between="z"), simulated(z="rnorm(n)"), "two roles"),
    ],
)
def test_what_it_refuses(options, data, cause, refusal):
    assert cause in refusal(options, data).message


def test_sentences(written_up, assert_reads_as):
    texts = (
        written_up(anova("Height ~ Exer", hypothesis="H."), "survey"),
        written_up(anova("breaks ~ tension"), "warpbreaks"),
        written_up(anova(outcomes=["Pulse", "Age"], by="Exer", equal_variances=False), "survey"),
        written_up(anova("conformity ~ partner.status * fcategory"), "moore"),
        written_up(anova("mpg ~ am + wt + qsec"), "mtcars"),
        written_up(anova(repeated=TIMES, between="treatment"), "obrien_kaiser"),
        written_up(anova(repeated=["NW.Hnd", "Wr.Hnd"]), "survey"),
    )
    assert_reads_as("\n".join(texts), "anova")
