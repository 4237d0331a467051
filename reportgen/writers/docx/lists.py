"""Word's own bullets and numbering."""

from reportgen.writers.docx.markup import part, w

STEP = 425  # twips of indent for each level
_DEEPEST = 8


class Lists:
    """Each list has a definition of its own, so none continues another's count."""

    def __init__(self) -> None:
        self._levels: list[str] = []

    def new(self, start: int | None, depth: int, indent: int) -> str:
        """The paragraph property that makes an item of a new list."""
        depth = min(depth, _DEEPEST)
        self._levels.append(
            w(
                "lvl",
                w("start", val=1 if start is None else start),
                w("numFmt", val="bullet" if start is None else "decimal"),
                w("lvlText", val="•–"[depth % 2] if start is None else f"%{depth + 1}."),
                w("lvlJc", val="left"),
                w("pPr", w("ind", left=indent, hanging=STEP)),
                ilvl=depth,
            )
        )
        return w("numPr", w("ilvl", val=depth), w("numId", val=len(self._levels)))

    def markup(self) -> str:
        numbered = list(enumerate(self._levels, 1))
        return part(
            "numbering",
            *(w("abstractNum", level, abstractNumId=number) for number, level in numbered),
            *(w("num", w("abstractNumId", val=number), numId=number) for number, _ in numbered),
        )
