"""Times each command and format on inputs far larger than usual, cold.

python benchmarks/large.py [rows] [appendix] [bibliography] [columns] [formulas] [commands]
"""

import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
from harness import CHECKOUT, Cost, cold, compile_bytecode, reportgen
from pypdf import PdfReader

RANDOM = np.random.default_rng(1)


def row(job: str, cost: Cost, remark: str = "") -> None:
    print(f"| {job} | {cost} | {remark} |", flush=True)


def spec_in(folder: Path, text: str) -> Path:
    (folder / "spec.yaml").write_text(f"title: Large\n{text}", encoding="utf-8")
    return folder / "spec.yaml"


def each_format(job: str, spec: Path) -> None:
    for name in ("html", "pdf", "docx"):
        cost = cold(spec.parent, "build", spec, "--format", name)
        file = spec.parent / f"build/en/spec.{name}"
        pages = f", {len(PdfReader(file).pages)} pages" if name == "pdf" else ""
        row(f"{job}, {name}", cost, f"{file.stat().st_size / 1e6:.2f} MB{pages}")


def rows(folder: Path) -> None:
    names = [f"x{index}" for index in range(10)]
    formula = f"y ~ {' + '.join(names)}"
    spec = spec_in(
        folder, f"data: {{file: d.csv}}\nanalyses: {{m: {{kind: logistic, formula: {formula}}}}}"
    )
    for count in (100_000, 1_000_000):
        frame = pd.DataFrame(RANDOM.normal(size=(count, 10)), columns=names)
        frame["y"] = RANDOM.binomial(1, 1 / (1 + np.exp(-0.3 * frame.sum(axis=1))))
        frame.to_csv(folder / "d.csv", index=False)
        cost = cold(folder, "build", spec)
        size = (folder / "build/en/spec.html").stat().st_size
        row(f"logistic, {count:,} rows of 10 predictors from CSV", cost, f"{size / 1e6:.2f} MB")


def appendix(folder: Path) -> None:
    models = 96
    frame = pd.DataFrame(RANDOM.normal(size=(400, models + 2))).add_prefix("x")
    frame["y"] = RANDOM.binomial(1, 0.4, 400)
    frame.to_csv(folder / "d.csv", index=False)
    analyses = "".join(
        f"  m{n}: {{kind: logistic, formula: y ~ x{n} + x{n + 1} + x{n + 2}}}\n"
        for n in range(models)
    )
    spec = spec_in(
        folder, f"layout: appendix\ncode: []\ndata: {{file: d.csv}}\nanalyses:\n{analyses}"
    )
    each_format(f"appendix of {models} models", spec)


def bibliography(folder: Path) -> None:
    def name(number: int) -> str:
        return "".join(chr(97 + int(digit)) for digit in str(number)).title()

    entries = (
        f'@article{{k{n}, author={{{name(n)}ski, Jan and M{{\\"u}}ller, Eva}},'
        f" year={1950 + n % 70},"
        f" title={{A Study of Thing {n}}}, journal={{Journal}}, volume=1, pages={{1--9}}}}"
        for n in range(5000)
    )
    (folder / "a.bib").write_text("\n".join(entries), encoding="utf-8")
    for cited in (50, 5000):
        body = "\n\n".join(f"  See [@k{n}]." for n in range(cited))
        spec = spec_in(folder, f"bibliography: a.bib\nbody: |\n{body}")
        row(f".bib of 5,000 entries, {cited:,} cited", cold(folder, "build", spec))
        row("the same, from the cache", reportgen(folder, "build", spec))


def columns(folder: Path) -> None:
    frame = pd.DataFrame(RANDOM.integers(1, 6, (2000, 500)).astype(float)).add_prefix("q")
    labels = {name: {1: "never", 5: "always"} for name in frame}
    pyreadstat.write_sav(frame, folder / "d.sav", variable_value_labels=labels)
    row("`init`, .sav of 500 columns and 2,000 rows", cold(folder, "init", "d.sav"))
    for last in (9, 499):
        analysis = f"{{kind: describe, variables: q0..q{last}}}"
        spec = spec_in(folder, f"data: {{file: d.sav}}\nanalyses: {{all: {analysis}}}")
        row(f"`describe` of {last + 1} of those columns", cold(folder, "build", spec))


def formulas(folder: Path) -> None:
    each = r"  Step {0}: $$\hat\beta_{{{0}}} = \frac{{\sum_i (x_i - \bar x) y_i}}{{{0} s^2}}$$"
    spec = spec_in(folder, "body: |\n" + "\n\n".join(map(each.format, range(500))))
    each_format("500 formulas", spec)


def commands(folder: Path) -> None:
    specs = Path(shutil.copytree(CHECKOUT / "specs", folder / "specs"))
    entry = specs / "pseudo-r2.yaml"
    row("`values`, the pseudo-R² entry", cold(folder, "values", entry))
    row("`check`, the same", cold(folder, "check", entry))
    row("`verify --code python`, the same", cold(folder, "verify", entry, "--code", "python"))
    row(
        "the thesis appendix, 3 languages, PDF and Word",
        cold(folder, "build", specs / "thesis-appendix.yaml"),
    )
    row("the shipped site", cold(folder, "build", specs))
    row("`check`, the shipped site", cold(folder, "check", specs))


if __name__ == "__main__":
    compile_bytecode()
    print("| job | cost | output |\n| --- | --- | --- |")
    jobs = {
        job.__name__: job for job in (rows, appendix, bibliography, columns, formulas, commands)
    }
    for name in sys.argv[1:] or jobs:
        with tempfile.TemporaryDirectory() as temporary:
            jobs[name](Path(temporary))
