"""Measures and wraps labels, in the packaged fonts."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from reportgen.document.inlines import ITALIC
from reportgen.writers.fonts import JAPANESE, SANS, SYMBOLS, Face, advance, glyph_of
from reportgen.writers.missing_glyph import MissingGlyph

LEADING = 1.22  # from baseline to baseline, in ems
# A browser without our fonts sets Latin text in a wider one, so we leave room for that.
_ROOM_FOR_SUBSTITUTE = 1.12
_ROOM_FOR_DEJAVU = 1.28

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "（「『【〔［〈《"
_CLOSING = "、。，．・：；？！）」』】〕］〉》％ーァィゥェォッャュョぁぃぅぇぉっゃゅょ々),.:;?!%\\]"
# A line breaks after a word. In Japanese that is a run of kanji or katakana with its ending.
_WORD = re.compile(
    rf"[{_OPENING}]*(?:[々一-鿿]+|[ァ-ヺー]+|[^ {_WIDE}](?:[^ /_{_WIDE}-]*[/_-]?)|.)"
    rf"[ぁ-ゖ]*[{_CLOSING}]* ?"
)
_LETTER = re.compile(rf"[{_OPENING}]*.{ITALIC}?[{_CLOSING}]* ?")
_CHARACTER = re.compile(f"([^{ITALIC}])({ITALIC}?)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]")


def tidy(label: object) -> str:
    """A label as one line of visible characters."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", str(label)))
    return re.sub(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+", " ", text).strip(" ")


@lru_cache(maxsize=4096)
def runs(text: str, bold: bool) -> tuple[tuple[Face, str], ...]:
    """The text in stretches, each with the first font that has its characters."""
    marked = _CHARACTER.findall(text)
    faces = [_face_with(character, bold, bool(mark)) for character, mark in marked]
    text = text.replace(ITALIC, "")
    if None in faces:
        raise MissingGlyph(text[faces.index(None)], f"in the figure's label '{text}'")
    pairs = groupby(zip(faces, text, strict=True), key=lambda pair: pair[0])
    return tuple((face, "".join(pair[1] for pair in run)) for face, run in pairs if face)


def width(text: str, size: float, bold: bool = False) -> float:
    """The room that a line needs, in points."""
    return _ems(text, bold) * size


def widest(lines: list[str], size: float, bold: bool = False) -> float:
    return max((width(line, size, bold) for line in lines), default=0)


def longest_word(label: object, size: float) -> float:
    """The narrowest that a label wraps to without a word being cut."""
    return widest([word.rstrip(" ") for word in _WORD.findall(tidy(label))], size)


def wrap(label: object, size: float, room: float, bold: bool = False) -> list[str]:
    """The fewest lines that fit in `room`, of about equal length."""
    text = tidy(label)
    if width(text, size, bold) <= room:
        return [text] if text else []
    words = []
    for word in _WORD.findall(text):
        fits = width(word.rstrip(" "), size, bold) <= room
        words += [word] if fits else _LETTER.findall(word)
    lengths = [(width(word, size, bold), width(word.rstrip(" "), size, bold)) for word in words]
    starts = _line_starts(lengths, room)
    for step in range(1, 10):
        narrower = _line_starts(lengths, room * (1 - step / 20))
        if len(narrower) > len(starts):
            break
        starts = narrower
    ends = [*starts[1:], len(words)]
    return ["".join(words[a:b]).rstrip(" ") for a, b in zip(starts, ends, strict=True)]


def _line_starts(lengths: list[tuple[float, float]], room: float) -> list[int]:
    starts, used = [0], 0.0
    for index, (with_space, bare) in enumerate(lengths):
        if index and used + bare > room:
            starts.append(index)
            used = 0
        used += with_space
    return starts


@cache
def _face_with(character: str, bold: bool, italic: bool) -> Face | None:
    faces = (SANS[bold + 2 * italic], SYMBOLS[bold], JAPANESE[bold])
    return next((face for face in faces if glyph_of(face, character)), None)


@lru_cache(maxsize=4096)
def _ems(text: str, bold: bool) -> float:
    stretches = runs(text, bold)
    # A browser that has DejaVu Sans alone sets the whole of a label that names it in that font.
    has_symbols = any(face in SYMBOLS for face, _ in stretches)
    latin = _ROOM_FOR_DEJAVU if has_symbols else _ROOM_FOR_SUBSTITUTE
    return sum(
        sum(advance(face, character) for character in run) * (latin if face in SANS else 1)
        for face, run in stretches
    )
