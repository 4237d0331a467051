"""A cached build gives what a cold one gives, and does no slow work that it could skip."""

import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import reportgen
from reportgen import cache
from reportgen.analyses import run

SPEC = """
title: T
bibliography: works.bib
data: {file: rows.csv}
variables: {x: {label: first label}}
analyses: {model: {kind: logistic, formula: y ~ x}}
body: {file: body.md}
"""
BODY = (
    "Words, $x^2$ and @a.\n\n{{ model.tables.coefficients }}\n\n{{ model.figures.probabilities }}"
)


@pytest.fixture
def spec(write, tmp_path, monkeypatch):
    monkeypatch.setenv("REPORTGEN_CACHE", str(tmp_path / "cache"))
    draw = random.Random(1)
    write(
        "rows.csv", "x,y", *(f"{draw.randint(1, 8)},{draw.randint(0, 1)}" for _ in range(60)), "1,0"
    )
    write("works.bib", "@book{a, author={Abel, A.}, title={One}, year={2001}, publisher={P}}")
    write("body.md", BODY)
    write("reportgen.yaml", "templates: look")
    write("look/html/footer.html", "<footer>old footer</footer>")
    return write("page.yaml", SPEC)


@pytest.fixture
def fits(monkeypatch):
    calls, original = [], run.run_analysis
    monkeypatch.setattr(run, "run_analysis", lambda *given: calls.append(1) or original(*given))
    return calls


def built(target, **options):
    out = (target if target.is_dir() else target.parent) / "_out"
    return {
        file.relative_to(out): file.read_bytes()
        for file in reportgen.build(target, out, **options).files
    }


def edit_unnoticed(path, old, new):
    """Keeps the file's size and its modification time."""
    before = path.stat()
    head, found, tail = path.read_bytes().rpartition(old.encode())
    assert found and len(old) == len(new)
    path.write_bytes(head + new.encode() + tail)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def in_new_process(spec, out, *options, cwd=None, **environment):
    program = (
        "import sys\nfrom reportgen.cli import main\n"
        "main(sys.argv[1:], standalone_mode=False)\nprint('loaded:', *sys.modules)"
    )
    command = [sys.executable, "-c", program, "build", str(spec), "-o", str(out), *options]
    done = subprocess.run(
        command, env=os.environ | environment, cwd=cwd, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return set(done.stdout.rpartition("loaded:")[2].split())


@pytest.mark.parametrize("as_site", [False, True])
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("rows.csv", "1,0", "8,1"),
        ("body.md", "Words", "Verbs"),
        ("works.bib", "2001", "2002"),
        ("look/html/footer.html", "old", "new"),
        ("page.yaml", "first", "other"),
    ],
)
def test_no_change_leaves_a_stale_page(spec, file, old, new, as_site):
    target = spec.parent if as_site else spec
    before = built(target)
    edit_unnoticed(spec.parent / file, old, new)
    after = built(target)
    assert after[Path("en/page.html")] != before[Path("en/page.html")]
    assert after == built(target, cache=False)


def test_a_new_library_version_fits_again(spec, fits, write, monkeypatch):
    built(spec)
    metadata = write("packages/scipy-99.0.dist-info/METADATA", "Name: scipy", "Version: 99.0")
    monkeypatch.syspath_prepend(metadata.parents[1])
    monkeypatch.setattr(cache, "fingerprint", cache.fingerprint.__wrapped__)
    assert "SciPy\u00a099.0" in built(spec)[Path("en/page.html")].decode().replace("</span>", "")
    assert len(fits) == 2


def test_old_entries_are_pruned_and_nothing_else(tmp_path):
    store = cache.Cache(tmp_path)
    old, recent, new = (store.key(name) for name in ("old", "recent", "new"))
    store.put(old, 1)
    foreign = tmp_path / "ab" / ("ab" * 32)
    foreign.parent.mkdir(exist_ok=True)
    foreign.write_text("another program's")
    store.put(recent, 2)
    for path in tmp_path.rglob("*"):
        then = time.time() - (29 if path.name == recent else 31) * 86_400
        os.utime(path, (then, then))
    store.put(new, 3)
    assert [store.get(key, int) for key in (old, recent, new)] == [None, 2, 3]
    assert foreign.exists()


def test_a_new_label_redraws_and_never_refits(spec, fits):
    built(spec)
    edit_unnoticed(spec, "first", "other")
    assert ">Other label</text>" in built(spec)[Path("en/page.html")].decode()
    assert len(fits) == 1


def test_new_wording_imports_nothing_heavy(spec):
    built(spec)
    edit_unnoticed(spec.parent / "body.md", "Words", "Verbs")
    loaded = in_new_process(spec, spec.parent / "_out")
    heavy = {
        "numpy",
        "pandas",
        "statsmodels",
        "matplotlib",
        "quickjs",
        "weasyprint",
        "bibtexparser",
        "pydantic",
    }
    assert "jinja2" in loaded and not heavy & loaded


def test_a_word_file_takes_its_figures_from_the_cache(spec):
    first = built(spec, formats="docx")
    loaded = in_new_process(spec, spec.parent / "_again", "--format", "docx")
    assert not {"numpy", "matplotlib", "quickjs"} & loaded
    assert (spec.parent / "_again/en/page.docx").read_bytes() == first[Path("en/page.docx")]


def test_a_damaged_cache_is_rebuilt(spec, fits):
    before = built(spec)
    entries = [file for file in (spec.parent / "cache").rglob("*") if file.is_file()]
    for index, entry in enumerate(entries):
        content = entry.read_bytes()
        entry.write_bytes(
            [b"", content[:-9], content[:64] + content[64:].replace(b"1", b"2")][index % 3]
        )
    assert built(spec) == before
    assert len(entries) > 3 and len(fits) <= 2


def test_builds_at_once_agree_and_share_the_cache(spec, fits):
    outs = [spec.parent / f"_{n}" for n in range(3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda out: in_new_process(spec, out), outs))
    assert {(out / "en/page.html").read_bytes() for out in outs} == {
        built(spec)[Path("en/page.html")]
    }
    assert not fits


def test_the_same_inputs_give_the_same_bytes(spec, tmp_path, pango):
    elsewhere = tmp_path / "_żółć 日本" / "deeper"
    for file in [file for file in tmp_path.rglob("*") if file.is_file()]:
        copy = elsewhere / file.relative_to(tmp_path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes())
    settings = {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONHASHSEED": "123"}
    options = ("--lang", "pl,ja", "--format", "html,pdf,docx", "--no-cache")
    in_new_process("page.yaml", "_out", *options, cwd=elsewhere, **settings)
    built(spec)
    here = built(spec, languages="pl,ja", formats="html,pdf,docx")
    assert len(here) == 7
    assert [name for name in here if (elsewhere / "_out" / name).read_bytes() != here[name]] == []
