"""Learns every entry's title, summary and links before any page is composed."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from reportgen.compose.entry import Entry
from reportgen.diagnostics import Place, Problems, shown_path
from reportgen.locale.sorting import sort_key
from reportgen.pipeline.catalog import Catalog
from reportgen.pipeline.describing import Described, describe, remembered_description
from reportgen.pipeline.framing import INDEX, link_url
from reportgen.pipeline.pages import Neighbours
from reportgen.pipeline.project import Project
from reportgen.site.sharing import for_each_spec

_LEAST_SHARED = 40  # specs; fewer are described before another process has started
_MOST_BACKLINKS = 30


class Survey(NamedTuple):
    neighbours: dict[Path, dict[str, Neighbours]]  # of each spec, in each language that is built
    listed: dict[str, list[Entry]]  # the entries of each language's index


def survey_site(project: Project, problems: Problems) -> Survey:
    paths = _distinct([p for p in project.specs() if p.stem not in project.site.exclude], problems)
    known = {path: remembered_description(project, path) for path in paths}
    unknown: dict[Path, tuple[()]] = {path: () for path in paths if known[path] is None}
    known |= dict(for_each_spec(project, describe, unknown, problems, _LEAST_SHARED))
    described = {path: each for path, each in known.items() if each}
    # A link to a spec that failed isn't dead, and must not be reported as such.
    versions = {
        path.stem: each.versions if each else {"": Entry(path.stem, path.stem, path.stem)}
        for path, each in known.items()
    }
    catalog = Catalog(project, versions)
    _check_slugs(described, problems)

    links: dict[Path, dict[str, dict[str, Entry]]] = defaultdict(dict)
    backlinks: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
    listed: dict[str, list[Entry]] = defaultdict(list)
    for path, each in described.items():
        for language, entry in each.versions.items():
            if language not in (project.request.languages or [language]):
                continue
            links[path][language] = catalog.links(entry.links, language)
            if entry.layout == "appendix":
                continue
            if "html" in (project.request.formats or each.formats):
                listed[language].append(entry)
            linking = replace(entry, url=link_url(project, language, entry.slug), links=())
            for target in links[path][language].values():
                if target.name != entry.name:
                    backlinks[target.name, language][entry.name] = linking
    neighbours = {
        path: {
            language: Neighbours(found, _in_order(backlinks[path.stem, language], language))
            for language, found in languages.items()
        }
        for path, languages in links.items()
    }
    for language, entries in listed.items():
        entries += [each[language] for each in catalog.external.values() if language in each]
    return Survey(neighbours, dict(listed))


def _in_order(entries: dict[str, Entry], language: str) -> tuple[Entry, ...]:
    ordered = sorted(entries.values(), key=lambda e: sort_key(e.reading or e.term, language))
    return tuple(ordered[:_MOST_BACKLINKS])


def _distinct(paths: list[Path], problems: Problems) -> list[Path]:
    by_name: dict[str, Path] = {}
    for path in paths:
        if (first := by_name.setdefault(path.stem.casefold(), path)) != path:
            problems.add(f"{shown_path(first)} has the same name", Place(str(path)), "rename one")
    return list(by_name.values())


def _check_slugs(described: dict[Path, Described], problems: Problems) -> None:
    # Windows and macOS take two names that differ only in case for one file.
    owners: dict[tuple[str, str], Path] = {}
    for path, each in described.items():
        for language, entry in each.versions.items():
            slug = entry.slug.casefold()
            if (first := owners.setdefault((language, slug), path)) != path or slug == INDEX:
                owner = "the site's index" if slug == INDEX else shown_path(first)
                message = f"the slug '{entry.slug}' already belongs to {owner}"
                problems.add(message, Place(str(path)), "give this spec another `slug`")
