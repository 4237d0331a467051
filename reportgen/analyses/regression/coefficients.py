"""A model's coefficients as values, as a table and as sentences."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, Self

import numpy as np
from scipy import special

from reportgen.analyses.regression.design import Design, DesignColumn
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.marks import floats
from reportgen.expressions.tree import names_in
from reportgen.results.figures import Axis, Panel, Ranges, Rule
from reportgen.results.findings import Effect
from reportgen.results.statistics import LARGEST_LOG
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Series,
    Symbol,
    Test,
    Value,
    message,
    number,
    p_value,
    series,
)


class Estimates(NamedTuple):
    estimate: Array
    se: Array
    lower: Array
    upper: Array
    statistic: Array
    p: Array

    @classmethod
    def wald(
        cls, estimate: Array, se: Array, level: float, df: Array | float | None = None
    ) -> Self:
        """By the normal distribution, or with `df` by Student's."""
        tail, statistic = (1 + level) / 2, estimate / se
        quantile = special.ndtri(tail) if df is None else special.stdtrit(df, tail)
        p = special.ndtr(-abs(statistic)) if df is None else special.stdtr(df, -abs(statistic))
        margin = quantile * se
        two_sided = np.asarray(2 * p, dtype=np.float64)
        return cls(estimate, se, estimate - margin, estimate + margin, statistic, two_sided)

    @classmethod
    def of_sums(
        cls,
        weights: Array,
        coefficients: Array,
        covariance: Array,
        level: float,
        df: Array | float | None = None,
    ) -> Self:
        """Of weighted sums of the coefficients, one for each row of `weights`."""
        se = np.sqrt((weights @ covariance * weights).sum(axis=1))
        return cls.wald(weights @ coefficients, se, level, df)

    def with_limits(
        self, scale: Callable[[Array], Array] = np.asarray
    ) -> tuple[Array, Array, Array]:
        """The estimates and the ends of their intervals, on another scale if one is given."""
        return scale(self.estimate), scale(self.lower), scale(self.upper)


class Coefficients(NamedTuple):
    design: Design
    columns: Sequence[DesignColumn]  # those that `estimates` are for
    estimates: Estimates
    level: float
    alpha: float
    statistic: str = "z"
    ratio: str = ""  # the statistic that exp(b) is, if it means anything: odds_ratio, rate_ratio
    beta: Array | None = None  # standardised; the intercept has none
    df: tuple[float, ...] = ()  # of every t, for sentences
    own_df: Array | None = None  # in its place, if each t has its own

    def row(self, index: int) -> dict[str, Value]:
        estimate, se, lower, upper, statistic, p = (each[index] for each in self.estimates)
        ends = number(lower, "b"), number(upper, "b")
        row: dict[str, Value] = {
            "estimate": number(estimate, "b"),
            "se": number(se, "se"),
            "lower": ends[0],
            "upper": ends[1],
            "ci": Interval(*ends, self.level),
            "statistic": number(statistic, self.statistic),
            "p": p_value(p, self.alpha),
        }
        if self.beta is not None and self.columns[index].parts:
            row["beta"] = number(self.beta[index], "beta")
        if self.own_df is not None:
            row["df"] = number(self.own_df[index], "df")
        if self.ratio and upper < LARGEST_LOG:
            ratio, low, high = (number(np.exp(v), self.ratio) for v in (estimate, lower, upper))
            row |= {self.ratio: ratio, f"{self.ratio}_lower": low, f"{self.ratio}_upper": high}
            row[f"{self.ratio}_ci"] = Interval(low, high, self.level)
        return row

    def stats(self, index: int) -> Series:
        """What a sentence reports of one coefficient."""
        row = self.row(index)
        t, p = number(self.estimates.statistic[index], self.statistic), self.estimates.p[index]
        df = self.df if self.own_df is None else (float(self.own_df[index]),)
        test = [Test(t, df, p_value(p, self.alpha))] if df else [t, row["p"]]
        sizes = (self.ratio, f"{self.ratio}_ci") if self.ratio else ("ci", "beta")
        return series([row["estimate"], row["se"], *test, *(row[k] for k in sizes if k in row)])

    def direction(self, index: int) -> Literal["positive", "negative", "none"]:
        """As far as its test can tell."""
        if self.estimates.p[index] >= self.alpha:
            return "none"
        return "positive" if self.estimates.estimate[index] > 0 else "negative"

    def values(self) -> Group:
        return Group({column.name: Group(self.row(i)) for i, column in enumerate(self.columns)})

    def effects(self) -> dict[str, Effect]:
        return {
            column.name: Effect(bool(p < self.alpha), 1 if estimate > 0 else -1)
            for column, estimate, p in zip(
                self.columns, self.estimates.estimate, self.estimates.p, strict=True
            )
            if column.parts
        }

    def table(self, title: Message, *notes: Message) -> Table:
        """Declared tables may also choose `lower` and `upper`."""
        heads = {"estimate": "b", "se": "se", "statistic": self.statistic, "p": "p"}
        columns = [Column(key, Symbol(stat)) for key, stat in heads.items()]
        interval = Symbol("ci", self.level)
        if self.ratio:
            columns += [
                Column(self.ratio, Symbol(self.ratio)),
                Column(f"{self.ratio}_ci", interval),
            ]
        else:
            columns.insert(2, Column("ci", interval))
        if self.beta is not None:
            columns.insert(3, Column("beta", Symbol("beta")))
        if self.own_df is not None:
            columns.insert(4, Column("df", Symbol("df")))
        spanner = message("regression.limits.of_b", interval=interval)
        columns += [
            Column(end, message(f"regression.limits.{end}"), spanner, optional=True)
            for end in ("lower", "upper")
        ]
        rows = (
            Row((column.label, *(self.row(index).get(each.key) for each in columns)))
            for index, column in enumerate(self.columns)
        )
        first = Column("term", message("regression.predictor"), numeric=False)
        return Table(
            title, (first, *columns), tuple(rows), (*notes, *reference_levels(self.design))
        )

    def forest(self, label: Value, title: Value) -> Panel:
        """The slopes with their intervals; as ratios on a log axis, if the model has them."""
        shown = [index for index, column in enumerate(self.columns) if column.parts]
        ends = np.array(self.estimates.with_limits())[:, shown]
        estimate, lower, upper = map(floats, np.exp(ends.clip(-300, 300)) if self.ratio else ends)
        ranges = Ranges(floats(range(len(shown))), estimate, lower, upper, horizontal=True)
        x = Axis(label, self.ratio or "b", log=bool(self.ratio))
        y = Axis(categories=tuple(self.columns[index].label for index in shown))
        return Panel(x, y, (Rule("x", 1.0 if self.ratio else 0.0), ranges), title)

    def sentences(self, topic: str, **context: Value) -> Iterator[Message]:
        """One for each slope. A kind words `<topic>.<number|level>.<positive|negative>`.

        Those get `name`, `stats` and the context, and a level also `level` and `reference`.
        """
        roles = [role_of(self.design, column) for column in self.columns]
        for index, (column, role) in enumerate(zip(self.columns, roles, strict=True)):
            if not column.parts:
                continue
            part = column.parts[0]
            args = {**context, "name": column.label, "stats": self.stats(index)}
            if role == "level":
                args |= {"name": part.variable.label(), **part.variable.contrast(part.index)}
            if (direction := self.direction(index)) == "none":
                yield Message(f"regression.effect.{role}.none", args)
            elif role in ("number", "level"):
                yield Message(f"{topic}.{role}.{direction}", args)
            else:
                yield Message(f"regression.effect.{role}.some", args)
        if "conditional" in roles:
            yield message("regression.effect.conditional.caution")


def role_of(
    design: Design, column: DesignColumn
) -> Literal["number", "level", "interaction", "conditional", "term"]:
    """Only a coefficient that alone carries its variable reads as "more of it, more outcome"."""
    if len(column.parts) != 1:
        return "interaction"
    part, terms = column.parts[0], design.formula.terms
    own = set(names_in(part.variable.node))
    sharing = [term for term in terms if any(own.intersection(names_in(node)) for node in term)]
    if any(len(term) > 1 for term in sharing):
        return "conditional"
    if len(sharing) > 1 or len(part.variable.series) > 1 or part.coding in ("sum", "full"):
        return "term"
    return "number" if part.coding == "number" else "level"


def reference_levels(design: Design) -> list[Message]:
    """A sentence that names them, if the model has a factor."""
    parts = (
        part for column in design.columns for part in column.parts if part.coding == "treatment"
    )
    levels = [
        message("regression.reference.one", name=each.label(), level=each.level(each.levels[0]))
        for each in dict.fromkeys(part.variable for part in parts)
    ]
    return [message("regression.reference.all", levels=series(levels))] if levels else []


def predictor_names(design: Design) -> Value:
    return series(map(design.term_label, design.terms))
