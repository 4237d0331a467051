import datetime
import gzip
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml

from reportgen.data.readers import limits
from reportgen.diagnostics import InputError
from tests.data import survey
from tests.data.support import load, load_csv

CASES = yaml.safe_load(Path(__file__).with_name("refusals.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_bad_input_gets_its_message(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError) as failure:
        dataset = load_csv(tmp_path, case["csv"], case.get("data", ""), case.get("variables", ""))
        dataset.column(case["use"])
    assert str(failure.value) == case["error"]


@pytest.mark.parametrize("way", ["xlsx", "xls", "ods", "sav", "dta", "rds", "parquet"])
@pytest.mark.parametrize("kept", [0, 0.3, 0.6])
def test_a_file_cut_short_is_refused(way, kept, tmp_path):
    spec = survey.save(way, tmp_path)
    path = tmp_path / f"ankieta.{way}"
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(InputError, match=f"ankieta.{way}"):
        load(tmp_path, spec)


def test_several_sheets_need_a_choice(tmp_path):
    survey.save("xlsx sheets", tmp_path)
    with pytest.raises(InputError, match=r"(?s)'Opis', 'Dane'.*sheet: Dane"):
        load(tmp_path, "data: {file: ankieta.xlsx}")
    assert len(load(tmp_path, "data: {file: ankieta.xlsx, sheet: 2}")) == 6


def test_a_number_that_excel_made_a_date_is_shown(tmp_path):
    survey.workbook([[2.5], [datetime.date(2026, 5, 1)]], ["x"])(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match=r"(?s)the date 2026-05-01.*a.xlsx:3"):
        load(tmp_path, "data: {file: a.xlsx}").column("x")


def test_a_stray_cell_far_away_is_refused_before_the_sheet_is_built(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "x", 1
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="larger than the limit"):
        load(tmp_path, "data: {file: a.xlsx}")


def test_repeated_cells_count_towards_the_limit(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            '<table:table><table:table-row table:number-rows-repeated="90000">'
            '<table:table-cell table:number-columns-repeated="1000" office:value-type="float"/>'
            "</table:table-row></table:table>",
        )
    with pytest.raises(InputError, match="larger than the limit of 20,000,000 cells"):
        load(tmp_path, "data: {file: a.ods}")


def test_the_size_limit_counts_unpacked_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1_000_000)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(2_000_000))
    (tmp_path / "a.rds").write_bytes(gzip.compress(bytes(2_000_000)))
    for name in ("a.xlsx", "a.rds"):
        with pytest.raises(InputError, match="larger than the limit of 1 MB"):
            load(tmp_path, f"data: {{file: {name}}}")


def test_levels_have_a_limit_that_declaring_raises(tmp_path):
    content = "x\n" + "".join(f"school {number}\n" for number in range(51))
    with pytest.raises(InputError, match="51 different values, more than the limit of 50"):
        load_csv(tmp_path, content).column("x")
    assert (
        len(load_csv(tmp_path, content, "", "x: {type: nominal}").column("x").cat.categories) == 51
    )
