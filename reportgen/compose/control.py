"""Runs a text's {% if %}, {% for %} and {% set %}."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from reportgen.compose.operands import ExpressionError
from reportgen.compose.placeholders import Piece, Placeholder, Tag, Words, pieces
from reportgen.compose.sandbox import evaluate
from reportgen.diagnostics import Problems, Source

MAX_NESTING = 20
MAX_STEPS = 200_000  # pieces of one text, counted with its loops unrolled
MAX_OUTPUT = 30_000_000

_LOOP = re.compile(r"([^\W\d]\w*)\s+in\s+(.+)", re.DOTALL)
_ASSIGNMENT = re.compile(r"([^\W\d]\w*)\s*=\s*(.+)", re.DOTALL)


class _Control(NamedTuple):
    branches: list[tuple[Tag, list["_Node"]]]


_Node: TypeAlias = Piece | Tag | _Control


def value_of(placeholder: Placeholder, source: Source, names: Mapping[str, object]) -> object:
    code, start = placeholder
    try:
        return evaluate(code, names)
    except ExpressionError as failure:
        named = re.search(rf"(?<!\w){re.escape(failure.culprit)}(?!\w)", code)
        first, last = named.span() if failure.culprit and named else (0, len(code))
        raise source.error(failure.message, failure.hint, start + first, start + last) from None


def unrolled(
    source: Source, names: Mapping[str, object], markdown: bool, problems: Problems
) -> Iterator[tuple[Piece, Mapping[str, object]]]:
    """The pieces that print, each with the names in force there."""
    nodes = _nested(pieces(source, markdown), source)
    size = 0
    for step, (piece, scope) in enumerate(_run(nodes, source, ChainMap({}, names), problems)):  # type: ignore[arg-type]
        size += len(piece.text) if isinstance(piece, Words) else 0
        if step > MAX_STEPS or size > MAX_OUTPUT:
            raise source.error("this text's loops repeat it past the limit", "use fewer loops")
        if piece is not None:
            yield piece, scope


def _run(
    nodes: list[_Node], source: Source, names: ChainMap[str, Any], problems: Problems
) -> Iterator[tuple[Piece | None, Mapping[str, object]]]:
    yield None, names  # so that an empty loop counts towards the limit too
    for node in nodes:
        if isinstance(node, Tag):
            name, value = _split(node, _ASSIGNMENT, "set total = a + b", source)
            names[name] = value_of(value, source, names)
        elif not isinstance(node, _Control):
            yield node, names
        elif node.branches[0][0].keyword == "for":
            tag, body = node.branches[0]
            name, over = _split(tag, _LOOP, "for item in items", source)
            items = value_of(over, source, names)
            if not isinstance(items, list):
                raise source.error("this is not a list", "loop over [a, b]", tag.start, tag.end)
            for index, item in enumerate(items, 1):
                loop = {"index": index, "first": index == 1, "last": index == len(items)}
                yield from _run(body, source, names.new_child({name: item, "loop": loop}), problems)
        else:
            with problems.collect():
                for tag, body in node.branches:
                    if tag.keyword == "else" or value_of(tag.argument, source, names):
                        yield from _run(body, source, names, problems)
                        break


def _split(
    tag: Tag, form: re.Pattern[str], example: str, source: Source
) -> tuple[str, Placeholder]:
    if not (found := form.fullmatch(tag.argument.code)):
        raise source.error("can't read this tag", f"write {{% {example} %}}", tag.start, tag.end)
    return found[1], Placeholder(found[2], tag.argument.start + found.start(2))


def _nested(flat: list[Piece | Tag], source: Source) -> list[_Node]:
    top: list[_Node] = []
    open_controls: list[_Control] = []
    for piece in flat:
        body = open_controls[-1].branches[-1][1] if open_controls else top
        opened = open_controls[-1].branches[0][0].keyword if open_controls else ""
        if not isinstance(piece, Tag) or piece.keyword == "set":
            body.append(piece)
        elif piece.keyword in ("if", "for") and len(open_controls) < MAX_NESTING:
            open_controls.append(_Control([(piece, [])]))
            body.append(open_controls[-1])
        elif piece.keyword in ("elif", "else") and opened == "if":
            open_controls[-1].branches.append((piece, []))
        elif opened and piece.keyword == f"end{opened}":
            open_controls.pop()
        else:
            hint = f"prose takes if, elif, else, endif, for, endfor and set, {MAX_NESTING} deep"
            raise source.error(f"unexpected tag '{piece.keyword}'", hint, piece.start, piece.end)
    if open_controls:
        tag = open_controls[-1].branches[0][0]
        hint = f"add {{% end{tag.keyword} %}}"
        raise source.error(f"this '{tag.keyword}' is never closed", hint, tag.start, tag.end)
    return top
