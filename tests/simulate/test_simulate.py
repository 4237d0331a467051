"""Whole data sets. Our code must equal the scripts that R ran, and our data what they left."""

import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from reportgen.data.simulate import simulate
from reportgen.diagnostics import InputError, Source
from reportgen.spec.data import Simulation

REFERENCE = Path(__file__).parent / "reference"

CASES = {
    "study": {
        "group": "sample(c('control', 'drug'), n, replace = TRUE)",
        "site": "factor(sample(c('Zgierz', 'Łódź', 'kalisz'), n, TRUE))",
        "age": "round(runif(n, 18, 65))",
        "band": "cut(age, c(0, 40, 100))",
        "z": "scale(age)",
        "shift": "rnorm(1)",
        "one": "1",
        "visits": "rpois(n, exp(2 + z + shift))",
        "cured": "rbinom(n, 1, plogis(z + (group == 'drug')))",
        "late": "runif(n) < 0.3",
        "score": "ifelse(late, NA, rlnorm(n, sum(one) / n))",
        "place": "ifelse(runif(n) < 0.5, site, 'home')",
        "skipped": "ifelse(age > 0, rexp(n), rnorm(n, 0, -1))",
        "product": "sample(100000:200000, n) * sample(100000:200000, n)",
        "shuffled": "sample(band)",
        "boot": "replicate(n, mean(sample(age, replace = TRUE)))",
        "picked": "replicate(n, sample(site, 1))",
        "mixed": "replicate(n, ifelse(runif(1) < 0.3, sample(site, 1), 'home'))",
    },
    "shadows": {
        "d": "rnorm(n)",
        "c": "sample(c(1, 2), n, TRUE)",
        "n": "rpois(n, 20)",
        "rnorm": "rnorm(n, d + c * pi)",
        "pi": "rbinom(n, n, 0.5)",
        "T": "3",
        "row.names": "sample(letters, length(n)) == 'a' | T > pi",
    },
    "names": {
        "Ile masz lat?": "runif(n)",
        "年齢": "rnorm(n, `Ile masz lat?`)",
        "I(x)": "年齢 * 2",
        "if": "rexp(n)",
        '1 `a` "b" \\ c\nd': "`if` + 1",
    },
}


def spec(columns, n=8, seed=11):
    written = {name: Source.of_file("spec.yaml", text) for name, text in columns.items()}
    return Simulation.from_keys({"seed": seed, "n": n, "columns": written})


def problems(columns, n=8):
    with pytest.raises(InputError) as failure:
        simulate(spec(columns, n))
    return failure.value.problems


@pytest.mark.parametrize("case", CASES)
def test_the_code_gives_the_same_data_in_r(case):
    script = (REFERENCE / "scripts" / f"{case}.R").read_text("utf-8")
    frame, code = simulate(spec(CASES[case]))
    assert code + "\n" == script

    expected = json.loads((REFERENCE / "frames.json").read_text("utf-8"))[case]
    assert list(frame) == list(expected)
    for name, column in frame.items():
        values = [None if pd.isna(value) else value for value in column]
        in_r = expected[name]["values"]
        close = [pytest.approx(v, rel=1e-14, abs=0) if isinstance(v, float) else v for v in in_r]
        assert values == close, name
        levels = list(column.cat.categories) if column.dtype == "category" else []
        assert levels == expected[name]["levels"], name


def test_columns_have_the_types_of_expressions():
    types = pd.DataFrame(simulate(spec(CASES["study"])).columns).dtypes.astype(str)
    assert list(types[["cured", "late", "group", "band"]]) == [
        "float64",
        "boolean",
        "str",
        "category",
    ]


def test_scipy_is_not_imported():
    script = (
        "import sys; from reportgen.data.simulate import simulate, Simulation;"
        "simulate(Simulation.from_keys(dict(seed=1, n=5, columns={'y': 'rbinom(n, 1, plogis(rnorm(n)))'})));"
        "sys.exit('scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("expression", "marked", "message"),
    [
        ("rnorm(n, 0, -1)", "-1", "'sd' must be 0 or more, but is -1"),
        ("rnorm(n, c(1, NA))", "c(1, NA)", "must be a number, but is NA at position 2"),
        ("rnorm(n, Inf)", "Inf", "'mean' must be finite"),
        ("rnorm(n, 'a')", "'a'", "a number is needed here"),
        ("rnorm(n, rnorm(0))", "rnorm(0)", "'mean' has no values"),
        ("rnorm(-1)", "-1", "'n' must be from 0 to"),
        ("rnorm(NA)", "NA", "'n' must be one finite number"),
        ("rnorm()", "rnorm()", "needs the argument 'n'"),
        ("rnorm(n, sigma = 2)", "2", "has no argument 'sigma'"),
        ("rnorm(5)", "rnorm(5)", "gives 5 values for 8 rows"),
        ("rlnorm(n, 5000)", "rlnorm(n, 5000)", "too large"),
        ("runif(n, 5)", "runif(n, 5)", "'max' is below 'min'"),
        ("rexp(n, 0)", "0", "'rate' must be above 0"),
        ("rbinom(n, 1, 1.2)", "1.2", "'prob' must be from 0 to 1, but is 1.2"),
        ("rbinom(n, 0.5, 1)", "0.5", "'size' must be a whole number"),
        ("rbinom(n, 2e9, 0.5)", "2e9", "from 0 to 100,000,000"),
        ("rpois(n, -2)", "-2", "'lambda' must be from 0"),
        ("sample(3, n)", "sample(3, n)", "8 values can't be drawn from 3"),
        ("sample(3, 3, prob = 0:2)", "sample(3, 3, prob = 0:2)", "can't be drawn from 2"),
        ("sample(3, n, TRUE, 1:2)", "1:2", "'prob' has 2 weights for 3 values"),
        ("sample(2, n, TRUE, c(1, NA))", "c(1, NA)", "but is NA"),
        ("sample(2, n, TRUE, c(0, 0))", "c(0, 0)", "sum above 0"),
        ("sample(2, n, c(0.2, 0.8))", "c(0.2, 0.8)", "'replace' must be TRUE or FALSE"),
        ("sample(rnorm(0), n, TRUE)", "sample(rnorm(0), n, TRUE)", "nothing to sample"),
        ("sample(2.5)", "2.5", "whole number"),
        ("replicate(n, rnorm(2))", "rnorm(2)", "must give one value"),
        ("replicate(0, 1)", "0", "1 or more"),
        ("replicate(n, factor(rpois(1, 2)))", "factor(rpois(1, 2))", "levels can't change"),
        ("rnrom(n)", "rnrom", "there is no function rnrom()"),
        ("rnorm(N)", "N", "no column 'N'"),
        ("x + 1", "x", "'x' is used before it is drawn"),
        ("rnorm(1e9)", "1e9", "from 0 to 10,000,000"),
        ("sample(1e12)", "sample(1e12)", "the limit is 10,000,000"),
        ("replicate(1e7, 1)", "1e7", "from 0 to 1,000,000"),
        ("replicate(1e5, sum(runif(1e4)))", None, "1,000,000,000 random values"),
        ("replicate(1e5, sum(replicate(20, runif(1))))", None, "2,100,000 repetitions"),
        ("replicate(1e5, sum(runif(1) * 1:1e5))", None, "steps of calculation"),
        ("sample(1e5, prob = 1:1e5)", None, "steps of calculation"),
    ],
)
def test_bad_input_is_an_error_at_its_place(expression, marked, message):
    (problem,) = problems({"x": expression})
    assert message in problem.message
    start = problem.place.column - 1
    assert expression[start : start + problem.place.length] == (marked or expression)


def test_all_problems_are_reported_but_not_their_consequences():
    found = problems({"a": "rnorm(n, 0, -1)", "b": "a + 1", "c": "b * 2", "d": "rnorm(n"})
    assert [problem.place.excerpt for problem in found] == ["rnorm(n, 0, -1)", "rnorm(n"]


def test_a_column_called_n_is_no_size():
    (problem,) = problems({"n": "rpois(n, 3)", "x": "sample(2, n, TRUE)"})
    assert problem.hint == "for the number of rows, write length(n)"


@pytest.mark.parametrize("name", ["", "...", "..1", ".Random.seed"])
def test_names_that_r_cannot_assign_are_refused(name):
    (problem,) = problems({name: "1"})
    assert "variable of this name" in problem.message


def test_too_many_cells_are_refused():
    (problem,) = problems({f"x{i}": "1" for i in range(21)}, n=5_000_000)
    assert "100,000,000 cells" in problem.message
