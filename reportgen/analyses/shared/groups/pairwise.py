"""Comparisons of pairs of groups or measurements: their values, table and sentences."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from reportgen.analyses.shared.groups.samples import GroupSample
from reportgen.analyses.shared.groups.summaries import columns_for, fullest
from reportgen.analyses.shared.significance import is_significant
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Message, Number, Value, count, message, series

_MOST_TOLD = 6  # significant pairs in sentences; past it, the table alone has them


class Pair(NamedTuple):
    first: str
    second: str
    sign: int  # 1 if the first is the higher
    p: Number  # corrected for the number of pairs
    values: dict[str, Value]  # the table's columns, in order
    told: tuple[Value, ...]  # the statistics of its sentence

    @property
    def name(self) -> str:
        return f"{self.first} - {self.second}"

    @property
    def significant(self) -> bool:
        return is_significant(self.p)

    @property
    def high_and_low(self) -> tuple[str, str]:
        return (self.first, self.second) if self.sign > 0 else (self.second, self.first)


def pairs_of(sample: GroupSample) -> list[tuple[str, str]]:
    """In the order of R's combn and Python's combinations."""
    return list(combinations(sample.arrays, 2))


def pair_values(pairs: Sequence[Pair]) -> Group:
    return Group({pair.name: Group(pair.values) for pair in pairs})


def pair_table(
    title: Message,
    families: Sequence[tuple[Value, GroupSample, Sequence[Pair]]],
    notes: tuple[Message, ...],
) -> Table:
    """Each family has a heading, which shows if there are several."""
    values = [pair.values for _, _, pairs in families for pair in pairs]
    columns = columns_for(fullest(values), values)
    rows, several = list[Row](), len(families) > 1
    for heading, sample, pairs in families:
        rows += [Row((heading,))] * several
        for pair in pairs:
            labels = {"first": sample.label(pair.first), "second": sample.label(pair.second)}
            cells = (pair.values.get(column.key) for column in columns)
            rows.append(Row((message("groups.pairs.name", **labels), *cells), indent=several))
    first = Column("pair", message("groups.pairs.head"), numeric=False)
    return Table(title, (first, *columns), tuple(rows), notes)


def pair_sentences(sample: GroupSample, pairs: Sequence[Pair]) -> list[Message]:
    found = [pair for pair in pairs if pair.significant]
    if not found:
        return [message("groups.pairs.none")]
    if len(found) > _MOST_TOLD:
        return [message("groups.pairs.counted", found=count(len(found)), n=count(len(pairs)))]
    key = "groups.pairs.groups" if sample.by else "groups.pairs.repeated"
    said = []
    for pair in found:
        high, low = map(sample.label, pair.high_and_low)
        said.append(message(key, high=high, low=low, stats=series(pair.told)))
    if len(found) < len(pairs):
        said.append(message("groups.pairs.rest", n=count(len(pairs) - len(found))))
    return said
