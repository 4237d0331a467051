"""The tables and the figure of reliability."""

from reportgen.analyses.reliability.consistency import Consistency
from reportgen.analyses.shared.marks import floats
from reportgen.results.figures import Axis, Panel, Plot, Ranges, Rule
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Symbol, Value, Variable, count, message, number, series

ACCEPTABLE = 0.7  # Nunnally and Bernstein (1994)


def label(scale: Consistency) -> Value:
    return Variable(scale.name) if scale.name else message("reliability.heads.all")


def scale_table(scales: list[Consistency]) -> Table:
    has_omega = any("omega" in each.overall for each in scales)
    columns = [
        Column("scale", message("reliability.heads.scale"), numeric=False),
        Column("n_items", message("reliability.heads.n_items")),
        Column("n", Symbol("count")),
        Column("alpha", Symbol("cronbach_alpha")),
        Column("ci", Symbol("ci", scales[0].interval.level)),
        *[Column("omega", Symbol("mcdonald_omega"))] * has_omega,
        Column("mean_r", message("reliability.heads.mean_r")),
    ]
    rows = []
    for each in scales:
        cells: dict[str, Value] = {
            **each.overall,
            "n": count(each.sample.n),
            "ci": each.interval,
        }
        rows.append(Row((label(each), *(cells.get(column.key, "—") for column in columns[1:]))))
    notes = [message("reliability.notes.scales", omega=has_omega)]
    if any(each.sample.n_dropped for each in scales):
        notes.append(message("reliability.notes.listwise"))
    title = message("reliability.tables.scales", several=len(scales) > 1)
    return Table(title, tuple(columns), tuple(rows), tuple(notes))


def item_table(scales: list[Consistency]) -> Table:
    columns = [
        Column("item", message("scores.item"), numeric=False),
        Column("mean", Symbol("mean")),
        Column("sd", Symbol("sd")),
        Column("item_rest", message("reliability.heads.item_rest")),
    ]
    if any(len(each.items) > 2 for each in scales):
        columns.append(Column("alpha_if_dropped", message("reliability.heads.alpha_if_dropped")))
    rows, several = [], len(scales) > 1
    for each in scales:
        rows += [Row((label(each),))] * several
        for name, found in each.items.items():
            item: Value = Variable(name)
            if name in each.scale.reverse:
                item = message("reliability.heads.reversed", name=item)
            cells = (found.get(column.key, "—") for column in columns[1:])
            rows.append(Row((item, *cells), indent=several))
    notes = [message("reliability.notes.items")]
    if any(each.scale.reverse for each in scales):
        notes.append(message("reliability.notes.reversed"))
    return Table(message("reliability.tables.items"), tuple(columns), tuple(rows), tuple(notes))


def alpha_plot(scales: list[Consistency]) -> Plot:
    estimates = (
        [each.overall[key].value for each in scales] for key in ("alpha", "lower", "upper")
    )
    alpha, lower, upper = map(floats, estimates)
    panel = Panel(
        Axis(message("reliability.figures.axis"), "cronbach_alpha"),
        Axis(categories=tuple(map(label, scales))),
        (Rule("x", ACCEPTABLE), Ranges(floats(range(len(scales))), alpha, lower, upper, 0, True)),
        shape="low",
    )
    found = (message("plots.level", of=label(e), level=e.overall["alpha"]) for e in scales)
    return Plot(
        message("reliability.figures.title", level=number(scales[0].interval.level, "percent")),
        message("reliability.figures.alt", found=series(found)),
        (panel,),
        (message("reliability.figures.note", bound=number(ACCEPTABLE, "cronbach_alpha")),),
    )
