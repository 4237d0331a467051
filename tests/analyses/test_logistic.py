import pytest

CASES = {
    "birthwt": (
        {"formula": "low ~ age + log(lwt) + race * smoke"},
        {"race": {"reference": "white"}},
    ),
    "titanic": (
        {
            "formula": "survived ~ scale(age) * sex + sex * passengerClass",
            "predict": {"case": {"age": 30, "sex": "male", "passengerClass": "2nd"}},
        },
        {},
    ),
    "mroz": (
        {
            "formula": "lfp ~ poly(age, 2) + wc + wc:inc + I(k5 > 0)",
            "event": "no",
            "confidence": 0.9,
        },
        {},
    ),
    "sex2": ({"formula": "case ~ age + oc + vic + vicl + vis + dia", "method": "firth"}, {}),
    "mtcars": ({"formula": "am ~ factor(gear)", "method": "firth"}, {}),
}


def logistic(formula, **options):
    return {"kind": "logistic", "formula": formula, **options}


def coded(no, yes):
    """Twenty rows in which the outcome `yes` goes with a higher x."""
    return {"rows": [{"x": n % 7 + 2 * (n % 2), "y": yes if n % 2 else no} for n in range(20)]}


@pytest.mark.parametrize("name", CASES)
def test_it_agrees_with_r(fitted, reference, assert_agrees, name):
    options, variables = CASES[name]
    findings = fitted({"kind": "logistic", **options}, name, variables=variables)
    expected = reference("logistic")[name]
    assert_agrees(findings, expected)
    assert list(findings.values.items["coefficients"].items) == list(expected["coefficients"])


@pytest.mark.parametrize(
    ("no", "yes"),
    [
        (0, 1),
        ("FALSE", "TRUE"),
        ("No", "YES"),
        ("nie", "Tak"),
        ("いいえ", "はい"),
        ("なし", "あり"),
    ],
)
def test_the_usual_words_are_the_event(fitted, no, yes):
    assert fitted(logistic("y ~ x"), coded(no, yes)).effects["x"].sign == 1


def test_the_event_is_read_through_labels_or_named(fitted, refusal):
    labels = {"y": {"levels": {1: "tak", 2: "nie"}}}
    assert fitted(logistic("y ~ x"), coded(2, 1), variables=labels).effects["x"].sign == 1
    assert (
        fitted(logistic("y ~ x", event="nie"), coded(2, 1), variables=labels).effects["x"].sign
        == -1
    )
    assert "'1', '2'" in refusal(logistic("y ~ x"), coded(1, 2)).message


@pytest.mark.parametrize(
    ("formula", "data", "cause"),
    [
        ("I(wt > 3) ~ hp + wt", "mtcars", "separation: 'wt' predicts"),
        ("case ~ age + dia", "sex2", "separation: 'dia' predicts"),
        ("am ~ hp + factor(gear)", "mtcars", "separation: 'factor(gear)'"),
        ("I(wt + qsec > 21) ~ wt + qsec", "mtcars", "separation: 'qsec', 'wt'"),
        (
            "am ~ wt + hp + I(wt - hp)",
            "mtcars",
            "'I(wt - hp)' is an exact combination of 'wt', 'hp'",
        ),
        ("am ~ wt + I(0 * hp)", "mtcars", "has the same value"),
        (
            "am ~ factor(cyl) * factor(gear)",
            "mtcars",
            "no row has factor(cyl) = 8 and factor(gear) = 4",
        ),
        ("am ~ factor(mpg) + factor(hp)", "mtcars", "too few"),
        ("gear ~ wt", "mtcars", "has 3 values"),
        ("I(wt > 0) ~ hp", "mtcars", "in all 32 rows"),
        ("I(hp > 300) ~ wt", "mtcars", "in a single row"),
        ("am ~ log(vs)", "mtcars", "18"),
        ("am ~ wt:hp + wt:factor(vs)", "mtcars", "ambiguous without the term wt"),
        ("am ~ 1", "mtcars", "needs an intercept and a predictor"),
        ("y ~ x", {"rows": [{"x": None, "y": n % 2} for n in range(9)]}, "no row has a value"),
    ],
)
def test_data_with_no_valid_estimate_stop_the_build(refusal, formula, data, cause):
    problem = refusal(logistic(formula), data)
    assert cause in problem.message
    assert ("method: firth" in problem.hint) == cause.startswith("separation")


@pytest.mark.parametrize("term", ["I(wt - mean(wt))", "cut(wt, 2)", "I(scale(wt)^2)"])
def test_a_prediction_that_r_would_get_wrong_is_refused(refusal, term):
    problem = refusal(
        logistic(f"vs ~ {term}", method="firth", predict={"case": {"wt": 3}}), "mtcars"
    )
    assert "depends on all the rows" in problem.message


def test_a_strong_predictor_with_overlap_is_no_separation(fitted):
    rows = [{"x": x, "y": int(x > 0) if abs(x) > 1 else int(x < 0)} for x in range(-200, 201) if x]
    assert fitted(logistic("y ~ x"), {"rows": rows}).effects["x"].sign == 1


def test_a_page_about_separation_must_have_it(fitted, refusal):
    steps = fitted(logistic("case ~ age + dia", expect_problem="separation"), "sex2").values.items[
        "steps"
    ]
    estimates = [step.items["estimate"].value for step in steps.items.values()]
    assert estimates == sorted(estimates) and estimates[-1] > estimates[0] + 7
    assert (
        "no separation"
        in refusal(logistic("case ~ age", expect_problem="separation"), "sex2").message
    )


def test_sentences(written_up, assert_reads_as):
    variables = {
        "lwt": {"label": {"en": "weight", "pl": "masa ciała", "ja": "体重"}},
        "race": {"reference": "white"},
    }
    texts = (
        written_up(
            logistic("low ~ lwt + smoke + race", hypothesis="H.", predicts={"lwt": "negative"}),
            "birthwt",
            variables=variables,
        ),
        written_up(logistic("low ~ ftv", hypothesis="H."), "birthwt"),
        written_up(
            logistic(
                "survived ~ age * sex + passengerClass",
                hypothesis="H.",
                predicts={"passengerClass3rd": "positive"},
            ),
            "titanic",
        ),
        written_up(logistic("am ~ wt + hp", method="firth"), "mtcars", style={"decimal": "comma"}),
    )
    assert_reads_as("\n".join(texts), "logistic")


def test_the_overall_test_names_an_event_that_is_coded_zero(written_up):
    assert "for am (event “0”) fitted" in written_up(logistic("am ~ wt", event=0), "mtcars")
