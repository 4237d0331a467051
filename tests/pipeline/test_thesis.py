"""The shipped thesis appendix, and tables at the limits of a page, in every format."""

import re
import zipfile
from collections import Counter
from html import unescape

import pytest
from pypdf import PdfReader

import reportgen

pytestmark = pytest.mark.xdist_group("thesis")
LANGUAGES = ("pl", "en", "ja")


@pytest.fixture(scope="module")
def out(specs_folder, tmp_path_factory, pango):
    folder = tmp_path_factory.mktemp("thesis")
    reportgen.build(
        specs_folder / "thesis-appendix.yaml", folder, formats="html,pdf,docx", strict=True
    )
    return folder


def word_text(path):
    with zipfile.ZipFile(path) as package:
        xml = package.read("word/document.xml").decode()
    return unescape(
        re.sub(r"<w:instrText.*?</w:instrText>|<[^>]+>", "", re.sub(r"</w:p>|<w:tab/>", "\n", xml))
    )


def pdf_text(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def decimals(text):
    references = list(re.finditer(r"\n(Bibliografia|References|引用文献)\n", text))
    text = text[: references[-1].start()] if references else text  # a DOI may wrap anywhere
    return Counter(re.findall(r"(?<![\dA-Za-z./])\d*[.,]\d+(?![\d./]*[/\d])", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_html_pdf_and_word_print_the_same_numbers(out, text_of, language):
    stem = out / language / "thesis-appendix"
    html = stem.with_suffix(".html").read_text("utf-8")
    # Word holds figures as pictures.
    without_figures = decimals(text_of(re.sub(r"<svg.*?</svg>", "", html, flags=re.DOTALL)))
    assert without_figures.total() > 300
    assert decimals(word_text(stem.with_suffix(".docx"))) == without_figures
    assert decimals(pdf_text(stem.with_suffix(".pdf"))) == decimals(text_of(html))


def test_the_decimal_comma_leaves_no_point(out, text_of):
    stem = out / "pl/thesis-appendix"
    html = stem.with_suffix(".html").read_text("utf-8")
    for text in (
        text_of(html),
        pdf_text(stem.with_suffix(".pdf")),
        word_text(stem.with_suffix(".docx")),
    ):
        results = text[: text.rindex("\nOprogramowanie")]  # versions and DOIs keep theirs
        assert len(decimals(text)) > 100
        assert re.findall(r"\S*(?<!A)\.\d\S*", results) == []


def test_the_hypotheses_close_it_and_no_address_gets_in(out, text_of):
    text = text_of((out / "en/thesis-appendix.html").read_text("utf-8"))
    outcomes = re.findall(r"^H(\d)\n.*\n(.*)", text, re.MULTILINE)
    assert outcomes == [(str(n), "Not supported" if n == 3 else "Supported") for n in range(1, 7)]
    assert text.startswith("Appendix A.") and "consultation" not in text
    assert "osoba0" not in text and not (out / "data").exists()


def test_a_matrix_of_15_variables_and_a_table_of_80_rows_are_whole(write, tmp_path, text_of, pango):
    columns = "".join(
        f"\n      v{n}: rnorm(n) + {'0' if n == 1 else '-0.6 * v1'}" for n in range(1, 81)
    )
    spec = write(
        "page.yaml",
        f"title: T\nlayout: appendix\ncode: []\ndata:\n  simulate:\n    seed: 1\n    n: 90\n    columns:{columns}",
        """
        analyses:
          wide: {kind: correlation, variables: v1..v15}
          long: {kind: describe, variables: v1..v80}
        """,
    )
    reportgen.build(spec, tmp_path, formats="html,pdf,docx")
    html = (tmp_path / "en/page.html").read_text("utf-8")
    tables = decimals(text_of("".join(re.findall(r"<table.*?</table>", html, flags=re.DOTALL))))
    assert tables.total() > 105 + 80 * 10
    for text in (pdf_text(tmp_path / "en/page.pdf"), word_text(tmp_path / "en/page.docx")):
        assert tables - decimals(text) == Counter()
