"""The zip file that holds a Word document's parts (ECMA-376 part 2)."""

import io
import zipfile

from reportgen.document.inlines import plain
from reportgen.document.page import Document
from reportgen.writers.docx.markup import DECLARATION, RELATIONSHIPS, escaped

_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_OFFICE = "application/vnd.openxmlformats-officedocument"
_EXTENSIONS = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "xml": "application/xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "svg": "image/svg+xml",
}
_SPECIAL_TYPES = {"document": "wordprocessingml.document.main", "theme": "theme"}


def packed(document: Document, parts: dict[str, bytes], media: dict[str, bytes]) -> bytes:
    """`parts` are named by their kind, such as "styles", which is their relationship's id too."""
    images = [(name, f"{RELATIONSHIPS}/image", f"media/{name}") for name in media]
    linked = [(k, f"{RELATIONSHIPS}/{k}", f"{k}.xml") for k in parts if k != "document"]
    roots = [
        ("document", f"{RELATIONSHIPS}/officeDocument", "word/document.xml"),
        ("core", f"{_PACKAGE}/relationships/metadata/core-properties", "docProps/core.xml"),
    ]
    files: dict[str, str | bytes] = {
        "[Content_Types].xml": _content_types(list(parts)),
        "_rels/.rels": _relationships(roots),
        "docProps/core.xml": _core_properties(document),
        "word/_rels/document.xml.rels": _relationships(linked + images),
        "word/_rels/footnotes.xml.rels": _relationships(
            [image for image in images if f'r:embed="{image[0]}"'.encode() in parts["footnotes"]]
        ),
        **{f"word/{kind}.xml": content for kind, content in parts.items()},
        **{f"word/media/{name}": content for name, content in media.items()},
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for name, content in files.items():
            # A bare ZipInfo is dated 1980, so the bytes don't depend on the clock.
            package.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _content_types(kinds: list[str]) -> str:
    types = {"/docProps/core.xml": "application/vnd.openxmlformats-package.core-properties+xml"}
    for kind in kinds:
        name = _SPECIAL_TYPES.get(kind, f"wordprocessingml.{kind}")
        types[f"/word/{kind}.xml"] = f"{_OFFICE}.{name}+xml"
    entries = [f'<Default Extension="{key}" ContentType="{x}"/>' for key, x in _EXTENSIONS.items()]
    entries += [f'<Override PartName="{key}" ContentType="{x}"/>' for key, x in types.items()]
    return f'{DECLARATION}<Types xmlns="{_PACKAGE}/content-types">{"".join(entries)}</Types>'


def _relationships(targets: list[tuple[str, str, str]]) -> str:
    entries = "".join(
        f'<Relationship Id="{name}" Type="{kind}" Target="{target}"/>'
        for name, kind, target in targets
    )
    return f'{DECLARATION}<Relationships xmlns="{_PACKAGE}/relationships">{entries}</Relationships>'


def _core_properties(document: Document) -> str:
    texts = {
        "dc:title": plain(document.title),
        "dc:creator": "; ".join(document.authors),
        "dc:description": document.description,
        "dc:language": document.language,
        "cp:keywords": ", ".join(document.tags),
        "cp:category": document.category,
    }
    dates = {"created": document.published, "modified": document.modified or document.published}
    entries = [f"<{name}>{escaped(text)}</{name}>" for name, text in texts.items() if text]
    entries += [
        f'<dcterms:{name} xsi:type="dcterms:W3CDTF">{escaped(date[:10])}T00:00:00Z</dcterms:{name}>'
        for name, date in dates.items()
        if len(date) >= 10
    ]
    return (
        f'{DECLARATION}<cp:coreProperties xmlns:cp="{_PACKAGE}/metadata/core-properties"'
        ' xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/"'
        f' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">{"".join(entries)}'
        "</cp:coreProperties>"
    )
