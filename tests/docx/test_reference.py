import zipfile

import pytest

from reportgen.diagnostics import InputError
from reportgen.document import blocks as b
from reportgen.document.inlines import Text
from reportgen.writers.docx import reference
from reportgen.writers.docx.markup import part

# With the ids that Polish Word gives its styles.
STYLES = part(
    "styles",
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normalny"><w:name w:val="Normal"/>'
    '<w:rPr><w:rFonts w:ascii="Arial"/><w:sz w:val="24"/></w:rPr></w:style>',
    '<w:style w:type="paragraph" w:styleId="Nagwek1"><w:name w:val="heading 1"/>'
    '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>',
    '<w:style w:type="paragraph" w:styleId="Caption"><w:name w:val="Ours alone"/></w:style>',
)
BODY = part(
    "document",
    "<w:body><w:p><w:r><w:t>Sample text</w:t></w:r></w:p>"
    '<w:sectPr><w:pgSz w:w="12240" w:h="15840"/>'
    '<w:pgMar w:top="1000" w:right="1100" w:bottom="1200" w:left="2000" w:gutter="284"/>'
    "</w:sectPr></w:body>",
)


def university(folder, styles=STYLES):
    with zipfile.ZipFile(folder / "thesis.docx", "w") as package:
        package.writestr("word/styles.xml", styles)
        package.writestr("word/document.xml", BODY)
        package.writestr("word/settings.xml", part("settings", "<w:mirrorMargins/>"))
    return folder / "thesis.docx"


def test_styles_and_page_come_from_the_reference(written, matrix, tmp_path):
    table = matrix(2, caption=b.Caption("t", "Table ", "1", []))
    file = written([b.Heading(2, [Text("H")], "h"), b.Paragraph([]), table], university(tmp_path))
    used = file.values("w:body/w:p//w:pStyle")
    assert used == ["Title", "Nagwek1", "Normalny", "Caption0", "TableGap"]
    ids = file.values("w:style", "w:styleId", "styles")
    names = file.values("w:style/w:name", part="styles")
    assert len(set(ids)) == len(set(names)) == len(ids)
    assert {*used, *file.values(".//w:basedOn", part="styles")} <= set(ids)
    assert file.all(".//w:numPr", "styles") == []
    assert file.values(".//w:pgMar", "w:left") == ["2000"]
    assert 8850 < int(file.values(".//w:tblW", "w:w")[0]) <= 12240 - 1100 - 2000 - 284
    assert len(file.all("w:mirrorMargins", "settings")) == 1
    assert "Sample text" not in file.texts(".")[0]


def test_our_own_file_serves_as_a_reference(written, tmp_path):
    (tmp_path / "a.docx").write_bytes(written([]).content)
    assert written([], tmp_path / "a.docx").files == written([]).files


@pytest.mark.parametrize("styles", ["", "<styles/>", STYLES[:-40], STYLES.replace('"24"', '"x"')])
def test_damaged_styles_are_refused(written, tmp_path, styles):
    with pytest.raises(InputError, match=r"thesis\.docx is not a Word document"):
        written([], university(tmp_path, styles))


def test_other_files_are_refused(written, tmp_path, monkeypatch):
    (tmp_path / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(InputError, match="save it as a Word Document"):
        written([], tmp_path / "old.doc")
    with pytest.raises(InputError, match="no file"):
        written([], tmp_path / "absent.docx")
    monkeypatch.setattr(reference, "MAX_PART_MEGABYTES", 1)
    with pytest.raises(InputError, match="more than 1 MB"):
        written([], university(tmp_path, STYLES + " " * 2**20))
