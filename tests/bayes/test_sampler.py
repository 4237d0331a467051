"""The samplers draw from the posterior: by calibration, and against numerical integration."""

import numpy as np
import pytest
from scipy import special, stats

from reportgen.analyses.bayes.sampling import metropolis, sampler
from reportgen.analyses.bayes.sampling.density import Density
from reportgen.analyses.bayes.sampling.distributions import DISTRIBUTIONS, Prior
from reportgen.analyses.bayes.sampling.families import FAMILIES
from reportgen.analyses.bayes.sampling.loo import score

X = np.column_stack([np.ones(6), np.linspace(-1, 1, 6)])
OWN = {
    "sigma": (Prior("exponential", (1,), 0), stats.expon()),
    "nu": (Prior("uniform", (2, 12), 1), stats.uniform(2, 10)),
    "shape": (Prior("inv_gamma", (3, 6), 0), stats.invgamma(3, scale=6)),
}
SCIPY = {
    Prior("flat"): stats.uniform(0, 10),
    Prior("normal", (1, 2)): stats.norm(1, 2),
    Prior("student_t", (3, 1, 2)): stats.t(3, 1, 2),
    Prior("cauchy", (1, 2)): stats.cauchy(1, 2),
    Prior("logistic", (1, 2)): stats.logistic(1, 2),
    Prior("uniform", (0, 5)): stats.uniform(0, 5),
    Prior("exponential", (2,)): stats.expon(scale=1 / 2),
    Prior("gamma", (3, 2)): stats.gamma(3, scale=1 / 2),
    Prior("inv_gamma", (3, 2)): stats.invgamma(3, scale=2),
    Prior("lognormal", (1, 2)): stats.lognorm(2, scale=np.e),
}


def calibration_p(families, runs):
    """Talts et al. (2018): a value from the prior has a uniform rank among its posterior draws."""
    random, ranks = np.random.default_rng(5), []
    for seed in range(runs):
        family = FAMILIES[families[seed % len(families)]]
        own = [OWN[name] for name in family.floors]
        truth = np.array([*random.normal(1, 0.7, 2), *(d.rvs(random_state=random) for _, d in own)])
        y = family.simulate(X @ truth[:2, None], truth[2:, None], random)[:, 0]
        density = Density(family, X, y, [Prior("normal", (1, 0.7))] * 2 + [p for p, _ in own])
        draws = sampler.sample(density, 1, 100, seed).values[0]
        ranks.append(((draws < truth).sum(axis=0) + random.random(len(truth))) / 101)
    # Folded ranks show a posterior that is too wide or too narrow.
    checks = [[each[index] for each in ranks] for index in (0, 1, -1)]
    checks += [np.abs(2 * np.array(each) - 1) for each in checks]
    return min(stats.kstest(each, "uniform").pvalue for each in checks) * len(checks)


def test_ranks_are_uniform():
    assert calibration_p(["gaussian", *FAMILIES], 120) > 0.05


def test_calibration_notices_a_forgotten_jacobian(monkeypatch):
    right, slope = Density.log_density, Density.gradient
    monkeypatch.setattr(Density, "log_density", lambda self, x: right(self, x) - x[:, -1])
    monkeypatch.setattr(Density, "gradient", lambda self, x: slope(self, x) - [0, 0, 1])
    assert calibration_p(["gaussian"], 120) < 0.01


def test_calibration_notices_a_wrong_acceptance_rule(monkeypatch):
    decide = metropolis._decide
    monkeypatch.setattr(
        metropolis, "_decide", lambda weights, *rest: decide([-8 * w for w in weights], *rest)
    )
    assert calibration_p(["gaussian"], 40) < 0.01


def two_peaks():
    """A tight prior far from the data: either the slope gives way, or sigma does."""
    y = 10 * X[:, 1] + np.array([0.5, -0.9, 0.3, 0.8, -0.6, -0.1])
    return Density(FAMILIES["gaussian"], X[:, 1:], y, [Prior("normal", (0, 1.8)), OWN["sigma"][0]])


def funnel():
    y = np.array([0.5, -0.9, 0.3, 2.8, 0.6, 1.9])
    priors = [Prior("cauchy", (0, 1)), Prior("student_t", (3, 0, 2.5), 0)]
    return Density(FAMILIES["gaussian"], X[:, 1:], y, priors)


def marginals(density):
    """Distribution functions on a grid, from SciPy's likelihood."""
    slope, sigma = np.linspace(-15, 20, 701), np.linspace(0.025, 25, 1000)
    residuals = density.y[:, None, None] - density.x[:, :, None] * slope[:, None]
    log = stats.norm.logpdf(residuals, scale=sigma).sum(axis=0)
    log += density.priors[0].log_density(slope)[:, None] + density.priors[1].log_density(sigma)
    mass = np.exp(log - log.max()) / np.exp(log - log.max()).sum()
    return [(slope, mass.sum(axis=1)), (sigma, mass.sum(axis=0))]


@pytest.mark.parametrize(
    ("make", "method", "length", "gap"),
    [
        (two_peaks, "metropolis", 10_000, 0.012),
        (funnel, "metropolis", 10_000, 0.012),
        (funnel, "hamiltonian", 500, 0.025),
    ],
)
def test_draws_match_numerical_integration(monkeypatch, make, method, length, gap):
    if method == "hamiltonian":
        monkeypatch.setattr(sampler, "metropolis", lambda *_: None)
    chains = sampler.sample(make(), 4 if method == "metropolis" else 24, length, 1)
    assert (chains.method, chains.peaks) == (method, 2 if make is two_peaks else 1)
    for draws, (grid, mass) in zip(chains.values.T, marginals(make()), strict=True):
        found = np.searchsorted(np.sort(draws.ravel()), grid) / draws.size
        assert np.abs(found - (np.cumsum(mass) - mass / 2)).max() < gap


def test_every_prior_is_scipys():
    x = np.array([0.3, 1.1, 4.0])
    assert {prior.name for prior in SCIPY} == set(DISTRIBUTIONS)
    for prior, known in SCIPY.items():
        assert np.diff(prior.log_density(x)) == pytest.approx(np.diff(known.logpdf(x)))
        slope = (known.logpdf(x + 1e-6) - known.logpdf(x - 1e-6)) / 2e-6
        assert prior.derivative(x) == pytest.approx(slope, abs=1e-6)


LIKELIHOODS = {
    "gaussian": lambda y, eta, sigma: stats.norm.logpdf(y, eta, sigma),
    "student": lambda y, eta, sigma, nu: stats.t.logpdf(y, nu, eta, sigma),
    "bernoulli": lambda y, eta: special.log_expit(np.where(y, eta, -eta)),
    "poisson": lambda y, eta: stats.poisson.logpmf(y, np.exp(eta)),
    "negbinomial": lambda y, eta, n: stats.nbinom.logpmf(y, n, n / (n + np.exp(eta))),
}


@pytest.mark.parametrize("count", [2, 200], ids=["fewer points than rows", "more"])
@pytest.mark.parametrize("name", FAMILIES)
def test_every_likelihood_is_scipys(name, count):
    family, y = FAMILIES[name], np.array([3.0, 0, 7, 3, 0, 1]) % (2 if name == "bernoulli" else 10)
    values = np.random.default_rng(1).uniform(0.5, 2, (count, 2 + len(family.floors)))
    values[0, 1] = 800 if name == "bernoulli" else 5
    expected = LIKELIHOODS[name](y[:, None], X @ values.T[:2], *values.T[2:])
    density = Density(family, X, y, [Prior()] * values.shape[1])
    assert density.log_density(values) == pytest.approx(expected.sum(axis=0))
    if count > 2:
        scores = score(family, X, y, values.T[:, 1:], 1)
        assert scores.elpd + scores.p_loo == pytest.approx(np.log(np.exp(expected[:, 1:]).mean(1)))


@pytest.mark.parametrize("name", FAMILIES)
def test_gradient_is_the_slope_of_the_density(name):
    family = FAMILIES[name]
    priors = [Prior("cauchy", (0, 1)), Prior("gamma", (2, 1))] + [OWN[n][0] for n in family.floors]
    density = Density(family, X, np.array([0.0, 1, 0, 1, 1, 1]), priors)
    point, steps = np.linspace(0.2, 0.7, density.size), 1e-6 * np.eye(density.size)
    slope = (density.log_density(point + steps) - density.log_density(point - steps)) / 2e-6
    assert density.gradient(point[None])[0] == pytest.approx(slope, abs=1e-6)
