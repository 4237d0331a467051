"""Loads a spec's data as a build does, and runs the listings that repeat it."""

import json
import shutil
import subprocess
import warnings
from contextlib import chdir
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reportgen.data.load import load_dataset
from reportgen.data.variables import codings
from reportgen.diagnostics import Problems, Source
from reportgen.expressions.literals import r_string
from reportgen.spec.data import DataSpec, VariableSpec
from reportgen.spec.reader import read_yaml
from reportgen.spec.validation import validate

FILES = Path(__file__).with_name("files")


def load(folder, text, mentioned=()):
    keys = read_yaml(Source.of_file(folder / "spec.yaml", text), Problems())
    variables = {name: validate(VariableSpec, v) for name, v in keys.get("variables", {}).items()}
    return load_dataset(validate(DataSpec, keys["data"]), codings(variables, set(mentioned)), "out")


def load_csv(folder, content, data="", variables="", name="a.csv"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load(folder, f"data: {{file: {name}, {data}}}\nvariables: {{{variables}}}")


def cells(values):
    return [None if pd.isna(value) else value for value in values.tolist()]


def contents(frame, names):
    """Each column's values, with its levels if it has them."""
    return {name: _content(frame[name]) for name in names}


def prepared(dataset, names):
    return {name: _content(dataset.column(name)) for name in names}


def _content(values):
    if isinstance(values.dtype, pd.CategoricalDtype):
        return {"levels": list(values.cat.categories), "values": cells(values)}
    assert pd.api.types.is_numeric_dtype(values)
    return {"levels": None, "values": cells(values)}


def assert_same(found, expected, tolerance=1e-14):
    assert list(found) == list(expected)
    for name, column in expected.items():
        assert found[name]["levels"] == column["levels"], name
        nearly = [
            pytest.approx(cell, rel=tolerance, abs=0) if isinstance(cell, float) else cell
            for cell in column["values"]
        ]
        assert found[name]["values"] == nearly, name


def code(dataset, names, language):
    return "\n".join(step.code for step in dataset.script(names)[language].steps)


def _lay_out(dataset, folder):
    if content := dataset.listing_file():
        (folder / dataset.summary().file_name).write_bytes(content)


def in_python(dataset, names, folder):
    _lay_out(dataset, folder)
    scope = {"pd": pd, "np": np}
    with chdir(folder), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Missing constructor for R class")
        warnings.filterwarnings("ignore", "The default load_merged_cells")  # calamine, to pandas
        exec(code(dataset, names, "python"), scope)
    return contents(scope["d"], names)


def assert_r_agrees(named_jobs):
    """Runs listings in one R, which is slow to start. A job is (dataset, names, folder)."""
    if not (rscript := shutil.which("Rscript")):
        pytest.skip("needs R")
    jobs = dict(named_jobs)
    calls = []
    for dataset, names, folder in jobs.values():
        _lay_out(dataset, folder)
        (folder / "listing.R").write_text(code(dataset, names, "r"), encoding="utf-8")
        lists = [
            ", ".join(map(r_string, each)) for each in (names, dataset.script(names)["r"].packages)
        ]
        calls.append(f"run({r_string(str(folder))}, c({lists[0]}), c({lists[1]}))")
    program = folder / "all.R"
    runner = Path(__file__).with_name("run_listing.R").read_text(encoding="utf-8")
    program.write_text(runner + "\n".join(calls), encoding="utf-8")
    done = subprocess.run([rscript, program], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    failures, not_run = {}, []
    for (name, job), line in zip(jobs.items(), done.stdout.splitlines(), strict=True):
        dataset, names, _ = job
        found = json.loads(line)
        try:
            assert not isinstance(found, str), found
            if found is None:
                not_run.append(name)
            else:
                assert_same(dict(zip(names, found, strict=True)), prepared(dataset, names))
        except AssertionError as failure:
            failures[name] = f"{failure}: {line}"
    assert not failures, "\n".join(f"{name}: {why}" for name, why in failures.items())
    if not_run:
        pytest.skip(f"R lacks a package for {not_run}; the others agree")
