"""What callers rely on: their own functions, the result's shape, and the look of the code."""

import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from reportgen.diagnostics import InputError, Source
from reportgen.expressions.arguments import match_arguments
from reportgen.expressions.evaluate import Scope, evaluate, evaluate_column, select_rows
from reportgen.expressions.functions.table import FUNCTIONS
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_python, to_python_rows, to_r
from reportgen.expressions.tree import INDEX


def parsed(text):
    return parse_expression(Source(text))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("draw(1) + draw(2) * draw(3)", [1, 2, 3]),
        ("ifelse(no = draw(3), yes = draw(2), test = x > draw(1))", [1, 2, 3]),
        ("ifelse(y > 0, draw(1), draw(2))", [1]),
        ("ifelse(y < 0, draw(1), draw(2))", [2]),
        ("FALSE && draw(1) > 0", []),
        ("FALSE & draw(1) > 0", [1]),
        ("c(draw(1), draw(2))[draw(1)]", [1, 2, 1]),
        ("round(draw(2), draw(1))", [2, 1]),
        ("pnorm(sd = draw(3), mean = draw(2), q = draw(1))", [1, 2, 3]),
    ],
)
def test_supplied_functions_are_called_in_the_order_of_r(text, order, table):
    drawn = []

    def draw(call, scope):
        value = evaluate(match_arguments(call, ["n"], ["n"]).given["n"], scope)
        drawn.append(value.item())
        return value

    evaluate(parsed(text), Scope(table.column, {"draw": draw}))
    assert drawn == order


def test_a_column_comes_before_the_constant_of_its_name(table_of):
    table = table_of(pd.DataFrame({"T": [5.0, 6.0]}))
    node = parsed("T * pi + F")
    assert list(evaluate(node, table.scope)) == pytest.approx([15.70796327, 18.84955592])
    assert to_r(node, "d", table.scope) == "d$T * pi + F"
    assert to_python(node, "d", table.scope) == 'd["T"] * np.pi + float(False)'


def test_a_column_has_a_value_for_each_row(table):
    assert list(evaluate_column(parsed("'a'"), table.scope, 8)) == ["a"] * 8
    assert evaluate_column(parsed("mean(x)"), table.scope, 8).index.equals(table.held.index)
    with pytest.raises(InputError, match="gives 2 values for 8 rows"):
        evaluate_column(parsed("1:2"), table.scope, 8)
    with pytest.raises(InputError, match="doesn't give TRUE or FALSE for each row"):
        select_rows(parsed("mean(x) > 1"), table.scope, 8)


@pytest.mark.parametrize(
    ("text", "r", "python"),
    [
        ("x > 1 & k != 2", "d$x > 1 & d$k != 2", '(d["x"] > 1) & (d["k"] != 2)'),
        ("m > 1", "d$m > 1", 'd["m"].astype("Float64") > 1'),
        ("`wiek osoby`/10", 'd[["wiek osoby"]] / 10', 'd["wiek osoby"] / 10'),
        ("scale(x)", "as.vector(scale(d$x))", '(d["x"] - d["x"].mean()) / d["x"].std()'),
        ("plec %in% c(1, 2)", "d$plec %in% c(1, 2)", 'd["plec"].isin(["1", "2"])'),
        ("ifelse(x > 0, 'a', 'b')", 'ifelse(d$x > 0, "a", "b")', 'np.where(d["x"] > 0, "a", "b")'),
    ],
)
def test_code_is_plain_where_it_can_be(text, r, python, table):
    assert to_r(parsed(text), "d", table.scope) == r
    assert to_python(parsed(text), "d", table.scope) == python


@pytest.mark.parametrize(
    ("text", "python"),
    [
        ("m > 1", 'd["m"] > 1'),
        ("!(m > 1)", 'd["m"] <= 1'),
        ("plec != 1", '(d["plec"] != "1") & d["plec"].notna()'),
    ],
)
def test_rows_are_selected_with_plain_bools(text, python, table):
    assert to_python_rows(parsed(text), "d", table.scope) == python


def test_scale_stays_bare_in_a_formula(table):
    assert to_r(parsed("scale(x)"), None, table.scope) == "scale(x)"
    assert to_r(parsed("scale(x)"), None, assigned=True) == "as.vector(scale(x))"


def test_heavy_libraries_are_imported_only_when_needed():
    script = """
import sys
from reportgen.diagnostics import Source
from reportgen.expressions import formula, literals, parser, r_syntax
print("numpy" in sys.modules)
from reportgen.expressions.evaluate import Scope, evaluate
evaluate(parser.parse_expression(Source("qlogis(plogis(1))")), Scope(print))
print("scipy" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["False", "False"]


def test_the_manual_lists_every_function():
    manual = (Path(__file__).parents[2] / "docs/expressions.md").read_text("utf-8")
    listed = set(re.findall(r"`([\w.]+)[(`]", manual))
    families = {prefix + name for name in listed for prefix in "dpq"}
    assert FUNCTIONS.keys() - listed - families == {INDEX}
