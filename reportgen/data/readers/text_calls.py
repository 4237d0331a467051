"""The calls with which R and pandas read a text file."""

import re
from dataclasses import dataclass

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


@dataclass(frozen=True)
class TextFile:
    """How a listing must read the file."""

    name: str
    separator: str = ","
    encoding: str = "utf-8"
    skipped_lines: int = 0  # R counts lines, and pandas records
    skipped_records: int = 0
    has_header: bool = True
    has_quotes: bool = True
    keeps_blank_lines: bool = False


def reading_code(file: TextFile, request: Request) -> Code:
    name, separator = literal(file.name), literal(file.separator)
    r, python = [name.r], [name.python]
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
        r.append(f'fileEncoding = "{_R_ENCODINGS.get(file.encoding, file.encoding.upper())}"')
        python.append(f'encoding="{file.encoding}"')
    r += [f"skip = {file.skipped_lines}"] * bool(file.skipped_lines)
    python += [f"skiprows={file.skipped_records}"] * bool(file.skipped_records)
    if not file.has_header:
        r.append("header = FALSE")
        python.append("header=None")
    elif not all(map(_is_r_name, request.columns)):
        r.append("check.names = FALSE")
    r += ['quote = ""'] * (not file.has_quotes)
    r += ["blank.lines.skip = FALSE"] * file.keeps_blank_lines
    python += ["skip_blank_lines=False"] * file.keeps_blank_lines
    if request.decimal is None:
        r += ['colClasses = "character"', 'na.strings = ""']
        python += ['dtype="str"', "keep_default_na=False", 'na_values=""']
    else:
        r += ['na.strings = c("", "NA")'] * any(values.hasnans for values in texts)
    return Code(f"d <- {call(function, r)}", f"d = {call('pd.read_csv', python)}")


def _is_r_name(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII)) and r_name(name) == name
