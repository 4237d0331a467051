"""Lists of headings, tables and figures, as TOC fields with their entries filled in."""

from reportgen.document.blocks import Caption, Contents, Figure, Table, walk
from reportgen.document.page import Document
from reportgen.writers.docx.anchors import sequence_name
from reportgen.writers.docx.inlines import Runs
from reportgen.writers.docx.markup import paragraph, w


def contents_field(contents: Contents, document: Document, runs: Runs) -> str:
    captions: dict[str, Caption] = {
        node.caption.id: node.caption
        for node in walk(document.blocks)
        if isinstance(node, Table | Figure) and node.caption
    }
    entries = [entry for entry in contents.entries if entry.id in runs.anchors.by_id]
    if not entries:
        return ""
    if contents.of == "headings":
        instruction = rf'TOC \o "1-{max(entry.level for entry in entries) - 1}" \h \z'
    else:
        instruction = rf'TOC \h \z \c "{sequence_name(captions[entries[0].id].name)}"'
    look = runs.plain
    markup = paragraph("TOCHeading", runs.of(contents.title)) if contents.title else ""
    for entry in entries:
        # As Word will write it: with the caption's whole label.
        caption = captions.get(entry.id)
        label = caption.name + caption.number if caption else entry.number
        anchor = runs.anchors.by_id[entry.id].name
        line = look.text(f"{label} " if label else "") + runs.of(entry.title)
        # Only Word knows on which page a line falls; it fills these in on opening.
        line += look.run(w("tab")) + look.field(rf"PAGEREF {anchor} \h", "")
        markup += paragraph(
            "TableofFigures" if caption else f"TOC{min(entry.level - 1, 3)}",
            look.field_start(instruction) if entry is entries[0] else "",
            w("hyperlink", line, anchor=anchor),
            look.field_end() if entry is entries[-1] else "",
        )
    return markup
