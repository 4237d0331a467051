"""The tables and figures of a comparison."""

from collections.abc import Sequence

from reportgen.analyses.shared.adjustment import adjustment_note
from reportgen.analyses.shared.groups.assumptions import Checks
from reportgen.analyses.shared.groups.comparison import Method, Outcome
from reportgen.analyses.shared.groups.pairwise import pair_table
from reportgen.analyses.shared.groups.samples import Design
from reportgen.analyses.shared.groups.summaries import box_panel, columns_for, fullest, means_panel
from reportgen.results.figures import Plot
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Message,
    Symbol,
    Value,
    Variable,
    count,
    members,
    message,
    number,
    series,
)

_VARIABLE = Column("variable", message("groups.heads.variable"), numeric=False)
_GROUP_OR_VARIABLE = Column("variable", message("groups.heads.variable_and_group"), numeric=False)


def subject(design: Design) -> Message:
    """What was compared, to end a title."""
    sample = design.samples[0]
    if not design.by:
        return message("groups.subject.columns", names=series(map(Variable, sample.arrays)))
    by = Variable(design.by.name)
    if len(design.samples) > 1:
        return message("groups.subject.many", by=by)
    return message("groups.subject.one", outcome=Variable(sample.outcome.name), by=by)


def tables_of(design: Design, method: Method, outcomes: list[Outcome]) -> dict[str, Table]:
    title = message("groups.tables.test", subject=subject(design), test=method.name)
    notes = (*_summary_notes(method), *method.notes)
    if len(outcomes) > 1:
        notes += (adjustment_note(design.adjust),)
    if outcomes[0].comparison.pairs:
        test = _groups_in_rows(title, method, outcomes, notes)
    else:
        test = _groups_in_columns(title, design, method, outcomes, notes)
    tables = {"test": test, "groups": _summaries(design, method, outcomes)}
    if any(each.normality for each in method.checks):
        tables["checks"] = _checks(method.checks)
    if outcomes[0].comparison.pairs:
        families = [(_name(each), each.sample, each.comparison.pairs) for each in outcomes]
        title = message("groups.tables.pairwise", subject=subject(design))
        tables["pairwise"] = pair_table(title, families, method.pair_notes)
    return tables


def figures_of(design: Design, method: Method, level: float, alt: Message) -> dict[str, Plot]:
    about, columns = subject(design), min(2, len(design.samples))
    figures = {
        "box": Plot(
            message("groups.figures.box", subject=about),
            message("groups.figures.box_alt", result=alt),
            tuple(map(box_panel, design.samples)),
            (message("plots.box.note"),),
            columns,
        )
    }
    if not method.ranks:
        figures["means"] = Plot(
            message("groups.figures.means", subject=about),
            message("groups.figures.means_alt", result=alt),
            tuple(means_panel(sample, level) for sample in design.samples),
            (message("groups.figures.means_note", level=number(level, "percent")),),
            columns,
        )
    return figures


def _name(outcome: Outcome) -> Variable:
    return Variable(outcome.sample.outcome.name)


def _summary_notes(method: Method) -> tuple[Message, ...]:
    return (message("groups.notes.mean_rank"),) if method.ranks else ()


def _centre(method: Method) -> tuple[str, str]:
    return ("median", "mean_rank") if method.ranks else ("mean", "sd")


def _results(method: Method, outcomes: list[Outcome]) -> tuple[list[Column], list[list[Value]]]:
    rows = [each.reported(method, split=True) for each in outcomes]
    columns = columns_for(fullest(rows), rows)
    return columns, [[row.get(column.key, "") for column in columns] for row in rows]


def _groups_in_columns(
    title: Message,
    design: Design,
    method: Method,
    outcomes: list[Outcome],
    notes: tuple[Message, ...],
) -> Table:
    """A row for each outcome. A size that all outcomes share goes in the head."""
    first = outcomes[0]
    is_even = len({tuple(map(len, each.sample.arrays.values())) for each in outcomes}) == 1
    keys = _centre(method) if is_even else ("n", *_centre(method))
    if not design.by and method.ranks:
        keys, notes = ("median", "q1", "q3"), method.notes
    columns = [_VARIABLE] if design.by else [Column("n", Symbol("total"))]
    for code, summary in first.summaries.items():
        head: Value = first.sample.label(code)
        if design.by and is_even:
            head = message("groups.heads.sized", name=head, n=summary["n"])
        own = columns_for(keys, [summary], head if len(first.summaries) > 1 else None)
        columns += [Column(f"{each.key}_{code}", each.head, each.spanner) for each in own]
    tested, results = _results(method, outcomes)
    rows = []
    for each, result in zip(outcomes, results, strict=True):
        described = [summary[key] for summary in each.summaries.values() for key in keys]
        rows.append(Row((_name(each) if design.by else count(design.n), *described, *result)))
    return Table(title, (*columns, *tested), tuple(rows), notes)


def _groups_in_rows(
    title: Message, method: Method, outcomes: list[Outcome], notes: tuple[Message, ...]
) -> Table:
    """Under each outcome and its test, a row for each group."""
    keys, grouped = ("n", *_centre(method)), outcomes[0].sample.by
    tested, results = _results(method, outcomes)
    columns = [_GROUP_OR_VARIABLE if grouped else _VARIABLE]
    columns += [*columns_for(keys, outcomes[0].summaries.values()), *tested]
    has_pairs = any(_exceeded(each, code) for each in outcomes for code in each.summaries)
    rows = []
    for each, result in zip(outcomes, results, strict=True):
        name = _name(each) if grouped else message("groups.heads.all")
        rows.append(Row((name, *[None] * len(keys), *result, *[None] * has_pairs)))
        for code, summary in each.summaries.items():
            cells = [each.sample.label(code), *map(summary.get, keys), *[None] * len(tested)]
            rows.append(Row((*cells, *[series(_exceeded(each, code))] * has_pairs), indent=True))
    if has_pairs:
        columns.append(Column("higher_than", message("groups.heads.higher_than"), numeric=False))
        notes += (message("groups.notes.higher_than"),)
    return Table(title, tuple(columns), tuple(rows), notes)


def _exceeded(outcome: Outcome, code: str) -> list[Value]:
    found = [pair.high_and_low for pair in outcome.comparison.pairs if pair.significant]
    lower = [low for high, low in found if high == code and outcome.significant]
    return [outcome.sample.label(low) for low in lower]


def _summaries(design: Design, method: Method, outcomes: list[Outcome]) -> Table:
    keys = ("n", "mean", "sd", "ci", "median")
    notes = _summary_notes(method)
    if method.ranks:
        keys = ("n", "median", "q1", "q3", "mean_rank")
        notes += (message("groups.notes.quartiles"),)
    else:
        notes += (message("groups.notes.mean_interval"),)
    rows, many = [], len(outcomes) > 1
    for each in outcomes:
        rows += [Row((_name(each),))] * many
        for code, summary in each.summaries.items():
            rows.append(Row((each.sample.label(code), *map(summary.get, keys)), indent=many))
    first = Column("group", Variable(design.by.name), numeric=False) if design.by else _VARIABLE
    columns = (first, *columns_for(keys, outcomes[0].summaries.values()))
    title = message("groups.tables.groups", subject=subject(design))
    return Table(title, columns, tuple(rows), notes)


def _checks(checks: Sequence[Checks]) -> Table:
    shapiro, levene = message("groups.heads.shapiro"), message("groups.heads.levene")
    columns = (
        _GROUP_OR_VARIABLE,
        Column("shapiro_w", Symbol("shapiro_w"), shapiro),
        Column("shapiro_p", Symbol("p"), shapiro),
        Column("levene", Symbol("F"), levene),
        Column("df1", Symbol("df1"), levene),
        Column("df2", Symbol("df2"), levene),
        Column("levene_p", Symbol("p"), levene),
    )
    rows = []
    for each in checks:
        spread = members(each.levene).values() if each.levene else [None] * 4
        rows.append(Row((Variable(each.sample.outcome.name), None, None, *spread)))
        for code, test in each.normality.items():
            cells = each.sample.label(code), test.statistic, test.p, *[None] * 4
            rows.append(Row(cells, indent=True))
    notes = (message("groups.notes.levene"),)
    return Table(message("groups.tables.checks"), columns, tuple(rows), notes)
