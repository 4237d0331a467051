"""The entries that a page can link to: other specs, and pages that exist only in a CMS."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from reportgen.compose.entry import Entry, Versions
from reportgen.diagnostics import InputError
from reportgen.files import read_text
from reportgen.pipeline.describing import describe, remembered_description
from reportgen.pipeline.external import read_external
from reportgen.pipeline.framing import link_url
from reportgen.pipeline.project import Project

_VALUE = r"\W?:.*(?:\n(?:[ \t#-].*)?)*"  # of a top-level key, with the lines below it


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
            versions = self.known.get(spec_name) or self._external_folded.get(_folded(name))
            alias = aliases.get(language, "")
        if not versions:
            return None
        if language not in versions:
            return replace(next(iter(versions.values())), url="", links=())
        entry = versions[language]
        url = entry.url or link_url(self.project, language, entry.slug)
        return replace(entry, url=url, alias=alias, links=())

    @cached_property
    def paths(self) -> dict[str, Path]:
        project = self.project
        nested = project.has_site_file or project.is_site
        paths = reversed(project.specs_in(project.folder, nested))
        return {path.stem: path for path in paths if path.stem not in project.site.exclude}

    @cached_property
    def external(self) -> dict[str, Versions]:
        name = self.project.site.external
        return {} if name is None else read_external(name)

    @cached_property
    def _external_folded(self) -> dict[str, Versions]:
        return {_folded(slug): versions for slug, versions in self.external.items()}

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
    text = read_text(path)
    declared = _folded(
        " ".join(re.findall(f"aliases{_VALUE}", text) + re.findall(f"slug{_VALUE}", text))
    )
    return name in declared or any(indirect in declared for indirect in ("file", "{{", "*", "\\"))


def _folded(name: str) -> str:
    return "-".join(name.casefold().split())
