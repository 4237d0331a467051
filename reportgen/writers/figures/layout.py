"""Sets a drawing's panels in a grid, with their titles and legends."""

from itertools import accumulate
from string import ascii_uppercase

from reportgen.document.blocks import Drawing
from reportgen.results.figures import Panel
from reportgen.writers.figures.axes import Room, panel_with_axes, usual_margin
from reportgen.writers.figures.diagram import diagram
from reportgen.writers.figures.lettering import LEADING, tidy, widest, width, wrap
from reportgen.writers.figures.marks import KEY
from reportgen.writers.figures.scene import Rect, Shape, Sketch, Text, block_height

_SINGLE_WIDTH = 364  # 130 mm with the margins
_GRID_WIDTH = 424
_COLUMN_GAP, _ROW_GAP = 12, 12
_MARGIN = 2
_KEY_GAP, _ENTRY_GAP = 5, 12

_Keys = dict[int, tuple[Shape, ...]]


def lay_out(drawing: Drawing) -> Sketch:
    """The whole figure, with its top left corner at the origin."""
    panels = drawing.panels
    columns = max(1, min(drawing.columns, len(panels)))
    room = _room(panels, columns)
    with_legend = [panel for panel in panels if panel.legend]
    alike = len({(panel.legend, panel.legend_title) for panel in with_legend}) == 1
    shared = alike and len(with_legend) > 1
    all_keys: _Keys = {}
    cells = []
    for panel in panels:
        if panel.shape == "diagram":
            sketch = diagram(panel, room.width, room.small + 0.5)
            area = sketch.bounds
        else:
            sketch, area, keys = panel_with_axes(panel, room, drawing.decimal)
            if panel.legend and shared:
                all_keys = keys | all_keys
            elif panel.legend:
                _add_legend(sketch, panel, keys, area, room.small)
        cells.append((sketch, area))
    tops = [sketch.bounds.top for sketch, _ in cells]
    for index, (sketch, area) in enumerate(cells):
        first = index - index % columns  # the titles of a row stand level
        _add_title(sketch, _title(panels, index), area, min(tops[first:][:columns]), room.large)
    figure = _grid([sketch for sketch, _ in cells], columns)
    if shared:
        _add_legend(figure, with_legend[0], all_keys, figure.bounds, room.small)
    page = Sketch(Rect(0, 0, 0, 0))
    figure.bounds = figure.bounds.widened(_MARGIN)
    page.place(figure, -figure.bounds.left, -figure.bounds.top)
    return page


def _room(panels: tuple[Panel, ...], columns: int) -> Room:
    margins = [usual_margin(panel.y) for panel in panels]
    margin = sum(max(margins[column::columns], default=0) for column in range(columns)) / columns
    if columns == 1:
        return Room(_SINGLE_WIDTH, margin, small=10.5, large=11.5)
    width = max(130, (_GRID_WIDTH + _COLUMN_GAP) / columns - _COLUMN_GAP)
    return Room(width, margin, small=9.5, large=10.5)


def _title(panels: tuple[Panel, ...], index: int) -> str:
    """Panels are lettered, but for the rows of low ones that their labels name, such as traces."""
    title = tidy(panels[index].title)
    if not 1 < len(panels) <= len(ascii_uppercase) or all(p.shape == "low" for p in panels):
        return title
    return f"{ascii_uppercase[index]}. {title}" if title else ascii_uppercase[index]


def _add_title(sketch: Sketch, title: str, area: Rect, above: float, size: float) -> None:
    if lines := wrap(title, size, area.width, bold=True):
        middle = above - 3 - block_height(lines, size) / 2
        sketch.write(lines, Text(area.left, middle, size, "start", bold=True))


def _add_legend(sketch: Sketch, panel: Panel, keys: _Keys, area: Rect, size: float) -> None:
    """Above the panel, where it can cover no data: in one row, or else in columns."""
    indent = KEY.width + _KEY_GAP
    entries = [
        (keys[series], lines)
        for series, label in enumerate(panel.legend)
        if series in keys and (lines := wrap(label, size, area.width - indent))
    ]
    if not entries:
        return
    widths = [indent + widest(lines, size) + _ENTRY_GAP for _, lines in entries]
    room = area.width + _ENTRY_GAP
    legend, left, top = Sketch(Rect(0, 0, 0, 0)), 0.0, 0.0
    if heading := wrap(panel.legend_title, size, area.width, bold=True):
        legend.write(heading, Text(0, block_height(heading, size) / 2, size, "start", bold=True))
        beside = width(heading[0], size, bold=True) + _ENTRY_GAP
        if len(heading) == 1 and beside + sum(widths) <= room:
            left = beside
        else:
            top = block_height(heading, size) + 2
    for count in range(len(entries), 0, -1):
        column_widths = [max(widths[column::count]) for column in range(count)]
        if sum(column_widths) <= room:
            break
    lefts = list(accumulate(column_widths, initial=left))
    for first in range(0, len(entries), count):
        row = entries[first : first + count]
        for x, (key, lines) in zip(lefts, row, strict=False):
            legend.draw(*key, x=x, y=top + size * LEADING / 2)
            legend.write(
                lines, Text(x + indent, top + block_height(lines, size) / 2, size, "start")
            )
        top += max(block_height(lines, size) for _, lines in row) + 2
    x = area.left + (area.width - legend.bounds.width) / 2
    sketch.place(legend, x, sketch.bounds.top - 5 - legend.bounds.bottom)


def _grid(cells: list[Sketch], columns: int) -> Sketch:
    """The panels' origins line up, and so do their axes."""
    figure = Sketch(Rect(0, 0, 0, 0))
    xs, edge = [], 0.0
    for column in range(columns):
        bounds = [cell.bounds for cell in cells[column::columns]]
        xs.append(edge - min((each.left for each in bounds), default=0))
        edge = xs[-1] + max((each.right for each in bounds), default=0) + _COLUMN_GAP
    edge = 0.0
    for first in range(0, len(cells), columns):
        row = cells[first : first + columns]
        y = edge - min(cell.bounds.top for cell in row)
        for x, cell in zip(xs, row, strict=False):
            figure.place(cell, x, y)
        edge = figure.bounds.bottom + _ROW_GAP
    return figure
