import json

import pytest
from click.testing import CliRunner

import reportgen
from reportgen.cli import main


@pytest.fixture
def problems(write, small_model):
    def problems(body, *more):
        return reportgen.check(
            write("page.yaml", f"title: T\nbody: {json.dumps(body)}", *more, small_model)
        )

    return problems


@pytest.fixture
def printed(write, small_model):
    return reportgen.values(write("other/page.yaml", "title: T", small_model))


@pytest.mark.parametrize(
    "name", ["model.aic", "model.r2.nagelkerke", "model.n", "model.event_rate"]
)
def test_a_typed_result_gets_its_placeholder(problems, printed, name):
    (problem,) = problems(f"It is {printed[name]} here.")
    assert problem.message == f"'{printed[name]}' is typed by hand"
    assert f"{{{{ {name} }}}}" in problem.hint and problem.place.line == 2


def test_a_result_typed_with_a_comma_or_in_a_formula_is_found(problems, printed):
    aic = printed["model.aic"]
    found = problems(f"Wynosi {aic.replace('.', ',')}, czyli $A = {aic}$、つまり{aic}である。")
    assert ["model.aic" in problem.hint for problem in found] == [True] * 3


@pytest.mark.parametrize("typed", ["*p* = .987", "N = 999", "$t(9) = 9.876$", "about 87.6%"])
def test_a_number_that_has_drifted_is_found(problems, typed):
    (problem,) = problems(typed)
    assert "no result has this value" in problem.hint and "mark it as meant" in problem.hint


def test_numbers_that_are_no_statistics_pass(problems):
    body = (
        "In 2020, 3 groups, R 4.5 or 4.5.3, a 95% CI, `p = 0.03`, {{ 0.05 }}, [@tjur2009, p. 3.1], "
        "[a](https://example.org/1.25), $x_{1,2} + 0.5 y$ and H1."
    )
    assert problems(body) == []


def test_a_translation_that_differs_from_its_siblings(problems):
    usual = "{{ model.aic | digits(1) }} [@tjur2009]"
    body = {"en": usual, "pl": usual.replace(" | digits(1)", ""), "ja": "{{ model.bic }}"}
    assert [problem.message for problem in problems(body, "languages: [en, pl, ja]")] == [
        "the 'ja' text lacks '@tjur2009', 'model.aic', which the 'en' text has",
        "the 'ja' text has 'model.bic', which the 'en' text lacks",
    ]


def test_dead_links_and_incomplete_references(problems, write):
    write("a.bib", "\n@article{a, author={A, B}, title={T}, year=2000}")
    write("near.yaml", "title: Near")
    body = "## H {#sec-h}\n\n[a](#sec-h) [b](#sec-x) [c](near.html) [d](far.html) @a"
    found = problems(body, "bibliography: a.bib")
    assert [problem.message for problem in found] == [
        "the link to '#sec-x' leads nowhere",
        "the link to 'far.html' leads nowhere",
        "the reference 'a' is incomplete",
    ]
    assert "'journal'" in found[-1].hint and found[-1].place.file.endswith("a.bib")


def test_the_command_reports_a_stale_lock_and_a_builds_errors_and_writes_nothing(
    write, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    reportgen.verify(write("a.yaml", "title: T\nlistings: {x: {python: print(1)}}"))
    assert CliRunner().invoke(main, ["check", "."]).exit_code == 0
    write("a.yaml", "title: T\nlistings: {x: {python: print(2)}}")
    write("b.yaml", "title: T\nbody: See @fig-none.")
    result = CliRunner().invoke(main, ["check", "."])
    assert result.exit_code == 1
    assert "is stale" in result.stderr and "'fig-none'" in result.stderr
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.lock", "a.yaml", "b.yaml"]


def test_the_shipped_specs_are_clean(specs_folder):
    assert [str(problem) for problem in reportgen.check(specs_folder)] == []


def test_a_full_width_decimal_is_one_number(problems):
    (problem,) = problems("値は０．０７である。")
    assert "'０.０７'" in problem.message
