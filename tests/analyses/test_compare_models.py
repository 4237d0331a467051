"""Comparisons of ordinal, multinomial, count and mixed models."""

import pytest

IN_SERVICE = {"exposure": "service", "filter": "service > 0"}


def model(kind, formula, **more):
    return {"kind": kind, "formula": formula, **more}


@pytest.fixture
def compared(fitted):
    def compared(data, variables=None, **analyses):
        options = {"kind": "compare", "models": list(analyses)}
        return fitted(options, data, analyses=analyses, variables=variables or {})

    return compared


def criteria(found):
    return {key: found[key] for key in ("log_likelihood", "aic", "bic")}


def test_mixed_models_are_refitted_by_ml(compared, reference, assert_agrees):
    findings = compared(
        "sleepstudy",
        slope=model("mixed", "Reaction ~ 1 + (0 + Days | Subject)"),
        level=model("mixed", "Reaction ~ Days + (1 | Subject)"),
        both=model("mixed", "Reaction ~ Days + (Days | Subject)"),
    )
    expected = {"models": {"both": criteria(reference("models")["mixed"]["ml"])}}
    assert_agrees(findings, expected | {"steps": {"both": {"test": {"df": 2}}}})
    assert list(findings.effects) == ["both"]


def test_count_models_keep_their_exposure(compared, reference, assert_agrees):
    findings = compared(
        "ships",
        bare=model("poisson", "incidents ~ year"),
        rate=model("poisson", "incidents ~ type + year", **IN_SERVICE),
        spread=model("negative_binomial", "incidents ~ year", **IN_SERVICE),
    )
    rate, spread = (reference("models")[k]["ships"] for k in ("poisson", "negative_binomial"))
    assert_agrees(findings, {"models": {"rate": criteria(rate), "spread": criteria(spread)}})
    assert not findings.effects


def test_ordinal_models_share_their_rows(compared, reference, assert_agrees):
    findings = compared(
        "survey",
        {"Exer": {"levels": ["None", "Some", "Freq"]}},
        few=model("ordinal", "Exer ~ Fold"),
        more=model("ordinal", "Exer ~ Sex + Pulse + Fold"),
        unordered=model("multinomial", "Exer ~ Fold"),
    )
    expected = reference("models")["ordinal"]["survey"]
    assert_agrees(findings, {"n": expected["n"], "models": {"more": criteria(expected)}})
    assert list(findings.effects) == ["more"]


def test_a_mixed_model_stands_only_beside_another(refusal):
    analyses = {
        "flat": model("linear", "Reaction ~ Days"),
        "grouped": model("mixed", "Reaction ~ Days + (1 | Subject)"),
    }
    problem = refusal(
        {"kind": "compare", "models": list(analyses)}, "sleepstudy", analyses=analyses
    )
    assert "is a mixed model" in problem.message
