import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from reportgen.diagnostics import InputError
from reportgen.document import blocks as b
from reportgen.document import inlines as i
from reportgen.document.page import Print


@pytest.fixture(scope="module")
def polish(every_node, word_file):
    return word_file(every_node("pl"))


def test_the_sample_holds_every_node(every_node):
    kinds = {*b.Block.__args__, *i.Inline.__args__, *i.Parent.__subclasses__()} - {i.Parent}
    assert kinds <= {type(node) for node in b.walk(every_node("en"))}


def test_no_text_is_lost(every_node, polish):
    shown = "".join(polish.texts(".") + polish.texts(".", "footnotes"))
    for node in b.walk(every_node("pl")):
        if isinstance(node, i.Text | i.Code):
            assert node.text in shown
    assert "Download" not in shown


def test_the_same_input_gives_the_same_bytes(every_node, word_file, polish, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert word_file(every_node("pl")).content == polish.content


def test_every_part_style_and_bookmark_that_is_named_exists(polish):
    for name, content in polish.files.items():
        if not name.endswith(".png"):
            ElementTree.fromstring(content)
    links = polish.files["word/_rels/document.xml.rels"].decode()
    assert all(f"word/{target}" in polish.files for target in re.findall('Target="(.*?)"', links))
    body = polish.files["word/document.xml"].decode()
    assert set(re.findall(' r:(?:id|embed)="(.*?)"', body)) <= set(re.findall(' Id="(.*?)"', links))
    styles = polish.values("w:style", "w:styleId", "styles")
    assert set(re.findall('Style w:val="(.*?)"', body)) <= set(styles)
    bookmarks = polish.values(".//w:bookmarkStart", "w:name")
    assert len(bookmarks) == len(set(bookmarks))
    assert set(re.findall(r"_Ref\d+", body)) == set(bookmarks) != set()
    marks = polish.values(".//w:fldChar", "w:fldCharType")
    assert marks.count("begin") == marks.count("separate") == marks.count("end")


def test_captions_and_cross_references_are_fields(polish):
    fields = polish.fields()
    assert [field for field in fields if field.startswith(("SEQ", "TOC"))] == [
        r'TOC \o "1-2" \h \z',
        r'TOC \h \z \c "Tabela"',
        r'TOC \h \z \c "Rysunek"',
        r"SEQ Equation \* ARABIC \r 1",
        r"SEQ Tabela \* ARABIC \r 1",
        r"SEQ Rysunek \* ARABIC \r 1",
        r"SEQ Tabela \* ARABIC",
        r"SEQ Tabela \* ARABIC",
    ]
    assert sum(field.startswith("REF ") for field in fields) == 2
    assert 'HYPERLINK "https://example.org/a%20b?c=%22d%22"' in fields
    assert "Tabela A2 Stres a nauka" in polish.texts(".//w:hyperlink")


def test_each_note_is_one_footnote(polish):
    assert polish.values(".//w:footnoteReference", "w:id") == ["1", "2", "3"]
    assert polish.values("w:footnote", "w:id", "footnotes") == ["-1", "0", "1", "2", "3"]
    assert polish.all(".//w:footnoteReference", "footnotes") == []


def test_figures_have_alt_text_and_their_printed_size(polish):
    assert polish.values(".//wp:docPr", "descr")[1] == "Stres a nauka"
    assert int(polish.values(".//wp:extent", "cx")[0]) / 914400 == pytest.approx(6, abs=0.001)


def test_languages_are_proofed_and_kana_stay_upright(every_node, word_file, polish):
    assert set(polish.values(".//w:lang")) == {"pl-PL", "en-US"}
    japanese = word_file(every_node("ja"))
    assert "ja-JP" in japanese.values(".//w:lang", "w:eastAsia")
    assert "MS Mincho" in japanese.values(".//w:rFonts", "w:eastAsia", "styles")
    slanted = "".join(japanese.texts(".//w:i[@w:val='1']/../.."))
    assert slanted.isascii()
    assert "Note." in slanted


def test_core_properties(polish):
    values = [node.text for node in ElementTree.fromstring(polish.files["docProps/core.xml"])]
    assert values[:5] == ["Stres a nauka", "A & B", "pl", "stress", "2027-01-05T00:00:00Z"]


def test_print_settings(written, polish):
    assert polish.values(".//w:rPrDefault//w:rFonts", "w:ascii", "styles") == ["Times New Roman"]
    file = written([], print=Print((215.9, 279.4), (25.4, 20, 20, 35), "Arial", 12, 1.5, 87))
    assert file.values(".//w:pgSz", "w:w") == ["12240"]
    assert file.values(".//w:pgMar", "w:left") == ["1984"]
    assert file.values(".//w:pgNumType", "w:start") == ["87"]
    assert file.values(".//w:rPrDefault//w:rFonts", "w:ascii", "styles") == ["Arial"]
    assert file.values(".//w:rPrDefault//w:sz", part="styles") == ["24"]
    assert file.values("w:style[@w:styleId='Normal']//w:spacing", "w:line", "styles") == ["360"]


def test_code_is_highlighted_line_by_line(written):
    file = written([b.CodeBlock('if (x) "a"  # b\n\n  y\n', "r")])
    assert file.texts(".//w:p")[1:] == ['if (x) "a"  # b', "", "  y"]
    assert {"CodeKeyword", "CodeString", "CodeComment"} <= set(file.values(".//w:rStyle"))


def test_a_picture_that_word_lacks_is_converted(written):
    webp = io.BytesIO()
    Image.new("RGB", (4000, 100)).save(webp, "WEBP")
    file = written([b.Figure(b.Picture(webp.getvalue(), "image/webp"), "wide")])
    assert file.files["word/media/image1.png"].startswith(b"\x89PNG")
    assert int(file.values(".//wp:extent", "cx")[0]) / 36000 == pytest.approx(160, abs=0.1)


def test_a_vector_picture_stays_one(written):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 48"/>'
    file = written([b.Figure(b.Picture(svg, "image/svg+xml"), "plan")])
    assert file.files["word/media/image1.svg"] == svg
    assert file.values(".//wp:extent", "cx") == ["914400"]


@pytest.mark.parametrize("media_type", ["image/png", "image/svg+xml"])
def test_a_broken_picture_is_refused(written, media_type):
    with pytest.raises(InputError, match="the image 'plan'"):
        written([b.Figure(b.Picture(b"nothing", media_type), "plan")])


@settings(
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from([*"<>&\"' ż決\x00\x1b", 'w:styleId="Normal"', "]]>"])).map("".join))
def test_text_stays_text(written, text):
    file = written([b.Paragraph([i.Text(text)])], description=text)
    assert file.texts(".//w:p")[1] == re.sub("[\x00\x1b]", "", text)
    ElementTree.fromstring(file.files["docProps/core.xml"])


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_lays_out_whole_tables(polish, tmp_path):
    (tmp_path / "a.docx").write_bytes(polish.content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "a.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    pages = PdfReader(tmp_path / "a.pdf").pages
    [wide] = [page.extract_text() for page in pages if page.mediabox.width > page.mediabox.height]
    assert wide.count("−.45***") == polish.texts(".//w:tc").count("−.45***")
    long = [text for page in pages if "[0.30, 0.49]" in (text := page.extract_text())]
    assert sum(text.count("[0.30, 0.49]") for text in long) == 80
    assert len(long) > 1
    assert all("95% CI" in text for text in long)
