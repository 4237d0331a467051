"""Builds again whenever a file that the pages are made from is saved."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Event, Thread

from watchfiles import watch

from reportgen.api import build
from reportgen.diagnostics import InputError, Problem
from reportgen.files import inputs_read, unchanged
from reportgen.preview.server import Preview

_SETTLE_MS = 15  # an editor may write a file in several steps
_LOOK_AGAIN_MS = 1000


def preview(
    path: Path,
    languages: str,
    port: int,
    say: Callable[[str], object],
    report: Callable[[Iterable[Problem]], object],
    stop: Event | None = None,
) -> None:
    stop = stop or Event()
    reported: list[str] = []

    def report_if_new(problems: Iterable[Problem]) -> None:
        """A log kept beside the spec would otherwise set off a build with each report."""
        found = list(problems)
        if (texts := list(map(str, found))) != reported:
            reported[:] = texts
            report(found)

    with (
        tempfile.TemporaryDirectory(prefix="reportgen-") as out,
        Preview(port, Path(out)) as server,
    ):

        def rebuild() -> dict[str, str]:
            with inputs_read() as inputs:
                try:
                    built = build(path, out, languages=languages, formats="html")
                    server.show(built.files)
                    report_if_new(built.warnings)
                except InputError as failure:
                    server.show(None, str(failure))
                    report_if_new(failure.problems)
            return inputs

        inputs = rebuild()
        Thread(target=server.serve_forever, daemon=True).start()
        say(f"serving on http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        try:
            while not stop.is_set():
                inputs = _follow(path, inputs, rebuild, stop)
        finally:
            server.shutdown()


def _follow(
    path: Path, inputs: dict[str, str], rebuild: Callable[[], dict[str, str]], stop: Event
) -> dict[str, str]:
    """Returns once other folders need watching."""
    folders, is_fresh = _folders(path, inputs), True
    for changes in watch(
        *folders,
        step=_SETTLE_MS,
        recursive=False,
        stop_event=stop,
        rust_timeout=_LOOK_AGAIN_MS,
        yield_on_timeout=True,
    ):
        # A file may have been saved during the build, before the watching began.
        if changes or (is_fresh and not unchanged(inputs)):
            inputs = rebuild()
            if _folders(path, inputs) != folders:
                break
        is_fresh = False
    return inputs


def _folders(path: Path, inputs: dict[str, str]) -> set[Path]:
    folders = {Path(file).parent for file in inputs} | {path if path.is_dir() else path.parent}
    below = (
        (each for each in path.rglob("*") if "/." not in each.as_posix()) if path.is_dir() else ()
    )
    return {folder.resolve() for folder in (*folders, *below) if folder.is_dir()}
