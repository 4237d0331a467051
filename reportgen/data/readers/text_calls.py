"""The calls with which R and pandas read a text file."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from reportgen.data.code import Code, call, literal
from reportgen.data.column import is_text
from reportgen.data.readers.table import Request
from reportgen.expressions.literals import r_name

_R_ENCODINGS = {
    "utf-8-sig": "UTF-8-BOM",
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "euc_jp": "EUC-JP",
    "iso2022_jp": "ISO-2022-JP",
    "mac-roman": "MACINTOSH",
}
_BLOCK_BYTES = 1 << 20
# Where R converts with GNU libiconv, these signs of cp932 come out as their JIS look-alikes.
_JIS_SIGNS = dict(zip("～∥－￠￡￢", "〜‖−¢£¬", strict=True))


@dataclass(frozen=True)
class TextFile:
    """How a listing must read the file."""

    name: str
    separator: str = ","
    encoding: str = "utf-8"
    skipped_lines: int = 0  # R counts lines, and pandas records
    skipped_records: int = 0
    has_header: bool = True
    keeps_blank_lines: bool = False
    r_mends: tuple[str, ...] = ()


def r_mends(path: Path, separator: str, encoding: str) -> tuple[str, ...]:
    """The statements that a file's `text` needs before R reads it as we and pandas do."""
    with path.open("rb") as file:
        has_quotes = any(b'"' in block for block in iter(partial(file.read, _BLOCK_BYTES), b""))
    # A large file of plain numbers needs none, and is not held in memory once more to find that.
    text = path.read_text(encoding) if has_quotes or encoding == "cp932" else ""
    mends = []
    if encoding == "cp932" and (signs := [sign for sign in _JIS_SIGNS if sign in text]):
        jis = "".join(_JIS_SIGNS[sign] for sign in signs)
        mends.append(f"text <- chartr({literal(jis).r}, {literal(''.join(signs)).r}, text)")
    # R takes the inch mark in 5'11" for the start of a quotation, so such marks are quoted.
    quoted = f'(?<![^{re.escape(separator)}\n])"(?:[^"]++|"")*+"'
    if '"' in text and not re.fullmatch(f'(?:[^"]++|{quoted})*+', text):
        pattern, doubled = literal(f'{quoted}(*SKIP)(*FAIL)|("+)'), literal(r'"\1\1"')
        arguments = [pattern.r, doubled.r, "text", "perl = TRUE"]
        mends.append(f"text <- {call('gsub', arguments)}")
    return tuple(mends)


def reading_code(file: TextFile, request: Request) -> Code:
    name, separator = literal(file.name), literal(file.separator)
    r, python = ["text = text" if file.r_mends else name.r], [name.python]
    r_encoding = _R_ENCODINGS.get(file.encoding, file.encoding.upper())
    function, *defaults = "read.csv", ",", "."
    if file.separator == "\t":
        function, *defaults = "read.delim", "\t", "."
    elif file.separator == ";" and request.decimal != ".":
        function, *defaults = "read.csv2", ";", ","
    r += [f"sep = {separator.r}"] * (file.separator != defaults[0])
    python += [f"sep={separator.python}"] * (file.separator != ",")
    r += [f'dec = "{request.decimal}"'] * (request.decimal not in (None, defaults[1]))
    python += ['decimal=","'] * (request.decimal == ",")
    texts = [column.values for column in request.columns.values() if is_text(column.values)]
    if file.encoding != "utf-8":
        r += [f'fileEncoding = "{r_encoding}"'] * (not file.r_mends)
        python.append(f'encoding="{file.encoding}"')
    r += [f"skip = {file.skipped_lines}"] * bool(file.skipped_lines)
    python += [f"skiprows={file.skipped_records}"] * bool(file.skipped_records)
    if not file.has_header:
        r.append("header = FALSE")
        python.append("header=None")
    elif not all(map(_is_r_name, request.columns)):
        r.append("check.names = FALSE")
    r += ["blank.lines.skip = FALSE"] * file.keeps_blank_lines
    python += ["skip_blank_lines=False"] * file.keeps_blank_lines
    if request.decimal is None:
        r += ['colClasses = "character"', 'na.strings = ""']
        python += ['dtype="str"', "keep_default_na=False", 'na_values=""']
    else:
        r += ['na.strings = c("", "NA")'] * any(values.hasnans for values in texts)
    statements = [*file.r_mends, f"d <- {call(function, r)}"]
    if file.r_mends:
        statements[:0] = [
            f'input <- file({name.r}, encoding = "{r_encoding}")',
            'text <- paste(readLines(input, warn = FALSE), collapse = "\\n")',
            "close(input)",
        ]
    return Code("\n".join(statements), f"d = {call('pd.read_csv', python)}")


def _is_r_name(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII)) and r_name(name) == name
