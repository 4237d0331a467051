"""Outlines for the characters that TeX's fonts lack, in thousandths of an em."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from reportgen.document.tex import FormulaError
from reportgen.locale.cjk import is_cjk
from reportgen.writers import fonts

_X_HEIGHT = 0.44
_SLANT = 0.25  # of Computer Modern's italics
_JAPANESE_SCALE = 0.92  # at full size, kanji tower over TeX's letters
_OGONEK = "\u0328"
# Spacing forms of the combining marks, which every one of our Latin faces has.
_MARKS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
                  "`´ˆ˜¯˘˙¨˚˝ˇ¸˛", strict=True))  # fmt: skip


class Glyph(NamedTuple):
    """Sizes are in em."""

    height: float
    depth: float
    width: float
    path: str


def glyph_for(character: str, variant: str, tex_letter: Callable[[str], Glyph]) -> Glyph:
    """An accented letter is built on TeX's own letter, so that it matches its neighbours."""
    faces = _faces(variant, character)
    base, *marks = list(unicodedata.normalize("NFD", character))
    slant = _SLANT if _is_italic(variant) else 0
    if character in "łŁ":
        return _stroked(tex_letter("l" if character == "ł" else "L"), character, variant)
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _MARKS:
        below = unicodedata.combining(marks[0]) < 230
        if below or base not in "ij":
            return _accented(tex_letter(base), base, marks[0], faces[0], slant)
    for face in faces:
        if fonts.glyph_of(face, character):
            scale = _JAPANESE_SCALE if face in fonts.JAPANESE else 1
            _, top, _, height = _extents(face, character)
            width, path = fonts.advance(face, character), _path(face, character, scale=scale)
            return Glyph(top * scale, -(top + height) * scale, width * scale, path)
    raise FormulaError(
        f"no font of ours has the character '{character}' (U+{ord(character):04X})",
        "leave it out, or write a TeX command in its place",
    )


def _is_italic(variant: str) -> bool:
    return "italic" in variant or variant == "-tex-mathit"


def _faces(variant: str, character: str) -> list[fonts.Face]:
    bold = "bold" in variant
    if variant == "monospace":
        latin = fonts.MONO[0]
    else:
        family = fonts.SANS if "sans" in variant else fonts.TIMES
        latin = family[bold + 2 * _is_italic(variant)]
    others = [latin, fonts.TIMES[0], fonts.SYMBOLS[bold]]
    japanese = fonts.JAPANESE[bold]
    return [japanese, *others] if is_cjk(character) else [*others, japanese]


def _accented(letter: Glyph, base: str, mark: str, face: fonts.Face, slant: float) -> Glyph:
    left, top, width, height = _extents(face, _MARKS[mark])
    if mark == _OGONEK:
        # It hangs from the last stroke of a, A and E, and from the bowl of e.
        inset = {"e": 0.07, "E": 0.06}.get(base, 0.03) + slant * 0.3
        x, y = letter.width - inset - left - width, 0.03 - top
    elif top < _X_HEIGHT:
        x, y = (letter.width - width) / 2 - left, 0
    else:
        bottom = max(letter.height, _X_HEIGHT) + (0.1 if mark == "\u0307" else 0.06)
        centre = letter.width / 2 + slant * (bottom - letter.height / 2.5)
        x = centre - left - width * (0.3 if mark == "\u0301" else 0.5)
        y = bottom - top - height
    return Glyph(
        max(letter.height, top + y),
        max(letter.depth, -(top + height + y)),
        letter.width,
        letter.path + _path(face, _MARKS[mark], x, y),
    )


def _stroked(letter: Glyph, character: str, variant: str) -> Glyph:
    """The bar crosses the stem, which stands in the middle of l and on the left of L."""
    if character == "ł":
        stem = 500 * letter.width + (15 if _is_italic(variant) else 0)
        left, right = stem - 125, stem + 125
    else:
        stem = (290 if _is_italic(variant) else 150 if variant == "monospace" else 180) + (
            45 if "bold" in variant else 0
        )
        left, right = stem - 140, stem + 190
    weight = 62 if variant == "monospace" or "bold" in variant else 38
    low, high = 280, 280 + 0.6 * (right - left)
    corners = [(left, low), (left, low + weight), (right, high + weight), (right, high)]
    bar = "L".join(f"{x:.0f} {y:.0f}" for x, y in corners)
    return letter._replace(path=f"{letter.path}M{bar}Z")


def _extents(face: fonts.Face, character: str) -> list[float]:
    """Left, top, width and height, which is negative, in em."""
    extents = fonts.load(face).get_glyph_extents(fonts.glyph_of(face, character))
    return [size / fonts.em(face) for size in extents]


def _path(face: fonts.Face, character: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    def placed(point: tuple[float, float]) -> str:
        return f"{round(1000 * (point[0] * scale + x))} {round(1000 * (point[1] * scale + y))}"

    steps = fonts.outline(face, fonts.glyph_of(face, character))
    return "".join(command + " ".join(map(placed, points)) for command, points in steps)
