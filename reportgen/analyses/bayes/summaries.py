"""A posterior's values, each with the Monte Carlo margin that `verify` allows another sampler."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from reportgen.analyses.bayes.posterior import Posterior
from reportgen.analyses.bayes.sampling.distributions import DISTRIBUTIONS, Prior
from reportgen.analyses.bayes.sampling.loo import loo_r2, total_and_se
from reportgen.analyses.bayes.sampling.pareto import tail_shape
from reportgen.analyses.regression.likelihood import information_criteria
from reportgen.analyses.regression.predictions import Cases
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.results.values import Group, Interval, Message, Value, count, message, number, series

REPLICATES = 1000
_STANDARD_ERRORS = 4  # a right number fails once in 16,000 comparisons
_THEIR_EFFICIENCY = 0.25  # NUTS's ESS for each draw, where coefficients are strongly correlated
_NO_VARIANCE = 0.5  # the Pareto shape from which a tail has none


class Check(NamedTuple):
    """A statistic of the residuals, and the same for simulated samples."""

    statistic: str
    observed: float
    replicated: Array


def allowance(posterior: Posterior, most: float = math.inf) -> float:
    """The margin for a mean, in SDs, if at most `most` of the draws are used."""
    draws = posterior.model.options.draws
    ours = min(draws, *(min(each.ess_bulk, each.ess_tail) for each in posterior.convergence))
    sizes = (ours, draws * _THEIR_EFFICIENCY)
    return _STANDARD_ERRORS * math.sqrt(sum(1 / min(size, most) for size in sizes))


def loo_margins(posterior: Posterior) -> tuple[float, float]:
    """For elpd, and for its SE, which can't move further than the vector of its terms does."""
    scores, effective = posterior.scores, posterior.model.options.draws * posterior.efficiency
    spreads = float(scores.influence.std()), scores.mcse * math.sqrt(effective)
    return allowance(posterior) * spreads[0], allowance(posterior) * spreads[1]


def prior_words(prior: Prior) -> Message:
    if prior.flat:
        return message("bayes.prior.flat")
    arguments = series(number(each, "argument") for each in prior.arguments)
    return message("bayes.prior.named", name=prior.name, arguments=arguments)


class Summaries:
    def __init__(self, posterior: Posterior, cases: Cases) -> None:
        self.posterior, self.model = posterior, posterior.model
        self.level = self.model.options.confidence
        self.margins: dict[str, float] = {}
        self.incomparable = ["convergence.*", "loo.mcse", "loo.max_k", "loo.n_high_k"]
        self.incomparable += ["loo.k_threshold", "prior_arguments.*.*"]  # settings, and no results
        self.heavy_tailed: list[Value] = []
        self.check: Check | None = None
        self.parameters = dict(zip(self.model.names, self._parameters(), strict=True))
        self.loo, self.r2 = self._loo(), dict[str, Value]()
        self.convergence: dict[str, Value] = {
            "rhat": number(max(each.rhat for each in posterior.convergence), "rhat"),
            "ess_bulk": number(min(each.ess_bulk for each in posterior.convergence), "ess"),
            "ess_tail": number(min(each.ess_tail for each in posterior.convergence), "ess"),
        }
        self.values = self._values(cases)

    def _values(self, cases: Cases) -> dict[str, Value]:
        model, options, design = self.model, self.model.options, self.model.design
        priors = dict(zip(model.names, (each.prior for each in model.assigned), strict=True))
        values = design.sample.values() | {
            "chains": count(options.chains),
            "draws": count(options.draws),
            "priors": Group({name: prior_words(prior) for name, prior in priors.items()}),
            "prior_arguments": Group({name: _arguments(prior) for name, prior in priors.items()}),
            "coefficients": Group({name: Group(self.parameters[name]) for name in design.names}),
            **{name: Group(self.parameters[name]) for name in model.family.floors},
            "convergence": Group(self.convergence),
            "predictions": Group(dict(self._predictions(cases))),
            "loo": Group(self.loo),
            **self._fit(),
        }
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
            row = self._summary(path, draws, "mean" if is_own else "b")
            if not is_own:
                share = float((draws > 0).mean())
                row["positive"] = number(share, "positive")
                # Wilson's, which isn't zero when no draw is negative.
                error = allowance(posterior)
                self.margins[f"{path}.positive"] = error * math.sqrt(share * (1 - share)) + error**2
            diagnostics = zip(
                convergence._fields, convergence, ("rhat", "ess", "ess", "mcse"), strict=True
            )
            row |= {key: number(value, stat) for key, value, stat in diagnostics}
            self.incomparable += [f"{path}.{key}" for key in convergence._fields]
            if _has_no_variance(draws):
                self.heavy_tailed.append(label)
                self.incomparable += [f"{path}.estimate", f"{path}.se"]
            yield row

    def _summary(self, path: str, draws: Array, stat: str, more: float = 0) -> dict[str, Value]:
        """`more` widens each margin."""
        error, sd = allowance(self.posterior, len(draws)), float(draws.std(ddof=1))
        spread_of_sd = float(np.std((draws - draws.mean()) ** 2)) / (2 * sd) if sd else 0
        self.margins[f"{path}.estimate"] = error * sd + more
        self.margins[f"{path}.se"] = error * spread_of_sd + more
        interval = self._interval(f"{path}.ci", draws, stat, more)
        for end in ("lower", "upper"):
            self.margins[f"{path}.{end}"] = self.margins[f"{path}.ci.{end}"]
        return {
            "estimate": number(draws.mean(), stat),
            "se": number(sd, "sd"),
            "median": number(self._quantile(f"{path}.median", draws, 0.5, more), stat),
            "lower": interval.lower,
            "upper": interval.upper,
            "ci": interval,
        }

    def _interval(self, path: str, draws: Array, stat: str, more: float = 0) -> Interval:
        shares = {"lower": (1 - self.level) / 2, "upper": (1 + self.level) / 2}
        lower, upper = (
            self._quantile(f"{path}.{end}", draws, p, more) for end, p in shares.items()
        )
        return Interval(number(lower, stat), number(upper, stat), self.level, "cri")

    def _quantile(self, path: str, draws: Array, share: float, more: float) -> float:
        """Its margin is that of the share, carried over (Vehtari et al., 2021, section 4.4)."""
        reach = allowance(self.posterior, len(draws)) * math.sqrt(share * (1 - share))
        low, value, high = np.quantile(draws, np.clip([share - reach, share, share + reach], 0, 1))
        self.margins[path] = float(max(high - value, value - low)) + more
        return float(value)

    def _predictions(self, cases: Cases) -> Iterator[tuple[str, Value]]:
        posterior, stat = self.posterior, "probability" if self.model.event else "number"
        rows = self.model.design.matrix_for(cases.inputs) if cases.names else ()
        for name, row in zip(cases.names, rows, strict=True):
            path, means = f"predictions.{name}", posterior.means(row[None])[0]
            found = self._summary(path, means, stat)
            if _has_no_variance(means):
                self.incomparable += [f"{path}.estimate", f"{path}.se"]
            if not self.model.event:
                new = posterior.simulated(row[None], posterior.draws, posterior.random("case"))[0]
                stat_of_new = stat if self.model.is_continuous else "exact"
                found["pi"] = self._interval(f"{path}.pi", new, stat_of_new)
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
        self.margins |= {f"loo.{key}": allowed for key, (_, allowed) in found.items()}
        if posterior.n_high_k:  # their error then has no known bound
            self.incomparable += [*(f"loo.{key}" for key in found), "r2.loo.*", "r2.loo.ci.*"]
        return {
            **{key: value for key, (value, _) in found.items()},
            "mcse": number(scores.mcse, "mcse"),
            "max_k": number(scores.k.max(), "pareto_k"),
            "n_high_k": count(posterior.n_high_k),
            "k_threshold": number(posterior.k_threshold, "argument"),
        }

    def _fit(self) -> dict[str, Value]:
        """The three kinds of R², and the predictive check."""
        posterior, model, y = self.posterior, self.model, self.model.y
        fitted, error = posterior.scores.fitted[:, None], allowance(posterior)
        name, statistic = ("skewness", _skewness) if model.is_continuous else ("sd", _sd)
        parts = []
        for samples, draws in posterior.replicates(REPLICATES):
            residuals = y[:, None] - posterior.means(model.design.matrix, draws)
            parts.append((statistic(samples - fitted), statistic(residuals), residuals.var(axis=0)))
        replicated, by_draw, variances = map(np.concatenate, zip(*parts, strict=True))
        values: dict[str, Value] = {}
        if not model.event:
            self.check = Check(name, float(statistic(y[:, None] - fitted)[0]), replicated)
            self.margins["check.observed"] = error * float(by_draw.std())
            interval = self._interval("check.replicated", replicated, name)
            observed = number(self.check.observed, name)
            values["check"] = Group({"observed": observed, "replicated": interval})
        if model.design.terms:
            # Posterior means err by `error` of what sets the draws apart.
            self.margins["r2.residual"] = slack = error * float(variances.std() / y.var())
            bootstrapped = loo_r2(y, posterior.scores.left_out, posterior.random("bootstrap"))
            self.r2["bayes"] = Group(self._summary("r2.bayes", posterior.scores.r2, "r2_bayes"))
            self.r2["loo"] = Group(self._summary("r2.loo", bootstrapped, "r2_bayes", 2 * slack))
            self.r2["residual"] = number(1 - np.var(y - fitted[:, 0]) / y.var(), "r2_bayes")
            values["r2"] = Group(self.r2)
        return values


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
