import pytest

from reportgen.document import blocks as b
from reportgen.document.inlines import Text


def column(*cells):
    return b.Table(["left", "decimal"], [], [[b.Cell([]), b.Cell([Text(x)])] for x in cells])


@pytest.mark.parametrize(
    ("decimal", "cells"),
    [
        (".", [".05**", "0.5", "112", "1,204.25", "−3.1"]),
        (",", [",05**", "0,5", "112", "1\u00a0204,25", "−3,1"]),
    ],
)
def test_numbers_line_up_on_the_decimal_mark(written, decimal, cells):
    indents = written([column(*cells)], decimal=decimal).values(".//w:tc//w:ind", "w:left")
    # At 10 pt in Times, a digit is 100 twips wide, a comma or a space 50, and a minus 113.
    marks = [int(x) + whole for x, whole in zip(indents, [0, 100, 300, 450, 213], strict=True)]
    assert max(marks) - min(marks) <= 1


@pytest.mark.parametrize(
    ("count", "style", "turned", "parts"),
    [
        (5, "TableText", False, 1),
        (10, "TableTextSmall", False, 1),
        (12, "TableText", True, 1),
        (15, "TableText", True, 1),
        (17, "TableTextSmall", True, 1),
        (30, "TableTextTiny", True, 2),
    ],
)
def test_a_wide_table_shrinks_then_turns_then_splits(written, matrix, count, style, turned, parts):
    file = written([matrix(count)])
    assert set(file.values(".//w:tc//w:pStyle")) == {style}
    assert ("landscape" in file.values(".//w:pgSz", "w:orient")) == turned
    widths = [int(width) * 25.4 / 1440 for width in file.values(".//w:tblW", "w:w")]
    assert widths == pytest.approx([247 if turned else 160] * parts, abs=0.5)
    cells = file.texts(".//w:tc")
    assert cells.count("—") == count
    assert cells.count("1. Variable") == parts


def test_a_heading_turns_with_its_table(written, matrix):
    file = written([b.Heading(2, [Text("H")], "h"), matrix(15), matrix(15), b.Divider()])
    assert file.values(".//w:pgSz", "w:orient") == ["portrait", "landscape", "portrait"]
    assert file.values("w:body/w:p//w:pStyle")[:3] == ["Title", "Spacer", "Heading1"]
    assert len(file.all(".//w:pgNumType")) == 1


def test_a_long_table_may_break_but_not_at_its_ends(written):
    table = column(*["1"] * 80)
    table.head = [[b.Cell([Text("Both")], span=2)]]
    table.caption = b.Caption("t", "Table ", "1", [Text("Title")], [[Text("Note.")]])
    file = written([table])
    assert len(file.all(".//w:cantSplit")) == 81
    assert len(file.all(".//w:tblHeader")) == 1
    assert file.values(".//w:gridSpan") == ["2"]
    kept = [row.find(".//{*}keepNext") is not None for row in file.all(".//w:tr")]
    assert [index for index, keep in enumerate(kept) if keep] == [0, 1, 79, 80]
    assert file.texts("w:body/w:p/w:pPr/w:keepNext/../..") == ["Table 1Title"]
