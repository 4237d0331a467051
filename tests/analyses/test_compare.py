"""Comparisons against R's anova() and AIC(), and the models that can't be compared."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reportgen.analyses.compare.by_loo import Difference
from reportgen.analyses.regression.outcome_scale import outcome_scale
from reportgen.diagnostics import Source
from reportgen.expressions.evaluate import Scope, evaluate
from reportgen.expressions.parser import parse_expression
from reportgen.results.values import numbers_in


def models(kind, **formulas):
    return {name: {"kind": kind, "formula": formula} for name, formula in formulas.items()}


def compare(analyses, **more):
    return {"kind": "compare", "models": list(analyses), **more}


def numbers(findings):
    return {".".join(path): number.value for path, number in numbers_in(findings.values)}


LINEAR = models(
    "linear", small="mpg ~ wt", large="mpg ~ poly(wt, 2) + factor(cyl)", logged="log(mpg) ~ wt"
)


def test_linear_models_are_as_in_r(fitted, reference, assert_agrees):
    findings = fitted(compare(LINEAR), "mtcars", analyses=LINEAR)
    assert_agrees(findings, reference("compare")["linear"])
    assert list(findings.effects) == ["large"]


def test_logistic_models_are_refitted_on_the_rows_they_share(fitted, reference, assert_agrees):
    analyses = models("logistic", small="survived ~ sex", large="survived ~ sex + age")
    findings = fitted(compare(analyses), "titanic", analyses=analyses)
    assert_agrees(findings, reference("compare")["logistic"])
    assert numbers(findings)["n_dropped"] == 263


def test_models_that_are_not_nested_get_no_test(fitted):
    analyses = models("linear", one="mpg ~ wt", other="mpg ~ hp + qsec")
    assert "steps" not in fitted(compare(analyses), "mtcars", analyses=analyses).tables


def test_every_filter_sees_all_the_rows(fitted):
    analyses = models("linear", one="mpg ~ wt", other="mpg ~ hp")
    analyses["one"]["filter"] = "wt > median(wt)"
    analyses["other"]["filter"] = "qsec > median(qsec)"
    cars = pd.read_csv(Path(__file__).parent.parent / "datasets/mtcars.csv")
    both = (cars.wt > cars.wt.median()) & (cars.qsec > cars.qsec.median())
    assert numbers(fitted(compare(analyses), "mtcars", analyses=analyses))["n"] == both.sum()


def test_a_change_of_units_makes_no_difference_to_elpd(fitted):
    analyses = models(
        "bayes", plain="bwt ~ lwt", scaled="scale(bwt) ~ lwt", kilos="I(bwt / 1000) ~ lwt"
    )
    found = numbers(fitted(compare(analyses), "birthwt", analyses=analyses))
    assert found["models.scaled.elpd_uncorrected"] - found["models.plain.elpd"] > 1000
    assert found["models.scaled.against.plain.elpd_diff"] == pytest.approx(0, abs=0.3)
    assert found["models.kilos.against.plain.elpd_diff"] == pytest.approx(0, abs=0.3)


@pytest.mark.parametrize(
    "written",
    ["log(y)", "log10(y + 1)", "log2(3 * y)", "log1p(y / 4)", "sqrt(10 - y)", "scale(log(y - 1))"],
)
def test_an_outcome_is_undone_and_its_jacobian_is_its_slope(written):
    y, node = np.array([2.0, 3.5, 8.0]), parse_expression(Source(written))
    scope = Scope(lambda _: pd.Series(y))
    scale, z = outcome_scale(node, scope), evaluate(node, scope).to_numpy()
    assert scale.restored(z) == pytest.approx(y)
    slope = 2e-6 / np.abs(scale.restored(z + 1e-6) - scale.restored(z - 1e-6))
    assert evaluate(scale.log_jacobian, scope).to_numpy() == pytest.approx(np.log(slope), abs=1e-7)


def test_a_difference_is_clear_from_four_and_beyond_two_standard_errors():
    cases = [(3.9, 0.1), (-8, 4), (-8, 3.9), (4, 1)]
    assert [Difference(*case).is_clear for case in cases] == [False, False, True, True]


def with_options(analyses, name, **more):
    return analyses | {name: analyses[name] | more}


@pytest.mark.parametrize(
    ("analyses", "cause"),
    [
        (models("linear", a="mpg ~ wt", b="hp ~ wt"), "unrelated outcomes: mpg and hp"),
        (models("linear", a="mpg ~ wt", b="I(mpg^2) ~ wt"), "unrelated outcomes"),
        (models("linear", a="am ~ wt", b="sqrt(am) ~ wt"), "no finite Jacobian"),
        (models("linear", a="am ~ mpg") | models("logistic", b="am ~ mpg"), "can't be compared"),
        (models("linear", a="mpg ~ wt") | models("bayes", b="mpg ~ wt"), "only one of"),
        (models("linear", a="mpg ~ am") | models("t_test", b="mpg ~ am"), "t_test analysis"),
        (
            with_options(models("bayes", a="carb ~ wt", b="carb ~ wt"), "b", family="poisson"),
            "count's",
        ),
        (
            with_options(models("logistic", a="am ~ hp", b="am ~ wt"), "b", method="firth"),
            "no maximum",
        ),
    ],
)
def test_refusals(refusal, analyses, cause):
    assert cause in refusal(compare(analyses), "mtcars", analyses=analyses).message


def test_the_write_up(written_up, assert_reads_as):
    text = written_up(compare(LINEAR), "mtcars", analyses=LINEAR, body="{{ model.writeup }}")
    assert_reads_as(text, "compare")
