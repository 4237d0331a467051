"""Pearson's χ² test of independence, and Fisher's test where expected counts are small."""

from math import sqrt

import numpy as np
from scipy.special import chdtr, chndtrinc, ndtri

from reportgen.analyses.crosstab import exact, exhibits
from reportgen.analyses.crosstab.options import Options
from reportgen.analyses.listings import listings
from reportgen.analyses.shared.counts import Counts, cells, totals
from reportgen.analyses.shared.significance import (
    chi_square_test,
    is_significant,
    significance_level,
)
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Value,
    count,
    members,
    message,
    number,
    p_value,
    series,
)

# Cochran (1954): no expected count below 1, and at most a fifth of them below 5.
_SMALL, _MOST_SMALL = 5, 0.2


def independence(options: Options, dataset: Dataset, counts: Counts) -> Findings:
    return _Report(options, counts).findings(dataset)


class _Report:
    def __init__(self, options: Options, counts: Counts) -> None:
        self.options, self.counts, table = options, counts, counts.table
        rows, columns = table.sum(axis=1) / counts.n, table.sum(axis=0) / counts.n
        self.expected = expected = np.outer(rows, columns) * counts.n
        self.residuals = (table - expected) / np.sqrt(expected * np.outer(1 - rows, 1 - columns))
        self.shares = table / table.sum(axis=1, keepdims=True)
        statistic = float(((table - expected) ** 2 / expected).sum())
        self.test = chi_square_test(statistic, (len(rows) - 1) * (len(columns) - 1), options.alpha)
        # In whole numbers, so that an expected count of exactly 5 isn't taken for less.
        products = np.outer(table.sum(axis=1), table.sum(axis=0))
        self.small = float((products < _SMALL * counts.n).mean())
        self.is_sparse = self.small > _MOST_SMALL or bool(products.min() < counts.n)
        self.is_two_by_two = table.shape == (2, 2)
        self.by_fisher = self.is_sparse or options.alternative != "two.sided"
        self.fisher = None
        if self.by_fisher or self.is_two_by_two:
            self.fisher = exact.fisher_test(table, options.alternative)
        self.p = self.test.p
        if self.fisher and self.by_fisher:
            self.p = p_value(self.fisher.p, options.alpha)
        self.significant = is_significant(self.p)
        self.size = self._cramers_v()

    def findings(self, dataset: Dataset) -> Findings:
        options, counts, values = self.options, self.counts, self._values()
        result, about = self._result(values), counts.about()
        passages = [
            Passage("method", self._method()),
            Passage("checks", self._checks(values)),
            Passage(
                "result", (*result, message("crosstab.mention.counts")), ("counts",), ("bars",)
            ),
        ]
        if self.significant and not self.is_two_by_two:
            passages.append(
                Passage("result", (message("crosstab.mention.residuals"),), ("residuals",))
            )
        margins = {}
        is_simulated = bool(self.fisher and self.fisher.is_simulated)
        if self.fisher and not self.is_two_by_two:
            margins = dict.fromkeys(("p", "fisher_p"), _simulation_margin(self.fisher.p))
        is_positive = self.residuals[0, 0] > 0
        effect = Effect(self.significant, (1 if is_positive else -1) if self.is_two_by_two else 0)
        return Findings(
            title=message("crosstab.title.independence", **about),
            values=Group(values),
            sentence=result,
            writeup=tuple(passages),
            tables={
                "counts": exhibits.counts_table(counts, self._note()),
                "residuals": exhibits.residual_table(counts, self.residuals, options.alpha),
            },
            figures={"bars": exhibits.shares_plot(counts, self.shares, self._contrast())},
            listings=listings(
                "crosstab",
                dataset,
                counts.names,
                options=options,
                counts=counts,
                values=values,
                report=self,
                exact=exact,
            ),
            effects={":".join(counts.names[:2]): effect},
            doubts=(message("crosstab.doubts.sparse"),) if self.is_sparse else (),
            margins=margins,
            seed=exact.SEED if is_simulated else None,
        )

    def _values(self) -> dict[str, Value]:
        values = self.counts.values() | members(self.test) | self.size
        values |= {
            "p": self.p,
            "test": self.test,
            "min_expected": number(self.expected.min(), "fixed"),
            "small_expected": number(self.small, "percent"),
            "cells": cells(
                self.counts,
                n=(self.counts.table, "count"),
                percent=(self.shares, "percent"),
                expected=(self.expected, "fixed"),
                residual=(self.residuals, "z"),
            ),
            **totals(self.counts),
        }
        if self.fisher:
            values["fisher_p"] = p_value(self.fisher.p, self.options.alpha)
        if self.is_two_by_two and self.counts.table.all():
            values |= self._odds_ratio()
        return values

    def _odds_ratio(self) -> dict[str, Value]:
        """The sample's, with Wald's interval."""
        table, level = self.counts.table.astype(float), self.options.confidence
        ratio = table[0, 0] * table[1, 1] / (table[0, 1] * table[1, 0])
        spread = np.exp(ndtri((1 + level) / 2) * np.sqrt((1 / table).sum()))
        lower, upper = (number(each, "odds_ratio") for each in (ratio / spread, ratio * spread))
        interval = Interval(lower, upper, level)
        return {"odds_ratio": number(ratio, "odds_ratio"), "odds_ratio_ci": interval}

    def _cramers_v(self) -> dict[str, Value]:
        statistic, (df,), level = self.test.statistic.value, self.test.df, self.options.confidence
        largest = self.counts.n * (min(self.counts.table.shape) - 1)
        lower, upper = (
            float(chndtrinc(statistic, df, below)) if chdtr(df, statistic) > below else 0
            for below in ((1 + level) / 2, (1 - level) / 2)
        )
        estimate, low, high = (
            number(min(1, sqrt(each / largest)), "cramers_v") for each in (statistic, lower, upper)
        )
        if upper <= statistic:  # χ² is so far below its df that the interval would miss V
            return {"estimate": estimate}
        interval = Interval(low, high, level)
        return {"estimate": estimate, "lower": low, "upper": high, "ci": interval}

    def _method(self) -> tuple[Message, ...]:
        counts, options = self.counts, self.options
        key = "chi2" if not self.by_fisher else "fisher" if self.is_two_by_two else "freeman"
        said = [message(f"crosstab.method.{key}", **counts.about())]
        if self.fisher and self.fisher.is_simulated:
            said.append(message("crosstab.method.simulated", n=count(exact.SIMULATED_TABLES)))
        if options.alternative != "two.sided":
            high, low = counts.rows.labels[:: 1 if options.alternative == "less" else -1]
            level = counts.columns.labels[1]
            said.append(message("crosstab.method.one_sided", level=level, high=high, low=low))
        said.append(message("crosstab.method.size", interval="ci" in self.size))
        return (*said, counts.sentence(), significance_level(options.alpha))

    def _checks(self, values: dict[str, Value]) -> tuple[Message, ...]:
        key = "sparse" if self.is_sparse else "few" if self.small else "enough"
        least, share = values["min_expected"], values["small_expected"]
        said = [message(f"crosstab.checks.{key}", least=least, share=share)]
        if (
            self.significant
            and not self.by_fisher
            and values.get("lower") == number(0, "cramers_v")
        ):
            said.append(message("crosstab.checks.reaches_zero"))
        return tuple(said)

    def _result(self, values: dict[str, Value]) -> tuple[Message, ...]:
        stats: list[Value] = [
            self.p if self.by_fisher else self.test,
            number(self.counts.n, "total"),
        ]
        stats += [values[key] for key in ("estimate", "ci") if key in values]
        key = "some" if self.significant else "none"
        if not self.significant and self.options.alternative != "two.sided":
            key = "not_as_expected"
        verdict = message(
            f"crosstab.result.{key}",
            stats=series(stats),
            fisher=self.by_fisher,
            **self.counts.about(),
        )
        return (verdict, self._contrast()) if self.significant else (verdict,)

    def _contrast(self) -> Message:
        """The category in which the rows differ most; of two, the second."""
        counts, strength = self.counts, np.abs(self.residuals).max(axis=0)
        column = 1 if len(strength) == 2 else int(strength.round(9).argmax())
        shares = self.shares[:, column]
        low, high = np.argsort(shares, kind="stable")[[0, -1]]
        return message(
            f"crosstab.result.contrast.{'two' if len(shares) == 2 else 'several'}",
            level=counts.columns.labels[column],
            high=counts.rows.labels[high],
            low=counts.rows.labels[low],
            most=number(shares[high], "percent"),
            least=number(shares[low], "percent"),
            **counts.about(),
        )

    def _note(self) -> Message:
        if self.by_fisher:
            one_sided = self.options.alternative != "two.sided"
            stats = series((self.p, self.size["estimate"]))
            return message("crosstab.notes.fisher", stats=stats, one_sided=one_sided)
        stats = series((self.test, self.size["estimate"]))
        return message("crosstab.notes.chi2", stats=stats, two=self.is_two_by_two)


def _simulation_margin(p: float) -> float:
    """Five standard errors of the difference of two simulations. SciPy can only simulate."""
    return 5 * sqrt(2 * p * (1 - p) / exact.SIMULATED_TABLES) + 10 / exact.SIMULATED_TABLES
