"""A posterior's values, and what `verify` needs to know of each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from reportgen.analyses.bayes.margins import Margins, allowance, loo_margins
from reportgen.analyses.bayes.posterior import Posterior
from reportgen.analyses.bayes.sampling.distributions import DISTRIBUTIONS, Prior
from reportgen.analyses.bayes.sampling.loo import loo_r2, total_and_se
from reportgen.analyses.bayes.sampling.pareto import tail_shape
from reportgen.analyses.regression.likelihood import information_criteria
from reportgen.analyses.regression.predictions import Cases
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Value,
    count,
    group,
    message,
    number,
    series,
)

REPLICATES = 1000
_NO_VARIANCE = 0.5  # the Pareto shape from which a tail has none


class Check(NamedTuple):
    """A statistic of the residuals, and the same for simulated samples."""

    statistic: str
    observed: float
    replicated: Array
    interval: Interval  # of `replicated`


def prior_words(prior: Prior) -> Message:
    if prior.flat:
        return message("bayes.prior.flat")
    arguments = series(number(each, "argument") for each in prior.arguments)
    return message("bayes.prior.named", name=prior.name, arguments=arguments)


class Summaries:
    def __init__(self, posterior: Posterior, cases: Cases) -> None:
        self.posterior, self.model = posterior, posterior.model
        self.level = self.model.options.confidence
        self.margins = Margins(posterior)
        self.incomparable = ["convergence.*", "loo.mcse", "loo.max_k", "loo.n_high_k"]
        self.incomparable += ["loo.k_threshold", "prior_arguments.*.*"]  # settings, and no results
        self.heavy_tailed: list[Value] = []
        self.parameters = dict(zip(self.model.names, self._parameters(), strict=True))
        self.loo = self._loo()
        self.check = None if self.model.event else self._check()
        self.r2 = self._r2() if self.model.design.terms else {}
        self.convergence: dict[str, Value] = {
            "rhat": number(max(each.rhat for each in posterior.convergence), "rhat"),
            "ess_bulk": number(min(each.ess_bulk for each in posterior.convergence), "ess"),
            "ess_tail": number(min(each.ess_tail for each in posterior.convergence), "ess"),
        }
        self.values = self._values(cases)

    def _values(self, cases: Cases) -> dict[str, Value]:
        model, options, design = self.model, self.model.options, self.model.design
        priors = model.priors
        values: dict[str, Value] = {
            **design.sample.values(),
            "chains": count(options.chains),
            "draws": count(options.draws),
            "priors": Group({name: prior_words(prior) for name, prior in priors.items()}),
            "prior_arguments": Group({name: _arguments(prior) for name, prior in priors.items()}),
            "coefficients": Group({name: Group(self.parameters[name]) for name in design.names}),
            **{name: Group(self.parameters[name]) for name in model.family.floors},
            "convergence": Group(self.convergence),
            "predictions": Group(dict(self._predictions(cases))),
            "loo": Group(self.loo),
        }
        if self.check:
            values["check"] = group(
                observed=number(self.check.observed, self.check.statistic),
                replicated=self.check.interval,
            )
        if self.r2:
            values["r2"] = Group(self.r2)
        if model.event:
            values["event"] = model.event
        if options.family == "gaussian":
            fit = LeastSquares(design.matrix, model.y)
            values["aic"] = information_criteria(fit.log_likelihood, fit.parameters, fit.n)["aic"]
        return values

    def _parameters(self) -> Iterator[dict[str, Value]]:
        model, posterior = self.model, self.posterior
        rows = zip(model.names, model.labels, posterior.draws, posterior.convergence, strict=True)
        for name, label, draws, convergence in rows:
            is_own = name in model.family.floors
            path = name if is_own else f"coefficients.{name}"
            row = self.margins.summary(path, draws, "mean" if is_own else "b")
            if not is_own:
                row["positive"] = self.margins.share_positive(f"{path}.positive", draws)
            diagnostics = zip(
                convergence._fields, convergence, ("rhat", "ess", "ess", "mcse"), strict=True
            )
            row |= {key: number(value, stat) for key, value, stat in diagnostics}
            self.incomparable += [f"{path}.{key}" for key in convergence._fields]
            if _has_no_variance(draws):
                self.heavy_tailed.append(label)
                self.incomparable += [f"{path}.estimate", f"{path}.se"]
            yield row

    def _predictions(self, cases: Cases) -> Iterator[tuple[str, Value]]:
        posterior, stat = self.posterior, "probability" if self.model.event else "number"
        rows = self.model.design.matrix_for(cases.inputs) if cases.names else ()
        for name, row in zip(cases.names, rows, strict=True):
            path, means = f"predictions.{name}", posterior.means(row[None])[0]
            found = self.margins.summary(path, means, stat)
            if _has_no_variance(means):
                self.incomparable += [f"{path}.estimate", f"{path}.se"]
            if not self.model.event:
                new = posterior.new_outcomes(row)
                stat_of_new = stat if self.model.is_continuous else "exact"
                found["pi"] = self.margins.interval(f"{path}.pi", new, stat_of_new)
            yield name, Group(found)

    def _loo(self) -> dict[str, Value]:
        posterior, scores = self.posterior, self.posterior.scores
        (elpd, se), (p_loo, p_se) = total_and_se(scores.elpd), total_and_se(scores.p_loo)
        margin, se_margin = loo_margins(posterior)
        found = {
            "elpd": (number(elpd, "elpd"), margin),
            "elpd_se": (number(se, "elpd_se"), se_margin),
            "p_loo": (number(p_loo, "p_loo"), 2 * margin),
            "p_loo_se": (number(p_se, "elpd_se"), 2 * se_margin),
            "looic": (number(-2 * elpd, "looic"), 2 * margin),
            "looic_se": (number(2 * se, "elpd_se"), 2 * se_margin),
        }
        self.margins.allowed |= {f"loo.{key}": allowed for key, (_, allowed) in found.items()}
        if posterior.n_high_k:  # their error then has no known bound
            self.incomparable += [*(f"loo.{key}" for key in found), "r2.loo.*", "r2.loo.ci.*"]
        return {
            **{key: value for key, (value, _) in found.items()},
            "mcse": number(scores.mcse, "mcse"),
            "max_k": number(scores.k.max(), "pareto_k"),
            "n_high_k": count(posterior.n_high_k),
            "k_threshold": number(posterior.k_threshold, "argument"),
        }

    def _check(self) -> Check:
        posterior, fitted = self.posterior, self.posterior.scores.fitted[:, None]
        name, statistic = ("skewness", _skewness) if self.model.is_continuous else ("sd", _sd)
        samples = posterior.replicates(REPLICATES)
        replicated = np.concatenate([statistic(block - fitted) for block in samples])
        self.margins.allowed["check.observed"] = self._residual_margin(statistic)
        observed = float(statistic(self.model.y[:, None] - fitted)[0])
        interval = self.margins.interval("check.replicated", replicated, name)
        return Check(name, observed, replicated, interval)

    def _r2(self) -> dict[str, Value]:
        scores, y = self.posterior.scores, self.model.y
        slack = self._residual_margin(lambda residuals: residuals.var(axis=0)) / float(y.var())
        self.margins.allowed["r2.residual"] = slack
        bootstrapped = loo_r2(y, scores.left_out, self.posterior.random("bootstrap"))
        return {
            "bayes": Group(self.margins.summary("r2.bayes", scores.r2, "r2_bayes")),
            "loo": Group(self.margins.summary("r2.loo", bootstrapped, "r2_bayes", 2 * slack)),
            "residual": number(1 - np.var(y - scores.fitted) / y.var(), "r2_bayes"),
        }

    def _residual_margin(self, statistic: Callable[[Array], Array]) -> float:
        """A statistic of the posterior means errs by a part of what sets the draws apart."""
        by_draw = np.concatenate([statistic(each) for each in self.posterior.residuals(REPLICATES)])
        return allowance(self.posterior) * float(by_draw.std())


def _arguments(prior: Prior) -> Group:
    named = zip(DISTRIBUTIONS[prior.name].arguments, prior.arguments, strict=True)
    return Group({name: number(value, "argument") for name, value in named})


def _has_no_variance(draws: Array) -> bool:
    # The shape alone is too noisy: a few draws must also carry much of the variance.
    squares = (draws - draws.mean()) ** 2
    return bool(squares.max() > 0.05 * squares.sum()) and tail_shape(draws) > _NO_VARIANCE


def _sd(columns: Array) -> Array:
    return np.asarray(columns.std(axis=0, ddof=1))


def _skewness(columns: Array) -> Array:
    centred = columns - columns.mean(axis=0)
    squares = centred * centred
    return np.asarray((squares * centred).mean(axis=0) / squares.mean(axis=0) ** 1.5)
