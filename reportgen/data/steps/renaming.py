"""From a file's headers to the names that the spec uses: `rename` and `drop`."""

import re
from collections import Counter
from dataclasses import replace

from reportgen.data.column import Column, Doubt, is_text
from reportgen.data.hints import scalar, under_data
from reportgen.data.readers.table import Table
from reportgen.data.steps.frame import Frame, new_name
from reportgen.data.tidy import BLANK, tidy_text
from reportgen.diagnostics import Problems, Source

_POSITIONS = re.compile(r"([0-9]{1,6})(?:\.\.([0-9]{1,6}))?")


def named_columns(table: Table) -> dict[str, Column]:
    """The columns by their tidied headers. One with neither header nor values is left out."""
    columns = [c for c in table.columns if tidy_text(c.header) or _has_values(c)]
    headers = [tidy_text(c.header) or f"column{n}" for n, c in enumerate(columns, 1)]
    counts = Counter(headers)
    named: dict[str, Column] = {}
    for number, (header, column) in enumerate(zip(headers, columns, strict=True), 1):
        name = header
        while name in named or (name != header and name in counts):
            name += f" ({number})"
        named[name] = replace(column, by_position=column.by_position or counts[header] > 1)
    return named


def rename(frame: Frame, renames: dict[Source, Source]) -> None:
    problems = Problems()
    new_names: dict[str, Source] = {}
    for old, new in renames.items():
        with problems.collect():
            for number, name in enumerate(_chosen(frame, old), 1):
                if name in new_names:
                    raise old.error(f"column '{name}' is renamed twice", "keep one of the two")
                new_names[name] = Source(new_name(new).replace("{i}", str(number)), new.origin)
    counts = Counter(new_names.get(name, name) for name in frame.columns)
    for new in new_names.values():
        if counts[new] > 1:
            hint = "give each its own name; for a range of positions, write q{i}"
            problems.add(f"two columns would be named '{new}'", new.place(), hint)
    problems.raise_errors()
    for name, numbers in twins(frame).items():
        if name not in new_names:
            frame.columns[name] = replace(
                frame.columns[name], doubt=_twin_doubt(frame, name, numbers)
            )
    frame.gone.update({old: f"it is renamed to '{new}'" for old, new in new_names.items()})
    frame.columns = {str(new_names.get(name, name)): c for name, c in frame.columns.items()}


def drop(frame: Frame, names: list[Source]) -> None:
    problems = Problems()
    dropped: set[str] = set()
    for written in names:
        # A header that several columns share drops them all.
        by_header = {
            n for n, c in frame.columns.items() if tidy_text(c.header) == tidy_text(written)
        }
        with problems.collect():
            if tidy_text(written) in frame.columns or not by_header:
                dropped.update(frame.expand([written]))
                by_header = {name for name in by_header if frame.columns[name].doubt}
            dropped.update(by_header)
    problems.raise_errors()
    frame.gone.update(dict.fromkeys(dropped, "it is listed under 'drop'"))
    frame.columns = {name: c for name, c in frame.columns.items() if name not in dropped}
    if not frame.columns:
        raise names[0].error("no column is left", "drop only the columns that you don't need")


def _has_values(column: Column) -> bool:
    values = column.values.dropna()
    return not (values.str.fullmatch(BLANK).all() if is_text(values) else values.empty)


def twins(frame: Frame) -> dict[str, list[int]]:
    """For each column whose header others share, the positions of them all."""
    numbers: dict[str, list[int]] = {}
    for number, column in enumerate(frame.columns.values(), 1):
        numbers.setdefault(tidy_text(column.header), []).append(number)
    headers = {name: tidy_text(column.header) for name, column in frame.columns.items()}
    return {name: numbers[h] for name, h in headers.items() if h and len(numbers[h]) > 1}


def _twin_doubt(frame: Frame, name: str, numbers: list[int]) -> Doubt:
    header = tidy_text(frame.columns[name].header)
    pairs = ", ".join(f"{n}: {scalar(f'{header}_{i}')}" for i, n in enumerate(numbers[:12], 1))
    return Doubt(
        f"{len(numbers)} columns of {frame.name} are named '{header}'",
        f"to tell them apart by position, {under_data(f'rename: {{{pairs}}}')}",
    )


def _chosen(frame: Frame, key: Source) -> list[str]:
    positions = _POSITIONS.fullmatch(key)
    if positions is None or key in frame.columns:
        names = [str(name) for name in frame.expand([key])]
        is_suspect = len(names) == 1 and frame.columns[names[0]].by_position
        if is_suspect and (numbers := twins(frame).get(names[0])):
            raise frame.refusal(_twin_doubt(frame, names[0], numbers), key.place())
        return names
    first, last = int(positions[1]), int(positions[2] or positions[1])
    if not 1 <= first <= last <= len(frame.columns):
        raise key.error(
            f"{frame.name} has no column at position {key}",
            f"its columns are numbered from 1 to {len(frame.columns)}",
        )
    return list(frame.columns)[first - 1 : last]
