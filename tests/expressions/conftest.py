import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reportgen.diagnostics import Source, nearest
from reportgen.expressions.evaluate import Scope, evaluate
from reportgen.expressions.parser import parse_expression

REFERENCE = Path(__file__).parent / "reference"
LEVELS = {
    "town": ["Kielce", "Łódź", "Opole"],
    "plec": ["1", "2", "5"],
    "ocena": ["niska", "średnia", "wysoka"],
    "older": ["TRUE", "FALSE"],
    "adult": ["FALSE", "TRUE"],
}


class Table:
    """`listed` is the data as a listing reads them; `scope` gives them as a build holds them."""

    def __init__(self, listed, ordered=()):
        self.listed = listed
        self.held = listed.astype(dict.fromkeys(listed.select_dtypes("int64"), float))
        for name in ordered:
            self.held[name] = self.held[name].cat.as_ordered()
        self.scope = Scope(self.column)

    def column(self, name):
        if name.name not in self.held:
            raise name.error(f"no column '{name.name}'", nearest(name.name, self.held))
        return self.held[name.name]

    def evaluate(self, text):
        return evaluate(parse_expression(Source.of_file("spec.yaml", text)), self.scope)

    def run(self, code, **frames):
        from scipy import special, stats

        names = {"np": np, "pd": pd, "stats": stats, "special": special, "d": self.listed}
        # Like R, NumPy warns of a log of zero in a row that ifelse() then leaves out.
        with np.errstate(all="ignore"):
            return eval(code, names | frames)


@pytest.fixture(scope="session")
def table_of():
    return Table


@pytest.fixture(scope="session")
def table():
    dtypes = {name: pd.CategoricalDtype(levels) for name, levels in LEVELS.items()}
    listed = pd.read_csv(REFERENCE / "data.csv", dtype=dtypes | {"ok": "boolean", "zip": "str"})
    # An index with gaps, as after `exclude`, shows code that would pair the wrong rows.
    listed.index = listed.index * 2 + 1
    return Table(listed, ordered=["ocena"])


@pytest.fixture(scope="session")
def reference():
    return json.loads((REFERENCE / "expressions.json").read_text("utf-8"))


@pytest.fixture
def run_r(tmp_path):
    """Runs R code after reference/setup.R, and gives each line that it prints, read as JSON."""
    rscript = shutil.which("Rscript") or pytest.skip("R is not installed")

    def run(lines):
        script = tmp_path / "script.R"
        setup = ['invisible(Sys.setlocale("LC_CTYPE", "C.UTF-8"))', 'source("setup.R")']
        script.write_text("\n".join([*setup, *lines, ""]), "utf-8")
        done = subprocess.run([rscript, script], cwd=REFERENCE, capture_output=True, check=False)
        assert done.returncode == 0, done.stderr.decode()
        return [json.loads(line) for line in done.stdout.decode().split("\n") if line]

    return run
