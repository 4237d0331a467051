"""The shipped glossary entry, from its spec to its pages."""

import json
import re
import shutil

import pytest

import reportgen

LANGUAGES = ("pl", "en", "ja")


@pytest.fixture(scope="module")
def out(specs_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("entry")
    reportgen.build(specs_folder / "pseudo-r2.yaml", folder, formats="html", strict=True)
    return folder


def test_results_are_those_of_r(out):
    """The figures are R 4.5.3's, as reference/pseudo-r2.R prints them."""
    record = json.loads((out / "pseudo-r2.results.json").read_text(encoding="utf-8"))
    model = record["analyses"]["model"]
    assert model["lr_test"] == pytest.approx(
        {"statistic": 69.49561, "df": 2, "p": 8.113727e-16}, rel=1e-6, abs=0
    )
    assert model["coefficients"]["motywacja"]["estimate"] == pytest.approx(0.9110836, abs=1e-7)
    assert model["coefficients"]["stres"]["se"] == pytest.approx(0.1504144, abs=1e-7)
    assert record["seeds"]["data"] == {"data": 181}
    assert "scipy" in record["versions"] and len(record["data"]["hash"]) == 64
    first_row = (out / "data/pseudo-r2.csv").read_text(encoding="utf-8").splitlines()[1]
    assert float(first_row.split(",")[0]) == pytest.approx(-0.41069572570570856, rel=1e-15)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_page_prints_the_figures(out, text_of, language):
    text = text_of((out / language / "pseudo-r2.html").read_text(encoding="utf-8"))
    figures = (
        "52%",
        "−207.70",
        "−172.96",
        "χ²(2) = 69.50, p < .001",
        ".207",
        ".276",
        ".208",
        "−0.74",
    )
    assert [figure for figure in figures if figure not in text] == []
    assert "10.1080/00031305.2000.10474502" in text
    assert "R 4.5.3" in text and "Null deviance" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_loads_nothing(out, language):
    html = (out / language / "pseudo-r2.html").read_text(encoding="utf-8")
    assert not re.search(
        r'<(script|img|iframe)[^>]* src="(?!data:)|rel="stylesheet"|url\(|@import', html
    )
    assert len(html.encode()) < 300_000


def test_another_seed_changes_each_computed_number(out, specs_folder, tmp_path):
    def computed(folder):
        html = (folder / "en/pseudo-r2.html").read_text(encoding="utf-8")
        example = html[html.index('<h2 id="example">') : html.index('<h2 id="code">')]
        return re.findall(r'<span class="rg-value">(?:&lt;)?([−\d.%\u00a0]+)</span>', example)

    shutil.copytree(specs_folder, tmp_path / "specs")
    spec = tmp_path / "specs/pseudo-r2.yaml"
    spec.write_text(spec.read_text("utf-8").replace("seed: 181", "seed: 2"), "utf-8")
    built = reportgen.build(spec, tmp_path / "out", languages="en", formats="html")
    before, after = computed(out), computed(tmp_path / "out")
    assert len(before) == len(after) > 30
    # The sample size stays, and a rounded value may come out the same by chance.
    same = [old for old, new in zip(before, after, strict=True) if old == new]
    assert len([old for old in same if old not in ("300", "\u00a0.001")]) <= 3
    assert any("stale" in warning.message for warning in built.warnings)
    assert "Null deviance" not in (tmp_path / "out/en/pseudo-r2.html").read_text("utf-8")
