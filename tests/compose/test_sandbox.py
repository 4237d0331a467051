"""Walking an expression's tree gives what Jinja gives by compiling it."""

import math

import jinja2
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from reportgen.compose.operands import ExpressionError
from reportgen.compose.sandbox import evaluate

NAMES = {"a": 2.5, "b": -4.0, "model": {"n": 120.0, "x:y": 0.0}}
JINJA = jinja2.Environment(optimized=False)


def shaped(*shapes):
    """Each shape is a format string, then a strategy for each of its gaps."""
    return st.one_of(st.builds(shape.format, *parts) for shape, *parts in shapes)


def one_of(words):
    return st.sampled_from(words.split(","))


numbers = st.recursive(
    one_of('a,b,model.n,model["x:y"],3,0.5'),
    lambda n: shaped(
        ("{} {} {}", n, one_of("+,-,*,/,//,%"), n),
        ("({})", n),
        ("{}{}", one_of("-,+"), n),
        ("({}) | abs", n),
        ("({}) ** 2", n),
        ("[{}, {}][1]", n, n),
    ),
    max_leaves=5,
)
comparisons = one_of("<,<=,>,>=,==,!=")
truths = st.recursive(
    shaped(
        ("{} {} {}", numbers, comparisons, numbers),
        ("{} {} {} {} {}", numbers, comparisons, numbers, comparisons, numbers),
        ("{} {} [a, 3]", numbers, one_of("in,not in")),
    ),
    lambda t: shaped(("not {}", t), ("{} {} {}", t, one_of("and,or"), t)),
    max_leaves=3,
)


@given(numbers | truths | shaped(("{} if {} else {}", numbers, truths, numbers)))
def test_an_expression_means_what_it_does_in_jinja(code):
    try:
        expected = JINJA.compile_expression(code)(NAMES)
    except ZeroDivisionError:
        with pytest.raises(ExpressionError, match="no finite value"):
            evaluate(code, NAMES)
    else:
        assume(math.isfinite(expected))
        found = evaluate(code, NAMES)
        assert (found, isinstance(found, bool)) == (expected, isinstance(expected, bool))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("(a).__class__", "unknown name '__class__'"),
        ("model.items()", "unknown name 'items'"),
        ("a()", "can't be called"),
        ("a | attr('real')", "unknown filter 'attr'"),
        ("a | digits(*[1])", "no `*`"),
        ("a if a else absent", "unknown name 'absent'"),
        ("'x' * 9999999999", "needs a number"),
        ("(" * 400 + "a" + ")" * 400, "nested too deeply"),
    ],
)
def test_it_reaches_nothing_but_the_names(code, cause):
    with pytest.raises(ExpressionError) as refusal:
        evaluate(code, NAMES)
    assert cause in refusal.value.message
