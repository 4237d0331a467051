"""Builds one spec on its own."""

from collections.abc import Iterator
from pathlib import Path

from reportgen.compose.mentions import linked_names
from reportgen.diagnostics import Problem, Problems
from reportgen.files import inputs_read
from reportgen.output import refuse_overwriting, remove_unchanged, write_output, writing
from reportgen.pipeline.catalog import Catalog
from reportgen.pipeline.pages import Neighbours, Page, Printing, SpecBuild
from reportgen.pipeline.project import Project
from reportgen.pipeline.record import published_by, results_name
from reportgen.pipeline.workers import cores, workers
from reportgen.writers.pdf.writer import PrintJob, get_ready, print_pdf


def build_single(project: Project, path: Path, out: Path) -> tuple[list[Path], list[Problem]]:
    problems = Problems()
    with inputs_read() as inputs:
        build = SpecBuild(project, path, problems)
        printing = _shared_printing(len(build.languages)) if "pdf" in build.formats else None
        build.compute()
        files = build.files(compose_alone(build, Catalog(project, {})), printing)
    problems.raise_errors(project.request.strict)
    contents = {out / name: content for name, content in files.items()}
    refuse_overwriting(contents, inputs)
    earlier = published_by(out / results_name(path))
    write_output(contents)
    with writing():
        for name in earlier.keys() - files.keys():
            if str((out / name).absolute()) not in inputs:
                remove_unchanged(out, name, earlier[name])
    return list(contents), list(dict.fromkeys(problems.found))


def compose_alone(build: SpecBuild, catalog: Catalog) -> list[Page]:
    return build.compose(
        lambda each: Neighbours(catalog.links(linked_names(build.spec, each), each))
    )


def _shared_printing(pdfs: int) -> Printing | None:
    """Starts other processes now, so that they have loaded WeasyPrint when the pages are ready."""
    others = min(pdfs - 1, cores())  # three at once on two cores end sooner than two and then one
    if others < 1 or cores() < 2:
        return None
    pool = workers(others)
    for _ in range(others):
        pool.submit(get_ready)

    def printing(jobs: list[PrintJob]) -> Iterator[tuple[bytes, bool]]:
        own = len(jobs) // (others + 1)
        sent = [pool.submit(print_pdf, job) for job in jobs[own:]]
        yield from [print_pdf(job) for job in jobs[:own]]
        yield from (each.result() for each in sent)

    return printing
