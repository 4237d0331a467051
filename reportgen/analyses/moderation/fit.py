"""Moderation."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from msgspec.structs import replace

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.linear.report import Report
from reportgen.analyses.linear.residuals import MARGINS
from reportgen.analyses.listings import listings
from reportgen.analyses.moderation.figures import regions_plot, slopes_plot
from reportgen.analyses.moderation.interaction import Interaction
from reportgen.analyses.moderation.options import Options
from reportgen.analyses.moderation.regions import johnson_neyman
from reportgen.analyses.regression.coefficients import Coefficients
from reportgen.analyses.regression.design import build_design
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.analyses.shared.significance import is_significant
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Message, Symbol, Value, group, message, number, series


def fit(options: Options, dataset: Dataset) -> Findings:
    design = build_design(options.formula, dataset)
    model = LinearModel(design, options, robust=options.robust)
    return _Moderation(Report(model, options), Interaction(design, options)).findings()


class _Moderation:
    def __init__(self, report: Report, interaction: Interaction) -> None:
        self.report, self.interaction, self.model = report, interaction, report.model
        focal = interaction.focal
        self.about: dict[str, Value] = {
            "outcome": report.outcome,
            "predictor": focal.label(),
            "moderator": interaction.moderator.label(),
        }
        self.compared: dict[str, Value] = dict(
            zip(("reference", "level"), map(focal.level, focal.levels), strict=False)
        )
        weights = interaction.slope_weights(np.array([p.coding for p in interaction.probes]))
        self.slopes: Coefficients = report.coefficients._replace(
            estimates=self.model.combinations(weights)
        )
        self.test = self.model.test(interaction.products)
        self.significant = is_significant(self.test)

    def findings(self) -> Findings:
        report, interaction, design = self.report, self.interaction, self.model.design
        verdict = self._add_change()
        self._add_slopes()
        # Without an interaction, slopes that differ in significance would only mislead.
        probed = tuple(self._slope_sentences()) if self.significant else ()
        mention = message(f"moderation.mention.{'some' if probed else 'none'}")
        tested = (report.overall, verdict, message("regression.mention"))
        results = [
            Passage("result", tested, ("coefficients",)),
            Passage("result", (*probed, mention), ("slopes",), ("slopes",)),
        ]
        if interaction.is_continuous:
            regions = (self._add_regions(), message("moderation.mention.regions"))
            results += [Passage("result", regions, figures=("johnson_neyman",))] * bool(probed)
        context = report.listing_context | {"interaction": interaction}
        product = self.model.fit.coefficients[interaction.products]
        sign: Literal[-1, 0, 1] = 0 if len(product) > 1 else 1 if product[0] > 0 else -1
        return Findings(
            title=message("moderation.title"),
            values=Group(report.values),
            sentence=(verdict, *probed),
            writeup=report.writeup(self._method(), *results),
            tables=report.tables,
            figures=report.figures,
            listings=listings("moderation", design.dataset, design.data_columns, **context),
            effects={interaction.name: Effect(self.significant, sign)},
            doubts=(*report.diagnosis.doubts, *self._extrapolation()),
            margins=MARGINS,
        )

    def _method(self) -> tuple[Message, ...]:
        interaction, design = self.interaction, self.model.design
        own = (interaction.focal.name, interaction.moderator.name, interaction.name)
        covariates = series(design.term_label(term) for term in design.terms if term not in own)
        regions = interaction.is_continuous and self.significant
        return (
            message("moderation.method.model", covariates=covariates, **self.about),
            message("moderation.method.probing", regions=regions),
        )

    def _add_change(self) -> Message:
        fit = self.model.fit
        additive = LeastSquares(np.delete(fit.x, self.interaction.products, axis=1), fit.y)
        gain = max(0.0, additive.rss - fit.rss)
        change = number(gain / self.model.total_squares, "r2_change")
        f2 = number(gain / fit.rss, "cohens_f2")
        self.report.values["interaction"] = group(test=self.test, r2_change=change, f2=f2)
        key = "some" if self.significant else "none"
        stats = series((self.test, change, f2))
        return message(f"moderation.interaction.{key}", stats=stats, **self.about)

    def _add_slopes(self) -> None:
        report, interaction = self.report, self.interaction
        values: dict[str, Value] = {}
        heads = {"estimate": "b", "se": "se", "ci": "ci", "statistic": "t", "p": "p"}
        rows = []
        for index, probe in enumerate(interaction.probes):
            row = self.slopes.row(index)
            rows.append(Row((probe.label, *(row[key] for key in heads))))
            at = {} if interaction.moderator.levels else {"at": number(probe.coding[0])}
            values[probe.name] = Group(row | at)
        report.values["slopes"] = Group(values)
        columns = (
            Column("moderator", self.about["moderator"], numeric=False),
            *(
                Column(key, Symbol(stat, self.model.level if key == "ci" else None))
                for key, stat in heads.items()
            ),
        )
        df = number(self.model.fit.df, "df")
        notes = [message("moderation.slopes.note", df=df, robust=self.model.robust, **self.about)]
        notes += [message("moderation.slopes.difference", **self.compared)] * bool(self.compared)
        title = message("moderation.slopes.title", **self.about)
        report.tables["slopes"] = Table(title, columns, tuple(rows), tuple(notes))
        report.figures["slopes"] = slopes_plot(
            self.model, interaction, self.slopes.estimates, **self.about
        )
        table = report.tables["coefficients"]
        caution = message("regression.effect.conditional.caution")
        report.tables["coefficients"] = replace(table, notes=(*table.notes, caution))

    def _slope_sentences(self) -> Iterator[Message]:
        found, shape = self.slopes.estimates, "level" if self.compared else "number"
        for index, probe in enumerate(self.interaction.probes):
            sign = "positive" if found.estimate[index] > 0 else "negative"
            verdict = sign if found.p[index] < self.model.alpha else "none"
            where = message(f"moderation.where.{probe.place}", at=probe.label, **self.about)
            said = {"where": where, "stats": self.slopes.stats(index), **self.compared}
            yield Message(f"moderation.effect.{shape}.{verdict}", said | self.about)

    def _add_regions(self) -> Message:
        regions = johnson_neyman(self.model, self.interaction)
        said = regions.sentence(**self.about)
        self.report.values["johnson_neyman"] = regions.values()
        self.report.figures["johnson_neyman"] = regions_plot(
            self.model, self.interaction, regions, said
        )
        return said

    def _extrapolation(self) -> list[Message]:
        w, probes = self.interaction.w, self.interaction.probes
        if self.interaction.moderator.levels:
            return []
        beyond = [probe.label for probe in probes if not w.min() <= probe.coding[0] <= w.max()]
        return [message("moderation.beyond", at=series(beyond), **self.about)] * bool(beyond)
