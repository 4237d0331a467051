"""One survey, saved in each file type and in each untidy way."""

import csv
import datetime
import io
import shutil
import unicodedata

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat

from tests.data.support import FILES

HEADER = ["wiek", "płeć", "dochód", "q1", "q2", "q3", "zgoda"]
ROWS = [
    [23, "kobieta", 3500.5, "Nigdy", 2, 99, True],
    [17, "mężczyzna", 1200, "Często", 5, 4, False],
    [45, "kobieta", None, "Rzadko", 1, 2, True],
    [None, "mężczyzna", -250.25, "Często", 4, 5, None],
    [31, None, 12345.75, None, 3, 99, False],
    [52, "mężczyzna", 0.1, "Nigdy", 5, 1, True],
]
SPEC = """
data:
  file: {file}
  missing: {{q3: 99}}
  recode:
    - {{columns: q1, values: {{Nigdy: 1, Rzadko: 2, Często: 4}}}}
  scales:
    stres: {{items: q1..q3, reverse: q2, range: [1, 5], min_answered: 2}}
  exclude:
    niepełnoletni: wiek < 18
  derive:
    starszy: ifelse(wiek > median(wiek, na.rm = TRUE), "tak", "nie")
{options}
"""
# Worked out by hand from ROWS and SPEC.
EXPECTED = {
    "wiek": {"levels": None, "values": [23, 45, None, 31, 52]},
    "płeć": {
        "levels": ["kobieta", "mężczyzna"],
        "values": ["kobieta", "kobieta", "mężczyzna", None, "mężczyzna"],
    },
    "dochód": {"levels": None, "values": [3500.5, None, -250.25, 12345.75, 0.1]},
    "zgoda": {"levels": ["FALSE", "TRUE"], "values": ["TRUE", "TRUE", None, "FALSE", "TRUE"]},
    "stres": {"levels": None, "values": [2.5, 3, 11 / 3, None, 1]},
    "starszy": {"levels": ["nie", "tak"], "values": ["nie", "tak", None, "nie", "tak"]},
}
WIDE = str.maketrans("0123456789.-", "０１２３４５６７８９．－")


def _each(kind, change, rows=ROWS):
    return [[change(c) if type(c) in kind else c for c in row] for row in rows]


def numbers(change):
    return _each((int, float), change)


def words(change):
    return _each((str,), change)


def gaps(word):
    return _each((type(None),), lambda _: word)


def text(rows=ROWS, header=HEADER, above="", encoding="utf-8", **dialect):
    def write(path):
        out = io.StringIO()
        csv.writer(out, **{"lineterminator": "\n"} | dialect).writerows([header, *rows])
        path.write_bytes((above + out.getvalue()).encode(encoding))

    return write


def workbook(rows=ROWS, header=HEADER, above=(), sheets_before=()):
    def write(path):
        book = openpyxl.Workbook()
        for row in [*above, header, *rows]:
            book.active.append(row)
        book.active.title = "Dane"
        for cells in sheets_before:
            sheet = book.create_sheet("Opis", 0)
            for row in cells:
                sheet.append(row)
        book.save(path)

    return write


def frame():
    return pd.DataFrame(ROWS, columns=HEADER)


def _without_truths():
    return (
        frame()
        .assign(zgoda=lambda d: d.zgoda.map({True: "TRUE", False: "FALSE"}))
        .fillna({"płeć": "", "q1": "", "zgoda": ""})
    )


def _ods(*rows):
    table = pd.DataFrame([dict(enumerate(row)) for row in rows], dtype=object)
    return lambda path: table.to_excel(path, engine="odf", index=False, header=False)


def _kept(name):
    return lambda path: shutil.copy(FILES / name, path)


commas = numbers(lambda n: str(n).replace(".", ","))
with_empty_rows = [[None] * 7, *ROWS[:2], [], [" "] * 7, *ROWS[2:], [None] * 7]
shifted = {
    "rows": [[None, *r[:2], None, *r[2:]] for r in ROWS],
    "header": [None, *HEADER[:2], None, *HEADER[2:]],
}
messy_header = [" wiek ", unicodedata.normalize("NFD", "płeć"), "dochód\n", *HEADER[3:]]
extras = {
    "header": ["kiedy", "uwagi", "uwagi", *HEADER],
    "rows": [
        [datetime.datetime(2026, 3, day), note, 'a "b"\nc, d', *row]
        for day, note, row in zip(
            range(1, 7), [1, "1,234", "Tak", "tak ", 2, "x"], ROWS, strict=True
        )
    ],
}
totals = [*ROWS, ["Razem", None, 16796.1, None, 20, 210, None]]

# From a name to the file's extension, what writes it, and what the spec must add.
WAYS = {
    "plain": ("csv", text()),
    "published": ("csv", text(**extras), "publish: true", "drop: [kiedy, uwagi]"),
    "crlf and bom": ("csv", text(encoding="utf-8-sig", lineterminator="\r\n")),
    "old mac": ("csv", text(lineterminator="\r")),
    "all quoted": ("csv", text(quoting=csv.QUOTE_ALL)),
    "semicolons": ("csv", text(delimiter=";")),
    "polish excel": ("csv", text(commas, delimiter=";", encoding="cp1250")),
    "quoted commas": ("csv", text(commas)),
    "tabs": ("tsv", text(delimiter="\t")),
    "pipes": ("txt", text(delimiter="|")),
    "utf-16": ("txt", text(commas, delimiter="\t", encoding="utf-16", lineterminator="\r\n")),
    "sep line": ("csv", text(above="sep=;\n", delimiter=";")),
    "title": ("csv", text(commas, above="Ankieta, marzec 2026\n\n", delimiter=";")),
    "padded title": ("csv", text(above='"Ankieta\nstudencka",,,,,,\n,,,,,,\n')),
    "empty rows": ("csv", text(with_empty_rows)),
    "empty columns": ("csv", text(**shifted)),
    "trailing separators": ("csv", text([[*row, None] for row in ROWS])),
    "stray spaces": ("csv", text(_each((int, float, str), lambda c: f" {c}\xa0"))),
    "invisible": ("csv", text(words(lambda word: f"\u200b{word}"))),
    "full width": ("csv", text(numbers(lambda n: str(n).translate(WIDE)))),
    "minus signs": ("csv", text(numbers(lambda n: str(n).replace("-", "−")))),
    "thousands": ("csv", text(numbers(lambda n: f"{n:,}"))),
    "polish thousands": (
        "csv",
        text(numbers(lambda n: f"{n:,}".replace(",", "\xa0").replace(".", ",")), delimiter=";"),
    ),
    "NA": ("csv", text(gaps("NA"))),
    "#N/A": ("csv", text(gaps("#N/A"))),
    "polish truths": ("csv", text(_each((bool,), lambda b: "PRAWDA" if b else "FAŁSZ"))),
    "nfd": ("csv", text(words(lambda word: unicodedata.normalize("NFD", word)), messy_header)),
    "unused mess": ("csv", text(**extras)),
    "totals": ("csv", text([*totals, ["Źródło: własne"]]), "skip_rows: [8, 9]"),
    "questions": (
        "csv",
        text(header=["Ile masz\nlat?", *HEADER[1:3], "a", "a", "b", "zgoda"]),
        'rename: {"Ile masz lat?": wiek, 4..6: "q{i}"}',
    ),
    "xlsx": ("xlsx", workbook()),
    "xlsx title": ("xlsx", workbook(above=[["Ankieta"], []])),
    "xlsx empty rows": ("xlsx", workbook(with_empty_rows)),
    "xlsx empty columns": ("xlsx", workbook(**shifted, above=[[]])),
    "xlsx numbers as text": ("xlsx", workbook([*commas[:3], *ROWS[3:]], messy_header)),
    "xlsx errors": ("xlsx", workbook(gaps("#DIV/0!"))),
    "xlsx unused mess": ("xlsx", workbook(**extras)),
    "xlsx totals": ("xlsx", workbook(totals), "skip_rows: [8]"),
    "xlsx cover": ("xlsx", workbook(sheets_before=[[["Ankieta"]]])),
    "xlsx sheets": ("xlsx", workbook(sheets_before=[[["a"], ["b"]]]), "sheet: Dane"),
    "xls": ("xls", _kept("survey.xls")),
    "ods": ("ods", _ods(HEADER, *ROWS)),
    "ods title": ("ods", _ods(["Ankieta"], [], *([None, *row] for row in (HEADER, *commas)))),
    "sav": ("sav", lambda path: pyreadstat.write_sav(_without_truths(), path)),
    "dta": ("dta", lambda path: _without_truths().to_stata(path, version=118, write_index=False)),
    "rds": ("rds", _kept("survey.rds")),
    "parquet": (
        "parquet",
        lambda path: frame().astype({"q1": "category", "q2": np.int8}).to_parquet(path),
    ),
}


def save(way, folder):
    """Writes the file, and returns the spec for it."""
    extension, write, *options = WAYS[way]
    write(folder / f"ankieta.{extension}")
    return SPEC.format(file=f"ankieta.{extension}", options="\n".join(f"  {o}" for o in options))
