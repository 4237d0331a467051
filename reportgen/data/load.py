"""From the `data` section of a spec to a prepared data set."""

from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa

from reportgen.data.code import TO_TEXT, Code
from reportgen.data.column import Column, is_number
from reportgen.data.dataset import Dataset, Provenance
from reportgen.data.download import as_downloaded, csv_bytes
from reportgen.data.factors import is_fully_labelled
from reportgen.data.readers.read import read_file
from reportgen.data.readers.rows import read_rows
from reportgen.data.readers.table import Request, Table
from reportgen.data.steps import expressions, recoding, renaming, scales
from reportgen.data.steps.frame import Frame
from reportgen.data.tidy import tidy_text
from reportgen.data.variables import Coding
from reportgen.diagnostics import Problems, Source
from reportgen.spec.data import DataSpec, Scale, Simulation


def load_dataset(spec: DataSpec, codings: dict[Source, Coding], name: str) -> Dataset:
    """`name` is the stem of the CSV file that is offered for download."""
    coded: dict[str, Coding] = {Source(tidy_text(k), k.origin): v for k, v in codings.items()}
    download_name = f"{name}.csv"
    contents = None
    if spec.simulate:
        table, drawn = _simulated(spec.simulate, download_name)
        frame, contents = frame_of(table, "the simulated data"), partial(csv_bytes, drawn)
    elif spec.file:
        path = spec.file.as_path()
        frame = frame_of(read_file(path, spec), path.name)
    else:
        frame = frame_of(read_rows(spec.rows or []), "the typed-in data")
    rows_read = len(frame.rows)
    frame.with_levels = {column for column, coding in coded.items() if coding.levels}
    renaming.rename(frame, spec.rename)
    renaming.drop(frame, spec.drop)
    recoding.clean(frame, spec, coded)
    # The cells as they were read are no longer needed, and take more memory than the numbers.
    frame.table = replace(frame.table, columns=[])
    pa.default_memory_pool().release_unused()
    source = dict(frame.columns)
    scored = _add_scales(frame, spec.scales)
    excluded = {str(why): expressions.exclude(frame, rows) for why, rows in spec.exclude.items()}
    if spec.rows or (spec.file and spec.published):
        frame.table, source = as_downloaded(download_name, frame.columns, frame.table)
        frame.actions, contents = [], partial(csv_bytes, source)
    for column, expression in spec.derive.items():
        expressions.derive(frame, column, expression)
    _note_labelled(frame, coded, scored)
    provenance = Provenance(
        download_name if contents else frame.name,
        source,
        contents,
        spec.published,
        rows_read,
        excluded,
        (*frame.table.notices, *frame.notices()),
    )
    return Dataset(scored, frame, frame, coded, provenance)


def frame_of(table: Table, name: str) -> Frame:
    return Frame(
        name, table, renaming.named_columns(table), np.arange(len(table.columns[0].values))
    )


def _simulated(simulation: Simulation, file_name: str) -> tuple[Table, dict[str, Column]]:
    from reportgen.data.simulate import simulate

    simulated = simulate(simulation)
    columns = {name: Column.of(values) for name, values in simulated.columns.items()}
    nowhere = Table([], lambda _: None, lambda _: Code("", ""))
    table, drawn = as_downloaded(file_name, columns, nowhere)

    def read(request: Request) -> Code:
        return Code(simulated.r_code, table.read(request).python)

    # R draws a factor, which must be text for the steps that follow.
    columns = {n: replace(c, edits=(TO_TEXT,)) if c.levels else c for n, c in drawn.items()}
    return replace(table, columns=list(columns.values()), read=read, is_simulated=True), drawn


def _add_scales(frame: Frame, written: dict[Source, Scale]) -> dict[str, Scale]:
    problems = Problems()
    scored = {}
    for name, scale in written.items():
        with problems.collect():
            scored[tidy_text(name)] = expanded = scales.expanded(frame, scale)
            scales.add_scale(frame, name, expanded)
    problems.raise_errors()
    return scored


def _note_labelled(frame: Frame, codings: dict[str, Coding], scored: dict[str, Scale]) -> None:
    items = {item for scale in scored.values() for item in scale.items}
    for name, column in frame.columns.items():
        coding = codings.get(name, Coding())
        is_settled = name in items or coding.type or coding.levels or coding.reference
        if is_settled or not column.value_labels or not is_number(column.values):
            continue
        if is_fully_labelled(column):
            notice = "every value has a label, so read as categories (to change: type: numeric)"
        else:
            notice = "only some values have labels, so read as numbers (to change: type: nominal)"
        frame.note(name, notice)
