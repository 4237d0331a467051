"""Figures as data. One place draws them.

A layer's `series` is its index in the panel's legend, and picks its colour, marker and dashes.
On an axis with categories, the positions are 0, 1, 2 and so on.
"""

from typing import Literal, TypeAlias

from reportgen.results.values import Fact, Message, Value

Floats: TypeAlias = tuple[float, ...]
Weight: TypeAlias = Literal["normal", "faint", "guide"]  # faint: one of many; guide: grey, dashed


class Axis(Fact, frozen=True):
    label: Value = ""
    stat: str = "number"  # ticks follow this statistic's rules
    limits: tuple[float, float] | None = None
    log: bool = False
    categories: tuple[Value, ...] = ()  # on the y axis, the first is at the top
    ticks: bool = True


class Points(Fact, frozen=True):
    x: Floats
    y: Floats
    series: int = 0


class Line(Fact, frozen=True):
    x: Floats
    y: Floats
    series: int = 0
    weight: Weight = "normal"
    markers: bool = False


class Band(Fact, frozen=True):
    x: Floats
    lower: Floats
    upper: Floats
    series: int = 0


class Bars(Fact, frozen=True):
    x: Floats  # centres
    height: Floats
    width: float
    series: int = 0


class Ranges(Fact, frozen=True):
    """Estimates with their intervals, each at one position of the other axis."""

    position: Floats
    estimate: Floats
    lower: Floats
    upper: Floats
    series: int = 0
    horizontal: bool = False


class Box(Fact, frozen=True):
    position: float
    summary: tuple[float, float, float, float, float]  # whisker, Q1, median, Q3, whisker
    outliers: Floats = ()
    series: int = 0
    width: float = 0.5


class Rule(Fact, frozen=True):
    """A guide across the panel, at one value of the axis named."""

    axis: Literal["x", "y"]
    at: float


class Tiles(Fact, frozen=True):
    """A heat map on two axes of categories, by row. Values run from −1 to 1; None is blank."""

    values: tuple[tuple[float | None, ...], ...]
    labels: tuple[tuple[Value, ...], ...]


class Label(Fact, frozen=True):
    """Text centred on a point; boxed, it is a node of a diagram."""

    x: float
    y: float
    text: Value
    boxed: bool = False


class Arrow(Fact, frozen=True):
    """Joins the boxed labels at two points, from edge to edge."""

    start: tuple[float, float]
    end: tuple[float, float]
    text: Value = ""
    dashed: bool = False


Layer: TypeAlias = Points | Line | Band | Bars | Ranges | Box | Rule | Tiles | Label | Arrow


class Panel(Fact, frozen=True):
    x: Axis
    y: Axis
    layers: tuple[Layer, ...]
    title: Value = ""
    legend: tuple[Value, ...] = ()
    legend_title: Value = ""
    shape: Literal["wide", "square", "low", "diagram"] = "wide"  # a diagram has no axes


class Plot(Fact, frozen=True):
    title: Message
    alt: Message  # states the result, for a reader who can't see the figure
    panels: tuple[Panel, ...]
    notes: tuple[Message, ...] = ()
    columns: int = 1
