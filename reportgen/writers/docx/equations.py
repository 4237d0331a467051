"""A document's formulas as Word's own equations (OMML)."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from reportgen.diagnostics import Problems
from reportgen.document.page import Document
from reportgen.locale.cjk import has_cjk
from reportgen.writers.artwork import Artwork, Tex, orders
from reportgen.writers.docx.markup import NAMESPACES, escaped, w
from reportgen.writers.docx.pandoc import convert
from reportgen.writers.docx.pandoc_tex import REVEALED, for_pandoc
from reportgen.writers.docx.styles import MONOSPACE
from reportgen.writers.math.formula import Formula

_M = f"{{{NAMESPACES['m']}}}"
_THIN_SPACE = "<m:r><m:t>\u2009</m:t></m:r>"
_UNDERBRACE = "⏟"
_WORD = re.compile(r"(<m:r><m:rPr><m:nor/>.*>)([^<]*)</m:t></m:r>")
_SCRIPTED = {_M + name for name in ("sSub", "sSup", "sSubSup", "limLow", "limUpp")}


class WordFormula(NamedTuple):
    markup: str
    width: float  # em


def formulas_of(document: Document, artwork: Artwork) -> dict[str, WordFormula]:
    """By their TeX. MathJax has read each first, so that every format refuses the same ones."""
    places = {tex: place for tex, place in orders(document).items() if isinstance(tex, Tex)}
    trees = convert([for_pandoc(order.tex) for order in places]) if places else []
    problems, formulas = Problems(), {}
    for (order, place), tree in zip(places.items(), trees, strict=True):
        if tree is None:
            hint = r"keep to the commands of LaTeX and amsmath, with any \newcommand at the start"
            problems.add("this formula can't be made into a Word equation", place, hint)
            continue
        drawn = artwork[order]
        assert isinstance(drawn, Formula)
        formulas[order.tex] = WordFormula(_markup(tree), drawn.width)
    problems.raise_errors()
    return formulas


def _markup(node: Element) -> str:
    """Pandoc's tree, mended where it breaks the schema or where Word would set it badly."""
    name = node.tag.removeprefix(_M)
    if name == "r":
        return _run(node)
    if name == "limLow" and node.findtext(f"{_M}lim/{_M}r/{_M}t") == _UNDERBRACE:
        # As a limit, the brace wouldn't stretch.
        brace = f'<m:groupChrPr><m:chr m:val="{_UNDERBRACE}"/></m:groupChrPr>'
        return f"<m:groupChr>{brace}{''.join(map(_markup, node.iterfind(_M + 'e')))}</m:groupChr>"
    children = _with_whole_decimals(list(node))
    if name == "mcPr":
        children.sort(key=lambda child: child.tag != _M + "count")
    pieces = [_markup(child) for child in children[:1]]
    for left, right in pairwise(children):
        spaced = (_is_function(left) and _is_operand(right)) or (
            _is_function(right) and _is_operand(left)
        )
        pieces += [_THIN_SPACE] * spaced + [_markup(right)]
    inner = "".join(_with_whole_words(pieces))
    value = node.get(_M + "val")
    if name == "chr" and value == "‾":
        value = "\u0305"  # Word's own bar accent is the combining one
    attribute = "" if value is None else f' m:val="{escaped(value)}"'
    return f"<m:{name}{attribute}>{inner}</m:{name}>"


def _text(node: Element) -> str:
    return node.findtext(_M + "t", "")


def _setting(run: Element, name: str) -> str | None:
    found = run.find(f"{_M}rPr/{_M}{name}")
    return None if found is None else found.get(_M + "val", "on")


def _with_whole_decimals(nodes: list[Element]) -> list[Element]:
    joined: list[Element] = []
    for node in nodes:
        joined.append(node)
        texts = [_text(last) for last in joined[-3:]]
        if len(texts) == 3 and texts[1] == "," and (texts[0] + texts[2]).isdigit() and all(texts):
            del joined[-2:]
            joined[-1][-1].text = "".join(texts)
    return joined


def _with_whole_words(pieces: list[str]) -> Iterator[str]:
    """Pandoc gives each letter of an upright word a run of its own."""
    for opening, alike in groupby(
        pieces, key=lambda piece: _WORD.fullmatch(piece) and _WORD.sub(r"\1", piece)
    ):
        if opening:
            yield opening + "".join(_WORD.sub(r"\2", piece) for piece in alike) + "</m:t></m:r>"
        else:
            yield from alike


def _is_function(node: Element) -> bool:
    """Such as log: pandoc keeps its name in one run, and sets no space around it."""
    if node.tag in _SCRIPTED:
        return any(map(_is_function, node.iterfind(f"{_M}e/*")))
    name = _text(node)
    return len(name) > 1 and name[0].isalpha() and not _setting(node, "nor")


def _is_operand(node: Element) -> bool:
    return _text(node)[:1].isalnum() if node.tag == _M + "r" else node.tag != _M + "d"


def _run(run: Element) -> str:
    text = _text(run).translate(REVEALED)
    script, style = _setting(run, "scr"), _setting(run, "sty")
    japanese = has_cjk(text)
    upright = style == "p" and script in (None, "monospace") and text[:1].isalpha()
    # LibreOffice slants upright letters and reads | as "or", unless they are ordinary text.
    if _setting(run, "nor") or japanese or upright or text == "|":
        # The schema lets ordinary text take its look from w:rPr alone.
        settings = "<m:nor/>"
        look = [
            w("rFonts", ascii=MONOSPACE, hAnsi=MONOSPACE) if script == "monospace" else "",
            w("b") if style in ("b", "bi") else "",
            w("i", val=int(style in ("i", "bi") and not japanese)),
        ]
    else:
        chosen = {"scr": script, "sty": style}
        settings = "".join(f'<m:{key} m:val="{value}"/>' for key, value in chosen.items() if value)
        look = [w("rFonts", ascii="Cambria Math", hAnsi="Cambria Math")]
    properties = f"<m:rPr>{settings}</m:rPr>" if settings else ""
    return (
        f'<m:r>{properties}{w("rPr", *look)}<m:t xml:space="preserve">{escaped(text)}</m:t></m:r>'
    )
