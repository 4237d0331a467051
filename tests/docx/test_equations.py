from pathlib import Path

import pytest

from reportgen.diagnostics import InputError, Place
from reportgen.document.blocks import Equation, Paragraph
from reportgen.document.inlines import Math
from reportgen.document.tex import split_tag, tex_text
from reportgen.writers.docx import pandoc

FILE = Path(__file__).parents[1] / "math/formulas.txt"
ROWS = [line.split("\t") for line in FILE.read_text(encoding="utf-8").splitlines()[1:]]


def test_every_formula_is_a_native_equation(written):
    file = written(
        [
            Equation(split_tag(tex)[0]) if mode == "display" else Paragraph([Math(tex)])
            for name, mode, tex in ROWS
            if name[0] != "B"
        ]
    )
    assert len(file.all(".//m:oMath")) == 69
    assert "\\" not in file.texts(".")[0]
    assert "a <b> & c" in file.texts(".//m:r")
    # Where pandoc's own output breaks the schema.
    assert file.all(".//m:nor/../m:sty") == []
    assert {node[0].tag.split("}")[1] for node in file.all(".//m:mcPr")} == {"count"}


def test_a_number_stands_at_the_right_margin(written):
    file = written([Equation("x", "eq-x", "A2")])
    assert file.texts(".//w:tc") == ["", "x", "(A2)"]
    assert file.values(".//w:tc//w:jc") == ["right"]
    assert len(file.all(".//w:tc//m:oMathPara")) == 1


def test_what_pandoc_would_get_wrong(written):
    label = "a\\b^~`_{}#$%& (c) --1.5, 2"
    expected = {
        tex_text(label): [label],
        rf"\text{{of {tex_text('50%')} $x$}}": ["of 50% ", "x"],
        "0{,}05": ["0,05"],
        "0,1": ["0", ",", "\u2009", "1"],
        r"2\log x": ["2", "\u2009", "log", "\u2009", "x"],
        r"\begin{equation}{\rm se}\label{a}\end{equation}": ["se"],
        r"\mathrm{średnia}": ["średnia"],
    }
    file = written([Equation(tex) for tex in expected])
    runs = [[t.text for t in node.iterfind(".//{*}t")] for node in file.all(".//m:oMath")]
    assert runs == list(expected.values())
    file = written([Equation(r"\sum_i (a-b)^2 \mathbf{I} \tfrac{a+b}{c} \underbrace{u}_v")])
    assert file.texts(".//m:limLow/m:e/m:groupChr") == ["u"]
    assert file.texts(".//m:nary/m:e/m:sSup/m:e/m:d") == ["a−b"]
    assert file.texts(".//m:r/w:rPr/w:b/../..") == ["I"]
    assert file.all(".//m:sty[@m:val='bi']") == []
    assert file.values(".//m:fPr/m:type", "m:val") == ["bar"]


def test_each_formula_that_pandoc_refuses_is_an_error_at_its_place(written):
    formulas = [r"\sideset{_a}{_b}\sum", "x", r"\sideset{_c}{_d}\prod"]
    with pytest.raises(InputError, match="Word equation") as caught:
        written([Equation(tex, place=Place("a.yaml", n)) for n, tex in enumerate(formulas, 1)])
    assert [problem.place.line for problem in caught.value.problems] == [1, 3]


def test_without_pandoc_the_extra_is_named(written, monkeypatch, tmp_path):
    monkeypatch.setattr(pandoc, "package_folder", lambda _: tmp_path)
    with pytest.raises(InputError, match=r"pypandoc-binary"):
        written([Equation("x")])
