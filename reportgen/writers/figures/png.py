"""Paints a figure with matplotlib's Agg renderer, for formats that take no SVG."""

import math
from functools import lru_cache
from io import BytesIO

import numpy as np
import uharfbuzz
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Transform
from PIL import Image

from reportgen.writers import fonts
from reportgen.writers.figures.lettering import runs
from reportgen.writers.figures.palette import INK, PAPER, PRINT_SCALE
from reportgen.writers.figures.scene import SHARE_BEFORE_ANCHOR, Shape, Sketch, Style, shape

_DPI = 300
_CODES = {
    "M": Path.MOVETO,
    "L": Path.LINETO,
    "Q": Path.CURVE3,
    "C": Path.CURVE4,
    "Z": Path.CLOSEPOLY,
}


def write_png(figure: Sketch) -> bytes:
    zoom = _DPI / 72
    width, height = math.ceil(figure.bounds.right * zoom), math.ceil(figure.bounds.bottom * zoom)
    renderer = RendererAgg(width, height, _DPI)  # type: ignore[no-untyped-call]
    to_pixels = Affine2D().scale(zoom, -zoom).translate(0, height)
    paper = shape([figure.bounds.widened(1).corners], Style(fill=PAPER))
    for x, y, shapes in [(0, 0, (paper,)), *figure.shapes]:
        placed = Affine2D().translate(x, y) + to_pixels
        for each in shapes:
            if len(each.outlines):
                _paint(renderer, _path(each), placed, each.style)
    for text in figure.texts:
        outline, length = _lettering(text.text, text.bold)
        placed = (
            Affine2D()
            .translate(-length * SHARE_BEFORE_ANCHOR[text.anchor], 0)
            .rotate_deg(text.angle)
            .scale(text.size, -text.size)
            .translate(text.x, text.y)
        ) + to_pixels
        _paint(renderer, outline, placed, Style(fill=INK))
    pixels = np.asarray(renderer.buffer_rgba())  # type: ignore[no-untyped-call]
    file = BytesIO()
    image = Image.fromarray(pixels).convert("RGB")
    image.save(file, "PNG", dpi=(_DPI / PRINT_SCALE,) * 2, compress_level=3)
    return file.getvalue()


def _paint(renderer: RendererBase, path: Path, placed: Transform, style: Style) -> None:
    context = GraphicsContextBase()
    context.set_snap(False)
    context.set_joinstyle("round")
    context.set_capstyle("round" if style.round_ends else "butt")
    context.set_linewidth(style.width if style.stroke else 0)
    if style.stroke:
        context.set_foreground(to_rgba(style.stroke.light, 1 if style.fill else style.opacity))
    if style.dashes:
        context.set_dashes(0, style.dashes)
    path.should_simplify = False  # whatever a matplotlibrc says
    fill = to_rgba(style.fill.light, style.opacity) if style.fill else None
    renderer.draw_path(context, path, placed, fill)


def _path(drawn: Shape) -> Path:
    closed = drawn.style.fill is not None
    outlines = [np.vstack([each, each[:1]]) if closed else each for each in drawn.outlines]
    ends = np.cumsum([len(outline) for outline in outlines])
    codes = np.full(ends[-1], Path.LINETO)
    codes[0] = codes[ends[:-1]] = Path.MOVETO
    if closed:
        codes[ends - 1] = Path.CLOSEPOLY
    return Path(np.concatenate(outlines), codes)


def _lettering(text: str, bold: bool) -> tuple[Path, float]:
    """A line's outline and length, in ems."""
    glyphs, pen = [], 0.0
    for face, run in runs(text, bold):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(run)
        buffer.language = "und"  # or HarfBuzz would take the machine's
        buffer.guess_segment_properties()
        uharfbuzz.shape(fonts.load(face), buffer)
        em = fonts.em(face)
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            move = Affine2D().translate(pen + at.x_offset / em, at.y_offset / em)
            glyphs.append(_glyph(face, info.codepoint).transformed(move))
            pen += at.x_advance / em
    return Path.make_compound_path(*glyphs), pen


@lru_cache(maxsize=4096)
def _glyph(face: fonts.Face, glyph: int) -> Path:
    # In a path of matplotlib's, even the step that closes it has a point.
    steps = [(command, points or [(0, 0)]) for command, points in fonts.outline(face, glyph)]
    vertices = np.reshape([point for _, points in steps for point in points], (-1, 2))
    return Path(vertices, [_CODES[command] for command, points in steps for _ in points])
