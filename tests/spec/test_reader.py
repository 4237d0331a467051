import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from reportgen.diagnostics import InputError, Problems, Source
from reportgen.spec.reader import read_yaml

WORDS = st.text(st.characters(categories=["L", "N", "P", "Zs"]), min_size=1, max_size=12)
TREES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3)
)


def read(text):
    problems = Problems()
    keys = read_yaml(Source.of_file("a.yaml", text), problems)
    problems.raise_errors()
    return keys


def test_scalars_stay_as_they_were_typed():
    assert read("a: no\nb: 1e-3\nc: 1.10\nd: 2027-01-02\ne:\n007: x") == {
        "a": "no",
        "b": "1e-3",
        "c": "1.10",
        "d": "2027-01-02",
        "e": None,
        "007": "x",
    }


def test_a_merge_key_supplies_defaults():
    keys = read("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}")
    assert keys["b"] == {"p": "1", "q": "3"}


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("a: one cel two", 1, 8),
        ('a: "one \\"x\\" cel"', 1, 15),
        ("a: |\n  日本語\n\n   one cel", 4, 8),
        ("a: >\n  one\n  two cel", 3, 7),
        ("a: one\n  two cel", 2, 7),
    ],
)
def test_a_word_is_found_in_its_file(text, line, column):
    place = read(text)["a"].place_of("cel")
    assert (place.line, place.column, place.length) == (line, column, 3)


@given(st.dictionaries(WORDS, TREES, min_size=1, max_size=3), st.booleans())
def test_whatever_pyyaml_writes_reads_back(tree, flow):
    assert read(yaml.safe_dump(tree, allow_unicode=True, default_flow_style=flow)) == tree


@given(st.text("a1 \n\t:-[]{},&*!|>'\"#%@`?\\\0ż<", max_size=25))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        assert isinstance(read(text), dict)
    except InputError as failure:
        assert all(problem.place.line >= 1 and problem.hint for problem in failure.problems)
