"""Correlations, contingency tables, reliability, factors and agreement, against R."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from reportgen.analyses.crosstab import exact
from reportgen.analyses.factor_analysis.adequacy import chance_eigenvalues
from reportgen.results.values import numbers_in

KINDS = ("correlation", "reliability", "crosstab", "factor_analysis", "agreement")
CASES = {
    f"{kind}-{index}": (kind, case)
    for kind in KINDS
    for text in [(Path(__file__).parent / "reference" / f"{kind}.json").read_text("utf-8")]
    for index, case in enumerate(json.loads(text)["cases"])
}
# What R finds by an optimiser.
ITERATED = {
    "reliability": ("omega",),
    "factor_analysis": ("items", "factors", "correlations"),
}


@pytest.mark.parametrize(("kind", "case"), CASES.values(), ids=CASES)
def test_values_agree_with_r(fitted, kind, case):
    findings = fitted({"kind": kind, **case["options"]}, case["data"])
    ours = {".".join(path): number.value for path, number in numbers_in(findings.values)}
    for path, expected in case["values"].items():
        tolerance = {"rel": 1e-6, "abs": 1e-300}
        if path.startswith(ITERATED.get(kind, ())):
            tolerance = {"rel": 1e-4, "abs": 1e-4}
        assert ours[path] == pytest.approx(expected, **tolerance), path


def test_a_matrix_deletes_pairwise_and_adjusts(fitted, reference):
    options = {"kind": "correlation", "variables": ["A1", "A2", "C1", "E1"], "adjust": "holm"}
    numbers = list(numbers_in(fitted(options, "bfi300").values.items["pairs"]))
    for name, expected in reference("correlation")["matrix"].items():
        ours = [number.value for path, number in numbers if path[2:] == (name,)]
        assert ours == pytest.approx(expected, rel=1e-6)


def test_parallel_analysis_matches_whole_samples(reference):
    expected = reference("factor_analysis")["chance"]
    assert chance_eigenvalues(30, 7, seed=1) == pytest.approx(expected, rel=0.04)


def _by_enumeration(table):
    distribution = stats.random_table(table.sum(axis=1), table.sum(axis=0))
    tops = np.array(list(np.ndindex(*(table.sum(axis=0) + 1))))
    tops = tops[tops.sum(axis=1) == table[0].sum()]
    chances = distribution.pmf(np.stack([tops, table.sum(axis=0) - tops], axis=1))
    return chances[chances <= distribution.pmf(table) * (1 + 1e-7)].sum()


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)).filter(any), max_size=3))
def test_fishers_test_equals_plain_enumeration(columns):
    table = np.array([(1, 0), (1, 2), *columns]).T
    for turned in (table, table.T):
        assert exact.fisher_test(turned, "two.sided").p == pytest.approx(_by_enumeration(table))


def test_a_simulated_p_is_near_the_exact_one(monkeypatch):
    table = np.array([[7, 1, 3], [2, 5, 4], [3, 3, 1]])
    enumerated = exact.fisher_test(table, "two.sided")
    monkeypatch.setattr(exact, "_MOST_FILLINGS", 1)
    simulated = exact.fisher_test(table, "two.sided")
    assert (enumerated.is_simulated, simulated.is_simulated) == (False, True)
    assert simulated.p == pytest.approx(enumerated.p, abs=0.004)
