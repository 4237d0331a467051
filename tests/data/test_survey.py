"""However the survey is saved, we and both listings get the same data from it."""

import pytest

from tests.data import survey
from tests.data.support import assert_r_agrees, assert_same, in_python, load, prepared

NAMES = list(survey.EXPECTED)
# Without the column of truths, a listing can leave types to R's and pandas' own guesses.
SELECTIONS = {"all": NAMES, "few": ["płeć", "dochód", "stres"]}


@pytest.mark.parametrize("way", survey.WAYS)
def test_we_and_python_read_the_same_data(way, tmp_path):
    dataset = load(tmp_path, survey.save(way, tmp_path))
    assert_same(prepared(dataset, NAMES), survey.EXPECTED)
    assert dataset.summary().excluded == {"niepełnoletni": 1}
    for names in SELECTIONS.values():
        assert_same(in_python(dataset, names, tmp_path), prepared(dataset, names), tolerance=0)


def test_r_reads_the_same_data(tmp_path_factory):
    def jobs():
        for way in survey.WAYS:
            for selection, names in SELECTIONS.items():
                folder = tmp_path_factory.mktemp("r")
                yield f"{way}, {selection}", (load(folder, survey.save(way, folder)), names, folder)

    assert_r_agrees(jobs())
