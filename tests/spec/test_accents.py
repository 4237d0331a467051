import json
import unicodedata

import pandas as pd
import pytest

import reportgen

ROWS = "płeć,wiek\nmężczyzna,20\nmężczyzna,24\nmężczyzna,31\nkobieta,40"
SPEC = """
title: T
data: {file: żaki.csv}
variables: {płeć: {levels: [mężczyzna, kobieta]}}
values: {men: {expr: 'sum(płeć == "mężczyzna")'}}
"""


@pytest.mark.parametrize("spec_form", ["NFC", "NFD"])
@pytest.mark.parametrize("data_form", ["NFC", "NFD"])
def test_a_name_matches_however_its_accents_are_stored(write, tmp_path, spec_form, data_form):
    write(unicodedata.normalize(spec_form, "żaki.csv"), unicodedata.normalize(data_form, ROWS))
    reportgen.build(write("page.yaml", unicodedata.normalize(spec_form, SPEC)), tmp_path / "out")
    assert json.loads((tmp_path / "out/page.results.json").read_bytes())["values"] == {"men": 3}


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_sheet_is_found_by_its_name_as_it_is_stored(write, tmp_path, form):
    name = unicodedata.normalize(form, "część")
    pd.DataFrame({"x": [1, 2, 4]}).to_excel(tmp_path / "d.xlsx", sheet_name=name, index=False)
    spec = write("page.yaml", f"title: T\ndata: {{file: d.xlsx, sheet: {name}}}")
    assert reportgen.values(spec)["data.x.max"] == "4"
