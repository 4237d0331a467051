import pytest
from hypothesis import given
from hypothesis import strategies as st

from reportgen import InputError
from reportgen.diagnostics import MAX_PROBLEMS, Place


@given(st.text("aż \n"), st.text("aż \n"))
def test_a_place_is_its_line_and_column(before, after):
    place = Place.in_text("a.md", before + after, len(before), len(before) + 1)
    *above, start = before.split("\n")
    assert (place.line, place.column) == (len(above) + 1, len(start) + 1)
    assert place.excerpt == start + after.split("\n")[0]


@pytest.mark.parametrize("mistake", ["{{{{ absent{} }}}}", "@absent{}", "@tbl-absent{}"])
def test_a_run_stops_looking_after_many_problems(page, mistake):
    paragraphs = [f"  {mistake.format(number)}\n" for number in range(5 * MAX_PROBLEMS)]
    with pytest.raises(InputError) as refusal:
        page("title: T\nbody: |\n" + "\n".join(paragraphs))
    lines = [problem.place.line for problem in refusal.value.problems]
    assert lines == [3 + 2 * number for number in range(MAX_PROBLEMS + 1)]
