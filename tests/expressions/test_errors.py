"""Each bad input in refusals.txt stands beside the place, message and hint that it gets."""

from pathlib import Path

import pytest

from reportgen.diagnostics import InputError, Source
from reportgen.expressions.formula import parse_formula
from reportgen.expressions.parser import MAX_DEPTH, MAX_NESTING, parse_expression
from reportgen.expressions.printing import to_python, to_r

REFUSALS = (Path(__file__).parent / "refusals.txt").read_text("utf-8").strip().split("\n\n")


def refusal(text, table):
    written = text.removeprefix("formula: ")
    with pytest.raises(InputError) as caught:
        if written == text:
            table.evaluate(text)
        else:
            parse_formula(Source.of_file("spec.yaml", written))
    (problem,) = caught.value.problems
    carets = (
        " " * (len(text) - len(written) + problem.place.column - 1) + "^" * problem.place.length
    )
    return "\n".join(filter(None, [text, carets, problem.message, problem.hint]))


@pytest.mark.parametrize("expected", REFUSALS, ids=lambda block: block.partition("\n")[0])
def test_refusal(expected, table):
    assert refusal(expected.partition("\n")[0], table) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "is empty"),
        ("x + " * 6000 + "x", "the limit is 20,000"),
        ("(" * 5000 + "x" + ")" * 5000, "nested more than 40 deep"),
        ("-" * 5000 + "x", "nested more than 40 deep"),
        ("x^" * 5000 + "x", "nested more than 40 deep"),
        ("x+" * 5000 + "x", "chains more than"),
        ("x" + "[1]" * 5000, "chains more than"),
        ("formula: y ~ I(" + "x+" * 5000 + "x)", "chains more than"),
        ("formula: y ~ " + "+".join(f"x{n}" for n in range(1001)), "more than 1,000 terms"),
    ],
    ids=lambda text: text[:20],
)
def test_limits(text, message, table):
    assert message in refusal(text, table)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("x+" * (MAX_DEPTH - 1) + "x", 1.5 * MAX_DEPTH),
        ("m > 2 | " * (MAX_DEPTH - 2) + "ok", True),
        ("ifelse(m > 9, 0, " * MAX_NESTING + "x" + ")" * MAX_NESTING, 1.5),
        ("max(" * 39 + "pt(0, 1)" + "+1" * (MAX_DEPTH - 41) + ")" * 39, MAX_DEPTH - 40.5),
    ],
    ids=["sum", "or", "ifelse", "mixed"],
)
def test_the_largest_expressions_work(text, first, table):
    node = parse_expression(Source(text))
    assert table.evaluate(text).iloc[0] == first
    assert (
        table.listed.assign(new=table.run(to_python(node, "d", table.scope)))["new"].iloc[0]
        == first
    )
    assert parse_expression(Source(to_r(node, None, table.scope))) == node


def test_code_that_would_double_at_each_level_is_refused(table):
    node = parse_expression(Source("scale(" * 30 + "x" + ")" * 30))
    with pytest.raises(InputError, match="too involved"):
        to_python(node, "d", table.scope)
