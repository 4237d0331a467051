"""Files that are refused whole: the damaged, the empty and the too large."""

from pathlib import Path

from reportgen.diagnostics import InputError, Place, error

MAX_FILE_BYTES = 1_000_000_000  # also once it is unpacked
MAX_COLUMNS = 10_000
MAX_CELLS = 100_000_000
MAX_SHEET_CELLS = 20_000_000


def damaged(path: Path, failure: BaseException) -> InputError:
    return error(
        f"{path.name} can't be read as a {path.suffix.lower()} file: {failure}",
        Place(str(path)),
        "check that its extension is right and that it has no password, or save it again",
    )


def no_rows(path: Path) -> InputError:
    hint = "it needs a row of column names, then a row for each case"
    return error(f"{path.name} has no rows of data", Place(str(path)), hint)


def too_large(path: Path, limit: str) -> InputError:
    return error(
        f"{path.name} is larger than the limit of {limit}",
        Place(str(path)),
        "save only the rows and columns that you need",
    )


def check_bytes(path: Path, count: int) -> None:
    if count > MAX_FILE_BYTES:
        raise too_large(path, f"{MAX_FILE_BYTES // 1_000_000:,} MB, packed or unpacked")


def check_shape(path: Path, rows: int, columns: int, most_cells: int = MAX_CELLS) -> None:
    if columns > MAX_COLUMNS:
        raise too_large(path, f"{MAX_COLUMNS:,} columns")
    if rows * columns > most_cells:
        raise too_large(path, f"{most_cells:,} cells")
