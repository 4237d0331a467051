"""Writes a document as a tagged PDF/A. Nothing is fetched, and no local file is read."""

import gc
import html
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from typing import Any, NamedTuple

from markupsafe import Markup

from reportgen.diagnostics import error
from reportgen.document.inlines import plain
from reportgen.document.page import Document
from reportgen.writers.artwork import Artwork
from reportgen.writers.missing_glyph import MissingGlyph
from reportgen.writers.templating import Templates

_INSTALL_PANGO = {
    "darwin": "brew install pango",
    "win32": "install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango",
}
_ON_DEBIAN = "apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_LINE_HEIGHT = 1.15  # of Times New Roman, which Word's line spacing multiplies


class PrintJob(NamedTuple):
    """Plain data, so that another process can do the slow part."""

    html: str
    css: str
    images: dict[str, str]  # SVG, by its address in `html`
    text: str  # every character that is printed
    unused_families: set[str]
    own_font: str


def prepare_pdf(
    document: Document,
    artwork: Artwork,
    words: Mapping[str, str],
    site_title: str,
    templates: Templates,
) -> PrintJob:
    from reportgen.writers import fonts
    from reportgen.writers.pdf.font_faces import missing_glyphs
    from reportgen.writers.pdf.paper import PaperMarkup, is_set_in_times

    markup = PaperMarkup(document, artwork, words)
    page = templates.render(
        "print/page.html",
        document=document,
        site_title=site_title,
        title=plain(document.title),
        heading=Markup(markup.inlines(document.title)),
        lead=Markup(markup.inlines(document.subtitle)),
        byline=Markup(markup.inlines(document.byline)),
        body=Markup(markup.body()),
    )
    text = html.unescape(page + "".join(markup.images))
    if missing := missing_glyphs(text):
        raise MissingGlyph(missing[0], "so the PDF can't show it")
    setup, times = document.print, is_set_in_times(document)
    css = templates.render(
        "print/setup.css", setup=setup, times=times, line_height=setup.line_spacing * _LINE_HEIGHT
    )
    css += templates.text("print/print.css", "print/custom.css")
    images = {url: svg for svg, url in markup.images.items()}
    unused = {face.family for face in fonts.SERIF * times + fonts.MONO * ("<code>" not in page)}
    return PrintJob(page, css, images, "".join(set(text)), unused, "" if times else setup.font)


def _weasyprint() -> Any:
    import ctypes.util

    find_library = ctypes.util.find_library
    if sys.platform == "linux":
        # WeasyPrint tries other systems' names before the right one, and each search runs gcc:
        # that would make its import take half as long again.
        ctypes.util.find_library = lambda name: None
    try:
        with redirect_stdout(StringIO()):  # it prints its own advice before it raises
            import weasyprint
    except OSError:
        line = _INSTALL_PANGO.get(sys.platform, _ON_DEBIAN)
        hint = f"{line}\nor leave the PDF out, with --format html"
        raise error("a PDF needs the Pango library, which isn't installed", hint=hint) from None
    finally:
        ctypes.util.find_library = find_library
    return weasyprint


def get_ready() -> None:
    """Loads WeasyPrint ahead of need."""
    _weasyprint()


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Nearly all of WeasyPrint's objects live until the PDF is written."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def print_pdf(job: PrintJob) -> tuple[bytes, bool]:
    """The PDF, and whether the font that the spec asks for was found."""
    weasyprint = _weasyprint()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    from reportgen.writers.pdf.font_faces import font_faces

    rules, font_files = font_faces(job.text, job.unused_families)

    class Fetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in font_files:
                return URLFetcherResponse(url, font_files[url])
            if url in job.images:
                return URLFetcherResponse(url, job.images[url], {"Content-Type": "image/svg+xml"})
            return super().fetch(url, headers)

    fetcher, fonts = Fetcher(allowed_protocols={"data"}), FontConfiguration()
    css = weasyprint.CSS(string=rules + job.css, url_fetcher=fetcher, font_config=fonts)
    options = {"pdf_variant": "pdf/a-3a", "stylesheets": [css]}
    pages = weasyprint.HTML(string=job.html, url_fetcher=fetcher).render(fonts, **options)
    pdf: bytes = pages.write_pdf(**options)
    used = {font.family.lower() for font in pages.fonts.values()}
    return pdf, not job.own_font or job.own_font.lower() in used
