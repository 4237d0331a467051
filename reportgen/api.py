"""What Python programs call. The stages are imported only when they run."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from reportgen.diagnostics import InputError, Problem
from reportgen.progress import Progress

if TYPE_CHECKING:
    from reportgen.pipeline.project import Project

AnyPath: TypeAlias = str | os.PathLike[str]
Names: TypeAlias = str | Iterable[str]  # "pl,en" or ["pl", "en"]

TIME_LIMIT = 900  # seconds for one listing; brms compiles each model first


class Built(NamedTuple):
    files: list[Path]
    warnings: list[Problem]


class Verified(NamedTuple):
    spec: Path
    listing: str
    software: str  # "R 4.5.3"
    compared: int


def build(
    path: AnyPath,
    out: AnyPath = "build",
    *,
    languages: Names = (),
    formats: Names = (),
    cache: bool = True,
    strict: bool = False,
    progress: Progress | None = None,
) -> Built:
    """Builds a spec's pages, or a folder of specs as a site, into `out`.

    `languages` and `formats` take the place of the spec's own. Raises InputError with every
    problem found, and then writes nothing. With `strict`, a warning counts as a problem.
    """
    project = _project(path, cache, progress, languages, formats, strict)
    if project.is_site:
        from reportgen.site.build import build_site

        return Built(*build_site(project, Path(out)))
    from reportgen.pipeline.single import build_single

    return Built(*build_single(project, Path(path), Path(out)))


def values(
    path: AnyPath, *, language: str = "", cache: bool = True, progress: Progress | None = None
) -> dict[str, str]:
    """Every name that prose can use, with what it prints."""
    from reportgen.pipeline.inventory import inventory

    return inventory(_project(path, cache, progress, language), Path(path))


def verify(
    path: AnyPath,
    *,
    code: Names = (),
    timeout: float = TIME_LIMIT,
    cache: bool = True,
    progress: Progress | None = None,
) -> list[Verified]:
    """Runs the listings and writes each spec's lock. Raises InputError if a number differs.

    This is the only function that runs code from a spec.
    """
    from reportgen.pipeline.verifying import verify_specs

    return [
        Verified(*run)
        for run in verify_specs(_project(path, cache, progress), _names(code), timeout)
    ]


def check(
    path: AnyPath, *, languages: Names = (), cache: bool = True, progress: Progress | None = None
) -> list[Problem]:
    """All that a build would refuse, and what it would let pass but shouldn't be published."""
    from reportgen.checks.run import check_specs

    try:
        return check_specs(_project(path, cache, progress, languages))
    except InputError as failure:
        return list(failure.problems)


def _project(
    path: AnyPath,
    cache: bool,
    progress: Progress | None,
    languages: Names = (),
    formats: Names = (),
    strict: bool = False,
) -> "Project":
    from reportgen.cache import default_folder
    from reportgen.pipeline.project import Project, Request

    request = Request(
        _names(languages), _names(formats), default_folder() if cache else None, strict
    )
    return Project(Path(path), request, progress)


def _names(given: Names) -> tuple[str, ...]:
    names = given.split(",") if isinstance(given, str) else given
    return tuple(dict.fromkeys(filter(None, (name.strip().lower() for name in names))))
