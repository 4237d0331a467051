"""The `rows` that are typed into a spec."""

import pandas as pd

from reportgen.data.code import Code
from reportgen.data.column import Column
from reportgen.data.readers.table import Table
from reportgen.diagnostics import Place, Source, error


def read_rows(rows: list[dict[Source, Source | None]]) -> Table:
    def place(row: int) -> Place | None:
        return next((name.place() for name in rows[row]), None)

    names = list(rows[0])
    for number, row in enumerate(rows):
        if odd := [name for name in (*row, *names) if name not in rows[0] or name not in row]:
            raise error(
                f"only some rows have '{odd[0]}'",
                place(number) or odd[0].place(),
                "give every row the same keys, with null for no value",
            )
    if not names:
        raise error("the typed-in rows are empty", None, "write each row as {name: value, ...}")
    columns = [
        Column(pd.Series([row[name] and str(row[name]) for row in rows], dtype="str"), str(name), i)
        for i, name in enumerate(names)
    ]
    return Table(columns, place, lambda _: Code("", ""))
