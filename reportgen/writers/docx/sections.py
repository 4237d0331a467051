"""The page: its size, its margins, and the sections that turn it on its side."""

from itertools import groupby
from typing import NamedTuple, Self

from reportgen.document.page import Print
from reportgen.writers.docx.markup import paragraph, w

_TWIPS_PER_MM = 1440 / 25.4
_FURNITURE = "".join(
    f'<w:{kind}Reference w:type="{pages}" r:id="{kind}"/>'
    for kind, pages in [("header", "default"), ("footer", "default"), ("footer", "first")]
)


class Page(NamedTuple):
    """In twips."""

    width: int
    height: int
    top: int
    right: int
    bottom: int
    left: int
    gutter: int = 0

    @classmethod
    def of(cls, settings: Print) -> Self:
        return cls(*(round(mm * _TWIPS_PER_MM) for mm in (*settings.paper, *settings.margins)))

    @property
    def text_width(self) -> int:
        return self.width - self.left - self.right - self.gutter

    @property
    def text_height(self) -> int:
        return self.height - self.top - self.bottom

    def turned(self) -> "Page":
        """On its side, with the margin of the binding at the top."""
        if self.width > self.height:
            return self
        return Page(
            self.height, self.width, self.left + self.gutter, self.top, self.right, self.bottom
        )


def in_sections(pieces: list[tuple[str, Page]], first_page: int) -> str:
    """The body, with a section for each stretch of pieces that share a page set-up."""
    stretches = [
        ("".join(markup for markup, _ in stretch), page)
        for page, stretch in groupby(pieces, key=lambda piece: piece[1])
    ]
    body = ""
    for index, (markup, page) in enumerate(stretches):
        opening = w("pgNumType", start=first_page) + w("titlePg") if index == 0 else ""
        section = w("sectPr", _FURNITURE, _set_up(page), opening)
        last = index == len(stretches) - 1
        body += markup + (section if last else paragraph("Spacer", layout=section))
    return body


def _set_up(page: Page) -> str:
    orientation = "landscape" if page.width > page.height else "portrait"
    return w("pgSz", w=page.width, h=page.height, orient=orientation) + w(
        "pgMar",
        top=page.top,
        right=page.right,
        bottom=page.bottom,
        left=page.left,
        header=page.top // 2,
        footer=page.bottom // 2,
        gutter=page.gutter,
    )
