"""What reaches the output folder, and what never does."""

import io
import json
import random
import re
import socket
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import reportgen
from reportgen.cli import main

HOSTILE = "</script><img src=x onerror=a()> **b** $c$ @d [e](f) \\"


@pytest.fixture
def survey(write):
    draw = random.Random(3)
    rows = (
        f"person{n}@example.org,{draw.gauss(0, 1):.9f},{draw.randint(0, 1)},{17 + n % 9}"
        for n in range(90)
    )
    return write("private folder/survey.csv", "email,x,y,age", *rows)


def everything_in(folder):
    for file in folder.rglob("*.*"):
        content = file.read_bytes()
        if file.suffix == ".docx":
            archive = zipfile.ZipFile(io.BytesIO(content))
            content = b"".join(map(archive.read, archive.namelist()))
        if file.suffix == ".pdf":
            content += "".join(page.extract_text() for page in PdfReader(file).pages).encode()
        yield content.decode(errors="replace")


def test_a_users_rows_and_paths_stay_out(write, survey, tmp_path, pango):
    spec = write(
        "page.yaml",
        f"title: T\nformats: [html, pdf, docx, fragment]\ndata: {{file: {json.dumps(str(survey))}}}",
        "analyses: {model: {kind: logistic, formula: y ~ x}}",
    )
    reportgen.verify(spec, code="python")
    reportgen.build(spec, tmp_path / "out")
    cell = survey.read_text().splitlines()[5].split(",")[1]
    for text in (*everything_in(tmp_path / "out"), spec.with_suffix(".lock").read_text()):
        assert not re.search(f"example.org|private folder|{tmp_path.name}|{cell[:8]}", text)
    assert not (tmp_path / "out/data").exists()


def test_publishing_leaves_out_dropped_columns_and_excluded_rows(write, survey, tmp_path):
    data = "data: {file: private folder/survey.csv, drop: [email], exclude: {minor: age < 18}, publish: true}"
    reportgen.build(write("page.yaml", "title: T", data), tmp_path / "out")
    header, *rows = next((tmp_path / "out/data").iterdir()).read_text("utf-8-sig").splitlines()
    assert header == "x,y,age"
    assert len(rows) == 80 and not any(row.endswith(",17") for row in rows)


def test_labels_titles_and_references_stay_text(page, write, text_of, small_model):
    write(
        "a.bib",
        "@misc{a, author={{<i>A</i>}}, title={<script>x</script>}, year=2000, url={javascript:x}}",
    )
    hostile = json.dumps(HOSTILE)
    texts = f"title: '</title><script>x</script>'\ndescription: {hostile}\nauthors: [{hostile}]"
    variables = f"variables: {{x: {{label: {hostile}}}}}\nlayout: glossary\nbibliography: a.bib\nsummary: '@a'"
    html = page(texts, variables, small_model)
    assert html.count("<script") == html.count("</script>") == 2
    assert "<img" not in html and 'href="javascript' not in html and "<i>" not in html
    assert text_of(html).count(HOSTILE) > 2
    linked_data = json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1])
    assert linked_data["@graph"][0]["description"] == HOSTILE


def test_a_pdf_fetches_nothing_that_an_image_names(write, tmp_path, pango):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/a.png"
        other = write(
            "other.svg",
            '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><text y="20">private</text></svg>',
        )
        images = "".join(
            f'<image href="{url}" width="90" height="30"/>' for url in (address, other.as_uri())
        )
        write(
            "a.svg",
            f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">{images}</svg>',
        )
        reportgen.build(
            write("page.yaml", "title: T\nformats: pdf\nbody: '![A](a.svg)'"), tmp_path / "out"
        )
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert "private" not in "".join(everything_in(tmp_path / "out"))


@pytest.mark.parametrize("as_site", [False, True])
@pytest.mark.parametrize("failure", ["error", "interrupt"])
def test_a_failed_build_leaves_the_earlier_output_whole(
    write, tmp_path, monkeypatch, failure, as_site
):
    spec = write("specs/page.yaml", "title: T\nlanguages: [pl, en]\nbody: old")
    target, out = spec.parent if as_site else spec, tmp_path / "out"
    reportgen.build(target, out)
    before = {file: file.read_bytes() for file in out.rglob("*") if file.is_file()}
    english = "'{{ oops }}'" if failure == "error" else "new"
    write("specs/page.yaml", f"title: T\nlanguages: [pl, en]\nbody: {{pl: new, en: {english}}}")
    write_bytes = Path.write_bytes

    def interrupted(path, content):
        if path.parent.name == "en":
            write_bytes(path, content[:10])
            raise KeyboardInterrupt
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", interrupted)
    with pytest.raises(reportgen.InputError if failure == "error" else KeyboardInterrupt):
        reportgen.build(target, out)
    assert {file: file.read_bytes() for file in out.rglob("*") if file.is_file()} == before


def test_files_saved_by_windows_build_the_same(page, tmp_path):
    files = {
        "page.yaml": "title: Zażółć\nbibliography: a.bib\nsummary: |\n  a\n  b @a\nbody: {file: a.md}\n",
        "a.bib": "@book{a,\n author={Łada, Ś.},\n title={T},\n year=2000,\n publisher={P}}\n",
        "a.md": "## H\n\n$$x\n+ y$$\n\n```r\n1\n2\n```\n",
    }
    pages = []
    for encoding, newline in (("utf-8", "\n"), ("utf-8-sig", "\r\n")):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding=encoding, newline=newline)
        pages.append(
            reportgen.build(tmp_path / "page.yaml", tmp_path / "out").files[-1].read_bytes()
        )
    assert pages[0] == pages[1]


def test_exit_statuses(write, tmp_path, small_model, pango):
    def status(*arguments):
        return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False).exit_code

    spec, out = (
        write("page.yaml", "title: T\nformats: pdf\nstyle: {font: No Such Font}"),
        tmp_path / "out",
    )
    assert status("build", spec, "-o", out, "--strict") == 1
    assert not out.exists()
    assert status("build", spec, "-o", out) == 0
    assert status("build", tmp_path / "absent.yaml") == 1
    assert status("build", spec, "-o", spec) == 1
    assert status("build", spec, "--format", "rtf") == status("build") == status("bild") == 2


def test_values_lists_what_prose_prints(write, page, text_of, small_model):
    listed = reportgen.values(write("listed.yaml", "title: T", small_model))
    assert listed["model.tables.fit"].startswith("(block @tbl-model-fit)")
    inline = {name: text for name, text in listed.items() if not text.startswith("(block")}
    assert {"model.lr_test", "model.lr_test.p", "model.sentence", "data.x.sd"} <= set(inline)
    prose = "\n\n".join(f"{{{{ {name} }}}}" for name in inline)
    lines = text_of(page(f"title: T\nbody: {json.dumps(prose)}", small_model)).splitlines()
    assert [text for text in inline.values() if text.replace("\u202f", " ") not in lines] == []
