import pytest

AT_HOME = {"partic": {"reference": "not.work"}}


def multinomial(formula):
    return {"kind": "multinomial", "formula": formula}


@pytest.mark.parametrize(
    ("data", "formula", "variables"),
    [
        ("womenlf", "partic ~ hincome + children", AT_HOME),
        ("survey", "Clap ~ Sex * Age + Pulse", {}),
    ],
)
def test_agrees_with_nnet(fitted, reference, assert_agrees, data, formula, variables):
    findings = fitted(multinomial(formula), data, variables=variables)
    assert_agrees(findings, reference("models")["multinomial"][data], rel=1e-4)


def test_a_category_that_one_group_never_has_is_separation(refusal):
    assert "separation: 'temp'" in refusal(multinomial("rating ~ temp + judge"), "wine").message


@pytest.mark.parametrize(
    ("formula", "rows", "cause"),
    [
        ("children ~ hincome", "hincome > 0", "two values"),
        ("partic ~ children", 'children == "absent"', "same value"),
        ("partic ~ hincome + I(hincome / 2)", "hincome > 0", "exact combination"),
        ("partic ~ hincome", "hincome > 99", "no row"),
    ],
)
def test_refuses(refusal, formula, rows, cause):
    assert cause in refusal(multinomial(formula) | {"filter": rows}, "womenlf").message


def test_sentences(written_up, assert_reads_as):
    text = written_up(multinomial("partic ~ hincome + children"), "womenlf")
    assert_reads_as(text + written_up(multinomial("Fold ~ Age + Sex"), "survey"), "multinomial")
