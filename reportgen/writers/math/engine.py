"""MathJax on QuickJS, started once in a process."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import quickjs

from reportgen.document.tex import FormulaError, prepared
from reportgen.resources import package_folder
from reportgen.writers.math.formula import Formula
from reportgen.writers.math.glyphs import Glyph, glyph_for
from reportgen.writers.math.refusals import refusal

MAX_SECONDS = 3
MAX_MEGABYTES = 128
MAX_SIZE = 200  # em, in any direction

_COMPONENTS = ["core", "adaptors/liteDOM", "input/tex-base", "output/svg", "output/svg/fonts/tex"]
_COMMON = ["ams", "newcommand", "textmacros", "boldsymbol", "color"]
# Loaded for a formula that the common packages can't read.
_RARE = ["mathtools", "enclose", "cancel", "centernot", "upgreek", "gensymb", "textcomp", "verb"]

# A QuickJS context must stay on the thread that made it.
_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="mathjax")


def typeset(tex: str, display: bool) -> Formula:
    """Raises FormulaError. Any thread may call it."""
    return _thread.submit(_typeset, prepared(tex), display).result()


class _MathJax:
    def __init__(self) -> None:
        self._context = quickjs.Context()
        self._context.set_memory_limit(MAX_MEGABYTES << 20)
        self._context.eval("var global = globalThis, MathJax = {_: {}}")
        self._loaded: set[str] = set()
        for component in _COMPONENTS:
            self._load(component)
        self.require(_COMMON)
        for script in ("typeset.js", "markup.js"):
            self._context.eval(Path(__file__).with_name(script).read_text(encoding="utf-8"))
        self._context.set_time_limit(MAX_SECONDS)

    def require(self, packages: list[str]) -> None:
        for package in packages:
            self._load(f"input/tex/extensions/{package}")

    def _load(self, component: str) -> None:
        if component not in self._loaded:
            file = package_folder("mathjax") / f"static/mathjax/es5/{component}.js"
            self._context.eval(file.read_text(encoding="utf-8"))
            self._loaded.add(component)

    def call(self, function: str, *arguments: object) -> Any:
        source = f"JSON.stringify({function}(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self._context.eval(source))

    def draw(self, tex: str, display: bool, packages: list[str]) -> dict[str, Any]:
        self.require(packages)
        result: dict[str, Any] = self.call("typeset", tex, display, packages)
        for variant, code in result.get("missing", []):
            glyph = glyph_for(chr(code), variant, partial(self._letter, variant))
            self.call("addGlyph", variant, code, *glyph)
        return self.draw(tex, display, packages) if "missing" in result else result

    def _letter(self, variant: str, letter: str) -> Glyph:
        return Glyph(*self.call("letter", variant, ord(letter)))


_mathjax = cache(_MathJax)


def _typeset(tex: str, display: bool) -> Formula:
    mathjax = _mathjax()
    try:
        result = mathjax.draw(tex, display, _COMMON)
        if result.get("error") in ("UndefinedControlSequence", "UnknownEnv"):
            result = mathjax.draw(tex, display, _COMMON + _RARE)
    except (quickjs.JSException, quickjs.StackOverflow) as failure:
        # Stopped halfway, MathJax may be in any state.
        _mathjax.cache_clear()
        if str(failure).startswith("TypeError"):
            raise FormulaError(
                "a command is used wrongly", "check each command's arguments"
            ) from None
        raise FormulaError(
            "the formula is too complex to typeset",
            f"a formula may take {MAX_SECONDS} s and {MAX_MEGABYTES} MB: split it into several",
        ) from None
    if "error" in result:
        known = partial(mathjax.call, "knownNames", _COMMON + _RARE)
        raise refusal(result["error"], result["message"], known)
    return _formula(result)


def _formula(result: dict[str, Any]) -> Formula:
    sizes = [result[side] for side in ("width", "height", "depth")]
    if not all(size is not None and abs(size) <= MAX_SIZE for size in sizes):
        raise FormulaError(
            f"the formula is more than {MAX_SIZE} em wide or tall",
            r"check its lengths, or break it into lines with \\",
        )
    # In thousandths of an em. A box of no size isn't drawn at all.
    width, height, depth = (round(1000 * size) for size in sizes)
    width, total = max(width, 1), max(height + depth, 1)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / 1000}em"'
        f' height="{total / 1000}em" viewBox="0 {-height} {width} {total}" overflow="visible"'
        f' style="vertical-align:{-depth / 1000}em" aria-hidden="true">'
        '<g fill="currentColor" stroke="currentColor" stroke-width="0" transform="scale(1,-1)">'
        f"{result['drawing']}</g></svg>"
    )
    return Formula(svg, result["mathml"], width / 1000, height / 1000, depth / 1000)
