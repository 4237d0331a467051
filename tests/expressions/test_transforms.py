"""What a model's variables learn from its data, and apply to new rows."""

import numpy as np
import pandas as pd
import pytest

from reportgen.diagnostics import InputError, Source
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_python
from reportgen.expressions.terms import FittedVariable

NEW = pd.DataFrame({"x": [-3, 0.5, 10], "big": [150000, 250000, 400000], "k": [3, 3, 1]})


def fitted(text, table):
    return FittedVariable(parse_expression(Source(text)), table.scope, 8)


def test_poly_and_scale_are_those_of_r(table, table_of, reference):
    for text, expected in reference["transforms"].items():
        variable = fitted(text, table)
        for rows, ours, code in (
            ("fitted", variable.columns, to_python(variable.node, "d", table.scope)),
            (
                "new",
                variable.on(table_of(NEW).scope, 3),
                to_python(variable.node, "new", table.scope, fitted_on="d"),
            ),
        ):
            np.testing.assert_allclose(ours, expected[rows], rtol=1e-9, atol=1e-12)
            printed = np.atleast_2d(np.transpose(table.run(code, new=NEW)))
            np.testing.assert_allclose(printed, expected[rows], rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I(x - mean(x))", [-5.0625, -1.5625, 7.9375]),
        ("x > median(x)", [False, False, True]),
        ("cut(x / 2, 2)", None),
        ("cut(k, 2, c('low', 'high'))", ["high", "high", "low"]),
        ("as.numeric(factor(k))", [3, 3, 1]),
        ("rank(x)", None),
    ],
)
def test_new_rows_get_what_was_learnt_or_a_refusal(text, expected, table, table_of):
    variable = fitted(text, table)
    if expected is None:
        with pytest.raises(InputError, match=r"outside its breaks|depends on the other rows"):
            variable.on(table_of(NEW).scope, 3)
        return
    assert list(variable.on(table_of(NEW).scope, 3)[0]) == expected
    code = to_python(variable.node, "new", table.scope, fitted_on="d")
    assert list(table.run(code, new=NEW)) == expected


def test_a_category_of_truths_keeps_its_levels_as_a_variable(table):
    assert list(fitted("older", table).columns[0].cat.categories) == ["TRUE", "FALSE"]
