import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.document.tex import split_tag, tex_text, with_decimal_comma


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"a = b. \tag{1}", ("a = b.", "1")),
        (r"\tag*{ A{.}2 } a", ("a", "A{.}2")),
        (r"\alpha\tag{1}b", (r"\alpha b", "1")),
        (r"a \\tag{1}", (r"a \\tag{1}", None)),
        (r"a \tag{1", (r"a \tag{1", None)),
        (r"a \tag{1} \\ b \tag{2}", (r"a \tag{1} \\ b \tag{2}", None)),
    ],
)
def test_split_tag(tex, expected):
    assert split_tag(tex) == expected


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        ("p<.05", "p<0{,}05"),
        (r"20.7+0.6\times3.0=22.5.", r"20{,}7+0{,}6\times3{,}0=22{,}5."),
        (r"\frac{0.5}{1.25x}", r"\frac{0{,}5}{1{,}25x}"),
        (r"\text{od 0.5 do .7, Q1.2}", r"\text{od 0{,}5 do 0{,}7, Q1.2}"),
        ("[-0.12, 0.34]", "[-0{,}12; 0{,}34]"),
        (r"t(3,\mu_0,3.4),", r"t(3;\mu_0;3{,}4),"),
        (r"F(1, 20)=69.50,\ p<.001,", r"F(1, 20)=69{,}50;\ p<0{,}001,"),
        (r"\left.0.5\right.5", r"\left.0{,}5\right.5"),
        ("0.5ex", "0{,}5ex"),
        (r"{0.5 index}", r"{0{,}5 index}"),
    ],
)
def test_decimals_get_a_comma(tex, expected):
    assert with_decimal_comma(tex) == expected


@pytest.mark.parametrize(
    "tex",
    [
        r"a\hspace{0.5em}b \\[0.5em] c \kern-.3em \mkern1.5mu \rule[.1ex]{1.5cm}{0.4pt}",
        r"\kern0.5emx",
        r"\texttt{x = 0.5} \mathtt{0.5} \verb|0.5|",
        r"\color[rgb]{0.1,0.2,0.3} x \tag{1.2}",
        r"0{,}5 + f(a, b) + 4.5.3",
        tex_text("wave 1.5"),
    ],
)
def test_what_is_no_decimal_stays(tex):
    assert with_decimal_comma(tex) == tex


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*"0,()x+{} \\", "1.5", ".5", r"\text{"])))
def test_only_points_and_commas_change(pieces):
    def rest(tex):
        return [c for c in tex.replace("{,}", "") if c not in "0.,;"]

    tex = "".join(pieces)
    assert rest(with_decimal_comma(tex).replace(";", ",")) == rest(tex.replace(".", "{,}"))
