"""The pages that belong to no entry: each language's index, the front page and the sitemap."""

from collections.abc import Mapping
from html import escape
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from msgspec.structs import replace

from reportgen.compose.entry import Entry
from reportgen.locale.sorting import initial, sort_key
from reportgen.pipeline.framing import INDEX, SCRIPT, STYLESHEET, absolute_url, frame_of, words
from reportgen.pipeline.project import Project
from reportgen.site.search import search_index
from reportgen.writers.html.writer import frame_variables, page_stylesheet


class _Line(NamedTuple):
    """A term in the alphabet, or an alias that points to one."""

    name: str
    reading: str
    entry: Entry


def site_files(
    project: Project, listed: dict[str, list[Entry]], texts: Mapping[str, Mapping[str, str]]
) -> dict[str, bytes]:
    """`texts` has each entry's prose, by language and name."""
    templates, colors = project.templates, tuple(project.site.colors.items())
    files = {
        STYLESHEET: (page_stylesheet(templates, colors) + templates.text("html/site.css")).encode(),
        SCRIPT: templates.text("html/page.js", "html/search.js").encode(),
        f"{INDEX}.html": _front_page(project, list(listed)).encode(),
    }
    for language, entries in listed.items():
        entries = [replace(each, url=each.url or f"{quote(each.slug)}.html") for each in entries]
        entries.sort(key=lambda entry: sort_key(entry.reading or entry.term, language))
        files[f"{language}/{INDEX}.html"] = _index(
            project, language, entries, list(listed)
        ).encode()
        endings = project.wording(language).topic("site").get("endings", "")
        files[f"{language}/search.js"] = search_index(entries, texts.get(language, {}), endings)
    if project.site.base_url:
        files["sitemap.xml"] = _sitemap(project, listed).encode()
    return files


def _index(project: Project, language: str, entries: list[Entry], languages: list[str]) -> str:
    wording = project.wording(language)
    frame = frame_of(project, language, dict.fromkeys(languages, INDEX))
    variables = frame_variables(frame, wording.topic("page"), project.templates)
    lines = [_Line(entry.term, entry.reading or entry.term, entry) for entry in entries]
    lines += [_Line(alias, said or alias, e) for e in entries for alias, said in e.aliases.items()]
    lines.sort(key=lambda line: sort_key(line.reading, language))
    letters: dict[str, list[_Line]] = {}
    for line in lines:
        letters.setdefault(initial(line.reading, language), []).append(line)
    if "" in letters:
        letters[wording["site.other_letters"]] = letters.pop("")
    by_category = sorted(entries, key=lambda e: (not e.category, sort_key(e.category, language)))
    description = words(project.site.description, language)
    return project.templates.render(
        "html/index.html",
        **variables,
        language=language,
        title=variables["index_name"],
        description=description,
        linked_data={
            "@context": "https://schema.org",
            "@type": "DefinedTermSet",
            "name": variables["index_name"],
            "inLanguage": language,
        },
        words={key: str(text) for key, text in wording.topic("site").items()},
        categories=[(name, [*group]) for name, group in groupby(by_category, lambda e: e.category)],
        letters=letters,
    )


def _front_page(project: Project, languages: list[str]) -> str:
    choices = [
        {
            "language": language,
            "name": str(project.wording(language)["page.language"]),
            "title": words(project.site.title, language)
            or project.wording(language)["page.ui.glossary"],
            "absolute_url": absolute_url(project, language, INDEX),
        }
        for language in languages
    ]
    return project.templates.render("html/front.html", choices=choices, stylesheet_url=STYLESHEET)


def _sitemap(project: Project, listed: dict[str, list[Entry]]) -> str:
    pages: dict[str, dict[str, Entry]] = {}
    for language, entries in listed.items():
        for entry in (Entry("", "", "", slug=INDEX), *entries):
            if not entry.url:  # not one of a CMS's own
                pages.setdefault(entry.name, {})[language] = entry
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
        ' xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ]
    for versions in pages.values():
        urls = {each: escape(absolute_url(project, each, e.slug)) for each, e in versions.items()}
        links = "".join(
            f'<xhtml:link rel="alternate" hreflang="{each}" href="{url}"/>'
            for each, url in urls.items()
        )
        for language, entry in versions.items():
            modified = f"<lastmod>{entry.modified}</lastmod>" if entry.modified else ""
            lines.append(f"<url><loc>{urls[language]}</loc>{modified}{links}</url>")
    return "\n".join([*lines, "</urlset>\n"])
