"""Published data never replace the user's own file, and go once they are withdrawn."""

import pytest

import reportgen

ROWS = "title: T\ndata: {rows: [{x: 1}, {x: 2}], publish: %s}"
alone_and_in_a_site = pytest.mark.parametrize("target", ["specs/a.yaml", "specs"])


@alone_and_in_a_site
@pytest.mark.parametrize("options", [{}, {"formats": "html"}, {"languages": "en"}])
def test_withdrawn_data_leave_the_output(write, tmp_path, target, options):
    for publish in (True, False):
        write("specs/a.yaml", ROWS % str(publish).lower())
        reportgen.build(tmp_path / target, tmp_path / "out", **options)
        assert (tmp_path / "out/data/a.csv").exists() == publish


@alone_and_in_a_site
def test_the_data_file_is_never_written_over(write, tmp_path, target):
    data = write("data/a.csv", "x,y\n1,2\n3,4")
    write("specs/a.yaml", "title: T\ndata: {file: ../data/a.csv, drop: [y], publish: true}")
    with pytest.raises(reportgen.InputError, match="would write over"):
        reportgen.build(tmp_path / target, tmp_path)
    assert data.read_text() == "x,y\n1,2\n3,4\n"
