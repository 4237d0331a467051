"""Finds the tables and figures that prose places, whether an analysis's own or declared."""

from collections.abc import Mapping
from typing import TypeVar

from reportgen.compose.figures import set_figure
from reportgen.compose.prose import Prose
from reportgen.compose.tables import lay_out
from reportgen.diagnostics import Source, nearest
from reportgen.document.blocks import Block
from reportgen.results.figures import Plot

T = TypeVar("T")


def own_table(prose: Prose, analysis: str, name: str) -> list[Block]:
    with prose.within(analysis):
        table = prose.results.analyses[analysis].tables[name]
        return [lay_out(prose, table, f"tbl-{analysis}-{name}")]


def own_figure(prose: Prose, analysis: str, name: str) -> list[Block]:
    plot = prose.results.analyses[analysis].figures[name]
    return [set_figure(prose, [(analysis, plot)], f"fig-{analysis}-{name}")]


def declared_table(prose: Prose, name: Source) -> list[Block]:
    declared = prose.spec.tables[name]
    tables = {each: findings.tables for each, findings in prose.results.analyses.items()}
    analysis, table = _find(declared.origin, tables, "table")
    with prose.within(analysis):
        return [lay_out(prose, table, f"tbl-{name}", declared)]


def declared_figure(prose: Prose, name: Source) -> list[Block]:
    declared = prose.spec.figures[name]
    parts = [_plot(prose, panel) for panel in declared.panels or [name]]
    return [set_figure(prose, parts, f"fig-{name}", declared)]


def _plot(prose: Prose, name: Source) -> tuple[str, Plot]:
    """A declared figure or an analysis's, with the name of what it came from."""
    declared = prose.spec.figures.get(name)
    if declared and declared.panels:
        raise name.error(f"'{name}' has panels of its own", "list those here in its place")
    if declared and name in prose.results.plots:
        owner = declared.origin.partition(".")[0] if declared.origin else declared.data or "data"
        return owner, prose.results.plots[name]
    if not declared and "." not in name:
        raise name.error(f"no figure '{name}'", nearest(name, prose.spec.figures))
    figures = {each: findings.figures for each, findings in prose.results.analyses.items()}
    return _find((declared and declared.origin) or name, figures, "figure")


def _find(origin: Source, known: Mapping[str, Mapping[str, T]], what: str) -> tuple[str, T]:
    analysis, _, name = origin.replace(f".{what}s.", ".").partition(".")
    if name not in known.get(analysis, {}):
        names = [f"{each}.{key}" for each, exhibits in known.items() for key in exhibits]
        raise origin.error(f"no {what} '{origin}'", nearest(origin, names))
    return analysis, known[analysis][name]
