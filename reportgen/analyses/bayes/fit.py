"""Bayesian regression."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from reportgen.analyses.bayes.code import BayesCode
from reportgen.analyses.bayes.figures import declared_figure, own_figures
from reportgen.analyses.bayes.model import build_model
from reportgen.analyses.bayes.options import Options
from reportgen.analyses.bayes.posterior import Posterior, posterior_of
from reportgen.analyses.bayes.summaries import REPLICATES, Summaries, prior_words
from reportgen.analyses.bayes.tables import tables_of
from reportgen.analyses.listings import listings
from reportgen.analyses.regression.coefficients import predictor_names, reference_levels, role_of
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.regression.predictions import declared_cases
from reportgen.data.dataset import Dataset
from reportgen.results.figures import Plot
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Value,
    count,
    members,
    message,
    number,
    series,
)
from reportgen.spec.exhibits import FigureSpec

_GOOD_RHAT = 1.01  # this and the next are from Vehtari and others (2021)
_GOOD_ESS = 400
_GROSS_SKEWNESS = 1.0
_GROSS_SPREAD = 1.2


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    cases = declared_cases(design, options.predict)
    posterior = posterior_of(build_model(options, design))
    found = Summaries(posterior, cases)
    slopes, overall = tuple(_slopes(found)), tuple(_overall(found))
    writeup = [
        Passage("method", tuple(_method(found))),
        Passage("checks", (message("bayes.mention.priors"),), ("priors",)),
        Passage("checks", tuple(_checks(found)), figures=("trace", "predictive_check")),
        Passage("result", (*slopes, message("bayes.mention.coefficients")), ("coefficients",)),
        Passage(
            "result",
            (*overall, message(f"bayes.mention.{'fit' if found.r2 else 'loo'}")),
            ("r2", "loo") if found.r2 else ("loo",),
        ),
    ]
    if cases.names:
        writeup.append(Passage("result", (message("regression.predictions"),), ("predictions",)))
    context = {"code": BayesCode(posterior.model), "cases": cases, "replicates": REPLICATES}
    signs = {name: _sign(found, name) for name in posterior.model.signed_by_data}
    return Findings(
        title=message("bayes.title"),
        values=Group(found.values),
        sentence=(*slopes, *overall),
        writeup=tuple(writeup),
        tables=tables_of(found, cases),
        figures=own_figures(posterior),
        listings=listings("bayes", dataset, design.data_columns, **context),
        effects={name: Effect(bool(sign), sign) for name, sign in signs.items()},
        doubts=(*sampling_doubts(posterior), *_model_doubts(found)),
        margins=found.margins.allowed,
        incomparable=tuple(found.incomparable),
        seed=options.seed,
    )


def figure(options: Options, dataset: Dataset, name: str, declared: FigureSpec) -> Plot:
    model = build_model(options, build_design(options.formula, dataset))
    return declared_figure(posterior_of(model), name, declared)


def sampling_doubts(posterior: Posterior) -> Iterator[Message]:
    if not _mixed_well(posterior):
        yield message("bayes.doubt.mixing")
    if posterior.chains.divergences:
        yield message("bayes.doubt.divergences", n=count(posterior.chains.divergences))
    if posterior.chains.peaks > 1:
        yield message("bayes.doubt.peaks")
    if posterior.n_high_k:
        yield message("bayes.doubt.pareto_k", n=count(posterior.n_high_k))


def _model_doubts(found: Summaries) -> Iterator[Message]:
    if found.heavy_tailed:
        yield message("bayes.doubt.heavy_tail", names=series(found.heavy_tailed))
    if (check := found.check) is None:
        return
    # With many rows, a misfit too slight to matter falls outside the simulated range as well.
    low, typical, high = np.quantile(check.replicated, [0.005, 0.5, 0.995])
    if check.statistic == "skewness":
        if not low <= check.observed <= high and abs(check.observed - typical) > _GROSS_SKEWNESS:
            yield message("bayes.doubt.skewness")
    elif check.observed > max(high, _GROSS_SPREAD * typical):
        yield message("bayes.doubt.dispersion", poisson=found.model.options.family == "poisson")


def _mixed_well(posterior: Posterior) -> bool:
    return all(
        each.rhat <= _GOOD_RHAT and min(each.ess_bulk, each.ess_tail) >= _GOOD_ESS
        for each in posterior.convergence
    )


def _method(found: Summaries) -> Iterator[Message]:
    model, design, values = found.model, found.model.design, found.values
    about = {"outcome": design.outcome.label(), "event": model.event or ""}
    fitted = message(f"bayes.method.{model.family.name}", **about)
    predictors = message("bayes.method.predictors", predictors=predictor_names(design))
    # As one, since a page that has several models leaves out any sentence that it has said before.
    yield (
        message("bayes.method.both", model=fitted, predictors=predictors)
        if design.terms
        else fitted
    )
    yield from reference_levels(design)
    yield design.sample.sentence()
    own = sum(each.written is not None for each in model.assigned)
    source = "default" if not own else "own" if own == len(model.assigned) else "mixed"
    parsed = {written: prior for prior, written in model.assigned if written}
    chosen = series(
        message("bayes.prior.chosen", name=str(key), prior=prior_words(parsed[written]))
        for key, written in model.options.priors.items()
        if written in parsed  # `b` may be left with no slope
    )
    yield message(f"bayes.method.priors.{source}", chosen=chosen)
    sampler = found.posterior.chains.method
    yield message(f"bayes.method.{sampler}", chains=values["chains"], draws=values["draws"])
    yield message("bayes.method.summaries", r2=bool(found.r2))


def _checks(found: Summaries) -> Iterator[Message]:
    verdict = "good" if _mixed_well(found.posterior) else "poor"
    yield message(f"bayes.convergence.{verdict}", **found.convergence)
    yield message("bayes.mention.check")
    if check := found.check:
        is_within = check.interval.lower.value <= check.observed <= check.interval.upper.value
        key = f"bayes.check.{check.statistic}.{'within' if is_within else 'outside'}"
        yield message(key, level=number(found.level, "percent"), **members(found.values["check"]))


def _sign(found: Summaries, name: str) -> Literal[-1, 0, 1]:
    """Of the whole credible interval, or 0 if it holds zero."""
    interval = found.parameters[name]["ci"]
    assert isinstance(interval, Interval)
    return 1 if interval.lower.value > 0 else -1 if interval.upper.value < 0 else 0


def _slopes(found: Summaries) -> Iterator[Message]:
    design = found.model.design
    roles = [role_of(design, column) for column in design.columns]
    for column, role in zip(design.columns, roles, strict=True):
        row = found.parameters[column.name]
        stats = series(row[key] for key in ("estimate", "se", "ci"))
        args: dict[str, Value] = {"name": column.label, "stats": stats}
        if not column.parts:
            if not design.terms:
                yield message("bayes.effect.intercept", stats=stats)
            continue
        if role == "level":
            variable, level = column.parts[0].variable, column.parts[0].index
            args |= {"name": variable.label(), "level": variable.level(variable.levels[level])}
            args["reference"] = variable.level(variable.levels[0])
        verdict = ("unclear", "positive", "negative")[_sign(found, column.name)]
        if column.name not in found.model.signed_by_data:
            role, verdict = "term", "bounded"
        kind = role if role in ("number", "level") else "term"
        yield Message(f"bayes.effect.{kind}.{verdict}", args | {"odds": bool(found.model.event)})
    if "conditional" in roles:
        yield message("regression.effect.conditional.caution")


def _overall(found: Summaries) -> Iterator[Message]:
    if found.r2:
        yield message("bayes.r2", bayes=found.r2["bayes"], loo=found.r2["loo"])
    yield message("bayes.loo", **found.loo)
