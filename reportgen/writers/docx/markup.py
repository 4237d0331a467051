"""WordprocessingML's smallest pieces. Lengths are in twips, twentieths of a point."""

import re
from itertools import groupby
from typing import NamedTuple

from reportgen.locale.cjk import is_cjk

_SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{_SCHEMAS}/officeDocument/2006/relationships"
NAMESPACES = {
    "w": f"{_SCHEMAS}/wordprocessingml/2006/main",
    "m": f"{_SCHEMAS}/officeDocument/2006/math",
    "r": RELATIONSHIPS,
    "wp": f"{_SCHEMAS}/drawingml/2006/wordprocessingDrawing",
    "a": f"{_SCHEMAS}/drawingml/2006/main",
    "pic": f"{_SCHEMAS}/drawingml/2006/picture",
}
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_REGIONS = {"pl": "pl-PL", "en": "en-US", "ja": "ja-JP"}


def escaped(text: object) -> str:
    return _NOT_IN_XML.sub("", str(text)).translate(_ENTITIES)


def w(tag: str, /, *children: str, **attributes: object) -> str:
    """An element of the `w` namespace. Children are markup; attributes are escaped."""
    listed = "".join(f' w:{name}="{escaped(value)}"' for name, value in attributes.items())
    inner = "".join(children)
    return f"<w:{tag}{listed}>{inner}</w:{tag}>" if inner else f"<w:{tag}{listed}/>"


def part(root: str, *children: str) -> str:
    namespaces = "".join(f' xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
    return f"{DECLARATION}<w:{root}{namespaces}>{''.join(children)}</w:{root}>"


def paragraph(style: str, *runs: str, keep: bool = False, layout: str = "") -> str:
    """`keep` ties it to the next paragraph; `layout` holds properties that follow keepNext."""
    return w("p", w("pPr", w("pStyle", val=style), w("keepNext") if keep else "", layout), *runs)


def proofing(language: str) -> str:
    """Word proofs Japanese by an attribute of its own, and the Latin words in it as English."""
    tag = _REGIONS.get(language, language)
    return w("lang", val="en-US", eastAsia=tag) if language == "ja" else w("lang", val=tag)


class Look(NamedTuple):
    """How a run is set. Each run names its language, which so survives a paste into a thesis."""

    language: str
    style: str = ""
    bold: bool = False
    italic: bool | None = None  # None leaves it to the style
    position: str = ""  # "subscript" or "superscript"
    proofed: bool = True

    def run(self, *content: str) -> str:
        properties = w(
            "rPr",
            w("rStyle", val=self.style) if self.style else "",
            w("b") if self.bold else "",
            "" if self.italic is None else w("i", val=int(self.italic)),
            "" if self.proofed else w("noProof"),
            w("vertAlign", val=self.position) if self.position else "",
            proofing(self.language),
        )
        return w("r", properties, *content)

    def text(self, text: str) -> str:
        # Word would fake an italic by slanting kana.
        upright = self._replace(italic=False, language="ja")
        return "".join(
            (upright if is_japanese else self).run(
                f'<w:t xml:space="preserve">{escaped("".join(stretch))}</w:t>'
            )
            for is_japanese, stretch in groupby(text, is_cjk)
        )

    def field(self, instruction: str, result: str) -> str:
        """`result` is the runs that show until Word updates the field."""
        return self.field_start(instruction) + result + self.field_end()

    def field_start(self, instruction: str) -> str:
        code = f'<w:instrText xml:space="preserve"> {escaped(instruction)} </w:instrText>'
        marks = [w("fldChar", fldCharType="begin"), code, w("fldChar", fldCharType="separate")]
        return "".join(map(self.run, marks))

    def field_end(self) -> str:
        return self.run(w("fldChar", fldCharType="end"))
