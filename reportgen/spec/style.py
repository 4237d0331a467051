"""The `style` section: how numbers are written, and a university's rules for print."""

import re
from typing import Annotated, Any, Literal

from reportgen.spec.fields import Scalar, Text, Verbatim
from reportgen.spec.model import Model, field, invalid
from reportgen.spec.schemas import after, before

PAPERS = {
    "a4": (210.0, 297.0),
    "a5": (148.0, 210.0),
    "b5": (176.0, 250.0),
    "jis-b5": (182.0, 257.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
}
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
_SIDES = ("top", "right", "bottom", "left")
_LEAST_TEXT_MM = 90


def _length(value: object) -> float:
    found = re.fullmatch(r"(\d{1,4}(?:[.,]\d+)?) *(mm|cm|in|pt)", str(value))
    if not found:
        raise invalid(f"'{value}' is not a length", "give a unit, as in 2.5cm, 25mm or 1in")
    return float(found[1].replace(",", ".")) * _MILLIMETRES[found[2]]


def _margins(value: Any) -> tuple[float, ...]:
    if isinstance(value, dict):
        for side in value:
            if side not in _SIDES:
                raise invalid(f"unknown side '{side}'", f"use {', '.join(_SIDES)}", side)
        return tuple(_length(value.get(side, "25mm")) for side in _SIDES)
    lengths = value if isinstance(value, list) else re.split(r"(?<=[a-z])\s+", str(value))
    if len(lengths) not in (1, 2, 4):
        raise invalid("expected 1, 2 or 4 margins", "the order is top, right, bottom, left")
    return tuple(map(_length, lengths * 4))[:4]


def _font_name(value: str) -> str:
    if not re.fullmatch(r"[\w][\w .-]{0,80}", value):
        raise invalid(f"'{value}' is not a font's name", "give a family, such as Times New Roman")
    return value


def _without_unit(value: object) -> object:
    return value.removesuffix("pt").strip().replace(",", ".") if isinstance(value, str) else value


Measure = Annotated[float, before(_without_unit, written=float | str)]


class Style(Model):
    decimal: Literal["point", "comma"] | dict[Scalar, Literal["point", "comma"]] = field(
        "point", description="The decimal mark, for all languages or for each."
    )
    punctuation: Literal["、。", "，．", "，。"] = field("、。", description="For Japanese.")
    font: Annotated[Scalar, after(_font_name)] | None = None
    font_size: Measure | None = field(None, ge=7, le=18, description="In points.")
    line_spacing: Measure | None = field(None, ge=0.8, le=3, description="As in Word: 1, 1.5, 2.")
    paper: Annotated[
        Literal["a4", "a5", "b5", "jis-b5", "letter", "legal"],
        before(lambda value: str(value).lower(), written=str),
    ] = "a4"
    margins: Annotated[
        tuple[float, float, float, float],
        before(_margins, written=str | list[str] | dict[str, str]),
    ] = field((25, 25, 25, 25), description="2.5cm, or {left: 3.5cm, right: 2cm}.")
    first_page: int = field(1, ge=1, le=9999, description="The first page's number.")
    appendix_letter: str = field("A", pattern=r"^\w{0,3}$", description="As in Table A1.")
    source_note: Text | None = field(None, description="Printed under each table and figure.")
    reference_docx: Verbatim | None = field(
        None, description="A Word file to take the styles from."
    )

    def decimal_mark(self, language: str) -> str:
        marks: Any = self.decimal
        chosen = marks.get(language) if isinstance(marks, dict) else marks
        return "," if chosen == "comma" else "."

    def check(self) -> None:
        width, height = PAPERS[self.paper]
        top, right, bottom, left = self.margins
        if min(width - left - right, height - top - bottom) < _LEAST_TEXT_MM:
            raise invalid("these margins leave too little room for text", "make them narrower")
