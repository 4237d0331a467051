"""Runs one job for each spec of a site, in other processes where that is quicker."""

import os
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from reportgen.diagnostics import InputError, Problems
from reportgen.files import inputs_read, note_inputs
from reportgen.pipeline.project import Project, Request
from reportgen.pipeline.workers import cores, workers

T = TypeVar("T")


class _Run(NamedTuple):
    """What a worker makes its own Project from."""

    token: bytes  # a worker outlives a run, and the files may change before the next
    working_folder: Path
    target: Path
    request: Request


def for_each_spec(
    project: Project,
    job: Callable[..., T],
    arguments: dict[Path, tuple[Any, ...]],
    problems: Problems,
    least_shared: int,
) -> Iterator[tuple[Path, T]]:
    """Runs `job(project, path, *arguments)`, on every core once there are `least_shared` specs."""
    outcomes: Iterator[tuple[T | InputError, dict[str, str]]]
    if len(arguments) < least_shared or cores() < 2:
        own = project.quiet() if len(arguments) > 1 else project
        outcomes = (_attempt(own, job, path, given) for path, given in arguments.items())
    else:
        run = _Run(os.urandom(8), Path.cwd(), project.target, project.request)
        work: Callable[..., Any] = partial(_in_worker, run, job)
        outcomes = _shared(work, arguments)
    for done, (path, (outcome, inputs)) in enumerate(zip(arguments, outcomes, strict=True), 1):
        project.progress(path.stem, done, len(arguments))
        note_inputs(inputs)
        if isinstance(outcome, InputError):
            problems.found += outcome.problems
        else:
            yield path, outcome


def _shared(work: Callable[..., T], arguments: dict[Path, tuple[Any, ...]]) -> Iterator[T]:
    pool: Any
    with workers(min(cores(), len(arguments))) as pool:
        try:
            for future in [pool.submit(work, *each) for each in arguments.items()]:
                yield future.result()
        except BaseException:
            # After Ctrl+C, a worker would go on writing into a folder that has been cleared away.
            pool.shutdown(kill_workers=True)
            raise


def _attempt(
    project: Project, job: Callable[..., T], path: Path, arguments: tuple[Any, ...]
) -> tuple[T | InputError, dict[str, str]]:
    with inputs_read() as inputs:
        try:
            return job(project, path, *arguments), inputs
        except InputError as failure:
            return failure, inputs


def _in_worker(
    run: _Run, job: Callable[..., T], path: Path, arguments: tuple[Any, ...]
) -> tuple[T | InputError, dict[str, str]]:
    return _attempt(_project_of(run), job, path, arguments)


@lru_cache(maxsize=1)
def _project_of(run: _Run) -> Project:
    os.chdir(run.working_folder)
    return Project(run.target, run.request)
