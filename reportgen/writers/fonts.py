"""The fonts that PDFs, figures and formulas are set in. All come from packages, not the system."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

from reportgen.resources import package_folder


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
def load(face: Face) -> uharfbuzz.Face:
    """The font, mapped into memory: opening even the Japanese one takes no time."""
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(face.path)))
