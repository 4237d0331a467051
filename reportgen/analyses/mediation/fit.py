"""Mediation."""

from collections.abc import Iterator

from msgspec.structs import replace

from reportgen.analyses.linear.report import add_method
from reportgen.analyses.linear.residuals import add_diagnostics
from reportgen.analyses.mediation import exhibits
from reportgen.analyses.mediation.effects import Effects, Path
from reportgen.analyses.mediation.equations import Equations
from reportgen.analyses.mediation.options import Options
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Group, Message, Value, count, group, message, number, series


def fit(options: Options, dataset: Dataset) -> Findings:
    equations = Equations(options, dataset)
    effects, model = Effects(equations, options), equations.outcome_model
    report = ModelReport(options, model.design, about={"predictor": equations.predictor.label()})
    resamples, level = number(options.resamples, "exact"), number(options.confidence, "percent")
    mediators = series(each.label() for each in equations.mediators)
    covariates = series(each.label() for each in equations.covariates)
    add_method(
        report,
        model,
        report.say("method.model", mediators=mediators, covariates=covariates),
        report.say("method.bootstrap", resamples=resamples, seed=str(options.seed), level=level),
    )
    report.values |= _values(effects)
    report.margins |= effects.margins
    _add_results(report, effects, resamples)
    _add_checks(report, effects, resamples)
    return replace(report.findings("mediation", model=model, effects=effects), seed=options.seed)


def _add_results(report: ModelReport, effects: Effects, resamples: Value) -> None:
    indirect = tuple(_indirect_sentences(report, effects))
    report.tables["effects"] = exhibits.effects_table(effects, resamples, **report.about)
    report.tables["regressions"] = exhibits.regressions_table(effects, report.values["n"])
    alt = report.say("diagram.alt", results=series(indirect))
    report.figures["paths"] = exhibits.path_diagram(effects, alt)
    paths = _path_sentences(effects)
    report.show(report.say("mention.paths"), *paths, table="regressions", figure="paths")
    closing = report.say("mention.effects"), report.say("causality")
    report.conclude((*indirect, *_direct_sentences(effects)), *closing, table="effects")
    for mediator, each in zip(effects.equations.mediators, effects.specific, strict=True):
        report.effects[mediator.name] = each.effect


def _add_checks(report: ModelReport, effects: Effects, resamples: Value) -> None:
    report.checks.append(report.say("mention.checks"))
    add_diagnostics(report, effects.equations.outcome_model)
    for mediator in effects.equations.mediators:
        if mediator.series[0].nunique() == 2:
            report.doubts.append(report.say("binary", name=mediator.label()))
    if effects.dropped:
        report.doubts.append(report.say("dropped", n=count(effects.dropped), of=resamples))


def _values(effects: Effects) -> dict[str, Value]:
    equations = effects.equations
    mediators: dict[str, Value] = {
        mediator.name: group(
            a=Group(effects.a[index].values()),
            b=Group(effects.b[index].values()),
            indirect=Group(effects.specific[index].values()),
            model=effects.regression(equations.mediator_models[index]),
        )
        for index, mediator in enumerate(equations.mediators)
    }
    return {
        "total": Group(effects.total.values()),
        "direct": Group(effects.direct.values()),
        "indirect": Group(effects.indirect.values()),
        "mediators": Group(mediators),
        "outcome_model": effects.regression(equations.outcome_model),
        "total_model": effects.regression(equations.total_model),
        "resamples_dropped": count(effects.dropped),
    }


def _indirect_sentences(report: ModelReport, effects: Effects) -> Iterator[Message]:
    for mediator, each in zip(effects.equations.mediators, effects.specific, strict=True):
        yield report.say(f"indirect.{each.verdict}", mediator=mediator.label(), stats=each.stats())
    if len(effects.specific) > 1:
        yield message(f"mediation.sum.{effects.indirect.verdict}", stats=effects.indirect.stats())


def _direct_sentences(effects: Effects) -> Iterator[Message]:
    for key, path in (("direct", effects.direct), ("total", effects.total)):
        yield message(f"mediation.{key}.{path.verdict}", stats=path.stats())


def _path_sentences(effects: Effects) -> Iterator[Message]:
    equations = effects.equations
    outcome = equations.outcome_model.design.outcome
    for mediator, a, b in zip(equations.mediators, effects.a, effects.b, strict=True):
        yield _path_sentence("a", a, equations.predictor, mediator)
        yield _path_sentence("b", b, mediator, outcome)


def _path_sentence(letter: str, path: Path, start: ModelVariable, end: ModelVariable) -> Message:
    said = {"name": start.label(), "outcome": end.label(), "stats": path.stats()}
    said |= start.contrast()
    if letter == "b" or path.verdict == "none":
        return Message(f"mediation.{letter}.{path.verdict}", said)
    return Message(f"linear.effect.{'level' if start.levels else 'number'}.{path.verdict}", said)
