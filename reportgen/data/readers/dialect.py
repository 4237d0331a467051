"""A text file's encoding and separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from charset_normalizer import from_bytes

from reportgen.data.hints import under_data
from reportgen.data.readers.layout import HEAD_ROWS
from reportgen.diagnostics import Place, Source, error

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1250", "cp932", "cp1252"]
_SIGNS = "\0-\x7f\xa0„”“‘’–—…°€§"
# For each encoding, the letters that its users write, and how they stand within words.
_ALPHABETS = {
    "cp1250": ("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "[a-z][ąćęłńóśźż]|[ąćęłńóśźżŁŚŹŻ][a-z]|[A-Z]{2}[ĄĆĘŁŃÓŚŹŻ]"),
    "cp1252": ("àáâäçèéíïñóôöúüßÄÖÜÉ£", "[a-z]{2}[^\0-\x7f]|[à-ü][a-z]{2}|€[0-9]"),
}
_SAMPLE_BYTES = 200_000
_SEPARATORS = "\t;,|"
_END = "\uffff"
_NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_ANNOUNCED = re.compile(r'"?sep=(.)"?\s')
ENCODING_HINT = f"save it as UTF-8, or to name its encoding, {under_data('encoding: cp1250')}"


def encoding_of(path: Path, declared: Source | None) -> str:
    """Python's name for it; utf-8-sig if the file starts with UTF-8's byte order mark."""
    with path.open("rb") as file:
        has_mark = file.read(3) == codecs.BOM_UTF8
        file.seek(0)
        name = _declared(declared) if declared else _detected(path, file)
    return "utf-8-sig" if name == "utf-8" and has_mark else name


def records(
    path: Path, lines: Iterable[str], separator: str
) -> Iterator[tuple[int, int, list[str]]]:
    """Each record with the first and the last line that it stands on."""
    # An unclosed quotation swallows the lines after it, and so this last one.
    reader = csv.reader(chain(lines, [_END]), delimiter=separator)
    end = 0
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            start, end = end + 1, reader.line_num
            yield start, end, cells
    except csv.Error:
        pass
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
    try:
        found = islice(csv.reader(io.StringIO(head, newline=""), delimiter=separator), HEAD_ROWS)
        rows = [cells for cells in found if any(cell.strip() for cell in cells)]
    except csv.Error:
        return 0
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


def _detected(path: Path, file: io.BufferedReader) -> str:
    sample = file.read(_SAMPLE_BYTES)
    if b"\0" not in sample:
        # Only lines with other characters than ASCII tell encodings apart.
        file.seek(0)
        sample = b"".join(islice((line for line in file if not line.isascii()), HEAD_ROWS))
        # In a few words among numbers, the detector takes ł for ³, and even UTF-8 for Japanese.
        if sample.decode("utf-8", "ignore").encode() == sample:
            return "utf-8"
        for name, (letters, in_word) in _ALPHABETS.items():
            text = sample.decode(name, "replace")
            if re.fullmatch(f"[{_SIGNS}{letters}]*", text) and re.search(in_word, text):
                return name
    match = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None:
        raise error(f"{path.name} is not text in a known encoding", Place(str(path)), ENCODING_HINT)
    return codecs.lookup(match.encoding).name
