"""Takes each spec through a build that writes nothing, then reads its texts."""

from functools import lru_cache
from pathlib import Path

from reportgen.bibliography.entries import missing_fields
from reportgen.checks.links import check_links
from reportgen.checks.translations import check_translations
from reportgen.checks.typed_numbers import check_typed_numbers
from reportgen.diagnostics import Place, Problem, Problems, listed
from reportgen.pipeline.catalog import Catalog
from reportgen.pipeline.formats import files_of
from reportgen.pipeline.pages import Page, SpecBuild
from reportgen.pipeline.project import Project
from reportgen.pipeline.single import compose_alone
from reportgen.site.sharing import for_each_spec
from reportgen.site.survey import survey_site
from reportgen.writers.pdf.writer import PrintJob

_LEAST_SHARED = 10  # specs; fewer are checked before another process has loaded its libraries


def check_specs(project: Project) -> list[Problem]:
    problems, jobs = Problems(), dict.fromkeys(project.specs(), ())
    if project.is_site:
        with problems.collect():
            survey_site(project, problems)
    for _, found in for_each_spec(project, _check_spec, jobs, problems, _LEAST_SHARED):
        problems.found += found
    return [problem for problem in problems.distinct() if problem.severity != "note"]


def _check_spec(project: Project, path: Path) -> list[Problem]:
    build, catalog, problems = SpecBuild(project, path, Problems()), _catalog(project), Problems()
    check_translations(build.spec, build.languages, problems)
    with problems.collect():
        build.compute()
        check_typed_numbers(build.spec, build.results, build.languages, problems)
        pages = compose_alone(build, catalog)
        for page in pages:
            check_links(page, catalog, problems)
            _check_references(page, problems)
        files_of(build, pages, _print_nothing)
    return problems.found + build.problems.found


@lru_cache(maxsize=1)
def _catalog(project: Project) -> Catalog:
    """One for all the specs that this process checks."""
    return Catalog(project, {})


def _print_nothing(jobs: list[PrintJob]) -> list[tuple[bytes, bool]]:
    """Laying out a PDF is slow, and what can be refused is found before it."""
    return [(b"", True)] * len(jobs)


def _check_references(page: Page, problems: Problems) -> None:
    for entry in page.works.cited:
        if (file := page.works.files.get(entry.key)) and (missing := missing_fields(entry)):
            message = f"the reference '{entry.key}' is incomplete"
            problems.warn(message, Place(file, entry.line), f"APA needs its {listed(missing)}")
