"""What we take from a university's own Word file: its styles, theme and page set-up."""

import io
import re
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from reportgen.diagnostics import Place, error
from reportgen.files import read_bytes
from reportgen.writers.docx.markup import NAMESPACES
from reportgen.writers.docx.sections import Page

MAX_PART_MEGABYTES = 50
_W = f"{{{NAMESPACES['w']}}}"
_LEAST_TEXT_TWIPS = 2880


class ReferenceFile(NamedTuple):
    styles: str
    style_ids: dict[str, str]  # by lower-case name: Polish Word calls "heading 1" Nagwek1
    theme: bytes | None
    page: Page | None
    mirrored: bool
    font: str
    font_size: float


def read_reference(path: Path) -> ReferenceFile:
    try:
        with zipfile.ZipFile(
            io.BytesIO(read_bytes(path, None, 4 * MAX_PART_MEGABYTES * 10**6))
        ) as package:
            return _reference(package, path)
    except (
        OSError,
        EOFError,
        KeyError,
        ValueError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
    ):
        raise error(
            f"{path.name} is not a Word document that we can take styles from",
            Place(str(path)),
            "open it in Word and save it as a Word Document (.docx), without a password",
        ) from None


def _reference(package: zipfile.ZipFile, path: Path) -> ReferenceFile:
    def read(name: str) -> bytes:
        with package.open(f"word/{name}.xml") as file:
            content = file.read((MAX_PART_MEGABYTES << 20) + 1)
        if len(content) > MAX_PART_MEGABYTES << 20:
            raise error(
                f"{path.name} unpacks to more than {MAX_PART_MEGABYTES} MB of text",
                Place(str(path)),
                "save a copy with its text deleted: only the styles are needed",
            )
        return content

    def optional(name: str) -> bytes | None:
        return read(name) if f"word/{name}.xml" in package.namelist() else None

    styles = read("styles").decode("utf-8-sig")
    root = ElementTree.fromstring(styles)
    if root.tag != _W + "styles" or "</w:styles>" not in styles or "<!DOCTYPE" in styles:
        raise ValueError(root.tag)
    ids = {
        _value(style, "w:name", "val").lower(): style.attrib[_W + "styleId"]
        for style in root.iterfind("w:style", NAMESPACES)
    }
    normal = "w:style[@w:type='paragraph'][@w:default='1']/w:rPr/w:"
    default = "w:docDefaults/w:rPrDefault/w:rPr/w:"
    font, size = (
        _value(root, normal + name, key) or _value(root, default + name, key)
        for name, key in [("rFonts", "ascii"), ("sz", "val")]
    )
    theme = optional("theme/theme1")
    if theme is not None:
        ElementTree.fromstring(theme)  # a damaged one would make Word refuse our file
    return ReferenceFile(
        # We print the headings' numbers ourselves, as our cross-references have them.
        styles=re.sub(r"<w:numPr>.*?</w:numPr>", "", styles, flags=re.DOTALL),
        style_ids=ids,
        theme=theme,
        page=_page(ElementTree.fromstring(read("document"))),
        mirrored=bool(re.search(rb"<w:mirrorMargins\s*/>", optional("settings") or b"")),
        font=font,
        font_size=int(size or 20) / 2,
    )


def _value(parent: ElementTree.Element, path: str, attribute: str) -> str:
    found = parent.find(path, NAMESPACES)
    return "" if found is None else found.get(_W + attribute, "")


def _page(document: ElementTree.Element) -> Page | None:
    """The last upright section's: a first one is often the title page."""
    pages = []
    for section in document.iter(_W + "sectPr"):
        lengths = [_value(section, "w:pgSz", side) for side in "wh"]
        lengths += [_value(section, "w:pgMar", side) for side in ("top", "right", "bottom", "left")]
        if all(lengths):
            lengths.append(_value(section, "w:pgMar", "gutter") or "0")
            pages.append(Page(*(abs(round(float(length))) for length in lengths)))
    usable = [page for page in pages if min(page.text_width, page.text_height) >= _LEAST_TEXT_TWIPS]
    return max(reversed(usable), key=lambda page: page.height > page.width, default=None)
