"""Cuts our fonts down to a page's characters: WeasyPrint is slow on a whole Japanese font."""

from unicodedata import category

import uharfbuzz

from reportgen.locale.cjk import is_cjk
from reportgen.writers import fonts
from reportgen.writers.fonts import Face

_FACES = (*fonts.SERIF, *fonts.SANS, *fonts.MONO, *fonts.TIMES, *fonts.SYMBOLS, *fonts.JAPANESE)
_FALLBACKS = (fonts.SYMBOLS[0], fonts.TIMES[0], fonts.JAPANESE[0])  # in every font list
_PREFIX = "RG "  # as in print/setup.css
_ALWAYS = " 0123456789.-‐–•◦▪"  # page numbers, leaders, hyphens and bullets come from CSS


def missing_glyphs(text: str) -> list[str]:
    """The visible characters that would be blank in at least one of the PDF's styles."""
    visible = (c for c in set(text) if not c.isascii() and category(c) not in ("Cf", "Zs"))
    return sorted(c for c in visible if not any(fonts.glyph_of(face, c) for face in _FALLBACKS))


def with_own_fonts(svg: str) -> str:
    """A figure that names our fonts as the PDF does, so that no system font is taken for one."""
    for family in {face.family for face in _FACES}:
        svg = svg.replace(f"'{family}'", f"'{_PREFIX}{family}'")
    return svg


def font_faces(text: str, unused_families: set[str]) -> tuple[str, dict[str, bytes]]:
    """@font-face rules for `text`, and the font behind each of their addresses."""
    wanted = set(text + text.upper() + _ALWAYS)
    beyond_latin = not all(fonts.glyph_of(fonts.SYMBOLS[0], c) for c in wanted if c.isprintable())
    western = {c for c in wanted if not is_cjk(c)}  # STIX has a の of its own
    rules: list[str] = []
    files: dict[str, bytes] = {}
    for face in _FACES:
        is_japanese = face in fonts.JAPANESE
        if face.family in unused_families or (is_japanese and not beyond_latin):
            continue
        url = f"font:{len(files)}"
        files[url] = _subset(face, wanted if is_japanese else western)
        # Standing in as its own italic keeps kana from being slanted.
        for style in (
            ("normal", "italic") if is_japanese else ("italic" if face.italic else "normal",)
        ):
            rules.append(
                f'@font-face {{ font-family: "{_PREFIX}{face.family}"; src: url({url}); '
                f"font-style: {style}; font-weight: {'bold' if face.bold else 'normal'} }}"
            )
    return "\n".join(rules), files


def _subset(face: Face, characters: set[str]) -> bytes:
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update(set(map(ord, characters)))
    for feature in (b"tnum", b"lnum", b"halt"):
        request.layout_feature_tag_set.add(int.from_bytes(feature))
    return bytes(uharfbuzz.subset(fonts.load(face).face, request).blob.data)
