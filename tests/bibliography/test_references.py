from pathlib import Path

import pytest

from reportgen.bibliography.entries import distinct_works, missing_fields
from reportgen.bibliography.software import software_entry
from reportgen.document.blocks import walk
from reportgen.document.inlines import Link, Math, Span
from reportgen.resources import BIB


@pytest.mark.parametrize("name", ["hard", "exports"])
def test_list_is_apa(page, name):
    expected = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert list(page(f"{name}.bib").references.values()) == expected


@pytest.mark.parametrize(
    ("language", "key", "part"),
    [
        ("pl", "cooper2019", "Cooper, H., Hedges, L. V. i Valentine, J. C. (red.). (2019)."),
        ("pl", "mcfadden1974", "W: P. Zarembka (red.), *Frontiers in econometrics* (s. 105–142)."),
        ("pl", "brzezinski2019", "psychologicznych* (wyd. 2). Wydawnictwo"),
        ("pl", "nodate", "(b.d.). *Prior choice recommendations*. Pobrano 5 marca 2026 z https"),
        ("pl", "zolc2018", "[Niepublikowana rozprawa doktorska]. Uniwersytet Warszawski."),
        ("pl", "rcore2026", "(wersja 4.5.3) [Oprogramowanie]."),
        (
            "ja",
            "sato2020",
            "佐藤 太郎・鈴木 花子・高橋 一郎（2020）. 回帰分析の再検討. 心理学研究,",
        ),
        ("ja", "cooper2019", "Hedges, L. V., & Valentine, J. C. (Eds.). (2019)."),
    ],
)
def test_other_languages(page, language, key, part):
    assert part in page("hard.bib", language).references[key]


def test_a_foreign_work_is_marked_with_its_language(page):
    languages = {
        item.id: [node.lang for node in item.children if isinstance(node, Span)]
        for item in page("hard.bib", "pl").citer.references()
    }
    assert [languages[f"ref-{key}"] for key in ("lada2015", "tjur2009", "kubo2012")] == [
        [],
        ["en"],
        ["ja"],
    ]


@pytest.mark.parametrize(("language", "order"), [("pl", "bac"), ("en", "abc")])
def test_order_follows_the_page(page, language, order):
    people = zip("abc", ("Łada", "Lutz", "Mazur"), strict=True)
    bibtex = "".join(f"@book{{{key}, author={{{name}, A}}}}\n" for key, name in people)
    assert "".join(page(bibtex, language).references) == order


def test_order_of_one_authors_works(page):
    works = page("""
        @book{f, author={Browning, A}, year=1990}
        @book{e, author={Brown, Z and Adams, B}, year=1980}
        @book{d, author={Brown, Z}, year={in press}}
        @book{c, author={Brown, Z}, year=2000, title={A zoo}}
        @book{b, author={Brown, Z}, year=2000, title={The bee}}
        @book{a, author={Brown, Z}}""")
    assert "".join(works.references) == "abcdef"


def test_japanese_works_sort_by_reading(page):
    works = page("""
        @book{d, author={佐藤, 花}, yomi={さとう はな}}
        @book{c, author={高橋, 一}, sortname={タカハシ, ハジメ}}
        @book{e, author={青木, 二}, yomi={あおき}}
        @book{b, author={久保, 三}, yomi={Kubo, San}}
        @book{a, author={Lee, A}}""")
    assert "".join(works.references) == "baedc"


def test_a_particle_among_given_names_is_no_initial(page):
    works = page("@book{a, author={Silva, Maria de Lourdes}}")
    assert works.references["a"].startswith("Silva, M. de L. (n.d.)")


def test_twenty_authors_are_all_listed(page):
    authors = " and ".join(f"N{index}, A." for index in range(20))
    assert "N18, A., & N19, A. (n.d.)" in page(f"@book{{a, author={{{authors}}}}}").references["a"]


def test_emphasis_in_an_italic_title_is_upright(page):
    works = page(r"@book{a, author={Li, A}, title={On \emph{Danio} fish}, year=2000}")
    assert works.references["a"] == "Li, A. (2000). *On *Danio* fish*."


def test_a_field_makes_no_link_or_markup_of_its_own(page):
    works = page(r"""
        @misc{a, author={<b>X</b>}, url={javascript:alert(1)},
          title={$\href{javascript:alert(1)}{x}$ \href{javascript:y}{z} \input{notes} \today}}
        @misc{b, title={B}, url={https://example.org/"><i>}}
        @misc{c, title={C}, doi={10.1000/a<b>#c}}""")
    nodes = list(walk(works.citer.references()))
    assert [node.target for node in nodes if isinstance(node, Link)] == [
        "https://example.org/%22%3E%3Ci%3E",
        "https://doi.org/10.1000/a%3Cb%3E%23c",
    ]
    assert not any(isinstance(node, Math) for node in nodes)
    assert works.references["a"] == "<b>X</b>. (n.d.). *x z notes today*."


@pytest.mark.parametrize(
    ("bibtex", "missing"),
    [
        ("@article{a, title={T}}", ["author", "year", "journal", "volume", "pages"]),
        ("@article{a, author={A, B}, title={T}, journal={J}, year=2020, doi={10.1/x}}", []),
        ("@book{a, editor={A, B}, title={T}, year=2020}", ["publisher"]),
        ("@phdthesis{a, author={A, B}, title={T}, year=2020}", ["school"]),
        ("@online{a, author={A, B}, title={T}, url={file:///a.pdf}}", ["url"]),
        ("@book{a, author={久保, 拓弥}, title={本}, year=2020, publisher={P}}", ["yomi"]),
    ],
)
def test_missing_fields(page, bibtex, missing):
    assert missing_fields(*page(bibtex).entries) == missing


def test_one_work_in_two_files(page):
    entries = page("""
        @article{scholar, author={Tjur, T and others}, title={On R-Squared}, year=2009}
        @article{ours, author={Tjur, T and Li, A}, title={On {R} squared}, year=2009, doi={10.1/A}}
        @article{retyped, title={Other words}, doi={https://doi.org/10.1/a}}
        @article{reply, author={Tjur, T}, title={On R squared}, year=2009, doi={10.1/b}}
        @article{later, author={Tjur, T}, title={On R squared}, year=2010}""").entries
    assert [work.key for work in distinct_works(entries).values()] == [
        *["scholar"] * 3,
        "reply",
        "later",
    ]


@pytest.fixture(scope="module")
def shipped(page):
    return {entry.key: entry for entry in page(str(BIB / "software.bib")).entries}


def test_all_software_has_a_complete_reference(shipped):
    names = """R Python numpy pandas scipy statsmodels reportgen bambi pymc arviz_stats
        pROC car psych emmeans effectsize lme4 lmerTest lmtest ordinal nnet MASS logistf pwr
        GPArotation haven readxl readODS nanoparquet stringi brms loo"""
    for name in names.split():
        assert missing_fields(software_entry(name, "1.0", shipped)) == []
    assert software_entry("unknown", "1.0", shipped) is None


@pytest.mark.parametrize(
    ("name", "ran", "version", "year"),
    [
        ("R", "4.5.3", "4.5.3", "2026"),
        ("R", "4.1.2", "4.1.2", ""),
        ("pwr", "1.3.0", "1.3-0", "2020"),
        ("numpy", "2.4.6", "", "2020"),
    ],
)
def test_software_year_is_true_of_its_version(shipped, name, ran, version, year):
    entry = software_entry(name, ran, shipped)
    assert (entry.version, entry.year) == (version, year)
