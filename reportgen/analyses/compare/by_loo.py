"""Bayesian models, by their differences in elpd (Vehtari, Gelman & Gabry, 2017, section 5.2)."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from math import hypot
from typing import NamedTuple

from reportgen.analyses.bayes.code import BayesCode
from reportgen.analyses.bayes.fit import sampling_doubts
from reportgen.analyses.bayes.margins import loo_margins
from reportgen.analyses.bayes.model import build_model
from reportgen.analyses.bayes.options import Options as BayesOptions
from reportgen.analyses.bayes.posterior import Posterior, posterior_of
from reportgen.analyses.bayes.sampling.loo import total_and_se
from reportgen.analyses.compare import report
from reportgen.analyses.compare.entrants import (
    COUNT,
    DENSITY,
    EVENT,
    Entrant,
    Field,
    check_one_measure,
)
from reportgen.analyses.listings import listings
from reportgen.analyses.shared.marks import floats
from reportgen.results.figures import Axis, Panel, Plot, Ranges, Rule
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.tables import Column
from reportgen.results.values import Group, Message, Symbol, Value, message, number

_LEAST_DIFFERENCE = 4
_LEAST_SES = 2
_FEW_ROWS = 100  # below this, the SE of a difference is too small (Sivula and others)
_MEASURES = {"identity": DENSITY, "logit": EVENT, "log": COUNT}


class Difference(NamedTuple):
    elpd: float
    se: float

    @property
    def is_clear(self) -> bool:
        return abs(self.elpd) >= _LEAST_DIFFERENCE and abs(self.elpd) > _LEAST_SES * self.se

    def values(self) -> dict[str, Value]:
        return {"elpd_diff": number(self.elpd, "elpd_diff"), "se_diff": number(self.se, "elpd_se")}


def by_loo(field: Field) -> Findings:
    posteriors = {str(each.name): _posterior(each) for each in field.entrants}
    check_one_measure(field, [_MEASURES[each.model.family.link] for each in posteriors.values()])
    comparison = _Comparison(field, posteriors)
    rows = [comparison.row(each) for each in field.entrants]
    verdicts = tuple(comparison.verdicts())
    codes = [BayesCode(each.model) for each in posteriors.values()]
    context = {"field": field, "codes": codes, "best": list(posteriors).index(comparison.best)}
    steps = {later: comparison.differences[later, first] for first, later in pairwise(posteriors)}
    models = {name: Group(row) for name, row in zip(posteriors, rows, strict=True)}
    is_unreliable = any(each.n_high_k for each in posteriors.values())
    return Findings(
        title=message("compare.title"),
        values=Group(
            field.sample.values() | {"best": comparison.best, "models": Group({**models})}
        ),
        sentence=verdicts,
        writeup=(
            Passage("method", (*report.method(field, "loo"), message("compare.loo.rule"))),
            Passage(
                "result", (*verdicts, message("compare.mention")), ("comparison",), ("comparison",)
            ),
        ),
        tables={
            "comparison": report.table(field, _columns(field), rows, message("compare.loo.note"))
        },
        figures={"comparison": comparison.plot()},
        listings=listings("compare/loo", field.filtered, field.columns, **context),
        effects={name: Effect(d.is_clear, 1 if d.elpd > 0 else -1) for name, d in steps.items()},
        doubts=tuple(comparison.doubts()),
        margins=dict(comparison.margins()),
        incomparable=("models.*.*", "models.*.against.*.*") * is_unreliable,
    )


def _posterior(entrant: Entrant) -> Posterior:
    assert isinstance(entrant.options, BayesOptions)
    return posterior_of(build_model(entrant.options, entrant.design))


def _columns(field: Field) -> list[Column]:
    before = [
        Column("elpd_uncorrected", message("compare.table.uncorrected")),
        Column("jacobian", message("compare.table.term")),
    ]
    return [
        *before * field.is_corrected,
        Column("elpd", Symbol("elpd")),
        Column("elpd_se", Symbol("se"), optional=field.is_corrected),
        Column("p_loo", Symbol("p_loo"), optional=field.is_corrected),
        Column("looic", Symbol("looic"), optional=True),
        Column("elpd_diff", Symbol("elpd_diff")),
        Column("se_diff", message("compare.table.se_diff")),
    ]


class _Comparison:
    def __init__(self, field: Field, posteriors: dict[str, Posterior]) -> None:
        self.field, self.posteriors = field, posteriors
        self.terms = {
            str(e.name): posteriors[e.name].scores.elpd + e.correction for e in field.entrants
        }
        self.best = max(self.terms, key=lambda name: self.terms[name].sum())
        self.differences = {
            (one, other): Difference(*total_and_se(self.terms[one] - self.terms[other]))
            for one in posteriors
            for other in posteriors
        }
        self.behind = {name: self.differences[name, self.best] for name in posteriors}

    def row(self, entrant: Entrant) -> dict[str, Value]:
        name, scores = entrant.name, self.posteriors[entrant.name].scores
        elpd, se = total_and_se(self.terms[name])
        others = (other for other in self.posteriors if other != name)
        return {
            "elpd": number(elpd, "elpd"),
            "elpd_se": number(se, "elpd_se"),
            "elpd_uncorrected": number(scores.elpd.sum(), "elpd"),
            "jacobian": number(entrant.correction.sum(), "elpd"),
            "p_loo": number(scores.p_loo.sum(), "p_loo"),
            "looic": number(-2 * elpd, "looic"),
            **self.behind[name].values(),
            "against": Group({o: Group(self.differences[name, o].values()) for o in others}),
        }

    def margins(self) -> Iterator[tuple[str, float]]:
        own = {name: loo_margins(posterior) for name, posterior in self.posteriors.items()}
        for name, (margin, se_margin) in own.items():
            factors = {"elpd": 1, "elpd_uncorrected": 1, "p_loo": 2, "looic": 2}
            yield from ((f"models.{name}.{key}", times * margin) for key, times in factors.items())
            yield f"models.{name}.elpd_se", se_margin
        for one, other in permutations(own, 2):
            for path in (f"{one}.against.{other}", *[one] * (other == self.best)):
                for key, *pair in zip(("elpd_diff", "se_diff"), own[one], own[other], strict=True):
                    yield f"models.{path}.{key}", hypot(*pair)

    def verdicts(self) -> Iterator[Message]:
        for name, difference in self.behind.items():
            if name != self.best:
                key = "clear" if difference.is_clear else "unclear"
                ahead = self.differences[self.best, name].values()
                yield message(f"compare.loo.{key}", best=self.best, other=name, **ahead)

    def doubts(self) -> Iterator[Message]:
        for name, posterior in self.posteriors.items():
            for doubt in sampling_doubts(posterior):
                yield message("compare.doubt", name=name, doubt=doubt)
        if self.field.sample.n < _FEW_ROWS:
            yield message("compare.loo.few_rows")

    def plot(self) -> Plot:
        behind = self.behind.values()
        ranges = Ranges(
            floats(range(len(behind))),
            tuple(each.elpd for each in behind),
            tuple(each.elpd - _LEAST_SES * each.se for each in behind),
            tuple(each.elpd + _LEAST_SES * each.se for each in behind),
            horizontal=True,
        )
        x = Axis(message("compare.loo.axis"), "elpd_diff")
        panel = Panel(
            x, Axis(categories=report.labels(self.field)), (Rule("x", 0.0), ranges), shape="low"
        )
        alt = message(
            "compare.loo.alt", best=self.best, clear=any(each.is_clear for each in behind)
        )
        return Plot(message("compare.loo.figure"), alt, (panel,), (message("compare.loo.bars"),))
