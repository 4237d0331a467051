import json
import math
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parent / "reference/power.json").read_text("utf-8"))


def power(test="t_test", **keys):
    return {"kind": "power", "test": test, **keys}


@pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join(map(str, case["keys"].values())))
def test_it_agrees_with_pwr(case, fitted, assert_agrees):
    keys, effect, n = case["keys"], case["effect"], case["n"]
    assert_agrees(fitted(power(**keys, effect=effect, n=n)), {"power": case["power"]})
    assert_agrees(fitted(power(**keys, n=n, power=0.8)), {"effect": case["effect_for_80"]})
    needed = {"n_exact": case["n_for_80"], "n": math.ceil(case["n_for_80"])}
    assert_agrees(fitted(power(**keys, effect=effect, power=0.8)), needed)


@pytest.mark.parametrize("alternative", ["two.sided", "greater"])
def test_overwhelming_power_is_a_number(alternative, fitted, assert_agrees):
    assert_agrees(fitted(power(effect=10, n=10**7, alternative=alternative)), {"power": 1})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (power(effect=0.5), "takes two of"),
        (power(effect=0.5, n=20, power=0.8), "takes two of"),
        (power(effect=0, power=0.8), "effect of 0"),
        (power(effect=1e-5, power=0.8), "too small"),
        (power(effect=9, power=0.8), "even n = 2"),
        (power(effect=0.5, power=0.04), "must exceed"),
        (power(effect=0.5, n=20, alternative="less"), "goes against"),
        (power(effect=0.5, n=20, groups=3), "belongs to"),
        (power(effect=0.5, n=20, filter="x > 1"), "no use for"),
        (power(proportions=[0.2, 0.3], n=20), "test of proportions"),
        (power("two_proportions", proportions=[0.2, 0.2], n=20), "effect of 0"),
        (power("two_proportions", n=2, power=0.99), "no effect has"),
        (power("anova", effect=0.25, n=20), "needs 'groups'"),
        (power("anova", groups=3, effect=-0.25, n=20), "can't be negative"),
        (power("anova", groups=3, effect=0.25, n=20, alternative="less"), "no direction"),
        (power("correlation", effect=1, n=20), "between -1 and 1"),
        (power("regression", predictors=5, effect=0.15, n=6), "at least 7"),
        (power("regression", predictors=2, tested=3, effect=0.15, n=60), "exceeds"),
    ],
)
def test_what_it_refuses(options, cause, refusal):
    assert cause in refusal(options).message


def test_sentences(written_up, assert_reads_as):
    texts = (
        written_up(power(effect=0.5, power=0.8)),
        written_up(power("paired_t_test", n=22, power=0.9, alternative="less")),
        written_up(power("two_proportions", proportions=[0.65, 0.5], n=40)),
        written_up(power("regression", predictors=5, tested=1, effect=0.35, n=300)),
    )
    assert_reads_as("\n".join(texts), "power")
