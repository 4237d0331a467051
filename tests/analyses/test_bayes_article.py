"""specs/bayes-bmi.yaml against brms."""

import pytest

from reportgen.diagnostics import Problems
from reportgen.pipeline.pages import SpecBuild
from reportgen.pipeline.project import Project, Request
from reportgen.results.values import numbers_in


@pytest.fixture(scope="module")
def ours(specs_folder):
    path = specs_folder / "bayes-bmi.yaml"
    analyses = SpecBuild(Project(path, Request()), path, Problems()).compute().analyses
    return {
        ".".join(path): number.value
        for name, findings in analyses.items()
        for path, number in numbers_in(findings.values, (name,))
    }


@pytest.mark.parametrize("name", ["m1", "m2", "m2s", "m3", "m3c", "mlog", "mloglog"])
def test_each_model_agrees_with_no_less_ess(ours, reference, name):
    brms = reference("bayes_bmi")[name]
    for parameter, written in brms["priors"].items():
        location, scale = (
            ours[f"{name}.prior_arguments.{parameter}.{k}"] for k in ("location", "scale")
        )
        assert f"student_t(3, {location:g}, {scale:g})" == written
    for term, theirs in brms["terms"].items():
        path = f"{name}.{'coefficients.' * (term != 'sigma')}{term.replace('logLAB', 'log(LAB)')}"
        assert ours[f"{path}.estimate"] == pytest.approx(theirs["mean"], abs=0.06 * theirs["sd"])
        assert ours[f"{path}.se"] == pytest.approx(theirs["sd"], rel=0.05)
        assert ours[f"{path}.lower"] == pytest.approx(theirs["q2.5"], abs=0.2 * theirs["sd"])
        assert ours[f"{path}.upper"] == pytest.approx(theirs["q97.5"], abs=0.2 * theirs["sd"])
        assert ours[f"{path}.ess_bulk"] >= theirs["ess_bulk"]
    for key, theirs in (("elpd", "elpd_loo"), ("elpd_se", "se_elpd_loo"), ("p_loo", "p_loo")):
        assert ours[f"{name}.loo.{key}"] == pytest.approx(brms[theirs], abs=0.25)
    assert ours[f"{name}.r2.bayes.estimate"] == pytest.approx(
        brms["bayes_r2"]["Estimate"], abs=0.001
    )
    assert ours[f"{name}.r2.loo.median"] == pytest.approx(brms["loo_r2_median"], abs=0.002)


def test_the_comparisons_agree(ours, reference):
    brms = reference("bayes_bmi")["comparisons"]
    paths = {
        "m1 - m2": "terms.models.m1.against.m2",
        "m1 - mlog (Jacobian)": "outcome.models.m1.against.mlog",
        "mloglog - mlog": "predictor.models.mloglog.against.mlog",
    }
    for name, path in paths.items():
        found = {key: ours[f"{path}.{key}"] for key in brms[name]}
        assert found == pytest.approx(brms[name], abs=0.25)
    assert ours["outcome.models.mlog.elpd"] == pytest.approx(
        brms["mlog_elpd_on_BMI_scale"], abs=0.25
    )


def test_rounding_in_the_data_leaves_the_draws_alone(write):
    """As another machine's arithmetic would differ."""

    def estimates(factor):
        columns = f"{{a: rnorm(n), b: rnorm(n), y: (a + rnorm(n)) * {factor}}}"
        path = write(
            "page.yaml",
            f"title: T\ndata: {{simulate: {{seed: 1, n: 200, columns: {columns}}}}}",
            "analyses: {m: {kind: bayes, formula: y ~ a + b}}",
        )
        findings = SpecBuild(Project(path, Request()), path, Problems()).compute().analyses["m"]
        return [number.value for key, number in numbers_in(findings.values) if "estimate" in key]

    assert estimates("1.0000000000001") == pytest.approx(estimates(1), rel=1e-5)
