"""The tables and figures of correlations."""

from collections.abc import Mapping

from reportgen.analyses.correlation.pairs import STATS, Matrix, Pair
from reportgen.analyses.raw_plots.numbers import CONFIDENCE, trend
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.adjustment import adjustment_note
from reportgen.results.figures import Axis, Layer, Panel, Plot, Tiles
from reportgen.results.tables import Column, Marked, Row, Table, stars
from reportgen.results.values import (
    Group,
    Message,
    Symbol,
    Value,
    Variable,
    count,
    message,
    number,
)

_MOST_BESIDE_SUMMARIES = 6  # columns of coefficients that leave room for M and SD on a page
_VARIABLE = Column("variable", message("groups.heads.variable"), numeric=False)


def title(matrix: Matrix) -> Message:
    return message(f"correlation.title.{matrix.options.method}", several=len(matrix.pairs) > 1)


def matrix_table(matrix: Matrix, summaries: Mapping[str, Group]) -> Table:
    """Without `with`, the lower triangle, with a number in place of each column's label."""
    heads: dict[str, Value] = {name: Variable(name) for name in matrix.others}
    heads = heads or {name: count(n) for n, name in enumerate(matrix.variables[:-1], 1)}
    cells: dict[tuple[str, str], Value | Marked] = {(n, n): "—" for n in matrix.variables}
    for pair in matrix.pairs:
        cells[_cell(matrix, pair)] = Marked(pair.estimate, stars(pair.judged_p.value))
    described = [] if matrix.others or len(heads) > _MOST_BESIDE_SUMMARIES else ["mean", "sd"]
    rows = []
    for position, name in enumerate(matrix.variables, 1):
        label = Variable(name) if matrix.others else _numbered(position, name)
        summary = (summaries[name].items[key] for key in described)
        rows.append(Row((label, *summary, *(cells.get((name, other)) for other in heads))))
    columns = (
        _VARIABLE,
        *(Column(key, Symbol(key)) for key in described),
        *(Column(name, head) for name, head in heads.items()),
    )
    notes = (_size_note(matrix), *_test_notes(matrix), message("correlation.notes.stars"))
    return Table(title(matrix), columns, tuple(rows), notes)


def pair_table(matrix: Matrix) -> Table:
    columns = [
        Column("pair", message("correlation.heads.pair"), numeric=False),
        Column("n", Symbol("count")),
        Column("estimate", Symbol(STATS[matrix.options.method])),
        Column("ci", Symbol("ci", matrix.options.confidence)),
        Column("p", Symbol("p")),
    ]
    if matrix.adjusted_p:
        columns.append(Column("p_adjusted", matrix.adjusted_p))
    rows = []
    for pair in matrix.pairs:
        name = message(
            "groups.pairs.name", first=Variable(pair.first), second=Variable(pair.second)
        )
        cells = (name, count(pair.found.n), pair.estimate, pair.interval, pair.p, pair.judged_p)
        rows.append(Row(cells[: len(columns)]))
    notes = [message("correlation.notes.interval")]
    if matrix.options.alternative != "two.sided":
        notes.append(message("correlation.notes.one_sided"))
    if matrix.options.method != "pearson" and any(pair.found.is_exact for pair in matrix.pairs):
        notes.append(message("correlation.notes.exact"))
    if matrix.adjusted_p:
        notes.append(adjustment_note(matrix.options.adjust))
    caption = message("correlation.tables.pairs", title=title(matrix))
    return Table(caption, tuple(columns), tuple(rows), tuple(notes))


def heat_map(matrix: Matrix) -> Plot:
    numbered = [_numbered(n, name) for n, name in enumerate(matrix.variables, 1)]
    rows, columns = matrix.variables, matrix.others or matrix.variables
    if matrix.others:
        x, y = (Axis(categories=tuple(map(Variable, names))) for names in (columns, rows))
    else:
        x = Axis(categories=tuple(count(n) for n in range(1, len(rows) + 1)))
        y = Axis(categories=tuple(numbered))
    found = {_cell(matrix, pair): pair.estimate for pair in matrix.pairs}
    grid = [[found.get((row, column)) for column in columns] for row in rows]
    labels: list[list[Value]] = [[cell or "" for cell in row] for row in grid]
    for position in () if matrix.others else range(len(rows)):
        labels[position][position] = "—"
    values = tuple(tuple(cell.value if cell else None for cell in row) for row in grid)
    strongest = max(matrix.pairs, key=lambda pair: abs(pair.estimate.value))
    return Plot(
        message("correlation.figures.heat_map", title=title(matrix)),
        message("correlation.figures.heat_map_alt", **_about(strongest)),
        (Panel(x, y, (Tiles(values, tuple(map(tuple, labels))),)),),
    )


def scatter_plot(matrix: Matrix) -> Plot:
    (pair,) = matrix.pairs
    x, y = (matrix.used[name].to_numpy() for name in (pair.first, pair.second))
    layers: list[Layer] = [marks.points(x, y)]
    notes = marks.thinning_notes(len(x))
    if matrix.options.method == "pearson":
        layers += trend(x, y, 0)
        level = number(CONFIDENCE, "percent")
        notes = (message("plots.scatter.trend", several=False, level=level), *notes)
    about = _about(pair)
    return Plot(
        message("plots.scatter.title", x=about["x"], y=about["y"], by=""),
        message("plots.scatter.alt", n=count(len(x)), **about),
        (Panel(Axis(about["x"]), Axis(about["y"]), tuple(layers)),),
        notes,
    )


def _about(pair: Pair) -> dict[str, Value]:
    return {"x": Variable(pair.first), "y": Variable(pair.second), "r": pair.estimate}


def _cell(matrix: Matrix, pair: Pair) -> tuple[str, str]:
    return (pair.first, pair.second) if matrix.others else (pair.second, pair.first)


def _numbered(position: int, name: str) -> Message:
    return message("correlation.heads.numbered", number=count(position), name=Variable(name))


def _size_note(matrix: Matrix) -> Message:
    sizes = [pair.found.n for pair in matrix.pairs]
    if min(sizes) == len(matrix.used):
        return message("correlation.notes.size", n=number(sizes[0], "total"))
    return message("correlation.notes.sizes", least=count(min(sizes)), most=count(max(sizes)))


def _test_notes(matrix: Matrix) -> list[Message]:
    notes = [message("correlation.notes.one_sided")] * (matrix.options.alternative != "two.sided")
    if matrix.adjusted_p:
        notes.append(message("correlation.notes.adjusted", p=matrix.adjusted_p))
        notes.append(adjustment_note(matrix.options.adjust))
    return notes
