"""The steps that the spec writes as expressions: `exclude`, `derive` and an analysis's `filter`."""

from dataclasses import replace

import numpy as np
import pandas as pd

from reportgen.data.code import Action, Code
from reportgen.data.column import Column, Doubt, is_number, is_text
from reportgen.data.numerals import typed_number
from reportgen.data.privacy import is_identifier
from reportgen.data.steps.frame import Frame, new_name
from reportgen.data.variables import folded
from reportgen.diagnostics import Source
from reportgen.expressions.evaluate import evaluate_column, select_rows
from reportgen.expressions.literals import python_column, r_column
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_python, to_python_rows, to_r, to_r_rows
from reportgen.expressions.tree import Binary, Call, Constant, Name, Node, names_in, walk


def exclude(frame: Frame, condition: Source) -> int:
    """Drops the rows where the condition is TRUE, and counts them. NA keeps a row."""
    node, scope = _parsed(frame, condition), frame.scope()
    met = select_rows(node, scope, len(frame.rows))
    if met.all():
        raise condition.error("this excludes every row that is left", "describe the rows to drop")
    code = Code(
        f"d <- subset(d, {to_r_rows(node, scope, exclude=True)})",
        f"d = d[{to_python_rows(node, 'd', scope, exclude=True)}]",
    )
    frame.actions.append(Action("exclude", code, _reads(frame, node)))
    frame.keep(~met)
    return int(met.sum())


def keep_where(frame: Frame, condition: Source) -> None:
    node, scope = _parsed(frame, condition), frame.scope()
    met = select_rows(node, scope, len(frame.rows))
    if not met.any():
        raise condition.error(
            f"no row of {frame.name} passes this filter", "describe the rows to keep"
        )
    code = Code(
        f"d <- subset(d, {to_r_rows(node, scope)})", f"d = d[{to_python_rows(node, 'd', scope)}]"
    )
    frame.actions.append(Action("filter", code, _reads(frame, node)))
    frame.keep(met)


def derive(frame: Frame, written: Source, expression: Source) -> None:
    name = new_name(written)
    node, scope = _parsed(frame, expression), frame.scope()
    values = evaluate_column(node, scope, len(frame.rows)).reset_index(drop=True)
    r, python = to_r(node, "d", scope), to_python(node, "d", scope)
    column = Column.of(values)
    if isinstance(values.dtype, pd.CategoricalDtype):
        is_cut = isinstance(node, Call) and node.function == "cut"
        column = replace(column, ordered=column.ordered or is_cut)
        r, python = f"as.character({r})", f'pd.Series({python}, index=d.index).astype("str")'
    elif is_number(values) and np.isinf(values).any():
        count, row = int(np.isinf(values).sum()), frame.first_row(np.isinf(values))
        hint = "it divides by zero or overflows; use ifelse(), or exclude those rows"
        column = Column(values, doubt=Doubt(f"'{name}' is infinite in {count} rows", hint, row))
    code = Code(f"{r_column('d', name)} <- {r}", f"{python_column('d', name)} = {python}")
    reads = _reads(frame, node)
    frame.actions.append(Action("derive", code, reads, name))
    is_harmless = not any(_may_name_people(read, frame.columns[read]) for read in reads)
    frame.columns[name] = replace(column, has_spec_words=is_harmless)


def _may_name_people(name: str, column: Column) -> bool:
    if is_text(column.values):
        return not column.has_spec_words
    return is_identifier(name, column)


def _reads(frame: Frame, node: Node) -> frozenset[str]:
    return frozenset(name.name for name in names_in(node) if name.name in frame.columns)


def _parsed(frame: Frame, source: Source) -> Node:
    node = parse_expression(source)
    for part in walk(node):
        if isinstance(part, Binary) and part.operator in ("==", "!=", "%in%"):
            for name, other in ((part.left, part.right), (part.right, part.left)):
                if isinstance(name, Name) and name.name in frame.columns and not names_in(other):
                    for word in walk(other):
                        _refuse_label(frame, name, word)
    return node


def _refuse_label(frame: Frame, name: Name, word: Node) -> None:
    """For `sex == "woman"` on a column of codes, the file's labels tell the code to write."""
    if not isinstance(word, Constant) or not isinstance(word.value, str):
        return
    column = frame.usable(name.name, name.place)
    if is_number(column.values) and typed_number(word.value) is None:
        codes = [
            c for c, label in column.value_labels.items() if folded(label) == folded(word.value)
        ]
        hint = f"write its code, {codes[0]}" if codes else "compare it with a code, not a label"
        raise word.error(f"column '{name.name}' holds numbers, never '{word.value}'", hint)
