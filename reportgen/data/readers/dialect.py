"""A text file's encoding and separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import chardet

from reportgen.data.hints import under_data
from reportgen.data.readers.layout import HEAD_ROWS
from reportgen.data.readers.limits import MAX_FILE_BYTES
from reportgen.diagnostics import Place, Source, error

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250", "cp932", "cp1252"]
_HEAD_BYTES = 200_000
_WORD = re.compile(rb"[\x40-\xff]+")  # the second byte of a kanji can be as low as @
_SEPARATORS = "\t;,|"
_END = "\uffff"
_NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_ANNOUNCED = re.compile(r'"?sep=(.)"?\s')
ENCODING_HINT = f"save it as UTF-8, or to name its encoding, {under_data('encoding: cp1250')}"

csv.field_size_limit(MAX_FILE_BYTES)  # 131,072 characters by default


def encoding_of(path: Path, declared: Source | None) -> str:
    """Python's name for it; utf-8-sig if the file starts with UTF-8's byte order mark."""
    with path.open("rb") as file:
        has_mark = file.read(3) == codecs.BOM_UTF8
    name = _declared(declared) if declared else _detected(path)
    return "utf-8-sig" if name == "utf-8" and has_mark else name


def records(
    path: Path, lines: Iterable[str], separator: str
) -> Iterator[tuple[int, int, list[str]]]:
    """Each record with the first and the last line that it stands on."""
    # An unclosed quotation swallows the lines after it, and so this last one.
    reader = csv.reader(chain(lines, [_END]), delimiter=separator)
    end = 0
    for cells in reader:
        if cells == [_END]:
            return
        if cells and cells[-1].endswith(_END):
            break
        start, end = end + 1, reader.line_num
        yield start, end, cells
    raise error(
        f"a quotation in this row of {path.name} is never closed",
        Place(str(path), end + 1),
        'close it, and write a quotation mark inside a cell as ""',
    )


def separator_of(head: str, declared: Source | None) -> str:
    if declared is not None:
        separator = _NAMED_SEPARATORS.get(declared, str(declared))
        if len(separator) != 1 or separator in '"\r\n\0' or not separator.isascii():
            raise declared.error(
                f"'{declared}' can't be a separator", 'write ",", ";", "|", tab or space'
            )
        return separator
    if (announced := _ANNOUNCED.match(head)) and announced[1] in _SEPARATORS:
        return announced[1]
    best = max(_SEPARATORS, key=lambda separator: _regularity(head, separator))
    # No separator splits the file: it has one column, in which a comma is a decimal comma.
    return best if _regularity(head, best) else next((s for s in ",;" if s not in head), "\t")


def _regularity(head: str, separator: str) -> float:
    """The share of rows that split alike, if one of them could be the header.

    csv.Sniffer goes by how often a character occurs, which decimal commas and titles mislead.
    """
    found = islice(csv.reader(io.StringIO(head, newline=""), delimiter=separator), HEAD_ROWS)
    rows = [cells for cells in found if any(cell.strip() for cell in cells)]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    split = (cell for row in rows if len(row) > 1 for cell in row)
    if not any(re.search(r"[^\W\d]", cell) for cell in split):
        return 0
    return max(widths.values()) / len(rows)


def _declared(name: Source) -> str:
    try:
        b" ".decode(name, "ignore")
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        raise name.error(
            f"no encoding '{name}'", "common ones are utf-8, cp1250, cp932, cp1252 and utf-16"
        ) from None
    return "cp932" if found == "shift_jis" else found


def _sample(path: Path) -> bytes:
    """The detector's models are of running text, so it gets each word once, and no numbers."""
    with path.open("rb") as file:
        if b"\0" in (head := file.read(_HEAD_BYTES)):
            return head  # two bytes to a letter: there are no words to cut out
        file.seek(0)
        lines = b"".join(islice((line for line in file if not line.isascii()), HEAD_ROWS))
    return b" ".join(word for word in dict.fromkeys(_WORD.findall(lines)) if not word.isascii())


def _detected(path: Path) -> str:
    found = chardet.detect(_sample(path), include_encodings=_ENCODINGS, compat_names=False)
    if (name := found["encoding"]) is None:
        raise error(f"{path.name} is not text in a known encoding", Place(str(path)), ENCODING_HINT)
    return name
