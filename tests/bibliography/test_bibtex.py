import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.bibliography.entries import Entry, Name, text_of
from reportgen.bibliography.reading.bibtex import read_bibtex
from reportgen.diagnostics import InputError, Source
from reportgen.resources import BIB

FILES = ["hard.bib", "exports.bib", str(BIB / "software.bib")]


def read(text):
    return read_bibtex(Source.of_file("refs.bib", text))


def without_lines(entries):
    return {entry.key: msgspec.structs.replace(entry, line=0) for entry in entries}


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Statistical Power Analysis", "Statistical power analysis"),
        ("Stress in New York", None),
        ("Stress in Nurses During Night Shifts", "Stress in nurses during night shifts"),
        ("Validity of the Beck Depression Inventory in adults", None),
        ("The {Big Five} and {M}endel's Peas", "The Big Five and Mendel’s peas"),
        ("{Kept As It Is}", "Kept As It Is"),
        ("Vitamin D, fMRI and COVID-19 Risk", "Vitamin D, fMRI and COVID-19 risk"),
        ("Cohen's Kappa in Japan", "Cohen’s kappa in Japan"),
        ("Bayes vs. Other Schools", "Bayes vs. other schools"),
        (r"An {\'E}lite Sample", "An élite sample"),
        ("lavaan: an R package", "lavaan: An R package"),
        ("Theorie der Wahrscheinlichkeit", None),
        ("Skala Lęku Społecznego", None),
        ("A 95% CI for $5 or $10 & a_b", None),
        (r"Health \&amp; {\em care} in \R", "Health & care in R"),
        ("統計の\n  入門", "統計の入門"),
    ],
)
def test_title(typed, title):
    (entry,) = read(f"@book{{a, title = {{{typed}}}}}")
    assert text_of(entry.title) == (title or typed)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Aad W. van der Vaart", Name("van der Vaart", "Aad W.")),
        ("Stef Van Buuren", Name("Van Buuren", "Stef")),
        ("Van Buuren, Stef Jan", Name("Van Buuren", "Stef Jan")),
        ("Martin Luther King Jr", Name("King", "Martin Luther", "Jr.")),
        ("King, Martin, III", Name("King", "Martin", "III")),
        ("Smith, J. and", Name("Smith", "J.")),
        ("Smith, IV", Name("Smith", "IV")),
        ("Fitzgerald, F. Scott", Name("Fitzgerald", "F. Scott")),
        ("{García Márquez}, Gabriel José", Name("García Márquez", "Gabriel José")),
        (r"{\'E}mile {\v S}imek", Name("Šimek", "Émile")),
        (r"\L ukasz Ko\l{}odziej", Name("Kołodziej", "Łukasz")),
        ("{Barnes and Noble, Inc.}", Name("Barnes and Noble, Inc.")),
        ("World Health Organization", Name("World Health Organization")),
        ("久保　拓弥", Name("久保", "拓弥")),
    ],
)
def test_name(typed, name):
    assert read(f"@book{{a, author = {{{typed}}}}}")[0].authors.listed == (name,)


@pytest.mark.parametrize(
    "typed",
    [
        "Cox, D. R., Snell, E. J.",
        "David Cox, Joyce Snell",
        "Andrew Gelman, Jennifer Hill and Aki Vehtari",
        "Gelman, Hill, Vehtari",
        "D. Cox, J. Snell",
        "Cox DR, Snell EJ",
        r"David Cox \& Joyce Snell",
        "David Cox; Joyce Snell",
        "Jan Kowalski i Anna Nowak",
        "佐藤太郎、鈴木花子",
        "佐藤太郎, 鈴木花子",
        "佐藤 太郎・鈴木 花子",
    ],
)
def test_names_joined_without_and(typed):
    with pytest.raises(InputError, match=r"(?s)several names.*refs.bib:2.*put 'and'"):
        read(f"@book{{a,\n author = {{{typed}}}}}")


def test_all_errors_at_once():
    with pytest.raises(InputError) as failure:
        read(
            """@string{tas = {The American Statistician}}
            @book{a, title = {A}}
            @book{a, title = {Again}}
            @book{b, title = {Never closed,
            @book{c, title = {C}
              year = {2020}}
            @article{d, journal = tass}
            @book{e, crossref = {nowhere}}
            @Manual{, title = {From R}}
            book{f, title = {No at sign}}
            @book{g, title = {Closed early}},
              year = {2020}}
            @book{h, year = {twenty},
              doi = {none}}
            @book{i, title = {One},
              Title = {Two}}
            @book{j title = {No comma}}"""
        )
    assert [(problem.place.line, problem.message) for problem in failure.value.problems] == [
        (3, "the key 'a' is used twice"),
        (4, "this entry is malformed"),
        (5, "can't read the value of 'title'"),
        (7, "no @string named 'tass'"),
        (8, "crossref names no entry 'nowhere'"),
        (9, "this entry has no key"),
        (10, "this looks like part of an entry, but stands outside any"),
        (12, "this looks like part of an entry, but stands outside any"),
        (13, "'twenty' is not a year"),
        (14, "'none' is not a DOI"),
        (16, "'i' has two fields named 'title'"),
        (17, "this entry is malformed"),
    ]
    assert "did you mean 'tas'?" in str(failure.value)


def test_strings_that_double_are_refused():
    strings = "".join(f"@string{{s{n + 1} = s{n} # s{n}}}\n" for n in range(60))
    with pytest.raises(InputError, match="longer than the limit"):
        read("@string{s0 = {ha}}\n" + strings)


@pytest.mark.parametrize("file", FILES)
def test_round_trips(page, file):
    works = page(file)
    assert (
        msgspec.json.decode(msgspec.json.encode(works.entries), type=list[Entry]) == works.entries
    )
    assert without_lines(read(works.citer.bibtex())) == without_lines(works.entries)


WORDS = ["The", "model", "Big", "{R}", "ANOVA", "Łódź", "95%", "&", "#1", "a_b", "χ", "$R^2$", ":"]
WORDS += [
    r"\emph{Danio}",
    "--",
    "``x''",
    "it's",
    "<",
    r"\{a\}",
    r"\textbackslash{}",
    "?",
    "~",
    "in",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_title_reads_back(page, text):
    works = page(f"@article{{a, title = {{{text}}}, journal = {{{text}}}}}\n")
    assert read(works.citer.bibtex()) == works.entries


FIELDS = "author editor title journal year date month pages edition doi url urldate yomi langid"
SCRAPS = [
    *"{}\"\\$%#,=@~-.; \n'",
    " and ",
    "others",
    "Jr.",
    "A",
    "van",
    "2020",
    "久",
    "\\emph",
    "13",
]


@settings(max_examples=300)
@given(
    st.sampled_from(["article", "incollection", "online", "thesis"]),
    st.dictionaries(
        st.sampled_from(FIELDS.split()),
        st.lists(st.sampled_from(SCRAPS), max_size=6).map("".join),
        max_size=3,
    ),
)
def test_any_entry_is_cited_or_refused(page, entry_type, fields):
    body = ", ".join(f"{name} = {{{value}}}" for name, value in fields.items())
    with suppress(InputError):
        works = page(f"@{entry_type}{{a, {body}}}\n")
        assert works.references["a"]
        assert works.cite("[@a]").startswith("(")
        assert len(read(works.citer.bibtex())) == 1


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_export_compiles(page, tmp_path):
    text = "".join((Path(__file__).parent / file).read_text(encoding="utf-8") for file in FILES)
    works = page(text)
    latin = [entry.key for entry in works.entries if entry.language != "ja"]
    (tmp_path / "refs.bib").write_text(works.citer.bibtex(), encoding="utf-8")
    (tmp_path / "a.tex").write_text(
        r"\documentclass{article}\usepackage[T1]{fontenc}\begin{document}"
        rf"\nocite{{{','.join(latin)}}}\bibliographystyle{{abbrv}}\bibliography{{refs}}"
        r"\end{document}"
    )
    latex = ["latex", "-halt-on-error", "-interaction=batchmode", "a"]
    for command in (latex, ["bibtex", "a"], latex):
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "a.bbl").read_text(encoding="utf-8").count(r"\bibitem") == len(latin)


@pytest.mark.parametrize(("title", "language"), [("Stress：A review", "en"), ("Rによる統計", "ja")])
def test_letters_tell_the_language_and_punctuation_does_not(page, title, language):
    assert page(f"@misc{{a, title = {{{title}}}}}").entries[0].language == language
