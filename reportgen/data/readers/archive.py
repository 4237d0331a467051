"""Measures a zipped spreadsheet before calamine builds every cell up to the farthest one."""

import re
import zipfile
from pathlib import Path
from typing import IO
from xml.parsers import expat

from reportgen.data.readers import limits

_CELL = re.compile(rb"""<(?:\w+:)?c [^<>]*?r=["']([A-Z]{1,3})([0-9]{1,7})["'][^<>]*(?<!/)>""")


def check_archive(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        limits.check_bytes(path, sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            with archive.open(member) as part:
                if member.filename == "content.xml":
                    _check_open_document(path, part)
                else:
                    limits.check_shape(path, *_excel_extent(part), limits.MAX_SHEET_CELLS)


def _excel_extent(part: IO[bytes]) -> tuple[int, int]:
    rows, letters = 0, b""
    while block := part.read(2**22):
        if cells := _CELL.findall(block):
            rows = max(rows, max(int(row) for _, row in cells))
            letters = max(letters, max(column.rjust(3, b"@") for column, _ in cells))
    return rows, sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))


def _check_open_document(path: Path, part: IO[bytes]) -> None:
    """A row or a cell may say that it is repeated a million times."""
    row = column = width = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, width
        if tag == "table:table":
            row = width = 0
        elif tag == "table:table-row":
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                width = max(width, column)
                limits.check_shape(path, row, width, limits.MAX_SHEET_CELLS)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    try:
        parser.ParseFile(part)
    except (expat.ExpatError, ValueError) as failure:
        raise limits.damaged(path, failure) from None
