"""Puts a figure's labels into the page's language."""

from collections.abc import Callable
from itertools import zip_longest

from msgspec.structs import replace

from reportgen.compose.printing import capitalised
from reportgen.compose.prose import Prose
from reportgen.compose.tables import caption
from reportgen.document.blocks import Drawing, Figure
from reportgen.document.inlines import ITALIC, lettered
from reportgen.results.figures import Arrow, Axis, Label, Layer, Panel, Plot, Tiles
from reportgen.results.values import Value
from reportgen.spec.exhibits import FigureSpec


def set_figure(
    prose: Prose, parts: list[tuple[str, Plot]], identifier: str, declared: FigureSpec | None = None
) -> Figure:
    """`parts` are plots to set side by side, each with the analysis or data set it came from."""
    listed = [prose.spec.figures.get(name) for name in declared.panels] if declared else []

    def words(value: Value) -> str:
        nodes = capitalised(prose.printer.inlines(value))
        prose.typography.apply(nodes)
        return lettered(nodes)

    panels, alts = [], []
    for (owner, plot), own in zip_longest(parts, listed):
        with prose.within(owner):
            drawn = [_panel(panel, words) for panel in plot.panels]
            panels += _relabelled(prose, drawn, own) if own else drawn
            alts.append(
                prose.label(own.alt if own else None) or words(plot.alt).replace(ITALIC, "")
            )
    owner, first = parts[0]
    notes = [note for _, plot in parts for note in plot.notes]
    with prose.within(owner):
        distinct = tuple(note for index, note in enumerate(notes) if note not in notes[:index])
        title = caption(prose, identifier, first.title, distinct, declared)
    if declared:
        panels = _relabelled(prose, panels, declared)
    columns = first.columns if len(parts) == 1 else 2
    alt = prose.label(declared.alt if declared else None) or " ".join(alts)
    return Figure(Drawing(tuple(panels), columns, prose.printer.decimal), alt, title)


def _relabelled(prose: Prose, panels: list[Panel], declared: FigureSpec) -> list[Panel]:
    x, y = prose.label(declared.x_label), prose.label(declared.y_label)
    titles = dict(enumerate(map(prose.label, declared.titles)))
    legend = tuple(map(prose.label, declared.legend))
    return [
        replace(
            panel,
            x=replace(panel.x, label=x or panel.x.label),
            y=replace(panel.y, label=y or panel.y.label),
            title=titles.get(index, panel.title),
            legend=legend + panel.legend[len(legend) :],
        )
        for index, panel in enumerate(panels)
    ]


def _panel(panel: Panel, words: Callable[[Value], str]) -> Panel:
    def axis(given: Axis) -> Axis:
        categories = tuple(map(words, given.categories))
        return replace(given, label=words(given.label), categories=categories)

    def layer(given: Layer) -> Layer:
        if isinstance(given, Label | Arrow):
            return replace(given, text=words(given.text))
        if isinstance(given, Tiles):
            return replace(given, labels=tuple(tuple(map(words, row)) for row in given.labels))
        return given

    return replace(
        panel,
        x=axis(panel.x),
        y=axis(panel.y),
        layers=tuple(map(layer, panel.layers)),
        title=words(panel.title),
        legend=tuple(map(words, panel.legend)),
        legend_title=words(panel.legend_title),
    )
