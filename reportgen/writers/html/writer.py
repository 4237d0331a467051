"""Writes a document as a web page, or as a fragment for a CMS."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from reportgen.document.blocks import Download
from reportgen.document.inlines import plain
from reportgen.document.page import Document
from reportgen.writers.artwork import Artwork
from reportgen.writers.figures.palette import DARK
from reportgen.writers.html.frame import Frame
from reportgen.writers.html.metadata import linked_data
from reportgen.writers.html.screen import ScreenMarkup
from reportgen.writers.templating import Templates


def fragment_stylesheet(templates: Templates, colors: tuple[tuple[str, str], ...]) -> str:
    """Every rule in it is scoped to the class `rg`."""
    brand = "".join(f"--rg-brand-{name.replace('_', '-')}:{color};" for name, color in colors)
    return templates.text("html/article.css") + (f"\n.rg {{{brand}}}" if brand else "")


def page_stylesheet(templates: Templates, colors: tuple[tuple[str, str], ...]) -> str:
    dark = "".join(f"{name}:{color};" for name, color in DARK.items())
    return "\n".join(
        [
            fragment_stylesheet(templates, colors),
            templates.text("html/page.css"),
            f"@media screen and (prefers-color-scheme: dark) {{ .rg {{{dark}}} }}",
            templates.text("html/custom.css"),
        ]
    )


def frame_variables(
    frame: Frame, words: Mapping[str, str], templates: Templates
) -> dict[str, object]:
    """What html/base.html needs."""
    ui = {key[3:]: str(word) for key, word in words.items() if key.startswith("ui.")}
    shared = bool(frame.stylesheet_url)
    return {
        "frame": frame,
        "ui": ui,
        "index_name": frame.site_title or ui["glossary"],
        "stylesheet": "" if shared else Markup(page_stylesheet(templates, frame.colors)),
        "script": "" if shared else Markup(templates.text("html/page.js")),
    }


class WebPage:
    def __init__(
        self,
        document: Document,
        artwork: Artwork,
        words: Mapping[str, str],
        frame: Frame,
        templates: Templates,
        url_of: Callable[[Download], str],
    ) -> None:
        markup = ScreenMarkup(document, artwork, words, url_of)
        self.templates = templates
        self.variables = frame_variables(frame, words, templates)
        self.metadata = {
            "language": document.language,
            "slug": document.slug,
            "url": frame.absolute_url,
            "term": document.term,
            "subtitle": plain(document.subtitle),
            "category": document.category,
            "tags": document.tags,
            "authors": document.authors,
            "published": document.published,
            "modified": document.modified,
            "slugs": {version.language: version.slug for version in frame.versions},
            "title": plain(document.title),
            "description": document.description,
            "linked_data": linked_data(document, frame, str(self.variables["index_name"])),
        }
        self.variables |= self.metadata | {
            "document": document,
            "heading": Markup(markup.inlines(document.title)),
            "lead": Markup(markup.inlines(document.subtitle)),
            "byline": Markup(markup.inlines(document.byline)),
            "body": Markup(markup.blocks(document.blocks)),
            "notes": Markup(markup.footnotes()),
            "glyphs": Markup(markup.glyph_definitions()),  # last, once every formula is written
        }

    def page(self) -> str:
        return self.templates.render("html/page.html", **self.variables)

    def fragment(self) -> str:
        return self.templates.render("html/fragment.html", **self.variables)
