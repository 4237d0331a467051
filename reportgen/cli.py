"""The command line. Each command imports what it needs when it runs, so that --help is quick."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

import reportgen
from reportgen.api import TIME_LIMIT
from reportgen.diagnostics import InputError, Problem, as_argument, shown_path
from reportgen.pipeline.workers import ONE_THREAD, collect_rarely
from reportgen.progress import progress_bar

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MOST_FILES_LISTED = 20
_MOST_PROBLEMS_SHOWN = 100


class _Choices(click.ParamType[list[str]]):
    """Some of the given words, with commas between."""

    def __init__(self, *words: str) -> None:
        self.choice = click.Choice(words, case_sensitive=False)
        self.name = ",".join(words)

    def convert(self, value: Any, param: Any, ctx: Any) -> list[str]:
        return [self.choice.convert(word.strip(), param, ctx) for word in value.split(",")]


_target = click.argument("path", metavar="SPEC|FOLDER", type=click.Path(path_type=Path))
_languages = click.option("--lang", default="", metavar="pl,en", help="In place of the spec's.")
_no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
_strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(reportgen.__version__, prog_name="reportgen")
def main() -> None:
    """Statistical reports in Polish, Japanese and English from one YAML spec."""
    collect_rarely()
    for name, value in ONE_THREAD.items():
        os.environ.setdefault(name, value)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@main.command()
@_target
@click.option("-o", "--out", default="build", show_default=True, type=click.Path(path_type=Path))
@_languages
@click.option("--format", "formats", type=_Choices("html", "pdf", "docx", "fragment"))
@_no_cache
@_strict
def build(
    path: Path, out: Path, lang: str, formats: list[str] | None, no_cache: bool, strict: bool
) -> None:
    """Build a page, or a folder of specs as a site."""
    with _reporting(), progress_bar() as progress:
        built = reportgen.build(
            path,
            out,
            languages=lang,
            formats=formats or (),
            cache=not no_cache,
            strict=strict,
            progress=progress,
        )
    _show(built.warnings)
    if len(built.files) > _MOST_FILES_LISTED:
        click.echo(f"{len(built.files)} files in {shown_path(out)}")
    else:
        click.echo("\n".join(map(shown_path, built.files)))


@main.command()
@click.argument("path", metavar="SPEC", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--lang", default="", metavar="pl", help="By default, the spec's first.")
@_no_cache
def values(path: Path, lang: str, no_cache: bool) -> None:
    """List every value, table and figure that prose can name, as it will print."""
    with _reporting(), progress_bar() as progress:
        printed = reportgen.values(path, language=lang, cache=not no_cache, progress=progress)
    width = min(50, max(map(len, printed), default=0))
    click.echo("\n".join(f"{name:{width}}  {shown}" for name, shown in printed.items()))


@main.command()
@_target
@click.option("--code", type=_Choices("r", "python"), help="By default, those that pages show.")
@click.option(
    "--timeout",
    default=TIME_LIMIT,
    show_default=True,
    type=click.IntRange(1),
    help="Seconds a listing.",
)
@_no_cache
def verify(path: Path, code: list[str] | None, timeout: int, no_cache: bool) -> None:
    """Run the listings, compare their numbers with the page's, and record their output."""
    with _reporting(), progress_bar() as progress:
        runs = reportgen.verify(
            path, code=code or (), timeout=timeout, cache=not no_cache, progress=progress
        )
    for run in runs:
        few = {0: "output recorded", 1: "1 number agrees"}
        outcome = few.get(run.compared, f"{run.compared} numbers agree")
        click.echo(f"{shown_path(run.spec)}: {run.listing} in {run.software}: {outcome}")
    if not runs:
        click.echo("no listing to run")


@main.command()
@_target
@_languages
@_no_cache
def check(path: Path, lang: str, no_cache: bool) -> None:
    """Report problems, and write no page."""
    with _reporting(), progress_bar() as progress:
        if found := reportgen.check(path, languages=lang, cache=not no_cache, progress=progress):
            raise InputError(*found)
    click.echo("no problems found")


@main.command()
@click.argument("data", required=False, type=click.Path(path_type=Path))
@click.option("-o", "--out", type=click.Path(path_type=Path), help="By default, named after DATA.")
def init(data: Path | None, out: Path | None) -> None:
    """Write a starter spec; given a data file, with its variables, labels and levels."""
    from reportgen.pipeline.starting import write_starter

    with _reporting():
        written = write_starter(data, out)
    click.echo(f"wrote {shown_path(written)}")
    click.echo(f"read it through, then run: reportgen build {as_argument(written)}")


@main.command()
def schema() -> None:
    """Print the JSON Schema of a spec, for an editor."""
    from reportgen.pipeline.starting import schema_json

    click.echo(schema_json(), nl=False)


@main.command()
@_target
@_languages
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(path: Path, lang: str, port: int) -> None:
    """Preview on this computer alone, and reload on each save."""
    from reportgen.preview.watch import preview

    with _reporting(), suppress(KeyboardInterrupt):
        preview(path, lang, port, click.echo, _show)


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except InputError as failure:
        _show(failure.problems)
        sys.exit(1)


def _show(problems: Iterable[Problem]) -> None:
    problems = sorted(problems, key=lambda problem: problem.severity != "error")
    for problem in problems[:_MOST_PROBLEMS_SHOWN]:
        label = click.style(problem.severity, fg=_COLOURS[problem.severity], bold=True)
        click.echo(f"{label}{str(problem).removeprefix(problem.severity)}\n", err=True)
    if len(problems) > _MOST_PROBLEMS_SHOWN:
        click.echo(f"and at least {len(problems) - _MOST_PROBLEMS_SHOWN} more", err=True)
