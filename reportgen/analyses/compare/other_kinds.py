"""How ordinal, multinomial, count and mixed models enter a comparison."""

from reportgen.analyses.compare.entrants import DENSITY, Entrant, Estimate
from reportgen.analyses.mixed.structure import Structure
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.results.values import Number

_CATEGORY, _COUNT = "a category's probability", "a count's probability"


def ordinal(entrant: Entrant) -> Estimate:
    from reportgen.analyses.ordinal.model import fit_model

    return _estimate(_CATEGORY, fit_model(entrant.design).likelihood)


def multinomial(entrant: Entrant) -> Estimate:
    from reportgen.analyses.multinomial.model import fit_model

    return _estimate(_CATEGORY, fit_model(entrant.design).likelihood)


def poisson(entrant: Entrant) -> Estimate:
    from reportgen.analyses.poisson.model import counts_of, fit_model

    return _estimate(_COUNT, fit_model(counts_of(entrant.design, entrant.exposure))[1])


def negative_binomial(entrant: Entrant) -> Estimate:
    from reportgen.analyses.negative_binomial.model import fit_model
    from reportgen.analyses.poisson.model import counts_of

    return _estimate(_COUNT, fit_model(counts_of(entrant.design, entrant.exposure))[1])


def mixed(entrant: Entrant) -> Estimate:
    """By full maximum likelihood: restricted ones don't compare across fixed effects."""
    from reportgen.analyses.mixed.components import shares_of
    from reportgen.analyses.mixed.model import fit_model

    structure = Structure(entrant.design, list(entrant.blocks))
    fit = fit_model(structure, reml=False)
    r2 = shares_of(structure, fit)["marginal"]
    return Estimate(DENSITY, fit.log_likelihood, fit.n_parameters, r2)


def _estimate(measure: str, likelihood: Likelihood) -> Estimate:
    r2 = likelihood.pseudo_r2()["nagelkerke"]
    assert isinstance(r2, Number)
    return Estimate(measure, likelihood.full, likelihood.parameters, r2)
