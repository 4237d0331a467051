"""Times reportgen beside Quarto and R Markdown in one run. docs/speed.md gives the set-up.

python benchmarks/peers.py [entry] [article] [site] [scaling]
"""

import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from harness import CHECKOUT, Cost, cold, compile_bytecode, median, reportgen, run

PEERS = Path(os.environ.get("PEERS", Path.home() / "peers"))
LANGUAGES = 3  # a peer renders once for each
PEER_SITE_PAGES = 20
EDITS = itertools.count()


def peer(folder: Path, *command: str) -> Cost:
    activated = ["micromamba", "run", "-p", PEERS / "quarto", "env", "-0"]
    variables = subprocess.check_output(activated, text=True).split("\0")[:-1]
    environment = dict(variable.split("=", 1) for variable in variables)
    environment |= {"QUARTO_R": str(PEERS / "r/bin"), "QUARTO_PYTHON": sys.executable}
    return run(command, folder, **environment)


def row(job: str, ours: Cost, name: str, theirs: Cost, target: str, times: float = 1) -> None:
    ratio = theirs.seconds * times / ours.seconds
    count = f"{times:g} × " if times != 1 else ""
    print(f"| {job} | {ours} | {name}: {count}{theirs} | {ratio:.1f}× | {target} |", flush=True)


def reword(spec: Path) -> None:
    text = spec.read_text(encoding="utf-8")
    spec.write_text(re.sub(r"Sprawdzamy\w*", f"Sprawdzamy{'a' * next(EDITS)}b", text), "utf-8")


def entry(folder: Path) -> None:
    spec = folder / "specs/pseudo-r2.yaml"
    rscript = str(PEERS / "r/bin/Rscript")
    quarto = median(lambda: peer(folder, "quarto", "render", "glossary-r.qmd"))
    python = median(lambda: peer(folder, "quarto", "render", "glossary-python.qmd"), 3)
    typst = median(lambda: peer(folder, "quarto", "render", "glossary-r.qmd", "--to", "typst"))
    markdown = median(lambda: peer(folder, rscript, "-e", 'rmarkdown::render("glossary-r.Rmd")'))

    html = median(lambda: cold(folder, "build", spec, "--format", "html"))
    job = "entry, 3 languages, HTML, cold"
    row(job, html, "Quarto + R", quarto, "5×", LANGUAGES)
    row("the same", html, "Quarto + Python", python, "", LANGUAGES)
    row("the same", html, "R Markdown", markdown, "1×", LANGUAGES)
    both = Cost(quarto.seconds + typst.seconds, max(quarto.megabytes, typst.megabytes))
    ours = median(lambda: cold(folder, "build", spec, "--format", "html,pdf"))
    row("the same, HTML and PDF", ours, "Quarto + R", both, "4×", LANGUAGES)

    def rebuild() -> Cost:
        reword(spec)
        return reportgen(folder, "build", spec, "--format", "html", "--lang", "pl")

    row("new wording, 1 language", median(rebuild, 9), "R Markdown", markdown, "2.5×")
    row("the same, under `serve`", served(folder, spec), "R Markdown", markdown, "6×")
    print(f"| `reportgen --help` | {median(lambda: reportgen(folder, '--help'))} | | | 0.15 s |")


def served(folder: Path, spec: Path) -> Cost:
    """From saving the spec to having the new page."""
    command = [sys.executable, "-m", "reportgen", "serve", spec, "--lang", "pl", "--port", "0"]
    environment = os.environ | {"REPORTGEN_CACHE": str(folder / ".cache")}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        address = re.search(r"http\S+", server.stdout.readline())[0]

        def reload() -> Cost:
            time.sleep(0.5)
            version = urlopen(f"{address}.reportgen/changes").read().decode()
            start = time.perf_counter()
            reword(spec)
            urlopen(f"{address}.reportgen/changes?{version}").read()
            urlopen(address).read()
            seconds = time.perf_counter() - start
            status = Path(f"/proc/{server.pid}/status").read_text()
            return Cost(seconds, int(status.partition("VmHWM:")[2].split()[0]) / 1024)

        try:
            return median(reload, 9)
        finally:
            server.terminate()


def article(folder: Path) -> None:
    spec = folder / "specs/bayes-bmi.yaml"
    ours = median(lambda: cold(folder, "build", spec, "--lang", "ja", "--format", "html"), 3)
    theirs = peer(folder, "quarto", "render", "bayes-rstanarm.qmd")
    row("BMI article, 1 language, cold", ours, "Quarto + rstanarm", theirs, "10×")


def generated_site(folder: Path, entries: int) -> Path:
    """Copies of the pseudo-R² entry, each with its own data, linked in a ring."""
    site = folder / f"site-{entries}"
    site.mkdir()
    shutil.copy(folder / "specs/reportgen.yaml", site)
    text = (folder / "specs/pseudo-r2.yaml").read_text(encoding="utf-8")
    text = re.sub(r"(?m)^(expect|aliases):\n(  .*\n)+|^(related|guides|formats):.*\n", "", text)
    for index in range(entries):
        own = re.sub(r"\[\[[\w-]+", f"[[entry-{(index + 1) % entries}", text)
        own = own.replace("seed: 181", f"seed: {index}").replace("Pseudo-R²,", f"Term {index},")
        (site / f"entry-{index}.yaml").write_text(own, encoding="utf-8")
    return site


def site(folder: Path) -> None:
    project = folder / "quarto-site"
    project.mkdir()
    shutil.copy(folder / "refs.bib", project)
    (project / "_quarto.yml").write_text("project:\n  type: website\n")
    page = (folder / "glossary-r.qmd").read_text(encoding="utf-8")
    for index in range(PEER_SITE_PAGES + 1):
        name = f"entry-{index}" if index else "index"
        (project / f"{name}.qmd").write_text(page.replace("181", str(index)), encoding="utf-8")
    whole = peer(project, "quarto", "render")
    a_page = Cost(whole.seconds / (PEER_SITE_PAGES + 1), whole.megabytes)
    specs = generated_site(folder, 100)
    ours = median(lambda: cold(folder, "build", specs), 3)
    row(
        "site of 100 entries, 3 languages, cold", ours, "Quarto + R", a_page, "25×", 100 * LANGUAGES
    )

    def rebuild() -> Cost:
        reword(specs / "entry-7.yaml")
        return reportgen(folder, "build", specs)

    row("that site, one entry reworded", median(rebuild), "its cold build", ours, "10×")


def scaling(folder: Path) -> None:
    small, large = (cold(folder, "build", generated_site(folder, n)) for n in (100, 1000))
    ratio = f"{large.seconds / small.seconds:.1f} times as long"
    print(f"| site of 1,000 entries, cold | {large} | 100 entries: {small} | {ratio} | 11 |")


if __name__ == "__main__":
    compile_bytecode()
    print("| job | reportgen | against | ratio | target |\n| --- | --- | --- | --- | --- |")
    jobs = {job.__name__: job for job in (entry, article, site, scaling)}
    for name in sys.argv[1:] or jobs:
        with tempfile.TemporaryDirectory() as temporary:
            shutil.copytree(CHECKOUT / "benchmarks/peer_documents", temporary, dirs_exist_ok=True)
            shutil.copytree(CHECKOUT / "specs", Path(temporary, "specs"))
            jobs[name](Path(temporary))
