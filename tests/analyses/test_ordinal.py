import pytest

EXERCISE = {"Exer": {"levels": ["None", "Some", "Freq"]}}


def ordinal(formula, **more):
    return {"kind": "ordinal", "formula": formula, **more}


def simulated(n=60, **columns):
    return {"simulate": {"seed": 1, "n": n, "columns": {"x": "rnorm(n)", **columns}}}


def test_agrees_with_clm_and_says_when_brant_has_no_test(fitted, reference, assert_agrees):
    case = {"case": {"temp": "warm", "contact": "no"}}
    findings = fitted(ordinal("rating ~ temp + contact", predict=case), "wine")
    assert_agrees(findings, reference("models")["ordinal"]["wine"], rel=1e-5)
    assert [doubt.key for doubt in findings.doubts] == ["ordinal.brant.untested"]


def test_agrees_with_clm_on_words_and_missing_values(fitted, reference, assert_agrees):
    findings = fitted(ordinal("Exer ~ Sex + Pulse + Fold"), "survey", variables=EXERCISE)
    assert_agrees(findings, reference("models")["ordinal"]["survey"], rel=1e-5)


def test_a_predictors_unit_and_origin_leave_its_test_alone(fitted):
    tests = [
        fitted(ordinal(f"Exer ~ {term}"), "survey", variables=EXERCISE).values.items["lr_test"]
        for term in ("Pulse", "I(1e9 + Pulse * 1e4)")
    ]
    assert tests[0].statistic.value == pytest.approx(tests[1].statistic.value)


@pytest.mark.parametrize("variables", [{}, {"Exer": {"type": "ordinal"}}])
def test_words_need_their_order(refusal, variables):
    problem = refusal(ordinal("Exer ~ Sex"), "survey", variables=variables)
    assert "order of the values of Exer" in problem.message
    assert "levels: [Freq, None, Some]" in problem.hint


@pytest.mark.parametrize(
    ("formula", "columns", "cause"),
    [
        ("y ~ x", {"y": "(x > 0) + (x > 0.5)"}, "separation: 'x'"),
        (
            "y ~ x + g",
            {"g": "rep(0:1, 30)", "y": "pmax(2 * g, rpois(n, 1) %% 3)"},
            "separation: 'g'",
        ),
        ("y ~ x + z", {"z": "2 * x", "y": "rep(1:3, 20)"}, "exact combination of 'x'"),
        ("y ~ x", {"y": "rep(1:2, 30)"}, "two values"),
        ("y ~ x", {"y": "rep(1, n)"}, "one value"),
        ("y ~ x", {"y": "rnorm(n)"}, "over the limit"),
        ("y ~ x", {"y": "ifelse(x > 9, 1, NA)"}, "no row has a value"),
        ("y ~ 1", {"y": "rep(1:3, 20)"}, "needs an intercept and a predictor"),
        ('ifelse(y == 1, "b", ifelse(y == 2, "a", "c")) ~ x', {"y": "rep(1:3, 20)"}, "order"),
    ],
)
def test_refuses(refusal, formula, columns, cause):
    assert cause in refusal(ordinal(formula), simulated(**columns)).message


def test_sentences(written_up, assert_reads_as):
    text = written_up(ordinal("Exer ~ Sex + Pulse + Age"), "survey", variables=EXERCISE)
    uneven = simulated(300, y="(x + rnorm(n) / 2 > 0) * (1 + rbinom(n, 1, 0.5))")
    assert_reads_as(text + written_up(ordinal("y ~ x"), uneven), "ordinal")
