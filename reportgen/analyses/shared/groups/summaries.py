"""Each group's or measurement's summary, with its columns and its panels."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import numpy as np
from scipy import special

from reportgen.analyses.sample import Array
from reportgen.analyses.shared.columns import is_constant
from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.marks import box, floats
from reportgen.results.figures import Axis, Layer, Panel, Ranges
from reportgen.results.tables import Column
from reportgen.results.values import (
    Interval,
    Number,
    Symbol,
    Value,
    Variable,
    count,
    message,
    number,
)

Summary: TypeAlias = dict[str, Value]


def spread_of(values: Array) -> Summary:
    """Quartiles are R's default, type 7. One value has no SD."""
    q1, median, q3 = np.quantile(values, [0.25, 0.5, 0.75])
    summary: Summary = {"n": count(len(values)), "mean": number(values.mean(), "mean")}
    if len(values) > 1:
        summary["sd"] = number(0 if is_constant(values) else values.std(ddof=1), "sd")
    quartiles = {"median": median, "q1": q1, "q3": q3}
    return summary | {name: number(value, name) for name, value in quartiles.items()}


def t_interval(estimate: float, se: float, df: float, level: float) -> Interval:
    margin = special.stdtrit(df, (1 + level) / 2) * se
    return Interval(number(estimate - margin), number(estimate + margin), level)


def summarise(sample: GroupSample, level: float, *, ranks: bool) -> dict[str, Summary]:
    summaries = {key: spread_of(values) for key, values in sample.arrays.items()}
    if ranks:
        for key, rank in sample.mean_ranks.items():
            summaries[key]["mean_rank"] = number(rank, "mean_rank")
        return summaries
    for key, values in sample.arrays.items():
        summaries[key]["ci"] = _mean_interval(values, level)
    return summaries


def fullest(rows: Iterable[Summary]) -> list[str]:
    """The keys of the row that has most, since others may lack an interval."""
    return max((list(row) for row in rows), key=len)


def columns_for(
    keys: Iterable[str],
    rows: Iterable[Mapping[str, Value]],
    spanner: Value | None = None,
) -> list[Column]:
    """A column for each key that some row has, headed by its statistic's symbol."""
    heads: dict[str, Value] = {}
    for row in rows:
        for key, value in row.items():
            if isinstance(value, Number):
                heads[key] = Symbol(key if key in ("df1", "df2") else value.stat)
            elif isinstance(value, Interval):
                heads[key] = Symbol(value.stat, value.level)
    return [Column(key, heads[key], spanner) for key in keys if key in heads]


def box_panel(sample: GroupSample) -> Panel:
    boxes = (box(values, position) for position, values in enumerate(sample.arrays.values()))
    return _panel(sample, tuple(boxes))


def means_panel(sample: GroupSample, level: float) -> Panel:
    points = []
    for position, values in enumerate(sample.arrays.values()):
        interval = _mean_interval(values, level)
        points.append((position, values.mean(), interval.lower.value, interval.upper.value))
    positions, means, lower, upper = map(floats, zip(*points, strict=True))
    return _panel(sample, (Ranges(positions, means, lower, upper),))


def _mean_interval(values: Array, level: float) -> Interval:
    se = values.std(ddof=1) / np.sqrt(len(values))
    return t_interval(values.mean(), se, len(values) - 1, level)


def _panel(sample: GroupSample, layers: tuple[Layer, ...]) -> Panel:
    categories = tuple(map(sample.label, sample.arrays))
    if sample.by:
        x, y = Axis(Variable(sample.by), categories=categories), Axis(Variable(sample.outcome.name))
        return Panel(x, y, layers)
    return Panel(Axis(categories=categories), Axis(message("groups.figures.value")), layers)
