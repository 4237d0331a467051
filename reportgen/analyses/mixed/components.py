"""The variance components of a mixed model, and the shares that follow from them."""

from itertools import combinations

import numpy as np

from reportgen.analyses.mixed.estimation import MixedFit
from reportgen.analyses.mixed.structure import Block, Structure
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.sample import Array
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Number, Symbol, Value, count, number


def add_components(report: ModelReport, structure: Structure, fit: MixedFit) -> None:
    blocks, random, correlations = structure.blocks, dict[str, Value](), dict[str, Value]()
    rows = []
    for block, covariance, singular in zip(blocks, fit.covariances, fit.singular, strict=True):
        if block.group not in random:
            size = count(block.term.n_groups)
            rows.append(Row((report.say("random.group", name=block.label, size=size),)))
        own = _under(random, block.group)
        for column, variance in zip(block.effects.columns, np.diag(covariance), strict=True):
            cells = _under(own, column.name)
            cells |= _spread(variance)
            rows.append(Row((column.label, *cells.values(), None), indent=True))
        # At a singular fit they are ±1, or have no value.
        for i, j in () if singular else combinations(range(len(covariance)), 2):
            first, second = block.effects.columns[i], block.effects.columns[j]
            r = number(covariance[i, j] / np.sqrt(covariance[i, i] * covariance[j, j]), "r")
            _under(_under(correlations, block.group), first.name)[second.name] = r
            label = report.say("random.pair", first=first.label, second=second.label)
            rows.append(Row((label, None, None, r), indent=True))
        _allow(report, block, fit.residual_variance)
    residual = _spread(fit.residual_variance)
    rows.append(Row((report.say("random.residual"), *residual.values(), None)))
    report.values |= {
        "groups": Group({block.group: count(block.term.n_groups) for block in blocks}),
        "random": Group(random),
        "correlations": Group(correlations),
        "residual": Group(residual),
    }
    columns = (
        Column("effect", report.say("random.effect"), numeric=False),
        Column("variance", report.say("random.variance")),
        Column("sd", Symbol("sd")),
        Column("correlation", Symbol("r")),
    )
    width = 4 if correlations else 3
    body = tuple(Row(row.cells[:width], row.indent) for row in rows)
    shares = shares_of(structure, fit)
    report.values["icc"] = shares["icc"]
    report.values["r2"] = Group({key: shares[key] for key in ("marginal", "conditional")})
    report.margins |= {"icc": 1e-5, "r2.*": 1e-5, "correlations.*.*.*": report.tolerance}
    note = report.say("random.note", method=str(report.values["method"]), **shares)
    report.tables["random"] = Table(report.say("random.title"), columns[:width], body, (note,))
    key = "shares.all" if structure.design.terms else "shares.icc"
    report.conclude([report.say(key, **shares)], report.say("random.mention"), table="random")


def _under(values: dict[str, Value], name: str) -> dict[str, Value]:
    group = values.setdefault(name, Group({}))
    assert isinstance(group, Group)
    return group.items


def _spread(variance: float) -> dict[str, Value]:
    return {"variance": number(variance), "sd": number(np.sqrt(variance), "sd")}


def _allow(report: ModelReport, block: Block, residual: float) -> None:
    """Optimisers stop at different distances from a variance of 0."""
    for name, column in zip(block.effects.names, block.term.columns.T, strict=True):
        negligible = 1e-5 * residual / float(np.mean(column**2))
        report.margins[f"random.{block.group}.{name}.variance"] = negligible
        report.margins[f"random.{block.group}.{name}.sd"] = negligible**0.5


def shares_of(structure: Structure, fit: MixedFit) -> dict[str, Number]:
    """Nakagawa and Schielzeth (2013), with Johnson's (2014) mean variance for random slopes."""
    fixed = float(np.var(structure.design.matrix @ fit.estimates, ddof=1))
    pairs = zip(structure.blocks, fit.covariances, strict=True)
    random = sum(_mean_variance(block.term.columns, covariance) for block, covariance in pairs)
    total = fixed + random + fit.residual_variance
    return {
        "icc": number(random / (random + fit.residual_variance), "icc"),
        "marginal": number(fixed / total, "r2_marginal"),
        "conditional": number((fixed + random) / total, "r2_conditional"),
    }


def _mean_variance(columns: Array, covariance: Array) -> float:
    return float((columns @ covariance * columns).sum(axis=1).mean())
