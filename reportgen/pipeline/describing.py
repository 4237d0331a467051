"""What other pages show of a spec. Its models are fitted only if those texts quote a result."""

from pathlib import Path

from msgspec import Struct

from reportgen.compose.entry import Entry, Versions
from reportgen.compose.page import compose_entry
from reportgen.compose.prose import Prose
from reportgen.diagnostics import Problems, Source
from reportgen.files import inputs_read, unchanged
from reportgen.pipeline.computing import results_of
from reportgen.pipeline.project import Project
from reportgen.results.report import Results
from reportgen.spec.page import Spec


class Described(Struct):
    """One spec's entries, which hold while the files that they were read from are unchanged."""

    versions: Versions
    formats: list[str]
    inputs: dict[str, str]


def remembered_description(project: Project, path: Path) -> Described | None:
    known = project.cache.get(_key(project, path), Described)
    return known if known and unchanged(known.inputs) else None


def describe(project: Project, path: Path) -> Described:
    with inputs_read() as inputs:
        spec = project.load(path)
        versions = _versions(project, path.stem, spec)
    described = Described(versions, list(spec.formats), inputs)
    project.cache.put(_key(project, path), described)
    return described


def _versions(project: Project, name: str, spec: Spec) -> Versions:
    texts = [spec.title, spec.subtitle, spec.summary, spec.description, spec.term, spec.slug]
    problems, versions = Problems(), {}
    results = None
    for language in map(str, spec.languages):
        with problems.collect():
            sources = [text.source(language) for text in texts if text]
            if results is None and any("{{" in each or "{%" in each for each in sources):
                results = results_of(project, name, spec, Problems())
            prose = Prose(spec, results or Results(), project.wording(language), _unlinked)
            versions[language] = compose_entry(name, prose, lambda: project.library.works(spec))
            problems.found += prose.problems.found
    problems.raise_errors()
    return versions


def _key(project: Project, path: Path) -> str:
    return project.cache.key("entry", str(path.absolute()), project.settings_hash)


def _unlinked(name: str, _source: Source) -> Entry:
    """In a preview, a link is only its words. Two summaries may name each other."""
    return Entry(name, name.replace("-", " "), name)
