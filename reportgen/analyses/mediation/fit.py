"""Mediation."""

from collections.abc import Iterator

from reportgen.analyses.linear.report import method_passage
from reportgen.analyses.linear.residuals import MARGINS, Diagnosis
from reportgen.analyses.listings import listings
from reportgen.analyses.mediation import exhibits
from reportgen.analyses.mediation.effects import Effects, Path
from reportgen.analyses.mediation.equations import Equations
from reportgen.analyses.mediation.options import Options
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings, Passage
from reportgen.results.values import Group, Message, Value, count, group, message, number, series


def fit(options: Options, dataset: Dataset) -> Findings:
    equations = Equations(options, dataset)
    effects, model = Effects(equations, options), equations.outcome_model
    design, diagnosis = model.design, Diagnosis(model)
    about = {"predictor": equations.predictor.label(), "outcome": design.outcome.label()}
    resamples = number(options.resamples, "exact")
    values = design.sample.values() | _values(effects) | diagnosis.values
    indirect = tuple(_indirect_sentences(effects, about))
    sentence = (*indirect, *_direct_sentences(effects))
    method = method_passage(
        model,
        message(
            "mediation.method.model",
            mediators=series(each.label() for each in equations.mediators),
            covariates=series(each.label() for each in equations.covariates),
            **about,
        ),
        message(
            "mediation.method.bootstrap",
            resamples=resamples,
            seed=str(options.seed),
            level=number(options.confidence, "percent"),
        ),
    )
    paths = (message("mediation.mention.paths"), *_path_sentences(effects))
    closing = (message("mediation.mention.effects"), message("mediation.causality"))
    doubts = [*diagnosis.doubts, *_mediator_doubts(equations)]
    if effects.dropped:
        doubts.append(message("mediation.dropped", n=count(effects.dropped), of=resamples))
    context = {"code": ModelCode(design), "model": model, "values": values, "options": options}
    return Findings(
        title=message("mediation.title"),
        values=Group(values),
        sentence=sentence,
        writeup=(
            method,
            Passage("checks", (message("mediation.mention.checks"), *diagnosis.checks)),
            Passage("result", paths, ("regressions",), ("paths",)),
            Passage("result", (*sentence, *closing), ("effects",)),
        ),
        tables={
            "effects": exhibits.effects_table(effects, resamples, **about),
            "regressions": exhibits.regressions_table(effects, values["n"]),
        },
        figures={
            "paths": exhibits.path_diagram(
                effects, message("mediation.diagram.alt", results=series(indirect))
            ),
            **diagnosis.figures(),
        },
        listings=listings("mediation", dataset, design.data_columns, effects=effects, **context),
        effects={
            mediator.name: each.effect
            for mediator, each in zip(equations.mediators, effects.specific, strict=True)
        },
        doubts=tuple(doubts),
        margins=MARGINS | effects.margins,
        seed=options.seed,
    )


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


def _indirect_sentences(effects: Effects, about: dict[str, Value]) -> Iterator[Message]:
    for mediator, each in zip(effects.equations.mediators, effects.specific, strict=True):
        key = f"mediation.indirect.{each.verdict}"
        yield message(key, mediator=mediator.label(), stats=each.stats(), **about)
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
    said |= dict(zip(("reference", "level"), map(start.level, start.levels), strict=False))
    if letter == "b" or path.verdict == "none":
        return Message(f"mediation.{letter}.{path.verdict}", said)
    return Message(f"linear.effect.{'level' if start.levels else 'number'}.{path.verdict}", said)


def _mediator_doubts(equations: Equations) -> list[Message]:
    return [
        message("mediation.binary", name=mediator.label())
        for mediator in equations.mediators
        if mediator.series[0].nunique() == 2
    ]
