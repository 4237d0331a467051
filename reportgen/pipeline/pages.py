"""From a spec to the bytes of its files. Nothing is written here."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urljoin

import msgspec

from reportgen.compose.entry import Entry
from reportgen.compose.mentions import check_texts, sources
from reportgen.compose.page import compose_page
from reportgen.compose.prose import Prose
from reportgen.compose.references import Works
from reportgen.diagnostics import InputError, Problems, Source, error, nearest
from reportgen.document.blocks import Card, Download, walk
from reportgen.document.inlines import Link
from reportgen.document.page import Document
from reportgen.files import existing_file
from reportgen.pipeline.computing import results_of
from reportgen.pipeline.framing import FRAGMENT_STYLESHEET, frame_of
from reportgen.pipeline.project import Project
from reportgen.pipeline.record import data_files, results_json, results_name
from reportgen.pipeline.studio import Studio
from reportgen.results.report import Results
from reportgen.verification.lock import proofs_of
from reportgen.writers.artwork import Artwork
from reportgen.writers.html.frame import Frame
from reportgen.writers.html.markup import data_url
from reportgen.writers.html.writer import WebPage, fragment_stylesheet
from reportgen.writers.pdf.writer import MissingGlyph, PrintJob, prepare_pdf, print_pdf

_MOST_EMBEDDED = 300_000  # bytes of data that a page built alone holds itself

Printing = Callable[[list[PrintJob]], Iterable[tuple[bytes, bool]]]


class Neighbours(NamedTuple):
    """The other entries, as one page in one language needs them."""

    links: dict[str, Entry]
    backlinks: tuple[Entry, ...] = ()


class Page(NamedTuple):
    document: Document
    artwork: Artwork
    prose: Prose
    works: Works


class SpecBuild:
    """One spec's way through the stages. Warnings gather in `problems`, and errors are raised."""

    def __init__(self, project: Project, path: Path, problems: Problems) -> None:
        self.project, self.path, self.problems = project, path, problems
        self.spec = project.load(path)
        self.languages = project.languages_of(self.spec)
        self.formats = project.formats_of(self.spec)
        self.studio = Studio(project.cache)
        self.results = Results()

    def compute(self) -> Results:
        def work_ahead() -> None:
            self.studio.work_ahead(self.spec, self.languages)

        try:
            self.results = results_of(
                self.project, self.path.stem, self.spec, self.problems, work_ahead
            )
        except InputError as failure:
            raise InputError(*failure.problems, *self._problems_of_text().found) from None
        return self.results

    def compose(self, neighbours: Callable[[str], Neighbours]) -> list[Page]:
        spec, problems, pages = self.spec, self.problems, []
        with problems.collect():
            self.results.proofs = proofs_of(self.path, spec, self.results, problems)
        for language in self.languages:
            with problems.collect():
                near = neighbours(language)
                wording, works = self.project.wording(language), self.project.library.works(spec)
                prose = Prose(spec, self.results, wording, self._finder(near.links))
                try:
                    document = compose_page(self.path.stem, prose, works, near.backlinks)
                finally:
                    problems.found += prose.problems.found
                artwork = self.studio.artwork(document, spec.place, problems)
                pages.append(Page(document, artwork, prose, works))
        problems.raise_errors()
        return pages

    def files(self, pages: list[Page], printing: Printing | None = None) -> dict[str, bytes]:
        """By their paths in the output folder."""
        files = {results_name(self.path): results_json(self.spec, self.results)}
        files |= data_files(self.results)
        slugs = {page.document.language: page.document.slug for page in pages}
        jobs: dict[str, PrintJob] = {}
        for page in pages:
            language = page.document.language
            stem = f"{language}/{page.document.slug}"
            frame = frame_of(self.project, language, slugs, self.formats)
            if self.spec.layout == "appendix":
                frame = frame.bare()
            with self.problems.collect():
                files |= self._for_web(page, frame, stem)
                if {"pdf", "docx"} & {*self.formats}:
                    _make_links_absolute(page.document, frame.absolute_url)
                if "pdf" in self.formats:
                    jobs[f"{stem}.pdf"] = self.print_job(page, frame.site_title)
                if "docx" in self.formats:
                    files[f"{stem}.docx"] = self._word_file(page)
        self.problems.raise_errors()
        printed = printing([*jobs.values()]) if printing and jobs else map(print_pdf, jobs.values())
        for name, (pdf, has_font) in zip(jobs, printed, strict=True):
            files[name] = pdf
            if not has_font and (font := self.spec.style.font):
                message = f"the font '{font}' isn't installed, so the PDF is set in ours"
                self.problems.warn(message, font.place(), "install it, or check its spelling")
        return files

    def print_job(self, page: Page, site_title: str = "") -> PrintJob:
        language = page.document.language
        words = self.project.wording(language).topic("page")
        try:
            return prepare_pdf(
                page.document, page.artwork, words, site_title, self.project.templates
            )
        except MissingGlyph as failure:
            glyph = failure.args[0]
            places = (
                each.place_of(glyph) for each in sources(self.spec, language) if glyph in each
            )
            raise error(
                f"no font of the PDF has the character '{glyph}' (U+{ord(glyph):04X})",
                next(places, self.spec.place),
                "write it another way; if it comes from the data, give a label under `variables`",
            ) from None

    def _for_web(self, page: Page, frame: Frame, stem: str) -> dict[str, bytes]:
        if not {"html", "fragment"} & {*self.formats}:
            return {}
        project, files = self.project, {}
        words = project.wording(page.document.language).topic("page")
        web = WebPage(page.document, page.artwork, words, frame, project.templates, self._url_of)
        if "html" in self.formats:
            files[f"{stem}.html"] = web.page().encode()
        if "fragment" in self.formats:
            files[f"{stem}.fragment.html"] = web.fragment().encode()
            files[f"{stem}.fragment.json"] = msgspec.json.format(msgspec.json.encode(web.metadata))
            files[FRAGMENT_STYLESHEET] = fragment_stylesheet(
                project.templates, frame.colors
            ).encode()
            files["assets/fragment.js"] = project.templates.text("html/page.js").encode()
        return files

    def _url_of(self, download: Download) -> str:
        # A fragment is moved away from the files beside it.
        alone = not self.project.is_site or "fragment" in self.formats
        if download.preview or (alone and len(download.content) <= _MOST_EMBEDDED):
            return data_url(download.content, f"{download.media_type};charset=utf-8")
        return f"../data/{quote(download.file_name)}"

    def _word_file(self, page: Page) -> bytes:
        from reportgen.writers.docx.writer import write_docx
        from reportgen.writers.figures.draw import draw_png

        named = self.spec.style.reference_docx
        styles = existing_file(named.as_path(), named.place()) if named else None
        words = self.project.wording(page.document.language).topic("page")
        return write_docx(page.document, page.artwork, draw_png, words, styles)

    def _finder(self, links: dict[str, Entry]) -> Callable[[str, Source], Entry]:
        def find(name: str, source: Source) -> Entry:
            if name in links:
                return links[name]
            known = [path.stem for path in self.project.specs_in(self.path.parent, nested=False)]
            hint = "name a spec of this site, or list the page in the CSV that `external` names"
            start = source.find(f"[[{name}") + 2
            place = source.place(start, start + len(name)) if start > 1 else source.place()
            raise error(f"no entry '{name}'", place, nearest(name, known, hint))

        return find

    def _problems_of_text(self) -> Problems:
        """Those that can be found without results."""
        problems = Problems()
        with problems.collect():
            self.project.library.works(self.spec)
        for language in self.languages:
            check_texts(self.spec, language, problems)
        return problems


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
