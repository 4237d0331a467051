"""Parsing, printing as R, and formulas."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.diagnostics import InputError, Source
from reportgen.expressions.formula import parse_formula
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.r_syntax import r_formula, r_syntax, term_label
from reportgen.expressions.tree import (
    BINARY,
    INDEX,
    Argument,
    Binary,
    Call,
    Constant,
    Name,
    Unary,
    call,
    names_in,
)

quick = settings(max_examples=150)
texts = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=6)
names = texts.filter(bool) | st.sampled_from(["x", "if", "TRUE", ".5a", "a.b", "年齢", "`\\"])
trees = st.recursive(
    st.builds(Name, names)
    | st.builds(Constant, st.none() | st.booleans() | texts | st.floats(0, allow_nan=False)),
    lambda inner: (
        st.builds(Unary, st.sampled_from("+-!"), inner)
        | st.builds(Binary, st.sampled_from(sorted(BINARY.keys() - {"~"})), inner, inner)
        | st.builds(call, st.just(INDEX), inner, inner)
        | st.builds(
            Call,
            st.just("f"),
            st.lists(st.builds(Argument, inner, st.none() | names), max_size=2).map(tuple),
        )
    ),
    max_leaves=8,
)


def parsed(text):
    return parse_expression(Source(text))


def labels(terms):
    return [term_label(term) for term in terms]


@quick
@given(trees)
def test_a_printed_tree_parses_back(tree):
    assert parsed(r_syntax(tree)) == tree


@quick
@given(st.lists(st.sampled_from([*"x1.()[],=~+-*/^:|!<%`'\\ ", "f(", "%in%", "0"]), max_size=9))
def test_any_text_parses_or_is_refused_with_its_place(pieces):
    source = Source.of_file("spec.yaml", "".join(pieces))
    for parse in (parse_expression, parse_formula):
        try:
            parse(source)
        except InputError as failure:
            assert failure.problems[0].place.line == 1


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("((a))+(b*c)", "a + b * c"),
        ("(a+b)*c", "(a + b) * c"),
        ("-(2^2)", "-2^2"),
        ("2^(-a)", "2^-a"),
        ("!a==b", "!(a == b)"),
        ("(!a)==b", "(!a) == b"),
        ("f(1L,`b`='x') # note", 'f(1, b = "x")'),
        ("a +\n  b", "a + b"),
        ("'\\x41\\u{42}\\U00000043\\t\\''", '"ABC\\t\'"'),
    ],
)
def test_r_is_printed_tidily(written, printed):
    assert r_syntax(parsed(written)) == printed


def test_names_come_once_each_and_know_their_place():
    found = names_in(parse_expression(Source.of_file("spec.yaml", "log(b) + `a b` * b")))
    assert [(name.name, name.place.column) for name in found] == [("b", 5), ("a b", 10)]


def test_true_is_not_one():
    assert parsed("TRUE") != parsed("1") == parsed("1.0")


def test_terms_are_those_of_r(reference):
    for text, expected in reference["formulas"].items():
        formula = parse_formula(Source(text), columns=list("yabc"))
        found = {"terms": labels(formula.terms), "intercept": formula.intercept}
        assert found == expected, text


def test_a_printed_formula_has_the_same_terms_in_the_same_spelling(reference):
    for text in reference["formulas"]:
        formula = parse_formula(Source(text), columns=list("yabc"))
        assert parse_formula(Source(r_formula(formula))) == formula, text


def test_random_effects():
    formula = parse_formula(Source("y ~ x + (0 + x || g) + (1 | school/class)"))
    assert labels(formula.terms) == ["x"]
    assert [
        (labels(r.terms), r.intercept, term_label(r.group), r.correlated) for r in formula.random
    ] == [
        (["x"], False, "g", False),
        ([], True, "school", True),
        ([], True, "school:class", True),
    ]
    assert [name.name for name in formula.names] == ["y", "x", "g", "school", "class"]
    assert r_formula(formula) == "y ~ x + (0 + x || g) + (1 | school / class)"


def test_a_model_may_have_hundreds_of_terms():
    predictors = " + ".join(f"x{number}" for number in range(499))
    formula = parse_formula(Source(f"y ~ ({predictors}) * g"))
    assert len(formula.terms) == 999
    assert r_formula(formula) == formula.source
