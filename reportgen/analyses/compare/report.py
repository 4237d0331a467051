"""What both kinds of comparison say and lay out alike."""

from collections.abc import Iterator, Sequence

from reportgen.analyses.compare.entrants import Field
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Message, Value, message, series

_LONGEST_LABEL = 28


def method(field: Field, measure: str) -> Iterator[Message]:
    models = series(
        message("compare.model", name=str(each.name), formula=each.formula)
        for each in field.entrants
    )
    yield message(f"compare.method.{measure}", models=models, outcome=field.outcome)
    yield message("compare.method.rows")
    yield field.sample.sentence()
    if field.is_corrected:
        yield message("compare.method.jacobian", outcome=field.outcome)


def table(
    field: Field, columns: Sequence[Column], rows: Sequence[dict[str, Value]], *notes: Message
) -> Table:
    first = (
        Column("model", message("compare.table.model"), numeric=False),
        Column("formula", message("compare.table.formula"), numeric=False),
    )
    body = tuple(
        Row((str(each.name), each.formula, *(row.get(column.key) for column in columns)))
        for each, row in zip(field.entrants, rows, strict=True)
    )
    size = message("compare.table.n", **field.sample.values())
    corrected = [message("compare.table.jacobian", outcome=field.outcome)] * field.is_corrected
    title = message("compare.table.title", outcome=field.outcome)
    return Table(title, (*first, *columns), body, (size, *notes, *corrected))


def labels(field: Field) -> tuple[Value, ...]:
    """For an axis: the formulas, if they are short and tell the models apart."""
    formulas = [each.formula for each in field.entrants]
    if len(set(formulas)) == len(formulas) and max(map(len, formulas)) <= _LONGEST_LABEL:
        return tuple(formulas)
    return tuple(str(each.name) for each in field.entrants)
