"""What tells one series from another without colour: its marker, dashes and hatching."""

import numpy as np

from reportgen.writers.figures.clipping import visible_parts
from reportgen.writers.figures.palette import INK, PAPER, series_colour
from reportgen.writers.figures.scene import Array, Rect, Shape, Style, shape

MARKER_SIZE = 5.6
_DASHES = ((), (6, 2.6), (1.6, 2), (7, 2, 1.6, 2), (3.2, 2.4), (11, 3), (7, 2, 1.6, 2, 1.6, 2))
# After the circle, and of about its area when it is 1 across.
_MARKERS = (
    ((0, -0.68), (0.62, 0.42), (-0.62, 0.42)),
    ((-0.44, -0.44), (0.44, -0.44), (0.44, 0.44), (-0.44, 0.44)),
    ((0, -0.66), (0.58, 0), (0, 0.66), (-0.58, 0)),
    ((0, 0.68), (0.62, -0.42), (-0.62, -0.42)),
    ((0.68, 0), (-0.42, 0.62), (-0.42, -0.62)),
)
_SLOPES = ((), (1,), (), (-1,), (1, -1))  # of the hatching
_TINTS = (0.62, 0.22, 0.14, 0.42, 0.1)
_HATCH_SPACING = 5.0
_DEEPEST_PILE = 24  # more translucent markers than this on one spot look no darker


def line_style(series: int) -> Style:
    return Style(series_colour(series), 1.6, _DASHES[series % len(_DASHES)])


def markers(points: Array, series: int, size: float = MARKER_SIZE, opacity: float = 1) -> Shape:
    colour, kind = series_colour(series), series % (len(_MARKERS) + 1)
    if kind:
        corners = np.multiply(_MARKERS[kind - 1], size)
        return shape(points[:, None] + corners, Style(fill=colour, opacity=opacity))
    # A line of next to no length, with round ends, is the shortest way to write a dot.
    dot = np.array([(0, 0), (0.1, 0)])
    style = Style(colour, size, opacity=opacity, round_ends=True)
    return shape(np.round(points, 1)[:, None] + dot, style)


def scatter(points: Array, series: int, crowd: int) -> list[Shape]:
    """Markers that get smaller and more translucent as the `crowd` in the panel grows."""
    if not len(points):
        return []
    digits = np.log10(crowd)
    size = round(float(np.interp(digits, (1.2, 2, 3, 4), (MARKER_SIZE, 4.4, 3.2, 2.2))), 1)
    opacity = round(float(np.interp(digits, (1.2, 2, 3, 4.5), (0.85, 0.6, 0.38, 0.14))), 2)
    # Markers in one shape don't darken each other. So on a grid of cells a marker wide, a shape
    # takes one marker from every other cell of every other row.
    column, row = (points // size).astype(int).T
    cell = column * 10_000 + row
    order = np.argsort(cell, kind="stable")
    depth = np.arange(len(cell)) - np.searchsorted(cell[order], cell[order])
    sheet = depth * 4 + (column % 2 * 2 + row % 2)[order]
    sheets = sorted(set(sheet[depth < _DEEPEST_PILE].tolist()))
    return [markers(points[order[sheet == each]], series, size, opacity) for each in sheets]


def patches(rects: list[Rect], series: int, lightness: float = 1) -> list[Shape]:
    """Bars or boxes, tinted and hatched as their series is."""
    colour, kind = series_colour(series), series % len(_TINTS)
    corners = [rect.corners for rect in rects]
    lines = [line for rect in rects for slope in _SLOPES[kind] for line in _hatching(rect, slope)]
    return [
        shape(corners, Style(colour, 0.7, fill=colour, opacity=_TINTS[kind] * lightness)),
        Shape(tuple(lines), Style(colour, 0.6, opacity=lightness)),
    ]


def node(rect: Rect) -> Shape:
    return shape([rect.corners], Style(INK, 0.9, fill=PAPER))


def arrowhead(tip: Array, direction: Array, length: float, style: Style) -> Shape:
    back, side = tip - direction * length, direction[::-1] * (1, -1) * length * 0.38
    return shape([[tip, back + side, back - side]], style)


def _hatching(rect: Rect, slope: int) -> list[Array]:
    if min(rect.width, rect.height) <= 2:  # too thin to show any
        return []
    starts = np.arange(rect.left - rect.height, rect.right, _HATCH_SPACING)
    ys = (rect.bottom, rect.top)[::slope]
    gap = (np.nan, np.nan)
    strokes = [point for x in starts for point in ((x, ys[0]), (x + rect.height, ys[1]), gap)]
    return list(visible_parts(np.array(strokes), rect))
