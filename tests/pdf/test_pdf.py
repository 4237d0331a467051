import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import reportgen

FORMULAS = Path(__file__).parent.parent / "math" / "formulas.txt"


@pytest.fixture
def pdf(write, tmp_path, pango):
    def pdf(body, *more, language="en"):
        spec = write(
            "page.yaml",
            f"title: The title\nformats: pdf\nbody: {json.dumps(body, ensure_ascii=False)}",
            *more,
        )
        return PdfReader(reportgen.build(spec, tmp_path / "out", languages=language).files[-1])

    return pdf


def table(rows, columns):
    head = "|".join(["Name", *(f"H{column}" for column in range(columns))])
    lines = (
        "|".join([f"row{row}", *(f"{row}.{column:02}" for column in range(columns))])
        for row in range(rows)
    )
    return "\n".join([head, "|".join("-" * (columns + 1)), *lines, "", ": Big {#tbl-big}"])


def placed_texts(page):
    """Each piece of text with its distance from the left and the bottom of the page, in points."""
    found = []
    page.extract_text(
        visitor_text=lambda text, cm, tm, *_: found.append(
            (text.strip(), tm[4] * cm[0] + cm[4], tm[5] * cm[3] + cm[5])
        )
    )
    return [each for each in found if each[0]]


def test_a_japanese_pdf_needs_no_system_font(specs_folder, tmp_path, pango):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    arguments = ["build", specs_folder / "pseudo-r2.yaml", "--lang", "ja", "--format", "pdf"]
    subprocess.run(
        [sys.executable, "-m", "reportgen", *arguments, "-o", tmp_path / "bare"],
        env=os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        check=True,
        capture_output=True,
    )
    reader = PdfReader(tmp_path / "bare/ja/pseudo-r2.pdf")
    text = "".join(page.extract_text() for page in reader.pages)
    assert "疑似決定係数" in text and "予測確率" in text and "69.50" in text
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    descriptors = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    assert all({"/FontFile2", "/FontFile3"} & set(each) for each in descriptors)
    assert any("Noto-Sans-CJK-JP-Bold" in each["/FontName"] for each in descriptors)
    sections = [entry for entry in reader.outline[1] if not isinstance(entry, list)]
    assert [entry.title for entry in sections][:2] == ["定義", "計算式"]


def test_it_is_a_tagged_pdf_a_with_language_and_metadata(pdf):
    reader = pdf("Tekst", "authors: [Ala]\npublished: 2027-01-02", language="pl")
    root = reader.trailer["/Root"]
    assert root["/Lang"] == "pl" and root["/MarkInfo"]["/Marked"] and "/StructTreeRoot" in root
    assert (reader.metadata.title, reader.metadata.author) == ("The title", "Ala")
    assert re.search(rb'part="3".*conformance="A"', root["/Metadata"].get_data(), re.DOTALL)


def test_every_formula_is_drawn_and_each_broken_one_has_its_line(pdf, write):
    rows = [line.split("\t") for line in FORMULAS.read_text("utf-8").splitlines()[1:]]
    written = {name: f"$${tex}$$" if mode == "display" else f"${tex}$" for name, mode, tex in rows}
    good = [f"{name} {tex}" for name, tex in written.items() if name[0] != "B"]
    reader = pdf("\n\n".join(good))
    text = "".join(page.extract_text() for page in reader.pages)
    assert len(good) == len(re.findall(r"[SH]\d\d", text)) == 69
    assert "\\" not in text and "(1)" in text
    broken = "".join(f"\n  {tex}\n" for name, tex in written.items() if name[0] == "B")
    with pytest.raises(reportgen.InputError) as caught:
        reportgen.build(write("bad.yaml", f"title: T\nbody: |{broken}"))
    assert [problem.place.line for problem in caught.value.problems] == [3, 5, 7, 9, 11, 13]


def test_a_long_table_repeats_its_header(pdf):
    pages = [page.extract_text() for page in pdf(table(80, 3)).pages]
    assert len(pages) > 1 and all("Name H0 H1 H2" in page for page in pages)
    assert "Table" in pages[0] and all(f"row{row} {row}.00" in "".join(pages) for row in range(80))


@pytest.mark.parametrize(("columns", "parts"), [(22, 1), (40, 2)])
def test_a_wide_table_is_turned_or_split_and_never_clipped(pdf, columns, parts):
    pages = [page for page in pdf(table(15, columns)).pages if "row0" in page.extract_text()]
    text = " ".join(page.extract_text() for page in pages)
    assert all(page.mediabox.width > page.mediabox.height for page in pages)
    assert text.count("row14") == parts
    assert {f"14.{column:02}" for column in range(columns)} <= set(text.split())
    assert all(x < page.mediabox.width - 70 for page in pages for _, x, _ in placed_texts(page))


def test_notes_stand_at_the_foot_of_their_page(pdf):
    heights = {text: y for text, _, y in placed_texts(pdf("Words.^[The note.]\n\nMore.").pages[0])}
    assert next(y for text, y in heights.items() if "The note." in text) < 120 < heights["More."]


def test_a_note_keeps_its_list_and_its_number(pdf):
    body = (
        "A[^a] B[^b] C[^a].\n\nMore.\n\n[^a]: First[^c].\n[^b]: Second\n\n    - item\n[^c]: Third"
    )
    page = pdf(body).pages[0]
    text = re.sub(r"[\s•]", "", page.extract_text())
    assert "A1B2C1.More." in text
    assert all(note in text for note in ("1.First3.", "2.Seconditem", "3.Third"))
    assert next(y for text, _, y in placed_texts(page) if "item" in text) < 150


def test_a_captions_note_comes_before_those_of_its_cells(pdf):
    text = pdf("Head^[Cell]|B\n-|-\n1|2\n\n: Title^[Caption] {#tbl-a}").pages[0].extract_text()
    assert re.findall(r"(\d)\.\s*(Cell|Caption)", text) == [("1", "Caption"), ("2", "Cell")]


def test_no_heading_or_caption_is_stranded(pdf):
    sections = (
        f"## Heading{n}\n\n" + "Words.\n\n" * (n % 7) + table(4, 2).replace("big", f"t{n}")
        for n in range(24)
    )
    for page in pdf("\n\n".join(sections), "layout: appendix").pages[3:]:
        text = page.extract_text()
        assert text.count("Big") == text.count("row0") == text.count("row3")
        assert not re.search(r"Heading\d+\s+The title", text)


def test_a_universitys_style(pdf):
    style = (
        "style: {paper: B5, margins: {left: 3.5cm}, first_page: 87, source_note: 'Źródło: własne'}"
    )
    page = pdf(table(2, 2), "layout: appendix", style).pages[0]
    texts = placed_texts(page)
    assert round(page.mediabox.width * 25.4 / 72) == 176
    assert min(x for _, x, _ in texts) == pytest.approx(3.5 / 2.54 * 72, abs=0.5)
    lines = page.extract_text().splitlines()
    assert "Źródło: własne" in lines and lines[-1] == "87"


def test_without_pango_html_builds_and_pdf_names_the_install_line(write, tmp_path, monkeypatch):
    write("shadow/weasyprint.py", "raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path / "shadow")
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    spec = write("page.yaml", "title: T")
    assert reportgen.build(spec, tmp_path / "out").files
    with pytest.raises(reportgen.InputError, match=r"(?s)Pango.*hint: .*pango"):
        reportgen.build(spec, tmp_path / "out", formats="pdf")


def test_a_note_is_whole_or_refused(pdf):
    pages = pdf(f"Text^[{'word ' * 700}]").pages
    assert sum(page.extract_text().count("word") for page in pages) == 700
    with pytest.raises(reportgen.InputError, match="longer than a page"):
        pdf(f"Text^[{'word ' * 1500}]")
    with pytest.raises(reportgen.InputError, match="longer than a page"):
        pdf("Text[^a]\n\n[^a]: Code\n\n    ```\n" + "    line\n" * 90 + "    ```")


def test_an_address_gets_no_hyphen(pdf):
    text = pdf(f"See https://example.org/{'international' * 12} here").pages[0].extract_text()
    assert not re.search("[-‐]", text)


def test_a_full_line_before_a_number_is_not_broken_early(pdf):
    # Each paragraph's first run ends a little further on, so that some end just at the margin.
    paragraphs = [
        f"Korelacja {'ł' * n} była dodatnia {'istotna ' * 8}*r* koniec." for n in range(1, 26)
    ]
    for size in (11, 11.5, 12):
        reader = pdf("\n\n".join(paragraphs), f"style: {{font_size: {size}}}", language="pl")
        lines = [line for page in reader.pages for line in page.extract_text().splitlines()]
        assert [len(line) > 50 for line in lines if line.startswith("Korela")] == [True] * 25


def test_no_line_breaks_inside_a_number_or_a_statement(pdf):
    # The words before them grow, so that each of their characters comes to the margin.
    paragraphs = (f"{'i ' * n}typed .25 and {{{{ t.test }}}} end" for n in range(20, 75))
    data = "data: {simulate: {n: 30, seed: 1, columns: {x: 'rnorm(n, 0.3)'}}}"
    reader = pdf(
        "\n\n".join(paragraphs), data, "analyses: {t: {kind: t_test, formula: x ~ 1, mu: 0}}"
    )
    text = "".join(page.extract_text() for page in reader.pages).replace("\u00a0", " ")
    for whole in (r"(?<!\d)\.25\b", r"t ?\(29\) += +\d\.\d\d", r"p += +\.\d{3}"):
        assert len(re.findall(whole, text)) == 55
