"""How a column's text becomes numbers or levels."""

import shutil

import pandas as pd
import pyreadstat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.data.column import Column
from reportgen.data.numerals import Conventions
from reportgen.data.tidy import Wishes, tidy
from reportgen.data.variables import Coding
from reportgen.diagnostics import InputError
from tests.data.support import (
    FILES,
    assert_r_agrees,
    assert_same,
    cells,
    in_python,
    load,
    load_csv,
    prepared,
)

# A file, its `data` and `variables` settings, and what column x must hold.
CASES = [
    ("x\n1,5\n2,25\n", "", "", [1.5, 2.25]),
    ("x;y\n1,234;2,5\n", "", "", [1.234]),
    ('x,y\n"1,234",2.5\n', "", "", [1234]),
    ("x,y\n1.234,2\n", "", "", [1.234]),
    ("x\ty\n1,234\ta\n", "decimal: point", "", [1234]),
    ("x\ty\n1,234\ta\n", "decimal: comma", "", [1.234]),
    ("x;y\n1.234;a\n1.234.567,5;b\n", "", "", [1234, 1234567.5]),
    ("x;y\n1,5;a\n2.5;b\n", "", "", [1.5, 2.5]),
    ("x\n1'234.5\n+3\n1E-3\n.5\n", "", "", [1234.5, 3, 0.001, 0.5]),
    ("x,y\n1,a\nn/a,a\n-,a\n.,a\nNULL,a\n", "", "", [1, None, None, None, None]),
    ("x\n1\nbrak\n99\n2\n", "missing: [99, brak]", "", [1, None, None, 2]),
    ("x\n5%\n12.5 %\n", "", "x: {type: numeric}", [5, 12.5]),
    ("x\nNone\nSome\nN/A\nNA\n", "", "", ["None", "Some", "N/A", None]),
    ("x\nEU\nNA\n", "", "x: {levels: [NA, EU]}", ["EU", "NA"]),
    ("x,y\n,1\nNA,2\n", "", "", [None, None]),
    ("x\nT\nF\n", "", "", ["T", "F"]),
    ("x\nAa\naa\n", "", "x: {levels: [aa, Aa]}", ["Aa", "aa"]),
    ("x\nTak\ntak \n", "recode: [{columns: x, values: {Tak: Tak, tak: Tak}}]", "", ["Tak", "Tak"]),
    ("x\n1\n2\n3+\n", "", "x: {type: nominal}", ["1", "2", "3+"]),
    ("x\n1\n2\n3+\n", "recode: [{columns: x, values: {1: 1, 2: 2, 3+: null}}]", "", [1, 2, None]),
    ("x\n1.0\n2\n", "recode: [{columns: x, values: {1: a, 2.0: b}}]", "", ["a", "b"]),
    ("x\n1\n2\n", "recode: [{columns: x, values: {1: 2, 2: 1, brak: null}}]", "", [2, 1]),
    ("x\ntrue\nFalse\n", "recode: [{columns: x, values: {true: 1, false: 0}}]", "", [1, 0]),
    ("x\n1.1\n1.10\n", "", "x: {type: nominal}", ["1.1", "1.10"]),
    ("x\n100000\n0.5\n", "", "x: {type: ordinal}", ["100000", "0.5"]),
    ("x\n01\n2\n", "", "x: {levels: {'01': a, 2: b}}", ["1", "2"]),
    (f"x\n{2**53}\n{2**53 + 1}\n", "", "", [str(2**53), str(2**53 + 1)]),
    ("x,y\n5'11\",1\nshort,2\n", "", "", ["5'11\"", "short"]),
    ('x,y\n5\'11",1\n"a, ""b""\nc",2\n6\'0",3\n', "", "", ["5'11\"", 'a, "b" c', "6'0\""]),
    ('\ufeff"x"\t"y"\r\n"ż"\t1"\r\na ""b""\t""\r\n', "", "", ["ż", 'a ""b""']),
    ('Title\n\nx|y\r"a|b"|5"\rc|6"\r'.encode("utf-16"), "", "", ["a|b", "c"]),
    ("時間,x\n1,0～1時間\n2,Ａ－Ｂ\n".encode("cp932"), "encoding: cp932", "", ["0～1時間", "Ａ－Ｂ"]),
    ("x y\n1 2\n", "separator: space", "", [1]),
    ("id,2019\n1,5\n", "rename: {2019: x}", "", [5]),
    (",y\n7,a\n8,b\n", "rename: {1: x}", "", [7, 8]),
    ("Exported:,today\nx,y,z\n1,2,3\n", "", "", [1]),
    ("x,y\nHow old?,Why?\n1,2\n", "skip_rows: [2]", "", [1]),
    ("a,x\n1,2\n", "rename: {a: x, x: y}", "", [1]),
    ("年齢,x\r\n２０,男性\r\n３１,女性\r\n".encode("cp932"), "", "", ["男性", "女性"]),
    (("id,x\n" + "1,男性\n2,女性\n" * 20).encode("cp932"), "", "", ["男性", "女性"] * 20),
    (("id,x\n" + "1,男\n2,女\n" * 20).encode("cp932"), "", "", ["男", "女"] * 20),
    ("x;y\nłąka;1\n".encode("cp1250"), "", "", ["łąka"]),
    ("x\nśredni\nwyższy\n".encode("cp1250"), "", "", ["średni", "wyższy"]),
    ("x\nSão Paulo\nGenève\n".encode("cp1252"), "", "", ["São Paulo", "Genève"]),
    ("x\ncafé\nnaïve\n".encode("cp1252"), "encoding: cp1252", "", ["café", "naïve"]),
    ("x\nčaj\nkáva\n".encode("cp1250"), "encoding: cp1250", "", ["čaj", "káva"]),
    ("x\n男性\n".encode("euc-jp"), "encoding: euc-jp", "", ["男性"]),
    ("x\ncafé\n".encode("mac-roman"), "encoding: macintosh", "", ["café"]),
    ("x\n=1+1\n'a\n-b\n@c\n", "publish: true", "", ["=1+1", "'a", "-b", "@c"]),
    ("x,y\n1,a\n,b\n2,c\n", "publish: true, drop: y", "", [1, None, 2]),
    ("a\n1\n5\n9\n", "derive: {x: 'cut(a, c(0, 2, 10))'}", "", ["(0,2]", "(2,10]", "(2,10]"]),
    ("x,y\n1,a\n,b\n", "derive: {x: x > 0}", "", ["TRUE", None]),
    ("a,b\n1,2\n3,\n", "scales: {x: {items: a..b, score: sum}}", "", [3, None]),
    ("a,b\n1,2\n3,\n", "scales: {x: {items: a..b, score: sum, min_answered: 1}}", "", [3, 6]),
]  # fmt: skip


@pytest.mark.parametrize(("content", "data", "variables", "expected"), CASES)
def test_values_in_the_build_and_in_python(content, data, variables, expected, tmp_path):
    dataset = load_csv(tmp_path, content, data, variables)
    assert cells(dataset.column("x")) == expected
    assert_same(in_python(dataset, ["x"], tmp_path), prepared(dataset, ["x"]))


def test_values_in_r(tmp_path_factory):
    def jobs():
        for content, data, variables, _ in CASES:
            folder = tmp_path_factory.mktemp("r")
            yield repr(content) + data, (load_csv(folder, content, data, variables), ["x"], folder)

    assert_r_agrees(jobs())


def test_what_was_assumed_is_told(tmp_path):
    dataset = load_csv(tmp_path, "Title\na,b,c\n1,NA,x\n-,y,N/A\n")
    assert dataset.summary().notices == (
        "the column names are taken from row 2, and what is above it is left out",
        "'a': '-' is read as no answer",
        "'b': 'NA' is read as no answer",
        "'c': 'N/A' is kept as an answer (list it under 'missing' if it is none)",
    )


def _read(texts, mark):
    column = Column(pd.Series(texts, dtype="str"))
    conventions = Conventions(mark, frozenset, ",")
    return tidy("x", column, Wishes(Coding(), [], []), conventions, print).values.tolist()


@settings(max_examples=40)
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=8))
def test_floats_are_read_to_the_last_bit(numbers):
    assert _read([repr(number) for number in numbers], ".") == numbers


@settings(max_examples=40)
@given(
    st.lists(st.decimals(-(10**9), 10**9, places=3), min_size=1, max_size=8),
    st.sampled_from([",.", " ,", ".,", "\u202f,", "'."]),
)
def test_grouped_numbers_are_read_under_a_declared_mark(numbers, marks):
    texts = [f"{n.normalize():,f}".translate(str.maketrans(",.", marks)) for n in numbers]
    assert _read(texts, marks[1]) == [float(number) for number in numbers]


def test_a_cell_may_be_very_long(tmp_path):
    dataset = load_csv(tmp_path, f'x;essay\n1;"{"word, " * 30_000}"\n2;short\n')
    assert cells(dataset.column("x")) == [1, 2]


@pytest.mark.filterwarnings("error")
def test_missing_values_from_r_raise_no_warning(tmp_path):
    shutil.copy(FILES / "survey.rds", tmp_path)
    dataset = load(tmp_path, "data: {file: survey.rds, derive: {x: trunc(dochód)}}")
    assert cells(dataset.column("dochód") * 2)[1:3] == [2400, None]
    assert in_python(dataset, ["x"], tmp_path)["x"]["values"][:3] == [3500, 1200, None]


@pytest.mark.filterwarnings("error")
def test_a_number_near_the_largest_is_refused_unless_it_means_no_answer(tmp_path):
    content = "x,y\n1,1\n1.7e308,2\n-1.7e308,3\n"
    dataset = load_csv(tmp_path, content)
    assert list(dataset.summary().values.items["x"].items) == ["n", "n_missing"]
    with pytest.raises(InputError, match=r"(?s)too large.*a.csv:3.*missing: \{x: \[1.7e\+?308\]"):
        dataset.column("x")
    dataset = load_csv(tmp_path, content, "missing: [1.7e308, -1.7e308]")
    assert cells(dataset.column("x")) == [1, None, None]


@pytest.mark.parametrize("extension", ["xlsx", "ods"])
@pytest.mark.parametrize(
    ("header", "written", "expected"),
    [
        ("x", [True, "Don't know", False, "True"], ["TRUE", "Don't know", "FALSE", "TRUE"]),
        ("x", ["10:30", "11:00"], ["10:30", "11:00"]),
        ("...1", [1, 2], [1, 2]),
    ],
)
def test_values_of_a_sheet(extension, header, written, expected, tmp_path):
    frame = pd.DataFrame({"other": 1, header: written})
    engine = "odf" if extension == "ods" else "openpyxl"
    frame.to_excel(tmp_path / f"a.{extension}", engine=engine, index=False)
    dataset, names = load(tmp_path, f"data: {{file: a.{extension}}}"), [header]
    assert cells(dataset.column(header)) == expected
    assert_same(in_python(dataset, names, tmp_path), prepared(dataset, names))
    assert_r_agrees([(extension, (dataset, names, tmp_path))])


def test_labels_follow_text_codes_that_become_numbers(tmp_path):
    labels = {"x": {"01": "town", "02": "village", "x": "refused"}}
    frame = pd.DataFrame({"x": ["01", "02"]})
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_value_labels=labels)
    dataset = load(tmp_path, "data: {file: a.sav}")
    assert cells(dataset.column("x")) == ["1", "2"]
    assert dataset.summary().level_labels == {"x": {"1": "town", "2": "village"}}
