"""What a comparison needs of a model that is fitted by maximum likelihood.

To add a kind, write its function here, and its lines of code in likelihood/fits.jinja.
"""

from collections.abc import Callable
from typing import NamedTuple

from reportgen.analyses.compare.entrants import COUNT, DENSITY, EVENT, Entrant
from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.logistic import model as logistic
from reportgen.analyses.logistic.estimation import Outcome
from reportgen.analyses.logistic.options import Options as LogisticOptions
from reportgen.analyses.mixed import model as mixed
from reportgen.analyses.mixed.components import shares_of
from reportgen.analyses.mixed.structure import Structure
from reportgen.analyses.multinomial import model as multinomial
from reportgen.analyses.ordinal import model as ordinal
from reportgen.analyses.poisson import model as poisson
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.results.values import Number, number

_CATEGORY = "a category's probability"


class Estimate(NamedTuple):
    measure: str  # what its likelihood is of
    log_likelihood: float
    parameters: int
    r2: Number
    residual_df: int = 0  # if nested models are tested by F, and not by their likelihood ratio
    outcome: Outcome | None = None  # a binary one, whose event the listing names


def _linear(entrant: Entrant) -> Estimate:
    model = LinearModel(entrant.design, entrant.options, robust=False)
    fit = model.fit
    return Estimate(DENSITY, fit.log_likelihood, fit.parameters, number(model.r2, "r2"), fit.df)


def _logistic(entrant: Entrant) -> Estimate:
    options, design = entrant.options, entrant.design
    assert isinstance(options, LogisticOptions)
    if options.method != "ml" or options.expect_problem:
        raise entrant.name.error(
            f"'{entrant.name}' has no maximum likelihood to compare",
            'under separation, use `kind: bayes` with `priors: {b: "normal(0, 2.5)"}`',
        )
    outcome = logistic.checked_outcome(design, options.event)
    remedy = "it arises on the rows that the models share"
    _, likelihood = logistic.fit_model(design, outcome.events, remedy)
    return _estimate(EVENT, likelihood)._replace(outcome=outcome)


def _ordinal(entrant: Entrant) -> Estimate:
    return _estimate(_CATEGORY, ordinal.fit_model(entrant.design).likelihood)


def _multinomial(entrant: Entrant) -> Estimate:
    return _estimate(_CATEGORY, multinomial.fit_model(entrant.design).likelihood)


def _poisson(entrant: Entrant) -> Estimate:
    _, likelihood = poisson.fit_model(poisson.counts_of(entrant.design, entrant.exposure))
    return _estimate(COUNT, likelihood)


def _negative_binomial(entrant: Entrant) -> Estimate:
    from reportgen.analyses.negative_binomial.model import fit_model  # loads scipy.optimize

    _, likelihood, _ = fit_model(poisson.counts_of(entrant.design, entrant.exposure))
    return _estimate(COUNT, likelihood)


def _mixed(entrant: Entrant) -> Estimate:
    """By full maximum likelihood: restricted ones don't compare across fixed effects."""
    structure = Structure(entrant.design, list(entrant.blocks))
    fit = mixed.fit_model(structure, reml=False)
    r2 = shares_of(structure, fit)["marginal"]
    return Estimate(DENSITY, fit.log_likelihood, fit.n_parameters, r2)


def _estimate(measure: str, likelihood: Likelihood) -> Estimate:
    r2 = likelihood.pseudo_r2()["nagelkerke"]
    return Estimate(measure, likelihood.full, likelihood.parameters, r2)


ESTIMATORS: dict[str, Callable[[Entrant], Estimate]] = {
    "linear": _linear,
    "logistic": _logistic,
    "ordinal": _ordinal,
    "multinomial": _multinomial,
    "poisson": _poisson,
    "negative_binomial": _negative_binomial,
    "mixed": _mixed,
}
