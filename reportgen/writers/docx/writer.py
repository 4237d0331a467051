"""A document as the bytes of a .docx file."""

from collections.abc import Callable, Mapping
from pathlib import Path

from reportgen.document.blocks import Contents, Drawing, walk
from reportgen.document.inlines import unlinked
from reportgen.document.page import Document
from reportgen.resources import TEMPLATES
from reportgen.writers.artwork import Artwork
from reportgen.writers.docx.blocks import BlockWriter
from reportgen.writers.docx.markup import paragraph, part, w
from reportgen.writers.docx.package import packed
from reportgen.writers.docx.reference import read_reference
from reportgen.writers.docx.sections import in_sections
from reportgen.writers.docx.styles import Styles

# The rules above a page's footnotes are themselves footnotes, with these ids.
_SEPARATORS = {-1: "separator", 0: "continuationSeparator"}


def write_docx(
    document: Document,
    artwork: Artwork,
    drawings: Callable[[Drawing], bytes],
    words: Mapping[str, str],
    reference_path: Path | None,
) -> bytes:
    """`drawings` gives a PNG that states its dpi; `reference_path` names a file of styles."""
    reference = read_reference(reference_path) if reference_path else None
    styles = Styles(document, reference)
    writer = BlockWriter(document, artwork, styles, drawings, words)
    look = writer.runs.plain
    first_page = document.print.first_page
    separators = "".join(
        w("footnote", paragraph("FootnoteText", w("r", w(kind))), type=kind, id=number)
        for number, kind in _SEPARATORS.items()
    )
    texts = {
        "document": part("document", w("body", in_sections(writer.body(), first_page))),
        "footnotes": part("footnotes", separators, writer.footnotes()),
        "header": part("hdr", paragraph("Header", writer.runs.of(unlinked(document.title)))),
        "footer": part("ftr", paragraph("Footer", look.field("PAGE", look.text(str(first_page))))),
        "numbering": writer.lists.markup(),
        "settings": _settings(document, mirrored=bool(reference and reference.mirrored)),
    }
    parts = {kind: styles.applied(markup).encode() for kind, markup in texts.items()}
    parts["styles"] = styles.markup.encode()
    parts["fontTable"] = (TEMPLATES / "docx/fontTable.xml").read_bytes()
    if reference and reference.theme:
        parts["theme"] = reference.theme
    return packed(document, parts, writer.media.files)


def _settings(document: Document, mirrored: bool) -> str:
    lacks_page_numbers = any(isinstance(node, Contents) for node in walk(document.blocks))
    word_2013 = w(
        "compatSetting",
        name="compatibilityMode",
        uri="http://schemas.microsoft.com/office/word",
        val=15,
    )
    return part(
        "settings",
        w("mirrorMargins") if mirrored else "",
        w("autoHyphenation") if document.language == "pl" else "",
        w("characterSpacingControl", val="compressPunctuation"),
        w("updateFields") if lacks_page_numbers else "",
        w("footnotePr", *(w("footnote", id=number) for number in _SEPARATORS)),
        w("compat", w("doNotExpandShiftReturn"), word_2013),
        '<m:mathPr><m:mathFont m:val="Cambria Math"/><m:dispDef/></m:mathPr>',
        w("themeFontLang", val="en-US", eastAsia="ja-JP"),
    )
