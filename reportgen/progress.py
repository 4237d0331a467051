"""A progress bar on a terminal, which appears only once the work has proved long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

Progress = Callable[[str, int, int], None]
"""Told what is being worked on, how many steps are done, and how many there are."""

_PATIENCE = 2.0  # seconds
_REFRESH = 0.2


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    state, finished = ("", 0, 1), Event()

    def update(what: str, done: int, total: int) -> None:
        nonlocal state
        state = what, done, total

    def show() -> None:
        if finished.wait(_PATIENCE):
            return
        from rich import progress
        from rich.console import Console

        columns = (
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.description}", markup=False),
        )
        with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("")
            while not finished.is_set():
                what, done, total = state
                bar.update(task, description=what, completed=done, total=total)
                finished.wait(_REFRESH)

    thread = Thread(target=show)
    thread.start()
    try:
        yield update
    finally:
        finished.set()
        thread.join()
