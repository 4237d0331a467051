"""The Bayesian kind against brms, and what it refuses or doubts."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reportgen.analyses.bayes import posterior
from reportgen.analyses.bayes.sampling import sampler
from reportgen.diagnostics import InputError
from reportgen.results.figures import Band, Line, Points
from reportgen.results.values import numbers_in, shown
from reportgen.verification.scripts import Script

HERE = Path(__file__).parent
BRMS = json.loads((HERE / "reference/bayes.json").read_text())


def bayes(formula, **more):
    return {"kind": "bayes", "formula": formula, **more}


def simulated(n=80, **columns):
    return {"simulate": {"seed": 3, "n": n, "columns": {"x": "rnorm(n)", **columns}}}


def numbers(findings):
    return {".".join(path): number.value for path, number in numbers_in(findings.values)}


def doubts(findings):
    return {doubt.key.removeprefix("bayes.doubt.") for doubt in findings.doubts}


@pytest.mark.parametrize("name", BRMS)
def test_each_family_agrees_with_brms(fitted, tmp_path, name):
    case = BRMS[name]
    rows = pd.read_csv(HERE.parent / f"datasets/{case['data']}.csv")
    rows = rows.iloc[np.array(case["rows"]) - 1] if "rows" in case else rows
    rows.to_csv(tmp_path / "rows.csv", index=False)
    first = {
        c: str(rows[c].iloc[0]) for c in rows if f" {c} " in case["formula"].split("~")[1] + " "
    }
    options = bayes(case["formula"], family=case["family"], priors=case.get("priors", {}))
    options |= {"draws": 16_000 if "rows" in case else 8000, "predict": {"first": first}}
    findings = fitted(options, {"file": tmp_path / "rows.csv"})
    ours = numbers(findings)

    for parameter, written in {} if "priors" in case else case["default_priors"].items():
        arguments = [
            v for path, v in ours.items() if path.startswith(f"prior_arguments.{parameter}.")
        ]
        assert f"({', '.join(f'{each:g}' for each in arguments)})" in written
    for parameter, theirs in case["parameters"].items():
        path = parameter if parameter in ("sigma", "nu", "shape") else f"coefficients.{parameter}"
        spread = (theirs["upper"] - theirs["lower"]) / 4
        assert ours[f"{path}.median"] == pytest.approx(theirs["median"], abs=0.06 * spread)
        for end in ("lower", "upper"):
            assert ours[f"{path}.{end}"] == pytest.approx(theirs[end], abs=0.3 * spread)
        if (name, parameter) != ("negbinomial_small", "shape"):  # which has no variance
            assert ours[f"{path}.estimate"] == pytest.approx(
                theirs["mean"], abs=0.06 * theirs["sd"]
            )
            # With no fourth moment, as under inv_gamma(3, 10), an SD never settles.
            error = 0.15 if (name, parameter) == ("bounded_priors", "nu") else 0.05
            assert ours[f"{path}.se"] == pytest.approx(theirs["sd"], rel=error)
    assert ours["loo.elpd"] == pytest.approx(case["elpd"], abs=0.5)
    assert ours["loo.elpd_se"] == pytest.approx(case["elpd_se"], abs=0.5)
    assert ours["loo.p_loo"] == pytest.approx(case["p_loo"], abs=0.5)
    for kind, key, share in (("bayes", "bayes_r2", 0.06), ("loo", "loo_r2", 0.25)):
        assert ours[f"r2.{kind}.estimate"] == pytest.approx(
            case[key]["mean"], abs=share * case[key]["sd"]
        )
    for end in ("lower", "upper") if case["family"] != "bernoulli" else ():
        reach = 0.25 * case["first_row"]["sd"] + (case["family"] == "poisson")  # counts move by 1
        assert ours[f"predictions.first.pi.{end}"] == pytest.approx(
            case["first_row"][end], abs=reach
        )


def test_the_margins_admit_another_seed_and_not_another_prior(fitted):
    def disagreements(**more):
        other = numbers_in(fitted(options | more, "mtcars").values)
        return [path for path, *_ in script.disagreements({shown(p): n.value for p, n in other})]

    options = bayes("mpg ~ qsec", predict={"slow": {"qsec": 20}})
    script = Script("model", "r", None, fitted(options, "mtcars"), "", "", None)
    assert [disagreements(seed=seed) for seed in (2, 3, 4)] == [[], [], []]
    assert "coefficients.qsec.estimate" in disagreements(priors={"b": "normal(0, 1.5)"})
    assert not any("rhat" in path or "ess_bulk" in path for path in script.numbers())


def test_a_seed_gives_the_same_draws_and_figures_reuse_them(spec_build, monkeypatch):
    calls = []
    monkeypatch.setattr(posterior, "sample", lambda *a: calls.append(a) or sampler.sample(*a))
    figures = {"lines": {"from": "model.fit", "draws": 5}}
    options = bayes("mpg ~ drat", seed=77)
    first = spec_build(options, "mtcars", figures=figures).compute().analyses["model"]
    assert len(calls) == 1
    posterior._kept.clear()
    again = spec_build(options | {"alpha": 0.01}, "mtcars").compute().analyses["model"]
    assert len(calls) == 2 and again.values == first.values


def test_many_coefficients_fall_to_hamiltonian_monte_carlo(fitted):
    data = simulated(120, g="rep(1:40, 3)", y="rnorm(n, x)")
    findings = fitted(bayes("y ~ x + factor(g)", draws=2000), data)
    assert "bayes.method.hamiltonian" in [said.key for said in findings.writeup[0].sentences]
    exact = numbers(fitted({"kind": "linear", "formula": "y ~ x + factor(g)"}, data))
    ours, se = numbers(findings), exact["coefficients.x.se"]
    for key in ("estimate", "lower", "upper"):  # under weak priors, Student's t
        assert ours[f"coefficients.x.{key}"] == pytest.approx(
            exact[f"coefficients.x.{key}"], abs=0.3 * se
        )


def test_chains_that_disagree_stop_the_build(refusal, monkeypatch):
    def drifting(*given):
        chains = sampler.sample(*given)
        chains.values[0, :, 1] += 2 * chains.values[..., 1].std()
        return chains

    monkeypatch.setattr(posterior, "sample", drifting)
    assert "have not converged" in refusal(bayes("mpg ~ disp", seed=78), "mtcars").message


SEPARATED = simulated(y="x > 0.5")
ZEROS = simulated(g='ifelse(x > 1, "a", "b")', y="rpois(n, 3) * (x <= 1)")


@pytest.mark.parametrize(
    ("options", "data", "cause"),
    [
        (bayes("y ~ x", family="bernoulli"), SEPARATED, "separation: 'x'"),
        (
            bayes("y ~ x", family="bernoulli", priors={"b": "cauchy(0, 2.5)"}),
            SEPARATED,
            "separation",
        ),
        (bayes("case ~ age + dia", family="bernoulli"), "sex2", "separation: 'dia'"),
        (bayes("y ~ g", family="poisson"), ZEROS, "separation: 'g' predicts y to be zero"),
        (bayes("y ~ g", family="negbinomial"), ZEROS, "separation"),
        (bayes("y ~ x"), simulated(y="2 * x"), "sigma has no posterior"),
        (bayes("y ~ x", family="student"), simulated(y="rbinom(n, 2, 0.1)"), "may be improper"),
        (bayes("mpg ~ wt", family="poisson"), "mtcars", "no count"),
        (bayes("mpg ~ wt + I(2 * wt)"), "mtcars", "exact combination"),
        (bayes("mpg ~ wt", priors={"wtt": "normal(0, 1)"}), "mtcars", "no parameter 'wtt'"),
        (bayes("mpg ~ wt", priors={"nu": "gamma(2, 1)"}), "mtcars", "no parameter 'nu'"),
        (bayes("mpg ~ wt", priors={"b": "norml(0, 1)"}), "mtcars", "unknown distribution"),
        (bayes("mpg ~ wt", priors={"b": "normal(0)"}), "mtcars", "takes 2 numbers"),
        (bayes("mpg ~ wt", priors={"b": "normal(0, -1)"}), "mtcars", "must be positive"),
        (bayes("mpg ~ wt", priors={"b": "normal(0, sd(wt))"}), "mtcars", "not a plain number"),
        (bayes("mpg ~ wt", priors={"sigma": "uniform(-2, -1)"}), "mtcars", "allows no value"),
        (bayes("mpg ~ wt", priors={"sigma": "flat"}), "mtcars", "only a coefficient"),
        (bayes("y ~ sigma"), simulated(sigma="x", y="rnorm(n)"), "also the name"),
        (bayes("mpg ~ wt", draws=1001), "mtcars", "can't be shared"),
    ],
)
def test_refusals(refusal, options, data, cause):
    assert cause in refusal(options, data).message


def test_a_prior_with_a_variance_mends_separation(fitted):
    findings = fitted(bayes("y ~ x", family="bernoulli", priors={"x": "normal(0, 3)"}), SEPARATED)
    assert numbers(findings)["coefficients.x.lower"] > 0


def test_a_sign_that_the_prior_fixes_supports_no_hypothesis(fitted):
    findings = fitted(bayes("mpg ~ wt + qsec", priors={"qsec": "exponential(1)"}), "mtcars")
    assert list(findings.effects) == ["wt"]
    assert findings.sentence[1].key == "bayes.effect.term.bounded"


@pytest.mark.parametrize(
    ("options", "data", "expected"),
    [
        (bayes("y ~ x"), simulated(y="rnorm(n)"), set()),
        (bayes("y ~ x"), simulated(y="c(40, rnorm(n - 1))"), {"pareto_k", "skewness"}),
        (bayes("breaks ~ wool", family="poisson"), "warpbreaks", {"dispersion"}),
        (bayes("y ~ x", family="negbinomial"), simulated(y="rpois(n, 3)"), {"heavy_tail"}),
        (bayes("y ~ x", draws=400), simulated(y="rnorm(n)"), {"mixing"}),
    ],
)
def test_doubts(fitted, options, data, expected):
    assert doubts(fitted(options, data)) == expected


def drawn(spec_build, options, figure):
    return spec_build(options, "mtcars", figures={"f": figure}).compute().plots["f"].panels[0]


def test_lines_by_group_are_the_models_on_the_outcomes_own_scale(spec_build, fitted):
    options = bayes("log(mpg) ~ wt * am + hp")
    figure = {"from": "model.fit", "x": "wt", "by": "am", "at": {"hp": 100}, "scale": "response"}
    layers = drawn(spec_build, options, figure | {"draws": 7}).layers
    b = {
        k.split(".")[1]: v
        for k, v in numbers(fitted(options, "mtcars")).items()
        if k.endswith("estimate")
    }
    manual = next(
        e for e in layers if isinstance(e, Line) and (e.series, e.weight) == (1, "normal")
    )
    logs = b["Intercept"] + b["am"] + 100 * b["hp"] + (b["wt"] + b["wt:am"]) * np.array(manual.x)
    assert manual.y == pytest.approx(np.exp(logs))
    assert sum(isinstance(each, Line) for each in layers) == 2 * (7 + 1)
    assert [max(each.y) for each in layers if isinstance(each, Points)] == pytest.approx(
        [24.4, 33.9]
    )
    assert sum(isinstance(each, Band) for each in drawn(spec_build, options, figure).layers) == 2


@pytest.mark.parametrize(
    ("options", "figure", "cause"),
    [
        (bayes("mpg ~ wt"), {"from": "model.fit", "x": "hp"}, "no predictor"),
        (bayes("mpg ~ wt + hp"), {"from": "model.fit", "by": "hp"}, "too many values"),
        (bayes("mpg ~ wt"), {"from": "model.trace", "draws": 5}, "no use for 'draws'"),
        (bayes("mpg ~ wt"), {"from": "model.fits", "draws": 5}, "no figure"),
        (bayes("I(mpg^2) ~ wt"), {"from": "model.fit", "scale": "response"}, "can't undo"),
        (
            {"kind": "logistic", "formula": "am ~ mpg"},
            {"from": "model.roc", "x": "mpg"},
            "take no 'x'",
        ),
    ],
)
def test_figure_refusals(spec_build, options, figure, cause):
    with pytest.raises(InputError, match=cause):
        drawn(spec_build, options, figure)


def test_a_page_can_quote_a_number_without_placing_a_table(written_up):
    options = bayes("mpg ~ wt", priors={"b": "normal(0, 5)"})
    assert written_up(options, "mtcars", body="N = {{ model.n }}").startswith("N = 32")


def test_the_write_up(written_up, assert_reads_as):
    """Its numbers are sampled, so they are masked."""
    options = bayes("breaks ~ wool + tension", family="poisson", priors={"b": "normal(0, 0.125)"})
    masked = re.sub(r"\d*[.,]?\d+", "#", written_up(options, "warpbreaks"))
    assert_reads_as(masked, "bayes")
