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

from reportgen.writers.figures.lettering import font, runs
from reportgen.writers.figures.palette import INK, PAPER, PRINT_SCALE
from reportgen.writers.figures.scene import SHARE_BEFORE_ANCHOR, Shape, Sketch, Style, shape
from reportgen.writers.fonts import Face, load

_DPI = 300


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
    file = BytesIO()
    pixels = renderer.buffer_rgba()  # type: ignore[no-untyped-call]
    image = Image.fromarray(np.asarray(pixels)).convert("RGB")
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
        uharfbuzz.shape(font(face), buffer)
        em = load(face).upem
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            move = Affine2D().translate(at.x_offset, at.y_offset).scale(1 / em).translate(pen, 0)
            glyphs.append(_glyph(face, info.codepoint).transformed(move))
            pen += at.x_advance / em
    return Path.make_compound_path(*glyphs), pen


@lru_cache(maxsize=4096)
def _glyph(face: Face, glyph: int) -> Path:
    vertices: list[tuple[float, float]] = []
    codes: list[np.uint8] = []

    def add(code: np.uint8, *coordinates: float) -> None:
        points = list(zip(coordinates[::2], coordinates[1::2], strict=True))
        vertices.extend(points)
        codes.extend([code] * len(points))

    pen = uharfbuzz.DrawFuncs()
    # HarfBuzz passes one more argument after the coordinates.
    pen.set_move_to_func(lambda *values: add(Path.MOVETO, *values[:-1]))
    pen.set_line_to_func(lambda *values: add(Path.LINETO, *values[:-1]))
    pen.set_quadratic_to_func(lambda *values: add(Path.CURVE3, *values[:-1]))
    pen.set_cubic_to_func(lambda *values: add(Path.CURVE4, *values[:-1]))
    pen.set_close_path_func(lambda _: add(Path.CLOSEPOLY, 0, 0))
    font(face).draw_glyph(glyph, pen, None)
    return Path(np.reshape(vertices, (-1, 2)), codes)
