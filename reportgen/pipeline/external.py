"""The CSV of entries that exist only in a CMS."""

import csv
import io
import re

from reportgen.compose.entry import Entry, Versions
from reportgen.compose.tree import safe_url
from reportgen.diagnostics import Place, Source, error, listed
from reportgen.files import read_text

_COLUMNS = ("slug", "lang", "title", "url")


def read_external(name: Source) -> dict[str, Versions]:
    text, file = read_text(name.as_path(), name.place()), str(name.as_path())
    lines = list(io.StringIO(text))
    # A title, or a spreadsheet's sep= line, may stand above the header.
    above = next((number for number, line in enumerate(lines) if _is_header(line)), 0)
    separator = max(",;\t", key=lines[above].count) if lines else ","
    reader = csv.DictReader(lines[above:], delimiter=separator, restval="")
    entries: dict[str, Versions] = {}
    try:
        reader.fieldnames = [head.strip().lower() for head in reader.fieldnames or ()]
        for row in reader:
            cells = {head: cell.strip() for head, cell in row.items() if head}
            missing = [head for head in _COLUMNS if not cells.get(head)]
            if any(cells.values()) and (missing or any(row.get(None, ()))):
                cause = f"has no {listed(missing)}" if missing else "has too many cells"
                raise csv.Error(f"this row {cause}")
            if not missing:
                if not re.fullmatch("[A-Za-z]{2,3}", cells["lang"]):
                    cause = f"'{cells['lang']}' is no language code"
                    raise error(
                        cause, Place(file, above + reader.line_num), "write it as pl, en or ja"
                    )
                title, about = cells["title"], cells.get("description", "")
                url = safe_url(cells["url"], text)
                entry = Entry(cells["slug"], title, title, about, about, cells["slug"], url)
                entries.setdefault(entry.name, {})[cells["lang"].lower()] = entry
    except csv.Error as failure:
        hint = "a header names the columns slug, lang, title, url and description"
        raise error(str(failure), Place(file, above + reader.line_num), hint) from None
    return entries


def _is_header(line: str) -> bool:
    return set(_COLUMNS) <= set(re.findall(r"\w+", line.lower()))
