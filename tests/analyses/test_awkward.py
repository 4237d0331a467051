"""Regressions on the scales, names and levels of cases/awkward.yaml."""

import shutil
from pathlib import Path

import pytest

import reportgen
from reportgen.diagnostics import Problems
from reportgen.locale.numbers import format_number
from reportgen.pipeline.pages import SpecBuild
from reportgen.pipeline.project import Project, Request

CASE = Path(__file__).parent / "cases/awkward.yaml"


@pytest.fixture(scope="module")
def analyses():
    return SpecBuild(Project(CASE, Request()), CASE, Problems()).compute().analyses


@pytest.mark.parametrize("name", ["unordered", "steps"])
def test_agrees_with_r(analyses, reference, assert_agrees, name):
    assert_agrees(analyses[name], reference("awkward")[name], rel=1e-4)


def test_a_ratio_beyond_the_range_of_floats_is_left_out(analyses):
    rows = analyses["overflow"].values.items["coefficients"].items
    assert "odds_ratio" in rows["Intercept"].items
    assert "odds_ratio" not in rows["tiny"].items


def test_a_cases_values_print_as_they_were_given(fitted):
    cases = {"low": {"wt": 0.021}, "high": {"wt": 0.024}}
    findings = fitted({"kind": "linear", "formula": "mpg ~ wt", "predict": cases}, "mtcars")
    rows = findings.tables["predictions"].rows
    assert [format_number(row.cells[0]) for row in rows] == ["0.021", "0.024"]


@pytest.mark.parametrize("language", ["python", "r"])
@pytest.mark.listings
def test_the_listings_give_the_pages_numbers(tmp_path, language):
    if language == "r" and not shutil.which("Rscript"):
        pytest.skip("R isn't installed")
    shutil.copytree(CASE.parents[2] / "datasets", tmp_path / "datasets")
    (tmp_path / "analyses/cases").mkdir(parents=True)
    runs = reportgen.verify(shutil.copy(CASE, tmp_path / "analyses/cases"), code=language)
    assert runs and all(run.compared for run in runs)


def test_effects_that_fit_every_row_are_refused(refusal, typed):
    data = typed(
        x=[0.1557677, 0.01523398, 0.1152265, 0.4632566, 1.144359, -0.02425883, 1.514693, 0.2907543],
        z=[1, 0, 1, 0, 0, 0, 0, 1],
        id=[9, 4, 4, 1, 2, 7, 0, 8],
        item=[1, 2, 0, 2, 0, 2, 0, 1],
        y=[0.7223805, -6.060097, -6.12606, -7.168326, 2.825592, -0.3113727, 1.587579, -5.675583],
    )
    formula = "y ~ z + I(x^2) + (1 | id) + (1 | item)"
    problem = refusal({"kind": "mixed", "formula": formula, "method": "ml"}, data)
    assert "too many for 8 rows" in problem.message


def test_a_panel_whose_band_overflows_is_left_out(fitted):
    columns = {"w": "rnorm(n)", "x": "rnorm(n)", "z": "x + rnorm(n) / 1e5", "y": "rpois(n, 2)"}
    data = {"simulate": {"seed": 1, "n": 50, "columns": columns}}
    findings = fitted({"kind": "poisson", "formula": "y ~ w + x + z"}, data)
    assert len(findings.figures["predicted"].panels) == 1
