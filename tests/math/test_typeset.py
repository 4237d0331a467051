import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.document.tex import FormulaError, split_tag, tex_text
from reportgen.writers.math import engine
from reportgen.writers.math.engine import typeset

LINES = Path(__file__).with_name("formulas.txt").read_text(encoding="utf-8").splitlines()[1:]
FORMULAS = {name: (tex, mode == "display") for name, mode, tex in (x.split("\t") for x in LINES)}


def refusal(tex):
    with pytest.raises(FormulaError) as caught:
        typeset(tex, True)
    return f"{caught.value.message} | {caught.value.hint}"


def outlines(tex):
    return re.findall(r' d="(.*?)"', typeset(tex, False).svg)


def spoken(tex):
    return "".join(ElementTree.fromstring(typeset(tex, False).mathml).itertext())


@pytest.mark.parametrize("name", [name for name in FORMULAS if name[0] != "B"])
def test_a_formula_is_shapes_alone(name):
    tex, display = FORMULAS[name]
    formula = typeset(split_tag(tex)[0], display)
    root = ElementTree.fromstring(formula.svg)
    inside = [node for child in root for node in child.iter()]
    assert (
        {"g", "path"}
        <= {node.tag.split("}")[1] for node in inside}
        <= {"g", "path", "rect", "line"}
    )
    assert not {"id", "class", "style", "href"} & {key for node in inside for key in node.attrib}
    assert root.get("width") == f"{formula.width}em"
    assert "NaN" not in formula.svg
    assert ElementTree.fromstring(formula.mathml).get("display") == ("block" if display else None)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("B01", r"missing argument for \frac"),
        ("B02", r"did you mean '\alpha'?"),
        ("B03", "every { needs its }"),
        ("B04", r"every \left needs its \right"),
        ("B05", "x^{a^b}"),
        ("B06", r"missing \end{cases}"),
    ],
)
def test_a_broken_formula_is_refused(name, expected):
    assert expected in refusal(FORMULAS[name][0])


def test_letters_have_the_sizes_of_computer_modern():
    formula = typeset("y", False)
    assert (formula.width, formula.height, formula.depth) == (0.49, 0.442, 0.205)


@pytest.mark.parametrize("font", ["text", "textit", "textbf", "texttt", "mathrm", "boldsymbol"])
def test_polish_letters_are_tex_letters_with_a_mark(font):
    accented = outlines(rf"\{font}{{ąćęłńóśźżĄĆĘŁŃÓŚŹŻ}}")
    for letter, base in zip(accented, outlines(rf"\{font}{{acelnoszzACELNOSZZ}}"), strict=True):
        assert letter.startswith(base + "M")


def test_japanese_has_a_bold_face_and_no_slant():
    assert outlines(r"\text{決}") == outlines(r"\textit{決}") != outlines(r"\textbf{決}")


def test_rules_need_no_style_sheet():
    rules = re.findall("<line.*?>", typeset(FORMULAS["H22"][0], True).svg)
    assert len(rules) == 2
    assert all('stroke-width="40"' in rule for rule in rules)


def test_an_operator_with_limits_keeps_its_space():
    operator = r"\operatorname*{arg\,max}_a"
    gap = typeset(operator + " x", True).width - typeset(operator, True).width - 0.572
    assert gap == pytest.approx(1 / 6, abs=0.005)


def test_a_double_backslash_breaks_the_line():
    assert typeset(r"a=b \\ c=d", True).mathml.count("<mtr>") == 2
    assert typeset(r"a&=b \\ c&=d", True).mathml.count("<mtd>") == 4
    assert "gathered" in refusal(r"{a \\ b}")


@pytest.mark.parametrize("environment", ["align", "equation", "gather", "multline", "flalign"])
def test_environments_draw_no_number(environment):
    assert spoken(rf"\begin{{{environment}}} a \label{{x}} \end{{{environment}}}") == "a"


def test_nothing_outlives_its_formula():
    before = typeset(r"\alpha \color{red} \begin{matrix} a \end{matrix}", True)
    typeset(
        r"\newcommand{\mine}{1} \def\alpha{2} \DeclareMathOperator{\op}{op} \let\color\mine"
        r"\definecolor{red}{rgb}{0,0,1} \renewenvironment{matrix}{}{} \coloneqq",
        True,
    )
    assert typeset(r"\alpha \color{red} \begin{matrix} a \end{matrix}", True) == before
    assert "unknown command" in refusal(r"\mine")
    assert "unknown command" in refusal(r"\op")


def test_a_fresh_process_draws_the_same():
    tex = r"\textbf{ś決} + \Gamma"
    typeset(r"\text{ś決} \mathbf{\Gamma} \cancel{x}", True)
    code = f"from reportgen.writers.math.engine import *; print(typeset({tex!a}, True).svg)"
    fresh = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert fresh.stdout.strip() == typeset(tex, True).svg


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"\href{page.html}{x}", "no links"),
        (r"\text{\href{page.html}{x}}", "no links"),
        (r"\style{color:red}{x}", "no links"),
        (r"\class{a}{x}", "no links"),
        (r"\cssId{a}{x}", "no links"),
        (r"\require{html}", "no links"),
        (r"\unicode[Arial]{65}", "no links"),
        (r"\bbox[border:1px solid]{x}", "no links"),
        (r'\mmlToken{mi}[href="a"]{x}', "no links"),
        (r'\color{red" id="a}x', "unknown colour"),
        (r"\fcolorbox{red; top: 0}{white}{x}", "unknown colour"),
        (r"\cancel[mathcolor=url(a)]{x}", "unknown colour"),
        (r"\eqref{a}", "@eq-name"),
        (r"a \tag{1} \\ b \tag{2}", "only one"),
        (r"\def\a{\a}\a", "without end"),
        (r"\def\a#1{\a{#1#1}}\a x", "without end"),
        (r"\def\a{\frac{\a}{1}}\a", "too complex"),
        (r"a\hspace{99999em}b", "200 em"),
        ("{" * 40 + "}" * 40, "nested"),
        ("x" * 5001, "limit is 5000"),
        ("95% CI", r"write \%"),
        ("\beta", "single quotes"),
        (r"\text{𓀀}", "U+13000"),
        (r"\begin{pmatrx}a\end{pmatrx}", "did you mean 'pmatrix'?"),
    ],
)
def test_refusals(tex, expected):
    assert expected in refusal(tex)
    assert spoken("x") == "x"


def test_the_deepest_formula_allowed_is_drawn():
    assert spoken(r"\frac{1}{" * 30 + "x" + "}" * 30) == "1" * 30 + "x"


def test_a_slow_formula_is_stopped(monkeypatch):
    monkeypatch.setattr(engine, "MAX_SECONDS", 0.02)
    engine._thread.submit(engine._mathjax.cache_clear).result()
    assert "too complex" in refusal(r"\begin{alignat}{999999999} a \end{alignat}")


def test_any_thread_may_typeset():
    formulas = [f"x_{{{index}}}" for index in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(spoken, formulas)) == [f"x{index}" for index in range(12)]


@settings(max_examples=60)
@given(st.text(alphabet='\\{}$%&#_^~`<>"-.,1ał決€', min_size=1, max_size=12))
def test_any_text_stays_text(text):
    assert spoken(tex_text(text)) == text
    assert spoken(rf"\text{{{tex_text(text)}}}") == text
