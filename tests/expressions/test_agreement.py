"""Our value, R's, the printed Python's and the printed R's are the same."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from reportgen.diagnostics import InputError, Source
from reportgen.expressions.evaluate import evaluate, select_rows
from reportgen.expressions.functions.table import FUNCTIONS
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_python, to_python_rows, to_r, to_r_rows
from reportgen.expressions.tree import Call, walk

CORPUS = (Path(__file__).parent / "reference/expressions.txt").read_text("utf-8").splitlines()
# Where R would give a factor's codes, refuse, overflow, or write 100000 as "1e+05".
UNLIKE_R = {
    'ifelse(is.na(town), "brak", town)': "Łódź Opole brak Kielce Łódź Opole Kielce Opole",
    "ifelse(plec == 5, 2, plec)": "1 2 2 1 NA 2 1 2",
    "factor(big)": "100000 200000 100000 300000 200000 300000 100000 200000",
    "plec == town": "False False NA False NA False False False",
    "big * big * big * big / 1e20": "1.0 16.0 1.0 81.0 16.0 81.0 1.0 16.0",
    "factor(big) == 100000": "True False True False False False True False",
    "factor(big) %in% c(2e5, 3e5)": "False True False True True True False True",
    "ifelse(older, 1, 0)": "0.0 1.0 NA 1.0 1.0 0.0 1.0 1.0",
    "older & adult": "False True NA True True False True True",
    "as.numeric(adult) + (older == TRUE)": "0.0 2.0 NA 2.0 2.0 0.0 2.0 2.0",
    'older == "TRUE"': "False True NA True True False True True",
    "as.character(big)": "100000 200000 100000 300000 200000 300000 100000 200000",
}


def parsed(text):
    return parse_expression(Source(text))


def described(series):
    values = [None if pd.isna(value) else value for value in series.tolist()]
    if isinstance(series.dtype, pd.CategoricalDtype):
        return {"category": values, "levels": list(series.cat.categories)}
    kinds = {"b": "logical", "f": "number", "i": "number"}
    return {kinds.get(series.dtype.kind, "text"): values}


def about(description):
    if "number" not in description:
        return description
    numbers = description["number"]
    return {"number": [n and pytest.approx(n, rel=1e-11, abs=0) for n in numbers]}


def assert_python_agrees(node, table):
    ours, code = evaluate(node, table.scope), to_python(node, "d", table.scope)
    result = table.run(code)
    if np.ndim(result) == 0:
        assert len(ours) == 1, code
        value = None if pd.isna(result) else result
        assert [value] == next(iter(about(described(ours)).values())), code
        return
    theirs = table.listed.assign(new=result)["new"] if len(ours) == 8 else pd.Series(result)
    assert described(theirs) == about(described(ours)), code
    if ours.dtype == "boolean" and len(ours) == 8:
        selected = select_rows(node, table.scope, 8)
        for exclude in (False, True):
            code = to_python_rows(node, "d", table.scope, exclude=exclude)
            kept = table.run(f"d[{code}]").index
            assert list(kept) == list(table.listed.index[selected != exclude]), code


def assert_r_agrees(nodes, table, run_r):
    with_frame = [to_r(node, "d", table.scope) for node in nodes]
    bare = [f"with(d, {to_r(node, None, table.scope)})" for node in nodes]
    results = run_r(f"writeLines(as_json(described({code})))" for code in with_frame + bare)
    for node, code, result in zip(nodes * 2, with_frame + bare, results, strict=True):
        assert result == about(described(evaluate(node, table.scope))), code


def test_the_corpus_calls_every_function():
    called = {part.function for t in CORPUS for part in walk(parsed(t)) if isinstance(part, Call)}
    assert FUNCTIONS.keys() - called == {"poly"}


@pytest.mark.parametrize("text", CORPUS)
def test_value_is_that_of_r_and_of_the_printed_python(text, table, reference):
    assert described(table.evaluate(text)) == about(reference["values"][text])
    assert_python_agrees(parsed(text), table)


@pytest.mark.parametrize(("text", "expected"), UNLIKE_R.items())
def test_value_is_the_meant_one_where_r_has_a_trap(text, expected, table):
    assert " ".join("NA" if pd.isna(v) else str(v) for v in table.evaluate(text)) == expected
    assert_python_agrees(parsed(text), table)


def test_printed_r_gives_our_value(table, run_r):
    assert_r_agrees([parsed(text) for text in [*CORPUS, *UNLIKE_R]], table, run_r)


def test_printed_r_selects_our_rows(table, run_r):
    texts = [
        "m > 2",
        "!(x > 2)",
        "!is.na(m)",
        "older",
        "płeć.2",
        "scale(x) > 1",
        'ocena < "wysoka"',
    ]
    cases = [(parsed(text), exclude) for text in texts for exclude in (False, True)]
    conditions = [to_r_rows(node, table.scope, exclude=exclude) for node, exclude in cases]
    results = run_r(f"writeLines(as_json(subset(d, {code})$x))" for code in conditions)
    for (node, exclude), kept in zip(cases, results, strict=True):
        expected = table.listed["x"][select_rows(node, table.scope, 8) != exclude]
        assert kept == list(expected)
        python = to_python_rows(node, "d", table.scope, exclude=exclude)
        assert list(table.run(f"d[{python}]")["x"]) == kept


@st.composite
def expressions(draw, kind, depth=3):
    """Text of the given kind: n for a number, c for a condition, t for text."""
    leaves = {
        "n": ["x", "y", "m", "k", "2", "0.5", "m[2]", "c(1, 3)[1 + płeć.2]"],
        "c": ["ok", "TRUE", "NA", 'word != "tak"', "plec == 2", 'ocena < "wysoka"', "m > 2"],
        "t": ["word", "town", '"tak"'],
    }
    forms = {
        "n": [
            *("(n + n)", "(n - c)", "(n * n)", "(-n)", "(n^2)", "abs(n)", "pmax(n, n)", "round(n)"),
            *("ifelse(c, n, n)", "sum(c, na.rm = TRUE)", "max(n, na.rm = TRUE)", "as.numeric(c)"),
        ],
        "c": [
            *("(c & c)", "(c | c)", "(!c)", "(n > n)", "(n != n)", "(t == t)", "(t != t)"),
            *("(c == c)", "is.na(n)", "is.na(c)", "(n %in% n)", "(t %in% t)", "ifelse(c, c, c)"),
        ],
        "t": ["ifelse(c, t, t)", "as.character(c)", "factor(t)"],
    }
    if depth == 0 or draw(st.integers(0, 4)) == 4:
        return draw(st.sampled_from(leaves[kind]))
    form = draw(st.sampled_from(forms[kind]))
    return re.sub(r"\b[nct]\b", lambda hole: draw(expressions(hole[0], depth - 1)), form)


@settings(max_examples=150)
@given(text=st.sampled_from("nct").flatmap(expressions))
def test_printed_python_gives_our_value_however_parts_combine(text, table):
    try:
        assume(table.evaluate(text).notna().any())
    except InputError:
        assume(False)
    assert_python_agrees(parsed(text), table)
