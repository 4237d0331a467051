"""Work in other processes and threads, which can outlive a build or end in the middle of one."""

import atexit
import os
import subprocess
import sys
import time

import pytest

import reportgen
from reportgen.pipeline import formats
from reportgen.pipeline.workers import workers

_LONGEST_WAIT = 60


def test_jobs_that_come_as_idle_workers_leave_are_done(monkeypatch, tmp_path):
    leaving, sent = tmp_path / "leaving", tmp_path / "sent"

    def wait_for(path):
        deadline = time.monotonic() + _LONGEST_WAIT
        while not path.exists() and time.monotonic() < deadline:
            time.sleep(0.01)

    def linger_at_exit():
        atexit.register(lambda: (leaving.touch(), wait_for(sent)))

    monkeypatch.setattr("reportgen.pipeline.workers._IDLE_SECONDS", 0.2)
    monkeypatch.setattr("reportgen.pipeline.workers.collect_rarely", linger_at_exit)
    with workers(2) as pool:
        pool.submit(int)
        wait_for(leaving)
        time.sleep(0.5)  # while the pool waits for one worker to go, the other gives notice too
        jobs = [pool.submit(pow, 2, power) for power in range(3)]
        sent.touch()
        assert [job.result(_LONGEST_WAIT) for job in jobs] == [1, 2, 4]
        pool.shutdown()


def test_a_refused_build_leaves_nothing_in_the_way_of_the_next(write, tmp_path, pango):
    spec = write("page.yaml", "languages: [pl, en, ja]\ntitle: T\nbody: '{{ absent }}'")
    with pytest.raises(reportgen.InputError, match="absent"):
        reportgen.build(spec, tmp_path / "out", formats="pdf")
    write("page.yaml", "languages: [pl, en]\ntitle: T")
    built = reportgen.build(spec, tmp_path / "out", formats="pdf")
    assert [path.parent.name for path in built.files if path.suffix == ".pdf"] == ["pl", "en"]


def test_a_worker_that_dies_gives_an_error_and_the_next_build_works(write, tmp_path, pango):
    spec, out = write("page.yaml", "languages: [pl, en]\ntitle: T"), tmp_path / "out"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(formats, "cores", lambda: 2)
        patch.setattr(formats, "get_ready", lambda: os._exit(1))
        with pytest.raises(reportgen.InputError, match="lack of memory"):
            reportgen.build(spec, out, formats="pdf")
    assert not out.exists()
    reportgen.build(spec, out, formats="pdf")
    assert (out / "en" / "page.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("command", "predictor", "status"), [("values", "x", 0), ("build", "z", 1)]
)
def test_a_command_that_ends_before_its_formulas_are_typeset_ends_quietly(
    write, small_model, command, predictor, status
):
    formulas = " ".join(f"$x^{{{power}}}$" for power in range(3000))
    model = small_model.replace("y ~ x", f"y ~ {predictor}")
    spec = write("page.yaml", f"title: T\nbody: '{formulas}'", model)
    program = [sys.executable, "-m", "reportgen", command, spec, "--no-cache"]
    done = subprocess.run(program, cwd=spec.parent, capture_output=True, check=False)
    assert done.returncode == status
    assert b"Traceback" not in done.stderr
