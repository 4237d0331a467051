"""Compares models by their likelihoods or, if they are Bayesian, by cross-validation."""

from collections.abc import Mapping

from reportgen.analyses.compare.by_likelihood import by_likelihood
from reportgen.analyses.compare.by_loo import by_loo
from reportgen.analyses.compare.entrants import field_of
from reportgen.analyses.compare.estimates import ESTIMATORS
from reportgen.analyses.compare.options import Options
from reportgen.analyses.options import AnalysisOptions
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source, listed
from reportgen.results.findings import Findings


def fit(options: Options, dataset: Dataset, models: Mapping[Source, AnalysisOptions]) -> Findings:
    known, first = [*ESTIMATORS, "bayes"], options.models[0]
    is_bayesian = models[first].kind == "bayes"
    for name, model in models.items():
        if model.kind not in known:
            hint = f"the kinds that can are {listed(known)}"
            raise name.error(f"a {model.kind} analysis can't be compared", hint)
        if (model.kind == "bayes") != is_bayesian:
            raise name.error(
                f"only one of '{first}' and '{name}' is Bayesian, so they share no measure",
                "make both `kind: bayes`, or neither",
            )
        if (model.kind == "mixed") != (models[first].kind == "mixed"):
            raise name.error(
                f"only one of '{first}' and '{name}' is a mixed model",
                "compare mixed models with each other; `icc` says how much the groups matter",
            )
    field = field_of(options, dataset, models)
    return by_loo(field) if is_bayesian else by_likelihood(options, field)
