"""Models fitted by maximum likelihood: AIC and BIC, and tests of nested neighbours."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from reportgen.analyses.compare import report
from reportgen.analyses.compare.entrants import Entrant, Field, check_one_measure
from reportgen.analyses.compare.estimates import ESTIMATORS, Estimate
from reportgen.analyses.compare.options import Options
from reportgen.analyses.listings import listings
from reportgen.analyses.regression.likelihood import information_criteria
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.shared.marks import floats
from reportgen.analyses.shared.significance import (
    chi_square_test,
    f_test,
    is_significant,
    significance_level,
    verdict_of,
)
from reportgen.results.figures import Axis, Panel, Plot, Points, Rule
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Group,
    Message,
    Number,
    Symbol,
    Test,
    Value,
    count,
    members,
    message,
    number,
)

_CLOSE_AIC = 2  # Burnham and Anderson's rule of thumb
_SEARCH_MARGINS = {
    **dict.fromkeys(("models.*.r2", "steps.*.r2_change", "steps.*.test.p"), 1e-4),
    **dict.fromkeys(("models.*.aic_diff", "steps.*.test.statistic"), 1e-3),
}


class Step(NamedTuple):
    """Two neighbours, of which one is the other with more terms."""

    name: str  # the later one's
    smaller: str
    larger: str
    test: Test
    r2_change: Number


def by_likelihood(options: Options, field: Field) -> Findings:
    estimates = {str(each.name): ESTIMATORS[each.options.kind](each) for each in field.entrants}
    check_one_measure(field, [each.measure for each in estimates.values()])
    rows = {str(each.name): _row(each, estimates[each.name]) for each in field.entrants}
    ranked = sorted(rows, key=lambda name: rows[name]["aic"].value)
    for row in rows.values():
        row["aic_diff"] = number(row["aic"].value - rows[ranked[0]]["aic"].value, "aic_diff")
    steps = list(_steps(field, estimates, options.alpha))
    sentences = (*map(_sentence, steps), _by_aic(ranked, rows))
    r2 = next(iter(estimates.values())).r2.stat
    table = report.table(
        field, _columns(r2), [{**row} for row in rows.values()], message(f"compare.aic.note.{r2}")
    )
    tables = {"comparison": table} | ({"steps": _steps_table(steps, r2)} if steps else {})
    tested = (message("compare.method.nested", f=r2 == "r2"), significance_level(options.alpha))
    mentions = (message("compare.mention"), *[message("compare.steps.mention")] * bool(steps))
    kind = field.entrants[0].options.kind
    robust = any(getattr(each.options, "robust", False) for each in field.entrants)
    values: dict[str, Value] = {
        **field.sample.values(),
        "best": ranked[0],
        "models": Group({name: Group({**row}) for name, row in rows.items()}),
        "steps": Group({s.name: Group({"test": s.test, "r2_change": s.r2_change}) for s in steps}),
    }
    return Findings(
        title=message("compare.title"),
        values=Group(values),
        sentence=sentences,
        writeup=(
            Passage("method", (*report.method(field, "aic"), *tested * bool(steps))),
            Passage("result", (*sentences, *mentions), tuple(tables), ("comparison",)),
        ),
        tables=tables,
        figures={"comparison": _plot(field, rows, ranked[0])},
        listings=listings(
            "compare/likelihood",
            field.filtered,
            field.columns,
            field=field,
            codes=[ModelCode(each.design) for each in field.entrants],
            block_codes=[[ModelCode(b.effects) for b in each.blocks] for each in field.entrants],
            estimates=estimates,
            steps=steps,
        ),
        effects={step.name: Effect(is_significant(step.test)) for step in steps},
        doubts=(message("compare.not_robust"),) * robust,
        # These listings search for their maximum, and stop a little short of it.
        margins={} if kind in ("linear", "logistic") else _SEARCH_MARGINS,
    )


def _row(entrant: Entrant, estimate: Estimate) -> dict[str, Number]:
    jacobian = float(entrant.correction.sum())
    corrected = estimate.log_likelihood + jacobian
    return {
        "parameters": count(estimate.parameters),
        "r2": estimate.r2,
        "log_likelihood": number(corrected, "log_likelihood"),
        "jacobian": number(jacobian, "log_likelihood"),
        **information_criteria(corrected, estimate.parameters, entrant.design.sample.n),
    }


def _steps(field: Field, estimates: dict[str, Estimate], alpha: float) -> Iterator[Step]:
    for pair in pairwise(field.entrants):
        smaller, larger = sorted(pair, key=lambda each: estimates[each.name].parameters)
        small, large = estimates[smaller.name], estimates[larger.name]
        df, gain = large.parameters - small.parameters, large.log_likelihood - small.log_likelihood
        if not (df and _is_within(smaller, larger)):
            continue
        if large.residual_df:
            # The ratio of the sums of squares, from that of the likelihoods.
            f = max(np.expm1(2 * gain / field.sample.n), 0) * large.residual_df / df
            test = f_test(f, df, large.residual_df, alpha)
        else:
            test = chi_square_test(2 * gain, df, alpha)
        change = number(large.r2.value - small.r2.value, "r2_change")
        yield Step(str(pair[1].name), str(smaller.name), str(larger.name), test, change)


def _is_within(smaller: Entrant, larger: Entrant) -> bool:
    """By the spaces that the columns span, so that x is within poly(x, 2)."""
    one, other = smaller.design, larger.design
    if smaller.options.kind != larger.options.kind or one.outcome.node != other.outcome.node:
        return False
    if smaller.exposure != larger.exposure:
        return False
    if not all(any(map(block.is_within, larger.blocks)) for block in smaller.blocks):
        return False
    inner, outer = (np.linalg.qr(design.matrix).Q for design in (one, other))
    return bool(np.linalg.norm(inner - outer @ (outer.T @ inner)) < 1e-7)


def _sentence(step: Step) -> Message:
    return message(
        f"compare.steps.{verdict_of(step.test)}",
        smaller=step.smaller,
        larger=step.larger,
        test=step.test,
        change=step.r2_change if step.test.statistic.stat == "F" else "",
    )


def _by_aic(ranked: list[str], rows: dict[str, dict[str, Number]]) -> Message:
    gap = rows[ranked[1]]["aic_diff"]
    key = "close" if gap.value < _CLOSE_AIC else "ahead"
    return message(f"compare.aic.{key}", best=ranked[0], second=ranked[1], gap=gap)


def _columns(r2: str) -> list[Column]:
    return [
        Column("parameters", message("compare.table.parameters")),
        Column("r2", Symbol(r2)),
        Column("log_likelihood", Symbol("log_likelihood"), optional=True),
        *(Column(key, Symbol(key)) for key in ("aic", "aic_diff", "bic")),
    ]


def _steps_table(steps: list[Step], r2: str) -> Table:
    parts = members(steps[0].test)
    heads = {key: value.stat if isinstance(value, Number) else key for key, value in parts.items()}
    columns = (
        Column("smaller", message("compare.steps.smaller"), numeric=False),
        Column("larger", message("compare.steps.larger"), numeric=False),
        Column("r2_change", Symbol("r2_change")),
        *(
            Column(key, Symbol(key if key.startswith("df") else stat))
            for key, stat in heads.items()
        ),
    )
    rows = (Row((s.smaller, s.larger, s.r2_change, *members(s.test).values())) for s in steps)
    note = message("compare.steps.note", f=heads["statistic"] == "F")
    if r2 == "r2_marginal":
        note = message("compare.steps.mixed")
    return Table(message("compare.steps.title"), columns, tuple(rows), (note,))


def _plot(field: Field, rows: dict[str, dict[str, Number]], best: str) -> Plot:
    gaps = tuple(row["aic_diff"].value for row in rows.values())
    layers = (Rule("x", _CLOSE_AIC), Points(gaps, floats(range(len(gaps)))))
    x: Value = message("compare.aic.axis")
    panel = Panel(Axis(x, "aic_diff"), Axis(categories=report.labels(field)), layers, shape="low")
    alt = message("compare.aic.alt", best=best)
    return Plot(message("compare.aic.figure"), alt, (panel,), (message("compare.aic.line"),))
