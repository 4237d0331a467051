"""The tables and figures of a description."""

from reportgen.analyses.describe.summaries import Counts, Described, Description, Numbers
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.groups.summaries import Summary, columns_for
from reportgen.results.figures import Axis, Bars, Panel, Plot
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Level,
    Message,
    Symbol,
    Test,
    Value,
    Variable,
    count,
    message,
)

_NUMERIC = ("n", "mean", "sd", "median", "q1", "q3", "min", "max", "skewness", "kurtosis", "w", "p")
_TOTAL = message("describe.total")


def tables(description: Description) -> dict[str, Table]:
    found = {"numeric": _numeric(description)} if description.numeric else {}
    return found | ({"categorical": _categorical(description)} if description.categorical else {})


def figures(
    description: Description, means: list[Message], modes: list[Message]
) -> dict[str, Plot]:
    by, found = description.by, {}
    if description.numeric:
        panels = [
            _boxes(name, each, by) if by else _histogram(name, each.total)
            for name, each in description.numeric.items()
        ]
        notes = (message("plots.box.note"),) if by else ()
        found["distributions"] = _plot("boxes" if by else "histograms", means, panels, notes)
    if description.categorical:
        panels = [_bars(name, each, by) for name, each in description.categorical.items()]
        found["counts"] = _plot("bars", modes, panels, ())
    return found


def _title(key: str, by: str | None) -> Message:
    return message(f"describe.tables.{key}", by=Variable(by) if by else False)


def _cells(part: Numbers) -> Summary:
    test = part.summary.get("normality")
    return part.summary | ({"w": test.statistic, "p": test.p} if isinstance(test, Test) else {})


def _numeric(description: Description) -> Table:
    by, totals = description.by, [each.total for each in description.numeric.values()]
    groups = [part for each in description.numeric.values() for part in each.groups.values()]
    columns = columns_for(_NUMERIC, map(_cells, [*totals, *groups]))
    keys, rows = [column.key for column in columns], []
    for name, each in description.numeric.items():
        parts: list[tuple[Value, Numbers]] = [(Variable(name), each.total)]
        if by:
            rows.append(Row((Variable(name),)))
            parts = [(Level(by, code), part) for code, part in each.groups.items()]
            parts.append((_TOTAL, each.total))
        rows += [Row((label, *map(_cells(part).get, keys)), bool(by)) for label, part in parts]
    told = {"shape": "skewness", "shapiro": "w"}
    notes = [message(f"describe.notes.{note}") for note, key in told.items() if key in keys]
    notes.append(message("groups.notes.quartiles"))
    if any(None in row.cells for row in rows):
        notes.append(message("describe.notes.empty"))
    first = Column("variable", message("groups.heads.variable"), numeric=False)
    return Table(_title("numeric", by), (first, *columns), tuple(rows), tuple(notes))


def _categorical(description: Description) -> Table:
    by, variables = description.by, description.categorical
    spanners: dict[str, Value | None] = {"": _TOTAL if by else None}
    if by:
        codes = next(iter(variables.values())).groups
        spanners = {f"_{code}": Level(by, code) for code in codes} | spanners
    columns = [Column("level", message("describe.category"), numeric=False)]
    for suffix, spanner in spanners.items():
        columns.append(Column(f"n{suffix}", Symbol("count"), spanner))
        columns.append(Column(f"share{suffix}", "%", spanner))
    rows = []
    for name, each in variables.items():
        parts = [*each.groups.values(), each.total]
        rows.append(Row((Variable(name),)))
        for code in each.total.counts:
            cells = (part.level(code).get(key) for part in parts for key in ("n", "share"))
            rows.append(Row((Level(name, code), *cells), indent=True))
        if each.total.n_missing:
            cells = (cell for part in parts for cell in (count(part.n_missing), None))
            rows.append(Row((message("describe.missing"), *cells), indent=True))
    note = message(f"describe.notes.{'shares_by' if by else 'shares'}")
    return Table(_title("categorical", by), tuple(columns), tuple(rows), (note,))


def _plot(key: str, told: list[Message], panels: list[Panel], notes: tuple[Message, ...]) -> Plot:
    alt = message(f"describe.figures.{key}.alt", result=told[0])
    title = message(f"describe.figures.{key}.title", several=len(panels) > 1)
    return Plot(title, alt, tuple(panels), notes, columns=min(2, len(panels)))


def _histogram(name: str, part: Numbers) -> Panel:
    bars = marks.histogram(part.values, marks.histogram_edges(part.values))
    return Panel(Axis(Variable(name)), Axis(message("plots.count"), "count"), (bars,))


def _boxes(name: str, each: Described[Numbers], by: str) -> Panel:
    parts = enumerate(each.groups.values())
    boxes = tuple(marks.box(part.values, place) for place, part in parts if len(part.values))
    x = Axis(Variable(by), categories=tuple(Level(by, code) for code in each.groups))
    return Panel(x, Axis(Variable(name)), boxes)


def _bars(name: str, each: Described[Counts], by: str | None) -> Panel:
    parts = list(each.groups.values()) or [each.total]
    width, places = 0.8 / len(parts), range(len(each.total.counts))
    bars = tuple(
        Bars(
            marks.floats([place - 0.4 + (index + 0.5) * width for place in places]),
            marks.floats(list(part.counts.values())),
            width,
            index,
        )
        for index, part in enumerate(parts)
    )
    x = Axis(Variable(name), categories=tuple(Level(name, code) for code in each.total.counts))
    legend = tuple(Level(by, code) for code in each.groups) if by else ()
    return Panel(x, Axis(message("plots.count"), "count"), bars, legend=legend)
