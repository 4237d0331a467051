"""`reportgen verify`: runs every listing of each spec, and writes the locks."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from reportgen.diagnostics import Problems, error, nearest
from reportgen.output import write_output
from reportgen.pipeline.pages import SpecBuild
from reportgen.pipeline.project import Project
from reportgen.pipeline.workers import cores
from reportgen.results.findings import LANGUAGE_NAMES
from reportgen.verification.lock import Lock, Record, lock_bytes, lock_path, read_lock
from reportgen.verification.running import run_script
from reportgen.verification.scripts import Script, scripts_of

Run = tuple[Path, str, str, int]  # the spec, the listing, the software, and the numbers compared


def verify_specs(project: Project, code: tuple[str, ...], timeout: float) -> list[Run]:
    for language in code:
        if language not in LANGUAGE_NAMES:
            raise error(f"no listings in '{language}'", hint=nearest(language, LANGUAGE_NAMES))
    problems, runs = Problems(), list[Run]()
    pool = ThreadPoolExecutor(cores())
    try:
        started = []
        for path in project.specs():
            with problems.collect():
                started.append(_Verification(project, path, code, timeout, pool))
        total = sum(len(each.running) for each in started)
        for verification in started:
            with problems.collect():
                for run in verification.finish(problems):
                    runs.append(run)
                    project.progress(f"{run[0].stem}: {run[1]}", len(runs), total)
    finally:
        pool.shutdown(cancel_futures=True)
    problems.raise_errors()
    return runs


class _Verification:
    def __init__(
        self,
        project: Project,
        path: Path,
        code: tuple[str, ...],
        timeout: float,
        pool: ThreadPoolExecutor,
    ) -> None:
        build = SpecBuild(project, path, Problems())
        spec, results = build.spec, build.compute()
        self.path, self.earlier = path, read_lock(path)
        self.scripts = list(scripts_of(spec, results))
        data: dict[str, Path | bytes] = {}
        for name, declared in spec.data_sets.items():
            if name in results.listing_files:
                data[results.data[name].file_name] = results.listing_files[name]
            elif declared.file:
                data[results.data[name].file_name] = declared.file.as_path()
        # A page without code can still be checked against R.
        shown = code or spec.code or tuple(LANGUAGE_NAMES)
        self.running: dict[int, Future[Record]] = {
            index: pool.submit(run_script, script, data, timeout)
            for index, script in enumerate(self.scripts)
            if script.language in shown or not (code or script.findings)
        }

    def finish(self, problems: Problems) -> Iterator[Run]:
        """A listing that fails or disagrees keeps its earlier record, which a build judges anew."""
        lock = Lock()
        for index, script in enumerate(self.scripts):
            record = self.earlier.listings.get(script.name, {}).get(script.language)
            if index in self.running:
                with problems.collect():
                    record = _agreed(script, self.running[index].result())
                    software = " ".join(next(iter(record.versions.items())))
                    yield self.path, script.name, software, len(record.numbers)
            if record:
                lock.listings.setdefault(script.name, {})[script.language] = record
        if lock != self.earlier:
            write_output({lock_path(self.path): lock_bytes(lock)})


def _agreed(script: Script, record: Record) -> Record:
    problems = Problems()
    for name, ours, theirs in script.disagreements(record.numbers):
        other = "no value" if theirs is None else f"{theirs:.10g}"
        problems.add(
            f"{script.name}.{name} is {ours:.10g} on the page, but {script.title} gives {other}",
            script.place,
            "don't publish this number; if the spec is right, please report this to reportgen",
        )
    problems.raise_errors()
    return record
