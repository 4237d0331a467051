"""Finds links that lead nowhere. One to another host isn't followed: we never use the network."""

from urllib.parse import unquote

from reportgen.compose.mentions import place_in
from reportgen.compose.pending import CrossReference
from reportgen.diagnostics import Problems, nearest
from reportgen.document.blocks import Card, walk
from reportgen.document.inlines import Link
from reportgen.pipeline.catalog import Catalog
from reportgen.pipeline.framing import INDEX
from reportgen.pipeline.pages import Page


def check_links(page: Page, catalog: Catalog, problems: Problems) -> None:
    nodes = walk(page.document)
    language = page.document.language
    identifiers = {identifier for node in nodes if (identifier := getattr(node, "id", ""))}
    downloads = {f"../data/{data.file_name}" for data in page.prose.results.data.values()}
    for node in nodes:
        if isinstance(node, CrossReference) or (isinstance(node, Link) and node.role):
            continue
        written = (
            node.target if isinstance(node, Link) else node.url if isinstance(node, Card) else ""
        )
        address, _, anchor = unquote(written).partition("#")
        if not written or ":" in address or address.startswith("/") or address in downloads:
            continue
        slug, _, suffix = address.rpartition("/")[2].partition("?")[0].rpartition(".")
        if not address:
            alive, hint = anchor in identifiers, nearest(anchor, identifiers)
        else:
            alive = suffix in ("html", "pdf", "docx") and (
                slug == INDEX or bool(catalog.find(slug, language))
            )
            hint = "link to an entry as [[name]], and to anything else by its full address"
        if not alive:
            place = place_in(page.prose.spec, language, written)
            problems.warn(f"the link to '{written}' leads nowhere", place, hint)
