"""The fonts that PDFs, figures and formulas are set in. All come from packages, not the system."""

from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

import uharfbuzz

from reportgen.resources import package_folder

Step: TypeAlias = tuple[str, list[tuple[float, float]]]  # an SVG path command and its points


class Face(NamedTuple):
    family: str
    package: str
    file: str
    bold: bool = False
    italic: bool = False

    @property
    def path(self) -> Path:
        return package_folder(self.package) / self.file


def _family(family: str, package: str, pattern: str, styles: str) -> list[Face]:
    """`styles` names the regular, bold, italic and bold italic files."""
    return [
        Face(family, package, pattern.format(style), bold=bool(index % 2), italic=index > 1)
        for index, style in enumerate(styles.split(","))
    ]


_SOURCE_STYLES = "Regular,Bold,It,BoldIt"
_MATPLOTLIB = "mpl-data/fonts/ttf/"
SERIF = _family(
    "Source Serif Pro", "font_source_serif_pro", "files/SourceSerifPro-{}.ttf", _SOURCE_STYLES
)
SANS = _family(
    "Source Sans Pro", "font_source_sans_pro", "files/SourceSansPro-{}.ttf", _SOURCE_STYLES
)
MONO = _family("DejaVu Sans Mono", "matplotlib", _MATPLOTLIB + "DejaVuSansMono{}.ttf", ",-Bold")
TIMES = _family(
    "STIXGeneral", "matplotlib", _MATPLOTLIB + "STIXGeneral{}.ttf", ",Bol,Italic,BolIta"
)
SYMBOLS = _family("DejaVu Sans", "matplotlib", _MATPLOTLIB + "DejaVuSans{}.ttf", ",-Bold")
JAPANESE = [
    Face("Noto Sans CJK JP", "noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    Face("Noto Sans CJK JP", "noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf", bold=True),
]


@cache
def load(face: Face) -> uharfbuzz.Font:
    """The font, mapped into memory: opening even the Japanese one takes no time."""
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(face.path))))


def glyph_of(face: Face, character: str) -> int:
    """0 if the font lacks it."""
    return load(face).get_nominal_glyph(ord(character)) or 0


def em(face: Face) -> int:
    """How many of the font's own units make an em."""
    return int(load(face).face.upem)


@cache
def advance(face: Face, character: str) -> float:
    """The character's width, in em."""
    return float(load(face).get_glyph_h_advance(glyph_of(face, character)) / em(face))


def outline(face: Face, glyph: int) -> list[Step]:
    """In em, with y running up."""
    steps: list[Step] = []

    def add(command: str, *values: float) -> None:
        coordinates = [value / em(face) for value in values[:-1]]  # the last is HarfBuzz's own
        steps.append((command, list(zip(coordinates[::2], coordinates[1::2], strict=True))))

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(partial(add, "M"))
    pen.set_line_to_func(partial(add, "L"))
    pen.set_quadratic_to_func(partial(add, "Q"))
    pen.set_cubic_to_func(partial(add, "C"))
    pen.set_close_path_func(partial(add, "Z"))
    load(face).draw_glyph(glyph, pen, None)
    return steps
