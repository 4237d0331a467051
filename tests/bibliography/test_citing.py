import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.bibliography.syntax import KEY, CitedItem, parse_cluster
from reportgen.document.inlines import Link


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "@olkin1958", "Olkin and Pratt (1958)"),
        ("en", "[@olkin1958]", "(Olkin & Pratt, 1958)"),
        ("en", "@hosmer2013, pp. 3-5", "Hosmer et al. (2013, pp. 3–5)"),
        (
            "en",
            "[@tjur2009, chap. 3; @menard2000, 4]",
            "(Menard, 2000, p. 4; Tjur, 2009, Chapter 3)",
        ),
        ("en", "[@cohen1992b; @cohen1992a; @cohen1992a]", "(Cohen, 1992a, 1992b)"),
        ("en", "[@cohen1992a, p. 3; @cohen1992b]", "(Cohen, 1992a, p. 3; 1992b)"),
        ("en", "[see @tjur2009; @menard2000]", "(see Menard, 2000; Tjur, 2009)"),
        ("en", "[@tjur2009; see also @menard2000]", "(Tjur, 2009; see also Menard, 2000)"),
        ("en", "[as cited in @tjur2009; @menard2000]", "(as cited in Tjur, 2009; Menard, 2000)"),
        ("en", "[@tjur2009, a review; @menard2000]", "(Tjur, 2009, a review; Menard, 2000)"),
        ("en", "[-@tjur2009; @menard2000]", "(2009; Menard, 2000)"),
        ("en", "[@smithj2010; @smitha2011]", "(A. Smith, 2011; J. Smith, 2010)"),
        ("en", "[@vaart1998]", "(van der Vaart & de la Peña, 1998)"),
        ("en", "[@nodate]", "(Stan Development Team, n.d.)"),
        ("en", "[@sato2020]", "(佐藤他, 2020)"),
        ("pl", "[zob. @olkin1958, p. 3]", "(zob. Olkin i Pratt, 1958, s. 3)"),
        ("pl", "@hosmer2013, rozdz. 2", "Hosmer i in. (2013, rozdz. 2)"),
        ("pl", "[@nodate]", "(Stan Development Team, b.d.)"),
        ("ja", "[@kubo2012, p. 3; @olkin1958]", "（Olkin & Pratt, 1958; 久保, 2012, p. 3）"),
        ("ja", "[例えば@hosmer2013]", "（例えばHosmer et al., 2013）"),
        ("ja", "[例えば、@hosmer2013]", "（例えば、Hosmer et al., 2013）"),
        ("ja", "@sato2020", "佐藤他（2020）"),
    ],
)
def test_in_the_text(page, language, typed, printed):
    assert page("hard.bib", language).cite(typed) == printed


@pytest.mark.parametrize(
    ("authors", "printed"),
    [
        (["A B C D", "A X C D"], ["A, B, et al. (2020)", "A, X, et al. (2020)"]),
        (["A B C", "A B X"], ["A, B, and C (2020)", "A, B, and X (2020)"]),
        (["A B C", "A B C D"], ["A, B, and C (2020)", "A, B, C, and D (2020)"]),
        (["A B C", "A B C", "A B"], ["A et al. (2020a)", "A et al. (2020b)", "A and B (2020)"]),
        (["A others", "A"], ["A et al. (2020)", "A (2020)"]),
        (["A others", "A B C D"], ["A et al. (2020)", "A, B, et al. (2020)"]),
        (["佐藤,太郎", "佐藤,花子 鈴木,一"], ["佐藤 太郎 (2020)", "佐藤 花子・鈴木 (2020)"]),
        (["Li,Jo", "Li,J."], ["Li (2020a)", "Li (2020b)"]),
    ],
)
def test_works_are_told_apart(page, authors, printed):
    works = page(
        "".join(
            f"@book{{k{index}, author={{{names.replace(' ', ' and ')}}}, year=2020}}\n"
            for index, names in enumerate(authors)
        )
    )
    assert [works.cite(f"@k{index}") for index in range(len(authors))] == printed


def test_letters_without_a_year_and_past_z(page):
    works = page("".join(f"@book{{k{index:02}, author={{A}}}}\n" for index in range(28)))
    assert works.cite("[@k27; @k00]") == "(A, n.d.-a, n.d.-ab)"


def test_a_work_without_author_is_cited_by_its_title(page):
    works = page("@article{a, title={Sleep and mood: A review}, year=2020}")
    assert works.cite("[@a]") == "(“Sleep and Mood”, 2020)"


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(["A, B", "A, C", "D, E"]), min_size=1), max_size=6))
def test_no_two_works_are_cited_alike(page, lists):
    works = page(
        "".join(
            f"@book{{k{index}, author={{{' and '.join(names)}}}, year=2020}}\n"
            for index, names in enumerate(lists)
        )
    )
    assert len({works.cite(f"[@k{index}]") for index in range(len(lists))}) == len(lists)


def test_each_work_links_to_its_reference(page):
    inlines = page("hard.bib").citer.parenthetical(parse_cluster("@tjur2009; @menard2000"))
    assert [(node.target, node.role) for node in inlines if isinstance(node, Link)] == [
        ("#ref-menard2000", "citation"),
        ("#ref-tjur2009", "citation"),
    ]


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("see @a, p. 3; -@b", [CitedItem("a", "see", locator="3"), CitedItem("b", "", True)]),
        ("@a, s. 3--5, 7 i dalej", [CitedItem("a", locator="3–5, 7", suffix=" i dalej")]),
        ("@a，12頁", [CitedItem("a", locator="12")]),
        ("@a, pp. iv-vi", [CitedItem("a", locator="iv–vi")]),
        ("@a, sec. 2.1", [CitedItem("a", label="section", locator="2.1")]),
        ("@a, passim", [CitedItem("a", suffix=", passim")]),
        ("@a, pi", [CitedItem("a", suffix=", pi")]),
        ("@a, 12章", [CitedItem("a", suffix=", 12章")]),
        ("@a, 95% CI", [CitedItem("a", suffix=", 95% CI")]),
        ("@a, @b", [CitedItem("a"), CitedItem("b")]),
        ("@a；@bを参照", [CitedItem("a"), CitedItem("b", suffix="を参照")]),
        ("write to me@example.org", None),
        ("@a; and more", None),
        ("", None),
    ],
)
def test_cluster(typed, items):
    assert parse_cluster(typed) == items


@pytest.mark.parametrize(
    ("text", "key"),
    [("a2020.", "a2020"), ("keyを", "key"), ("a:b-c_d, e", "a:b-c_d"), ("a--b", "a")],
)
def test_key(text, key):
    assert re.match(KEY, text)[0] == key


def test_citing_imports_nothing_of_the_reader():
    program = "import sys, reportgen.compose.references\nprint(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "reportgen.bibliography.export" in loaded
    assert "reportgen.bibliography.reading" not in loaded
