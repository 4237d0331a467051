"""Users' text stays text in generated code."""

import ast

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.expressions.literals import level_code, python_string, r_column, r_name, r_string
from reportgen.expressions.printing import to_python, to_r
from reportgen.expressions.tree import Binary, Constant, Name

AWKWARD = [
    *('say "hi"', "it's", "back`tick", "back\\slash", "ends in \\", "two\nlines", "a\r\tb"),
    *(
        "年齢",
        "年齢（歳）",
        "全角\u3000空白",
        "スコアー",
        "Żółć",
        "😀",
        "e\u0301",
        "{x}",
        "100%",
        "# x",
    ),
    *("\x01\x7f", "\x1bab", "a\u2028b", "\x85", "\u202eabc", "\U000e0001", "\\u0041", "\xa0"),
    *("if", "TRUE", "NA_real_", "1st", "_x", ".2", "a.b", "x²"),
    *('"); stop("ran"); ("', '`; stop("ran"); `', '"] + 1/0 + d["'),
]


@settings(max_examples=100)
@given(st.text(st.characters()))
def test_a_literal_is_one_line_and_reads_back(text):
    assert ast.literal_eval(python_string(text)) == text
    for literal in (python_string(text), r_string(text), r_name(text), r_column("d", text)):
        assert "".join(literal.split()).isprintable()
        assert len(literal.splitlines()) == 1


@pytest.mark.parametrize("text", AWKWARD)
def test_python_finds_the_column_and_the_value(text, table_of):
    table = table_of(pd.DataFrame({text: [text, "other"]}))
    code = to_python(Binary("==", Name(text), Constant(text)), "d", table.scope)
    assert list(table.run(code)) == [True, False]


def test_r_finds_the_column_and_the_value(run_r):
    lines = []
    for text in AWKWARD:
        spelled = f"intToUtf8(c({', '.join(str(ord(character)) for character in text)}))"
        node = Binary("==", Name(text), Constant(text))
        lines += [
            f'e <- setNames(data.frame(c({spelled}, "other")), {spelled})',
            f"writeLines(as_json(c({to_r(node, 'e')}, with(e, {to_r(node, None)}))))",
        ]
    assert run_r(lines) == [[True, False, True, False]] * len(AWKWARD)


@pytest.mark.parametrize(
    ("value", "code"),
    [
        *[(2.0, "2"), (-0.0, "0"), (1e5, "100000"), (0.1 + 0.2, "0.3"), (True, "TRUE")],
        *[("01", "01"), (1234567890123456.0, "1234567890123456")],
    ],
)
def test_level_code(value, code):
    assert level_code(value) == code
