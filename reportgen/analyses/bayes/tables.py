"""The tables of a Bayesian regression."""

from msgspec.structs import replace

from reportgen.analyses.bayes.summaries import Summaries, prior_words
from reportgen.analyses.regression.coefficients import reference_levels
from reportgen.analyses.regression.predictions import Cases, predictions_table
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Message, Symbol, Value, members, message, number


def tables_of(found: Summaries, cases: Cases) -> dict[str, Table]:
    tables = {"priors": _priors(found), "coefficients": _coefficients(found), "loo": _loo(found)}
    if found.r2:
        tables["r2"] = _r2(found)
    if cases.names:
        tables["predictions"] = _predictions(found, cases)
    return tables


def _word(key: str, **args: Value) -> Message:
    return message(f"bayes.tables.{key}", **args)


def _text_column(key: str) -> Column:
    return Column(key, _word(key), numeric=False)


def _priors(found: Summaries) -> Table:
    model, rows = found.model, []
    for label, (prior, written) in zip(model.labels, model.assigned, strict=True):
        words = prior_words(prior)
        if prior.is_cut:
            words = message("bayes.prior.cut", prior=words, floor=number(prior.floor, "argument"))
        rows.append(Row((label, words, _word("priors.own" if written else "priors.default"))))
    columns = tuple(map(_text_column, ("parameter", "prior", "source")))
    notes = (_word("priors.centred"),) * bool(model.design.formula.intercept and model.design.terms)
    return Table(_word("priors.title"), columns, tuple(rows), (_word("priors.note"), *notes))


def _coefficients(found: Summaries) -> Table:
    model, interval = found.model, Symbol("cri", found.level)
    limits = (
        Column(end, message(f"regression.limits.{end}"), interval, optional=True)
        for end in ("lower", "upper")
    )
    columns = (
        Column("estimate", _word("estimate")),
        Column("se", Symbol("sd")),
        Column("ci", interval),
        Column("rhat", Symbol("rhat")),
        Column("ess_bulk", _word("bulk"), Symbol("ess")),
        Column("ess_tail", _word("tail"), Symbol("ess")),
        *limits,
        *(Column(key, Symbol(key), optional=True) for key in ("median", "positive", "mcse")),
    )
    rows = tuple(
        Row((label, *(row.get(column.key) for column in columns)))
        for label, row in zip(model.labels, found.parameters.values(), strict=True)
    )
    about = {"outcome": model.design.outcome.label(), "event": model.event or ""}
    notes = (
        _word(f"coefficients.{model.family.link}", n=found.values["n"], **about),
        _word("coefficients.note"),
        *reference_levels(model.design),
    )
    return Table(_word("coefficients.title"), (_text_column("parameter"), *columns), rows, notes)


def _loo(found: Summaries) -> Table:
    loo = found.loo
    columns = (
        _text_column("measure"),
        Column("estimate", _word("estimate")),
        Column("se", Symbol("se")),
    )
    rows = tuple(
        Row((_word(f"loo.{key}"), loo[key], loo[f"{key}_se"])) for key in ("elpd", "p_loo", "looic")
    )
    return Table(_word("loo.title"), columns, rows, (_word("loo.note", **loo),))


def _r2(found: Summaries) -> Table:
    heads: dict[str, Value] = {"estimate": _word("estimate"), "se": Symbol("sd")}
    heads["ci"] = Symbol("cri", found.level)
    rows = [
        Row((_word(f"r2.{kind}"), *(members(found.r2[kind])[key] for key in heads)))
        for kind in ("bayes", "loo")
    ]
    rows.append(Row((_word("r2.residual"), found.r2["residual"], None, None)))
    columns = (_text_column("measure"), *(Column(key, head) for key, head in heads.items()))
    return Table(_word("r2.title"), columns, tuple(rows), (_word("r2.note"),))


def _predictions(found: Summaries, cases: Cases) -> Table:
    model, predicted = found.model, found.values["predictions"]
    assert isinstance(predicted, Group)
    title = _word("predictions.title", outcome=model.design.outcome.label())
    head = message("bayes.axes.probability", event=model.event) if model.event else _word("mean")
    table = predictions_table(cases, predicted, title, head, found.level)
    columns = (*table.columns[:-1], Column("ci", Symbol("cri", found.level)))
    if model.event:
        return replace(table, columns=columns)
    new = Column("pi", _word("predictions.new", level=number(found.level, "percent")))
    rows = tuple(
        Row((*row.cells, members(case)["pi"]))
        for row, case in zip(table.rows, predicted.items.values(), strict=True)
    )
    return Table(title, (*columns, new), rows, (_word("predictions.note"),))
