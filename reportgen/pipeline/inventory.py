"""`reportgen values`: all that prose can name, as it will print."""

from collections.abc import Iterator
from pathlib import Path

from reportgen.compose.entry import Entry
from reportgen.compose.names import names_for
from reportgen.compose.operands import parts_of
from reportgen.compose.operations import FUNCTIONS
from reportgen.compose.prose import Placement, Prose
from reportgen.compose.writeup import Writeups
from reportgen.diagnostics import Problems
from reportgen.document.blocks import Caption, walk
from reportgen.document.inlines import Inline, Text, one_line
from reportgen.pipeline.pages import SpecBuild
from reportgen.pipeline.project import Project
from reportgen.results.values import Group, ValuePath, shown


def inventory(project: Project, path: Path) -> dict[str, str]:
    build = SpecBuild(project, path, Problems())
    wording = project.wording(build.languages[0])
    prose = Prose(build.spec, build.compute(), wording, lambda name, _: Entry(name, name, name))
    prose.names = names_for(Writeups(prose))
    works, rows = project.library.works(build.spec), {}
    for name, words in printed_names(prose):
        prose.typography.apply(words)
        works.resolve(prose, walk(words))
        rows[name] = one_line(words)
    return rows


def printed_names(prose: Prose) -> Iterator[tuple[str, list[Inline]]]:
    for root, value in prose.names.items():
        if root not in FUNCTIONS:
            with prose.within(root):
                yield from _below(prose, (root,), value)


def _below(prose: Prose, path: ValuePath, value: object) -> Iterator[tuple[str, list[Inline]]]:
    if isinstance(value, Placement):
        yield shown(path), _block(prose, path, value)
    elif not isinstance(value, dict | Group) and value != ():
        yield shown(path), prose.printer.inlines(value)
    for name, part in parts_of(value).items():
        yield from _below(prose, (*path, name), part)


def _block(prose: Prose, path: ValuePath, placement: Placement) -> list[Inline]:
    if path[-2] in ("tables", "figures"):
        for node in walk(placement.build()):
            if isinstance(node, Caption):
                return [Text(f"(block @{node.id}) "), *node.title]
    if path[-1] == "code" and path[0] in prose.results.analyses:
        steps = prose.results.analyses[path[0]].step_names()
        return [Text(f"(block) steps: {', '.join(steps)}")]
    return [Text("(block)")]
