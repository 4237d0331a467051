import json
import shutil

import pytest

import reportgen
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.results.values import number

needs_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="R isn't installed")
LANGUAGES = ["python", pytest.param("r", marks=needs_r)]


def own_listing(write, language, code):
    return write(
        "page.yaml",
        f"title: T\nlistings: {{mine: {{{language}: {json.dumps(code)}}}}}\nbody: '{{{{ listings.mine }}}}'",
    )


def refusal(spec, **options):
    with pytest.raises(reportgen.InputError) as caught:
        reportgen.verify(spec, **options)
    return caught.value.problems


def test_a_page_claims_nothing_until_it_is_verified(page, write, text_of, small_model):
    assert "Reproduced" not in page("title: T", small_model)
    spec = write("page.yaml", "title: T", small_model)
    (run,) = reportgen.verify(spec, code="python")
    text = text_of(page("title: T", small_model))
    assert run.compared > 40
    assert text.count(f"all {run.compared} numbers compared agree") == 1
    assert f"Reproduced in {run.software} with" in text and "Std.Err." in text

    lock = json.loads(spec.with_suffix(".lock").read_text())
    lock["listings"]["model"]["python"]["numbers"]["aic"] += 0.01
    spec.with_suffix(".lock").write_text(json.dumps(lock))
    (warning,) = reportgen.build(spec, spec.parent / "out").warnings
    assert "stale" in warning.message and "aic is now" in warning.message
    assert "Reproduced" not in page("title: T", small_model)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_planted_wrong_formula_is_caught(write, small_model, monkeypatch, language):
    right = Likelihood.pseudo_r2

    def wrong(self):
        found = right(self)
        return found | {"nagelkerke": number(found["cox_snell"].value / 0.75, "r2_nagelkerke")}

    monkeypatch.setattr(Likelihood, "pseudo_r2", wrong)
    spec = write("page.yaml", "title: T", small_model)
    (problem,) = refusal(spec, code=language, cache=False)
    assert problem.message.startswith("model.r2.nagelkerke is 0.")
    assert " gives 0." in problem.message
    assert not spec.with_suffix(".lock").exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_awkward_names_give_listings_that_run_and_run_nothing_else(write, tmp_path, language):
    mark = (tmp_path / "ran").as_posix()
    names = [
        f'a"); file.create("{mark}") #',
        f"b'); open('{mark}', 'w') #",
        "c`d\\",
        "二行\n目",
        "y y",
    ]
    levels = ['"); stop() #', "'\\", "日本`語"]
    quoted = lambda cell: '"' + cell.replace('"', '""') + '"'  # noqa: E731
    rows = [",".join(map(quoted, names))]
    rows += [
        f"{n % 7},{n * n % 11},{n % 5},{quoted(levels[n % 3])},{n * n * n % 13 % 2}"
        for n in range(120)
    ]
    (tmp_path / "it's.csv").write_text("\n".join(rows), encoding="utf-8")
    a, b, c, d, y = (
        "`" + name.replace("\\", "\\\\").replace("`", "\\`").replace("\n", " ") + "`"
        for name in names
    )
    spec = {
        "title": "T",
        "data": {"file": "it's.csv"},
        "variables": {names[0]: {"label": 'x"\n`y`\nstop()'}},
        "analyses": {"model": {"kind": "logistic", "formula": f"{y} ~ {a} + {b} + {c} * {d}"}},
    }
    (run,) = reportgen.verify(
        write("page.yaml", json.dumps(spec, ensure_ascii=False)), code=language
    )
    assert run.compared > 80
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_authors_listing_runs_only_under_verify(write, tmp_path, text_of, language):
    mark = (tmp_path / "ran").as_posix()
    touch = (
        f'invisible(file.create("{mark}"))' if language == "r" else f'open("{mark}", "w").close()'
    )

    def built(code):
        done = reportgen.build(own_listing(write, language, code), tmp_path / "out")
        return text_of(done.files[-1].read_text("utf-8")), done.warnings

    code = f"{touch}\nprint(6 * 7)  # a comment"
    assert "42\n" not in built(code)[0] and not (tmp_path / "ran").exists()
    reportgen.verify(tmp_path / "page.yaml")
    assert (tmp_path / "ran").exists()
    text, warnings = built(f"# new\n\n{code} that has changed")
    assert "42\nRun in" in text and not warnings
    text, warnings = built(code.replace("7)", "8)"))
    assert "42\n" not in text and "the code has changed" in warnings[0].message


@pytest.mark.parametrize(
    ("language", "code", "cause", "hint"),
    [
        ("python", "import time\ntime.sleep(60)", "ran past the limit of 1 s", "--timeout"),
        ("python", "while True: print('a' * 999)", "printed more than", "print only"),
        ("python", "import absent_package", "needs the package", "pip install absent_package"),
        ("python", "1 / 0", "failed", "ZeroDivisionError"),
        ("python", "raise SystemExit", "stopped before its end", "quits"),
        pytest.param(
            "r",
            "library(absentPackage)",
            "needs the package",
            'install.packages("absentPackage"',
            marks=needs_r,
        ),
    ],
)
def test_a_listing_that_cannot_finish_says_why(write, language, code, cause, hint):
    (problem,) = refusal(own_listing(write, language, code), timeout=1 if "sleep" in code else 60)
    assert cause in problem.message and hint in problem.hint and problem.place.line == 2


def test_a_missing_r_gets_its_install_line(write, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (problem,) = refusal(own_listing(write, "r", "1"))
    assert "Rscript" in problem.message and "install R: " in problem.hint


def test_the_lock_holds_no_path_of_this_machine(write):
    spec = own_listing(write, "python", "import os\nprint(os.path.abspath('a.csv'))")
    reportgen.verify(spec)
    lock = json.loads(spec.with_suffix(".lock").read_text())
    assert lock["format"] == 1
    assert lock["listings"]["mine"]["python"]["output"] == [["./a.csv"]]


@pytest.mark.parametrize(
    ("lock", "cause"), [("<<<<<<< ours", "damaged"), ('{"format": 2}', "format 2")]
)
def test_an_unreadable_lock_is_never_overwritten(write, lock, cause):
    spec = own_listing(write, "python", "print(1)")
    write("page.lock", lock)
    assert cause in refusal(spec)[0].message
    assert spec.with_suffix(".lock").read_text().strip() == lock


@pytest.mark.parametrize("language", LANGUAGES)
def test_values_and_quoted_summaries_are_reproduced_too(write, small_model, language):
    spec = write(
        "page.yaml",
        small_model.partition("analyses")[0],
        """
        title: T
        datasets: {means: {simulate: {seed: 1, n: 200, columns: {m: "replicate(n, mean(rexp(30)))"}}}}
        values: {share: {data: means, expr: mean(m > 1), as: percent}}
        body: "{{ values.share }}, {{ data.x.sd }} and {{ datasets.means.m.median }}"
        """,
    )
    assert [run.compared for run in reportgen.verify(spec, code=language)] == [3]


@pytest.mark.parametrize("language", LANGUAGES)
def test_values_need_no_data_and_each_prints_on_its_own_scale(write, language):
    spec = write("page.yaml", "title: T\nvalues: {tiny: {expr: pnorm(-7)}, many: {expr: 3 * 400}}")
    assert [run.compared for run in reportgen.verify(spec, code=language)] == [2]
    lock = spec.with_suffix(".lock").read_text()
    assert "tiny: 1.279813e-12" in lock
    assert "many: 1200" in lock
