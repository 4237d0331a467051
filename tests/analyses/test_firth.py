from pathlib import Path

import pytest

FAR_ROWS = {
    "rows": [
        {"x": x, "y": int(row < 2)}
        for row, x in enumerate([*(n / 10 for n in range(1, 18)), 3, 6, 9, 14])
    ]
}


@pytest.mark.parametrize(
    ("formula", "data", "has_several_peaks"),
    [
        ("am ~ wt + qsec", "mtcars", False),
        ("vs ~ cyl + qsec", "mtcars", True),
        ("y ~ x", FAR_ROWS, True),
    ],
)
def test_it_finds_the_highest_peak_where_logistf_does_not(
    fitted, reference, assert_agrees, formula, data, has_several_peaks
):
    findings = fitted({"kind": "logistic", "method": "firth", "formula": formula}, data)
    assert_agrees(findings, reference("firth")[formula], rel=1e-5)
    doubts = [doubt.key for doubt in findings.doubts]
    assert doubts == ["logistic.several_peaks"] * has_several_peaks
    assert "logistf" not in findings.listings["r"].packages


def test_it_agrees_with_r_beside_a_far_outlier(fitted, typed, reference, assert_agrees):
    data = typed(x=[1, 2, 3, 4, 5, 6, 7, 50000], y=[0, 0, 0, 0, 1, 1, 1, 1])
    findings = fitted({"kind": "logistic", "method": "firth", "formula": "y ~ x"}, data)
    assert_agrees(findings, reference("firth")["outlier"], rel=1e-4)


def test_a_raw_year_and_its_square_cost_no_digits(fitted, reference, assert_agrees):
    data = {
        "file": str(Path(__file__).parents[1] / "datasets/mtcars.csv"),
        "derive": {"year": "1000 + gear", "square": "year^2"},
    }
    options = {"kind": "logistic", "method": "firth", "formula": "am ~ year + square"}
    assert_agrees(fitted(options, data), reference("firth")["square"])


def test_a_search_that_does_not_end_is_refused(refusal, monkeypatch):
    monkeypatch.setattr("reportgen.analyses.logistic.penalised._MOST_POINTS", 50)
    options = {"kind": "logistic", "method": "firth", "formula": "vs ~ cyl + qsec"}
    assert "converge" in refusal(options, "mtcars").message


def test_an_ordinary_fit_is_reproduced_with_logistf(fitted):
    findings = fitted({"kind": "logistic", "method": "firth", "formula": "case ~ oc + dia"}, "sex2")
    assert "logistf" in findings.listings["r"].packages and not findings.doubts
