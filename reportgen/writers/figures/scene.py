"""What a figure comes down to: outlines and lines of text, in points, with y running down."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reportgen.writers.figures.lettering import LEADING, width
from reportgen.writers.figures.palette import Colour

Array: TypeAlias = NDArray[np.float64]
Anchor: TypeAlias = Literal["start", "middle", "end"]
SHARE_BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}
_BASELINE_BELOW_MIDDLE = 0.33  # in ems


class Style(NamedTuple):
    stroke: Colour | None = None
    width: float = 1
    dashes: tuple[float, ...] = ()
    fill: Colour | None = None
    opacity: float = 1  # of the fill if there is one, or else of the stroke
    round_ends: bool = False


@dataclass(frozen=True, eq=False)  # known by identity, so that what is made of it can be memoised
class Shape:
    """Outlines painted at one go. Those of a filled shape are closed."""

    outlines: tuple[Array, ...] | Array
    style: Style


def shape(outlines: ArrayLike, style: Style) -> Shape:
    """From outlines that all have the same number of corners."""
    return Shape(np.asarray(outlines, dtype=float), style)


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Self:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> list[tuple[float, float]]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def widened(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def enclosing(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Text(NamedTuple):
    """One line, anchored on its baseline."""

    x: float
    y: float
    size: float
    anchor: Anchor = "middle"
    angle: float = 0  # anticlockwise, in degrees
    bold: bool = False
    text: str = ""

    @property
    def corners(self) -> list[tuple[float, float]]:
        length = width(self.text, self.size, self.bold)
        start = -length * SHARE_BEFORE_ANCHOR[self.anchor]
        upright = Rect(start, -0.9 * self.size, start + length, 0.25 * self.size)
        return [_turned(self.x, self.y, *corner, self.angle) for corner in upright.corners]

    @property
    def bounds(self) -> Rect:
        xs, ys = zip(*self.corners, strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys))


@dataclass
class Sketch:
    """A part of a figure. Its bounds grow with its text, so none can be clipped."""

    bounds: Rect
    shapes: list[tuple[float, float, tuple[Shape, ...]]] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)

    def draw(self, *shapes: Shape, x: float = 0, y: float = 0) -> None:
        self.shapes.append((x, y, shapes))

    def cover(self, rect: Rect) -> None:
        self.bounds = enclosing((self.bounds, rect))

    def write(self, lines: list[str], like: Text) -> None:
        """Lines as a block whose middle, from top to bottom, is at the point of `like`."""
        for index, line in enumerate(lines):
            down = ((index - (len(lines) - 1) / 2) * LEADING + _BASELINE_BELOW_MIDDLE) * like.size
            x, y = _turned(like.x, like.y, 0, down, like.angle)
            self.texts.append(Text(x, y, like.size, like.anchor, like.angle, like.bold, line))
            self.cover(self.texts[-1].bounds)

    def place(self, part: "Sketch", x: float, y: float) -> None:
        self.shapes += [(left + x, top + y, shapes) for left, top, shapes in part.shapes]
        self.texts += [Text(text.x + x, text.y + y, *text[2:]) for text in part.texts]
        self.cover(part.bounds.moved(x, y))


def block_height(lines: list[str], size: float) -> float:
    return len(lines) * size * LEADING


def _turned(x: float, y: float, along: float, down: float, angle: float) -> tuple[float, float]:
    if not angle:
        return x + along, y + down
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x + along * cos + down * sin, y - along * sin + down * cos
