"""Linear regression, moderation and mediation."""

import pytest

from reportgen.analyses.mediation import bootstrap
from reportgen.results.figures import Arrow, Line, Points
from reportgen.results.findings import Effect

CASE = {"case": {"Wr.Hnd": 19, "Sex": "Male", "Exer": "None", "Age": 20}}


def linear(formula, **options):
    return {"kind": "linear", "formula": formula, **options}


def moderation(formula, moderator, **options):
    return {"kind": "moderation", "formula": formula, "moderator": moderator, **options}


def mediation(x, m, y, **options):
    return {"kind": "mediation", "x": x, "m": m, "y": y, "resamples": 1000, **options}


def simulated(n=120, **columns):
    return {"simulate": {"seed": 3, "n": n, "columns": columns}}


def cars(**derived):
    return {"file": "mtcars.csv", "derive": derived}


@pytest.mark.parametrize(
    ("name", "options", "data"),
    [
        ("survey", linear("Height ~ Wr.Hnd + Sex + Exer + log(Age)", predict=CASE), None),
        ("birthwt", linear("bwt ~ poly(age, 2) + race * smoke", robust=True, confidence=0.9), None),
        ("mtcars", moderation("mpg ~ hp * wt + qsec", "wt"), None),
        ("birthwt", moderation("bwt ~ race * lwt + age", "race", robust=True), None),
        ("survey", moderation("Height ~ Wr.Hnd * Age", "Age"), None),
        (
            "survey",
            mediation("Sex", ["Wr.Hnd", "Height"], "Pulse", covariates=["Exer", "Age"]),
            None,
        ),
        (
            "mtcars",
            mediation("disp", "wt", "mpg", covariates="rare", seed=181),
            cars(rare="as.numeric(carb == 8)"),
        ),
        ("sparse", mediation("carb > 4", "hp", "mpg"), "mtcars"),
    ],
)
def test_it_agrees_with_r(fitted, reference, assert_agrees, name, options, data):
    assert_agrees(fitted(options, data or name), reference("linear")[options["kind"]][name])


def test_a_bootstrap_too_large_to_keep_its_products_agrees_too(
    fitted, reference, assert_agrees, monkeypatch
):
    monkeypatch.setattr(bootstrap, "_MOST_PRODUCTS", 0)
    findings = fitted(mediation("carb > 4", "hp", "mpg"), "mtcars")
    assert_agrees(findings, reference("linear")["mediation"]["sparse"])


def test_a_predictor_far_from_zero_loses_no_precision(fitted):
    near, far = (
        fitted(mediation("x", "wt", "mpg"), cars(x=x)).values.items["indirect"].items
        for x in ("disp", "disp + 1e7")
    )
    for key in ("estimate", "lower", "upper"):
        assert far[key].value == pytest.approx(near[key].value, rel=1e-6)


def test_the_fitted_line_lies_over_the_data_and_figures_stay_small(fitted):
    findings = fitted(linear("y ~ x"), simulated(6000, x="rnorm(n)", y="2 * x + rnorm(n)"))
    layers = {type(layer): layer for layer in findings.figures["fit"].panels[0].layers}
    line, slope = layers[Line], findings.values.items["coefficients"].items["x"].items["estimate"]
    assert (line.y[-1] - line.y[0]) / (line.x[-1] - line.x[0]) == pytest.approx(slope.value)
    assert len(layers[Points].x) == 2000
    assert "plots.thinned" in [note.key for note in findings.figures["diagnostics"].notes]
    assert "normality" not in findings.values.items


def test_the_lines_of_a_moderation_have_the_simple_slopes(fitted):
    findings = fitted(moderation("mpg ~ wt * hp + factor(am)", "wt", at=[2, 9]), "mtcars")
    lines = [each for each in findings.figures["slopes"].panels[0].layers if type(each) is Line]
    slopes = findings.values.items["slopes"].items
    assert [(each.y[-1] - each.y[0]) / (each.x[-1] - each.x[0]) for each in lines] == pytest.approx(
        [slopes[at].items["estimate"].value for at in ("2", "9")]
    )
    assert "moderation.beyond" in [doubt.key for doubt in findings.doubts]
    assert findings.effects == {"wt:hp": Effect(True, 1)}


def test_a_moderator_with_two_values_is_probed_at_them(fitted):
    values = fitted(moderation("mpg ~ wt * am", "am"), "mtcars").values.items
    assert list(values["slopes"].items) == ["0", "1"]
    assert "johnson_neyman" not in values


def test_the_diagram_dashes_paths_that_are_not_significant(fitted):
    findings = fitted(mediation("Sex", "Wr.Hnd", "Pulse"), "survey")
    arrows = [each for each in findings.figures["paths"].panels[0].layers if type(each) is Arrow]
    assert [arrow.dashed for arrow in arrows] == [True, False, True]


@pytest.mark.parametrize(
    ("formula", "doubt"),
    [
        ("am ~ wt", "linear.checks.binary"),
        ("mpg ~ factor(carb)", "linear.checks.influence.alone"),
        ("mpg ~ I(hp^6)", "linear.checks.influence.failed"),
        ("cumsum(wt) ~ hp", "linear.checks.order.failed"),
        ("mpg ~ wt + close", "regression.vif.high"),
    ],
)
def test_doubts_reach_the_reader(fitted, formula, doubt):
    findings = fitted(linear(formula), cars(close="wt + qsec / 100"))
    assert doubt in [each.key for each in findings.doubts]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (linear("mpg ~ 1"), "needs an intercept and a predictor"),
        (linear("mpg ~ 0 + wt"), "needs an intercept and a predictor"),
        (linear("same ~ wt"), "same has the same value"),
        (linear("mpg ~ same"), "same has the same value"),
        (linear("mpg ~ empty"), "no row has a value"),
        (linear("twice ~ wt"), "give twice exactly"),
        (linear("mpg ~ wt + twice"), "exact combination"),
        (linear("factor(cyl) ~ wt"), "is not numeric"),
        (linear("mpg ~ wt", filter="hp > 260"), "too few"),
        (linear("mpg ~ factor(carb)", robust=True), "one row alone"),
        (moderation("mpg ~ wt + hp", "hp"), "one interaction of two"),
        (moderation("mpg ~ wt * hp * am", "hp"), "one interaction of two"),
        (moderation("mpg ~ wt + wt:hp", "hp"), "no term itself"),
        (moderation("mpg ~ wt * hp + am", "am"), "not in the formula's interaction"),
        (moderation("mpg ~ wt * hp + I(wt^2)", "hp"), "no simple slope"),
        (moderation("mpg ~ factor(cyl) * hp", "hp"), "3 categories"),
        (moderation("mpg ~ poly(wt, 2) * hp", "hp"), "polynomial"),
        (moderation("mpg ~ wt * factor(am)", "am", at=[1]), "numeric moderator"),
        (moderation("mpg ~ wt * same", "same"), "same has the same value"),
        (moderation("mpg ~ wt * factor(carb)", "carb"), "exact combination"),
        (mediation("wt", "wt", "mpg"), "two roles"),
        (mediation("wt", "hp", "mpg", covariates="log(hp)"), "two roles"),
        (mediation("factor(cyl)", "hp", "mpg"), "nor two categories"),
        (mediation("wt", "factor(am)", "mpg"), "is not numeric"),
        (mediation("wt", "twice", "mpg"), "exact combination"),
        (mediation("wt", "same", "mpg"), "same has the same value"),
        (mediation("wt", "empty", "mpg"), "no row has a value"),
        (mediation("wt", "hpp", "mpg"), "no column 'hpp'"),
    ],
)
def test_data_and_models_with_no_valid_answer_are_refused(refusal, options, expected):
    data = cars(same="wt * 0", twice="2 * wt", empty="ifelse(wt > 99, wt, NA)")
    assert expected in refusal(options, data).message


DATA = simulated(
    x="rnorm(n)",
    w="rnorm(n)",
    z="rnorm(n)",
    g='sample(c("a", "b"), n, TRUE)',
    up='0.7 * x + (g == "b") + rnorm(n)',
    down="-0.7 * x + rnorm(n)",
    y='0.6 * up + 0.6 * down + 0.6 * x * w - 1.5 * x * (g == "b") + rnorm(n)',
    fan="exp(x) * rnorm(n)",
)


@pytest.mark.parametrize(
    ("name", "options", "others"),
    [
        ("linear", linear("up ~ down + g + z"), [linear("down ~ z"), linear("fan ~ x")]),
        (
            "moderation",
            moderation("y ~ x * w + z", "w"),
            [
                moderation("y ~ x * g", "g"),
                moderation("y ~ g * x", "x"),
                moderation("fan ~ x * z", "z"),
            ],
        ),
        (
            "mediation",
            mediation("x", ["up", "down"], "y", covariates="w"),
            [mediation("g", "x", "fan", robust=True)],
        ),
    ],
)
def test_the_write_up_reads_as_it_should(written_up, assert_reads_as, name, options, others):
    more = {f"other{index}": each for index, each in enumerate(others)}
    assert_reads_as(written_up(options, DATA, analyses=more), name)
