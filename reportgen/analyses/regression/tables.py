"""The small tables that several kinds of model have."""

from collections.abc import Iterable, Mapping

from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Message, Symbol, Test, Value, message, number


def fit_table(measures: Mapping[str, Value], note: Message) -> Table:
    columns = (
        Column("measure", message("regression.fit.measure"), numeric=False),
        Column("value", message("regression.fit.value")),
    )
    rows = tuple(Row((message(f"regression.fit.{key}"), value)) for key, value in measures.items())
    return Table(message("regression.fit.title"), columns, rows, (note,))


def chi_square_table(title: Message, tests: Iterable[tuple[Value, Test]], note: Message) -> Table:
    columns = (
        Column("term", message("regression.predictor"), numeric=False),
        Column("statistic", Symbol("chi2")),
        Column("df", Symbol("df")),
        Column("p", Symbol("p")),
    )
    rows = (Row((label, t.statistic, number(t.df[0], "df"), t.p)) for label, t in tests)
    return Table(title, columns, tuple(rows), (note,))
