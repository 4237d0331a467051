"""Builds one spec on its own."""

from pathlib import Path

from reportgen.compose.mentions import linked_names
from reportgen.diagnostics import Problem, Problems
from reportgen.files import inputs_read
from reportgen.output import refuse_overwriting, remove_unchanged, write_output, writing
from reportgen.pipeline.catalog import Catalog
from reportgen.pipeline.formats import files_of, shared_printing
from reportgen.pipeline.pages import Neighbours, Page, SpecBuild
from reportgen.pipeline.project import Project
from reportgen.pipeline.record import published_by, results_name


def build_single(project: Project, path: Path, out: Path) -> tuple[list[Path], list[Problem]]:
    problems = Problems()
    with inputs_read() as inputs:
        build = SpecBuild(project, path, problems)
        with shared_printing(len(build.languages) if "pdf" in build.formats else 0) as printing:
            build.compute()
            files = files_of(build, compose_alone(build, Catalog(project, {})), printing)
    problems.raise_errors(project.request.strict)
    contents = {out / name: content for name, content in files.items()}
    refuse_overwriting(contents, inputs)
    earlier = published_by(out / results_name(path))
    write_output(contents)
    with writing():
        for name in earlier.keys() - files.keys():
            if str((out / name).absolute()) not in inputs:
                remove_unchanged(out, name, earlier[name])
    return list(contents), problems.distinct()


def compose_alone(build: SpecBuild, catalog: Catalog) -> list[Page]:
    return build.compose(
        lambda each: Neighbours(catalog.links(linked_names(build.spec, each), each))
    )
