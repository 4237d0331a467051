"""Takes each spec through a build that writes nothing, then reads its texts."""

from pathlib import Path

from reportgen.bibliography.entries import missing_fields
from reportgen.checks.links import check_links
from reportgen.checks.translations import check_translations
from reportgen.checks.typed_numbers import check_typed_numbers
from reportgen.diagnostics import Place, Problem, Problems, listed
from reportgen.pipeline.catalog import Catalog
from reportgen.pipeline.pages import Page, SpecBuild
from reportgen.pipeline.project import Project
from reportgen.pipeline.single import compose_alone
from reportgen.site.survey import survey_site


def check_specs(project: Project) -> list[Problem]:
    problems, paths = Problems(), project.specs()
    if project.is_site:
        with problems.collect():
            survey_site(project, problems)
    catalog = Catalog(project, {})
    for done, path in enumerate(paths):
        project.progress(path.stem, done, len(paths))
        own = Problems()
        with own.collect():
            _check_spec(project, path, catalog, own)
        problems.found += own.found
    return [problem for problem in dict.fromkeys(problems.found) if problem.severity != "note"]


def _check_spec(project: Project, path: Path, catalog: Catalog, problems: Problems) -> None:
    build = SpecBuild(project, path, Problems())
    check_translations(build.spec, build.languages, problems)
    with problems.collect():
        build.compute()
        check_typed_numbers(build.spec, build.results, build.languages, problems)
        pages = compose_alone(build, catalog)
        for page in pages:
            check_links(page, catalog, problems)
            _check_references(page, problems)
        build.files(pages, lambda jobs: [(b"", True)] * len(jobs))
    problems.found += build.problems.found


def _check_references(page: Page, problems: Problems) -> None:
    for entry in page.works.cited:
        if (file := page.works.files.get(entry.key)) and (missing := missing_fields(entry)):
            message = f"the reference '{entry.key}' is incomplete"
            problems.warn(message, Place(file, entry.line), f"APA needs its {listed(missing)}")
