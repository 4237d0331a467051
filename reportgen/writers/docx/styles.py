"""The style sheet: ours, or a reference file's with ours added where it has none."""

import re
from string import Template

from reportgen.document.page import Document
from reportgen.resources import TEMPLATES
from reportgen.writers.docx.markup import escaped, proofing
from reportgen.writers.docx.reference import ReferenceFile
from reportgen.writers.docx.sections import Page

MONOSPACE = "Consolas"
_JAPANESE_FONT = re.compile(r"Mincho|(MS|Yu|BIZ|IPA).*Gothic|Meiryo|Hiragino|JP|[^\x00-\u2e7f]")
_STYLE = re.compile(r'<w:style [^>]*w:styleId="(\w+)"><w:name w:val="(.*?)"/>.*?</w:style>')
_STYLE_USE = re.compile(r'(<w:(?:[pr]Style|tblStyle|basedOn|next) w:val="|w:styleId=")(\w+)"')


class Styles:
    def __init__(self, document: Document, reference: ReferenceFile | None) -> None:
        settings = document.print
        self.font = reference.font if reference else settings.font or "Times New Roman"
        self.size = reference.font_size if reference else settings.font_size
        self.page = (reference and reference.page) or Page.of(settings)
        # Points, by style. A table takes the first at which it fits.
        self.table_sizes = {
            "TableText": min(self.size, max(self.size - 1, 10)),
            "TableTextSmall": min(self.size, 9),
            "TableTextTiny": min(self.size, 8),
        }
        self._ids: dict[str, str] = {}
        self.markup = self._ours(document)
        self.has_own_captions = bool(reference and "caption" in reference.style_ids)
        if reference:
            self.markup = self._merged(reference)

    def applied(self, markup: str) -> str:
        """`markup` with the reference file's ids for the styles that it names."""
        return _STYLE_USE.sub(lambda use: f'{use[1]}{self._ids.get(use[2], use[2])}"', markup)

    def _ours(self, document: Document) -> str:
        japanese = _JAPANESE_FONT.search(self.font)
        points = {
            "body": self.size,
            "title": self.size + 6,
            "chapter": self.size + 3,
            "section": self.size + 1,
            "small": max(self.size - 2, min(self.size, 9)),
            "code": max(self.size - 2.5, min(self.size, 8)),
            **self.table_sizes,
        }
        template = (TEMPLATES / "docx/styles.xml").read_text(encoding="utf-8")
        return Template(re.sub(r"(?<=>)\s+(?=<)", "", template)).substitute(
            {name: round(2 * size) for name, size in points.items()},
            font=escaped(self.font),
            monospace=MONOSPACE,
            mincho=escaped(self.font) if japanese else "MS Mincho",
            gothic=escaped(self.font) if japanese else "MS Gothic",
            proofing=proofing(document.language),
            line=round(240 * document.print.line_spacing),
            # Japanese and Polish theses are justified; APA leaves the right edge ragged.
            justified="left" if document.language == "en" else "both",
            width=self.page.text_width,
        )

    def _merged(self, reference: ReferenceFile) -> str:
        lacking = ""
        for style in _STYLE.finditer(self.markup):
            ours, theirs = style[1], reference.style_ids.get(style[2].lower())
            if theirs is None:
                lacking += style[0]
                theirs = ours
                while theirs in reference.style_ids.values():
                    theirs += "0"
            self._ids[ours] = escaped(theirs)
        start, end, rest = reference.styles.rpartition("</w:styles>")
        return start + self.applied(lacking) + end + rest
