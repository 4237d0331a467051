import json
import unicodedata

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
