"""The entries that a page can link to: other specs, and pages that exist only in a CMS."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from reportgen.cache import file_digest
from reportgen.compose.entry import Entry
from reportgen.compose.page import compose_entry
from reportgen.compose.prose import Prose
from reportgen.compose.tree import safe_url
from reportgen.diagnostics import InputError, Place, Problems, Source, error, listed
from reportgen.files import inputs_read, note_inputs, read_text
from reportgen.pipeline.computing import results_of
from reportgen.pipeline.project import Project
from reportgen.results.report import Results
from reportgen.spec.page import Spec

Versions: TypeAlias = dict[str, Entry]  # by language
_NAMES = re.compile(r"(?:aliases|slug)\W?:.*(?:\n(?:[ \t#-].*)?)*")
_EXTERNAL_COLUMNS = ("slug", "lang", "title", "url")


class Described(Struct):
    """One spec's entries, which hold while the files that they were read from are unchanged."""

    versions: Versions
    formats: list[str]
    inputs: dict[str, str]


def unchanged(inputs: dict[str, str]) -> bool:
    note_inputs(inputs)
    return all(file_digest(Path(path)) == content_hash for path, content_hash in inputs.items())


def remembered_description(project: Project, path: Path) -> Described | None:
    known = project.cache.get(_key(project, path), Described)
    return known if known and unchanged(known.inputs) else None


def describe(project: Project, path: Path) -> Described:
    with inputs_read() as inputs:
        spec = project.load(path)
        versions = entries_of(project, path.stem, spec, [str(each) for each in spec.languages])
    described = Described(versions, list(spec.formats), inputs)
    project.cache.put(_key(project, path), described)
    return described


def entries_of(
    project: Project, name: str, spec: Spec, languages: list[str], results: Results | None = None
) -> Versions:
    texts = [spec.title, spec.subtitle, spec.summary, spec.description, spec.term, spec.slug]
    problems, versions = Problems(), {}
    for language in languages:
        with problems.collect():
            sources = [text.source(language) for text in texts if text]
            if results is None and any("{{" in each or "{%" in each for each in sources):
                results = results_of(project, name, spec, Problems())
            prose = Prose(spec, results or Results(), project.wording(language), _unlinked)
            versions[language] = compose_entry(name, prose, lambda: project.works(spec))
            problems.found += prose.problems.found
    problems.raise_errors()
    return versions


def _key(project: Project, path: Path) -> str:
    return project.cache.key("entry", str(path.absolute()), project.settings_hash)


def _unlinked(name: str, _source: Source) -> Entry:
    """In a preview, a link is only its words. Two summaries may name each other."""
    return Entry(name, name.replace("-", " "), name)


class Catalog:
    """`known` holds the specs described so far. Others are read when they are asked for."""

    def __init__(self, project: Project, known: dict[str, Versions]) -> None:
        self.project, self.known = project, known
        self._other_names: dict[str, tuple[str, dict[str, str]]] = {}

    def links(self, names: Iterable[str], language: str) -> dict[str, Entry]:
        found = {name: self.find(name, language) for name in names}
        return {name: entry for name, entry in found.items() if entry}

    def find(self, name: str, language: str) -> Entry | None:
        """By its spec's name, its slug in any language, or an alias."""
        alias = ""
        versions = self._of_spec(name) or self.external.get(name)
        if versions is None:
            spec_name, aliases = self._by_other_name(_folded(name))
            versions, alias = self.known.get(spec_name), aliases.get(language, "")
        if not versions:
            return None
        if language not in versions:
            return replace(next(iter(versions.values())), url="", links=())
        entry = versions[language]
        return replace(
            entry, url=entry.url or self.url(entry.slug, language), alias=alias, links=()
        )

    def url(self, slug: str, language: str) -> str:
        if (shape := self.project.site.url) is None:
            return f"{quote(slug)}.html"
        source = shape.source(language)
        return safe_url(source.replace("{slug}", quote(slug)).replace("{lang}", language), source)

    @cached_property
    def paths(self) -> dict[str, Path]:
        project = self.project
        nested = project.has_site_file or project.is_site
        paths = reversed(project.specs_in(project.folder, nested))
        return {path.stem: path for path in paths if path.stem not in project.site.exclude}

    @cached_property
    def external(self) -> dict[str, Versions]:
        if (name := self.project.site.external) is None:
            return {}
        return _read_external(read_text(name.as_path(), name.place()), str(name.as_path()))

    def _of_spec(self, name: str) -> Versions | None:
        if name not in self.known and (path := self.paths.get(name)):
            described = remembered_description(self.project, path) or describe(self.project, path)
            self.known[name] = described.versions
        return self.known.get(name)

    def _by_other_name(self, name: str) -> tuple[str, dict[str, str]]:
        """The spec that has this slug or alias and, for an alias, its words by language."""
        if name not in self._other_names:
            for spec_name, path in self.paths.items():
                with suppress(InputError):  # a neighbour's mistakes are not this page's
                    if spec_name not in self.known and _may_declare(path, name):
                        self._of_spec(spec_name)
            for spec_name, versions in self.known.items():
                for language, entry in versions.items():
                    for alias in entry.aliases:
                        owner = self._other_names.setdefault(_folded(alias), (spec_name, {}))
                        owner[1].setdefault(language, alias)
                    self._other_names[_folded(entry.slug)] = spec_name, {}
        return self._other_names.setdefault(name, ("", {}))


def _may_declare(path: Path, name: str) -> bool:
    """A glance at the text, since describing a spec may mean fitting its models."""
    declared = _folded(" ".join(_NAMES.findall(read_text(path))))
    return name in declared or any(indirect in declared for indirect in ("file", "{{", "*", "\\"))


def _folded(name: str) -> str:
    return "-".join(name.casefold().split())


def _read_external(text: Source, file: str) -> dict[str, Versions]:
    separator = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.DictReader(io.StringIO(text), delimiter=separator, restval="")
    entries: dict[str, Versions] = {}
    try:
        reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
        for row in reader:
            cells = {name: cell.strip() for name, cell in row.items() if name}
            missing = [name for name in _EXTERNAL_COLUMNS if not cells.get(name)]
            if any(cells.values()) and (missing or any(row.get(None, ()))):
                cause = f"has no {listed(missing)}" if missing else "has too many cells"
                raise csv.Error(f"this row {cause}")
            if not missing:
                if not re.fullmatch("[A-Za-z]{2,3}", cells["lang"]):
                    cause = f"'{cells['lang']}' is no language code"
                    raise error(cause, Place(file, reader.line_num), "write it as pl, en or ja")
                title, about = cells["title"], cells.get("description", "")
                url = safe_url(cells["url"], text)
                entry = Entry(cells["slug"], title, title, about, about, cells["slug"], url)
                entries.setdefault(entry.name, {})[cells["lang"].lower()] = entry
    except csv.Error as failure:
        hint = "the first line names the columns slug, lang, title, url and description"
        raise error(str(failure), Place(file, reader.line_num), hint) from None
    return entries
