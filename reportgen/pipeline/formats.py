"""From a spec's pages to the bytes of its files. Nothing is written here."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import quote, urljoin

import msgspec

from reportgen.compose.mentions import place_in
from reportgen.document.blocks import Card, Download, walk
from reportgen.document.inlines import Link
from reportgen.document.page import Document
from reportgen.files import existing_file
from reportgen.pipeline.framing import FRAGMENT_SCRIPT, FRAGMENT_STYLESHEET, frame_of
from reportgen.pipeline.pages import Page, SpecBuild
from reportgen.pipeline.record import data_files, results_json, results_name
from reportgen.pipeline.workers import cores, workers
from reportgen.writers.html.frame import Frame
from reportgen.writers.html.markup import data_url
from reportgen.writers.html.writer import WebPage, fragment_stylesheet
from reportgen.writers.missing_glyph import MissingGlyph
from reportgen.writers.pdf.writer import PrintJob, get_ready, prepare_pdf, print_pdf

_MOST_EMBEDDED = 300_000  # bytes of data that a page built alone holds itself

Printing = Callable[[list[PrintJob]], Iterable[tuple[bytes, bool]]]
"""Gives each job's PDF, and whether the font that it asks for is installed."""

print_here: Printing = partial(map, print_pdf)


@contextmanager
def shared_printing(pdfs: int) -> Iterator[Printing]:
    """Starts other processes now, so that they have loaded WeasyPrint when the pages are ready."""
    others = min(pdfs - 1, cores())  # three at once on two cores end sooner than two and then one
    if others < 1 or cores() < 2:
        yield print_here
        return

    def printing(jobs: list[PrintJob]) -> Iterator[tuple[bytes, bool]]:
        own = len(jobs) // (others + 1)
        sent = [pool.submit(print_pdf, job) for job in jobs[own:]]
        yield from print_here(jobs[:own])
        yield from (each.result() for each in sent)

    with workers(others) as pool:
        for _ in range(others):
            pool.submit(get_ready)
        yield printing


def files_of(
    build: SpecBuild, pages: list[Page], printing: Printing = print_here
) -> dict[str, bytes]:
    """By their paths in the output folder."""
    spec, formats, problems = build.spec, set(build.formats), build.problems
    files = {results_name(build.path): results_json(spec, build.results)}
    files |= data_files(build.results)
    slugs = {page.document.language: page.document.slug for page in pages}
    jobs: dict[str, PrintJob] = {}
    for page in pages:
        stem = f"{page.document.language}/{page.document.slug}"
        frame = frame_of(build.project, page.document.language, slugs, formats)
        if spec.layout == "appendix":
            frame = frame.bare()
        with problems.collect():
            if formats & {"html", "fragment"}:
                files |= _web_files(build, page, frame, stem)
            if formats & {"pdf", "docx"}:
                _make_links_absolute(page.document, frame.absolute_url)
            if "pdf" in formats:
                jobs[f"{stem}.pdf"] = _print_job(build, page, frame.site_title)
            if "docx" in formats:
                files[f"{stem}.docx"] = _word_file(build, page)
    problems.raise_errors()
    for name, (pdf, has_font) in zip(jobs, printing([*jobs.values()]), strict=True):
        files[name] = pdf
        if not has_font and (font := spec.style.font):
            message = f"the font '{font}' isn't installed, so the PDF is set in ours"
            problems.warn(message, font.place(), "install it, or check its spelling")
    return files


def _web_files(build: SpecBuild, page: Page, frame: Frame, stem: str) -> dict[str, bytes]:
    templates, files = build.project.templates, {}
    # A fragment is moved away from the files beside it.
    alone = not build.project.is_site or "fragment" in build.formats

    def url_of(download: Download) -> str:
        if download.preview or (alone and len(download.content) <= _MOST_EMBEDDED):
            return data_url(download.content, f"{download.media_type};charset=utf-8")
        return f"../data/{quote(download.file_name)}"

    web = WebPage(page.document, page.artwork, page.words, frame, templates, url_of)
    if "html" in build.formats:
        files[f"{stem}.html"] = web.page().encode()
    if "fragment" in build.formats:
        files[f"{stem}.fragment.html"] = web.fragment().encode()
        files[f"{stem}.fragment.json"] = msgspec.json.format(msgspec.json.encode(web.metadata))
        files[FRAGMENT_STYLESHEET] = fragment_stylesheet(templates, frame.colors).encode()
        files[FRAGMENT_SCRIPT] = templates.text("html/page.js").encode()
    return files


def _print_job(build: SpecBuild, page: Page, site_title: str) -> PrintJob:
    try:
        templates = build.project.templates
        return prepare_pdf(page.document, page.artwork, page.words, site_title, templates)
    except MissingGlyph as failure:
        raise failure.at(place_in(build.spec, page.document.language, failure.character)) from None


def _word_file(build: SpecBuild, page: Page) -> bytes:
    from reportgen.writers.docx.writer import write_docx

    named = build.spec.style.reference_docx
    styles = existing_file(named.as_path(), named.place()) if named else None
    return write_docx(page.document, page.artwork, build.studio.png, page.words, styles)


def _make_links_absolute(document: Document, page_url: str) -> None:
    """A printed page has no folder around it. A link that can't be completed becomes its words."""

    def absolute(url: str) -> str:
        joined = url if url.startswith("#") else urljoin(page_url, url)
        return joined if joined.lower().startswith(("#", "http", "mailto:", "tel:")) else ""

    for node in walk(document):
        if isinstance(node, Link):
            node.target = absolute(node.target)
        elif isinstance(node, Card):
            node.url = absolute(node.url)
