"""Composes a spec's page in one language."""

import re
from collections.abc import Callable

from reportgen.compose.claims import check_claims
from reportgen.compose.entry import Entry
from reportgen.compose.layouts import LAYOUTS
from reportgen.compose.mentions import linked_names
from reportgen.compose.names import names_for
from reportgen.compose.numbering import Numbering, ordered_notes
from reportgen.compose.pending import Citation
from reportgen.compose.printing import joined
from reportgen.compose.prose import Prose
from reportgen.compose.references import Works, with_references
from reportgen.compose.sections import Sections
from reportgen.compose.writeup import Writeups
from reportgen.document.blocks import Block, Caption, Paragraph, runs, walk
from reportgen.document.inlines import Inline, Text, one_line, plain
from reportgen.document.page import Document, Print
from reportgen.results.report import VALUES
from reportgen.spec.fields import TextList, texts_in
from reportgen.spec.page import Spec
from reportgen.spec.style import PAPERS

_DESCRIPTION_LENGTH = 300


def compose_page(name: str, prose: Prose, works: Works, backlinks: tuple[Entry, ...]) -> Document:
    """Problems gather in `prose.problems`: the page is whole only if there are none."""
    spec = prose.spec
    writeups = Writeups(prose)
    prose.names = names_for(writeups)
    check_claims(spec.expect, prose.names, prose.problems)
    title, subtitle, byline = prose.line(spec.title), prose.line(spec.subtitle), _byline(prose)
    if not (plain(title).strip() or prose.problems.failed):
        prose.problems.add("the title is empty", spec.place_of("title"), "give the page a title")
    prose.used |= dict.fromkeys({VALUES} & prose.results.analyses.keys())
    blocks = LAYOUTS[spec.layout](Sections(writeups, works, backlinks))
    notes = ordered_notes([title, subtitle, blocks], prose.notes)

    nodes = walk([title, subtitle, byline, blocks, notes])
    for node in nodes:
        if isinstance(node, Caption) and (source := prose.line(spec.style.source_note)):
            node.notes.append(source)
            nodes += walk(source)
    for run in (title, subtitle, byline, *runs(nodes)):
        prose.typography.apply(run)
    blocks = with_references(prose, blocks, works.resolve(prose, nodes))
    numbering = Numbering(prose)
    numbering.number(walk([blocks, notes]))
    numbering.resolve(nodes)
    return Document(
        language=prose.language,
        layout=spec.layout,
        slug=slug_of(name, prose),
        title=title,
        blocks=numbering.fill_contents(blocks),
        notes=notes,
        subtitle=subtitle,
        byline=byline,
        authors=_labels(prose, spec.authors),
        published=str(spec.published or ""),
        modified=str(spec.modified or ""),
        description=prose.label(spec.description) or one_line(subtitle) or _opening(blocks),
        term=prose.label(spec.term) or one_line(title),
        aliases=list(_aliases(prose)),
        category=prose.label(spec.category),
        tags=_labels(prose, spec.tags),
        decimal=prose.printer.decimal,
        print=_print(spec),
    )


def compose_entry(name: str, prose: Prose, works: Callable[[], Works]) -> Entry:
    """What other pages and the index show of this one."""
    spec = prose.spec
    prose.names = names_for(Writeups(prose))
    title, lead = prose.line(spec.title), prose.line(spec.subtitle)
    summary = prose.blocks(spec.summary)
    nodes = walk([title, lead, summary])
    for run in (title, lead, *runs(nodes)):
        prose.typography.apply(run)
    if any(isinstance(node, Citation) for node in nodes):
        works().resolve(prose, nodes)
    description = plain(lead).strip() or prose.label(spec.description)
    return Entry(
        name=name,
        term=prose.label(spec.term) or one_line(title),
        title=one_line(title),
        lead=description or _opening(summary),
        summary=_opening(summary) or description,
        slug=slug_of(name, prose),
        aliases=_aliases(prose),
        category=prose.label(spec.category),
        reading=prose.label(spec.reading),
        layout=spec.layout,
        modified=str(spec.modified or spec.published or ""),
        links=tuple(linked_names(spec, prose.language)),
    )


def slug_of(name: str, prose: Prose) -> str:
    if prose.spec.slug is None:
        return name
    slug = prose.label(prose.spec.slug)
    if not re.fullmatch(r"\w[\w.-]*", slug) or len(slug.encode()) > 200:
        place = prose.spec.slug.source(prose.language).place()
        hint = "use up to 200 letters, digits and hyphens"
        prose.problems.add(f"'{slug[:60]}' can't be a file's name", place, hint)
    return slug


def _opening(blocks: list[Block]) -> str:
    """The first paragraph, cut after a whole sentence if it is long."""
    text = next(
        (one_line(node.children) for node in walk(blocks) if isinstance(node, Paragraph)), ""
    )
    if len(text) <= _DESCRIPTION_LENGTH:
        return text
    whole = re.match(r".*(\.(?= [^a-z\d])|[。．])", text[:_DESCRIPTION_LENGTH])
    return whole[0] if whole else text[:_DESCRIPTION_LENGTH].rstrip() + "…"


def _labels(prose: Prose, texts: TextList) -> list[str]:
    return [prose.label(text) for text in texts_in(texts, prose.language)]


def _aliases(prose: Prose) -> dict[str, str]:
    """Hiragana in brackets after an alias are its reading: 寄与率（きよりつ）."""
    parts = (re.split(r"（([ぁ-ゖー]+)）$", alias) for alias in _labels(prose, prose.spec.aliases))
    return {alias: "".join(reading) for alias, *reading in parts}


def _byline(prose: Prose) -> list[Inline]:
    spec = prose.spec
    parts = [prose.printer.enumeration([[Text(name)] for name in _labels(prose, spec.authors)])]
    for key, day in (("published", spec.published), ("modified", spec.modified)):
        if day:
            key = "alone" if key == "published" and not spec.modified else key
            parts.append(prose.say(f"page.date.{key}", date=prose.wording.date(day)))
    return joined([part for part in parts if part], " · ")


def _print(spec: Spec) -> Print:
    style, thesis = spec.style, spec.layout == "appendix"
    return Print(
        paper=PAPERS[style.paper],
        margins=style.margins,
        font=str(style.font or ""),
        font_size=style.font_size or (12 if thesis else 11),
        line_spacing=style.line_spacing or (1.5 if thesis else 1.15),
        first_page=style.first_page,
    )
