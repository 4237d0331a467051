"""Chooses the reader for a file."""

from importlib import import_module
from pathlib import Path

from reportgen.data.readers.limits import check_bytes, no_rows
from reportgen.data.readers.table import Table
from reportgen.diagnostics import error, listed
from reportgen.files import existing_file
from reportgen.spec.data import DataSpec

_READERS = {
    **dict.fromkeys(("csv", "tsv", "txt"), "delimited"),
    **dict.fromkeys(("xlsx", "xls", "ods"), "sheet"),
    **dict.fromkeys(("sav", "zsav", "dta"), "labelled"),
    "rds": "rds",
    "parquet": "parquet",
}
_OPTIONS = {
    "sheet": {"sheet"},
    "header_row": {"sheet", "delimited"},
    "skip_rows": {"sheet", "delimited"},
    "separator": {"delimited"},
    "encoding": {"delimited", "labelled"},
}


def read_file(path: Path, spec: DataSpec) -> Table:
    at = spec.file.place() if spec.file else None
    extension = path.suffix.lower().removeprefix(".")
    existing_file(path, at)
    if extension not in _READERS:
        hint = f"save it as one of {listed(_READERS)}"
        raise error(f"can't tell how to read {path.name}", at, hint)
    reader = _READERS[extension]
    for option, readers in _OPTIONS.items():
        if getattr(spec, option) and reader not in readers:
            raise error(f"'{option}' doesn't apply to a .{extension} file", spec.place, "remove it")
    check_bytes(path, path.stat().st_size)
    read = getattr(import_module(f"reportgen.data.readers.{reader}"), f"read_{reader}")
    try:
        table: Table = read(path, spec)
    except OSError as failure:
        raise error(f"can't read {path.name}: {failure.strerror or failure}", at) from None
    if not table.columns or not len(table.columns[0].values):
        raise no_rows(path)
    return table
