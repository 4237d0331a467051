"""R-hat, ESS, MCSE and PSIS against R's posterior and loo packages."""

import json
from pathlib import Path

import numpy as np
import pytest
from scipy.special import ndtri

from reportgen.analyses.bayes.sampling.convergence import diagnose
from reportgen.analyses.bayes.sampling.families import FAMILIES
from reportgen.analyses.bayes.sampling.loo import leave_one_out, score, total_and_se
from reportgen.analyses.bayes.sampling.pareto import tail_shape

R = json.loads((Path(__file__).parent / "reference/diagnostics.json").read_text())
Y = np.array([-1.2, -0.4, 0, 0.3, 0.9, 2.5, 4, 7])


def noise(count):
    return ndtri(np.arange(1, count + 1) ** 2 * 7919 % 100003 / 100003)


def chains(length, memory, shift=0, stretch=1, digits=12):
    x = noise(4 * length).reshape(4, length)
    for draw in range(1, length):
        x[:, draw] += memory * x[:, draw - 1]
    x[0] = x[0] * stretch + shift
    return x.round(digits)


SETS = {
    "independent": chains(500, 0),
    "slow": chains(501, 0.9),
    "antithetic": chains(500, -0.4),
    "shifted": chains(500, 0.3, shift=1),
    "stretched": chains(500, 0.3, stretch=3),
    "tied": chains(500, 0.5, digits=1),
    "skewed": np.exp(2 * chains(500, 0.5)),
}


@pytest.mark.parametrize("name", SETS)
def test_convergence_is_as_in_posterior(name):
    # Folded about their median, the two middle draws tie or not by the last bit.
    assert diagnose(SETS[name])._asdict() == pytest.approx(R["convergence"][name], rel=5e-5)


def test_a_chain_that_never_moved_has_not_converged():
    stuck = chains(500, 0)
    stuck[2] = 0.1
    assert diagnose(stuck).rhat > 2


def posterior_draws():
    z = noise(4000).reshape(2, 2000)
    return np.array([0.4 * z[0], np.exp(0.2 * z[1])])


@pytest.mark.parametrize(("name", "efficiency"), [("all", 1), ("half", 0.5)])
def test_psis_is_as_in_loo(name, efficiency):
    expected = R["psis"][name]
    scores = score(FAMILIES["gaussian"], np.ones((8, 1)), Y, posterior_draws(), efficiency)
    assert scores.k.min() < 0.5 and scores.k.max() > 1
    assert scores.k == pytest.approx(expected["influence_pareto_k"], abs=1e-8)
    assert scores.elpd == pytest.approx(expected["elpd_loo"], abs=1e-8)
    assert scores.p_loo == pytest.approx(expected["p_loo"], abs=1e-8)
    assert scores.mcse == pytest.approx(np.linalg.norm(expected["mcse_elpd_loo"]), rel=1e-8)
    assert scores.left_out == pytest.approx(0.4 * np.array(expected["means"]), abs=1e-8)
    assert total_and_se(scores.elpd)[1] == pytest.approx(expected["se"])


def test_a_wild_outlier_gets_finite_scores_and_a_high_k():
    found = leave_one_out(-1e4 * np.exp(noise(1000))[None])
    assert np.isfinite([found.elpd, found.lpd]).all()
    assert found.k[0] > 1


def test_a_likelihood_that_is_one_in_nearly_every_draw_has_a_low_k():
    found = leave_one_out(np.append(np.zeros(990), -np.arange(10) / 10)[None])
    assert found.k[0] == 0


def test_tail_shape_tells_whether_there_is_a_variance():
    random = np.random.default_rng(1)
    assert tail_shape(random.normal(size=4000)) < 0.2
    assert tail_shape(-np.abs(random.standard_cauchy(4000))) > 0.7
