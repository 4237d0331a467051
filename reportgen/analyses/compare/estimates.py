"""What a comparison needs of a model that is fitted by maximum likelihood.

To add a kind, write its function here, and its line of code in each template under likelihood/.
"""

from collections.abc import Callable

from reportgen.analyses.compare import other_kinds
from reportgen.analyses.compare.entrants import DENSITY, Entrant, Estimate
from reportgen.analyses.regression import checks
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.results.values import Number, number


def _linear(entrant: Entrant) -> Estimate:
    from reportgen.analyses.linear.model import LinearModel

    model = LinearModel(entrant.design, entrant.options, robust=False)
    fit = model.fit
    return Estimate(DENSITY, fit.log_likelihood, fit.parameters, number(model.r2, "r2"), fit.df)


def _logistic(entrant: Entrant) -> Estimate:
    from scipy.special import logit

    from reportgen.analyses.logistic import estimation
    from reportgen.analyses.logistic.options import Options

    options, design = entrant.options, entrant.design
    assert isinstance(options, Options)
    if options.method != "ml" or options.expect_problem:
        raise entrant.name.error(
            f"'{entrant.name}' has no maximum likelihood to compare",
            'under separation, use `kind: bayes` with `priors: {b: "normal(0, 2.5)"}`',
        )
    outcome = estimation.binary_outcome(design, options.event)
    checks.check_estimable(design)
    events, model = outcome.events, estimation.maximum_likelihood(design.matrix, outcome.events)
    if (
        direction := checks.runaway_direction(design.matrix, events, model.coefficients)
    ) is not None:
        terms = checks.separating_terms(design, events, direction)
        raise checks.separation_error(design, terms, "it arises on the rows that the models share")
    if not model.converged:
        raise checks.no_convergence(design)
    logits = design.matrix @ model.coefficients, logit(events.mean())
    full, null = (estimation.log_likelihood(events, each) for each in logits)
    r2 = Likelihood(full, null, len(design.columns), 1, len(events)).pseudo_r2()["nagelkerke"]
    assert isinstance(r2, Number)
    return Estimate("an event's probability", full, len(design.columns), r2, outcome=outcome)


ESTIMATORS: dict[str, Callable[[Entrant], Estimate]] = {
    "linear": _linear,
    "logistic": _logistic,
    "ordinal": other_kinds.ordinal,
    "multinomial": other_kinds.multinomial,
    "poisson": other_kinds.poisson,
    "negative_binomial": other_kinds.negative_binomial,
    "mixed": other_kinds.mixed,
}
