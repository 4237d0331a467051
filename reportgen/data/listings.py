"""The R and Python code that leaves the prepared data in `d`."""

import re
from collections import Counter
from itertools import groupby

from reportgen.data.code import Action, Code, Edit, X, call, literal, vector, wrapped
from reportgen.data.column import EITHER_MARK, Column
from reportgen.data.factors import Factor
from reportgen.data.readers.table import Request, Table
from reportgen.data.steps.frame import Frame
from reportgen.expressions.literals import python_column, r_column, without_quoted
from reportgen.results.findings import CodeLanguage, Listing, Step

_EDIT_ORDER = (
    "guard",
    "text",
    "spaces",
    "accents",
    "empty",
    "gaps",
    "numbers",
    "truths",
    "missing",
    "recode",
)
_OF_DOWNLOAD = ("guard", "numbers", "truths")
_R_PACKAGE = re.compile(r"([A-Za-z][\w.]*)::")


def listings(
    frame: Frame, source: dict[str, Column], names: list[str], factors: dict[str, Factor]
) -> dict[CodeLanguage, Listing]:
    """`source` holds the columns as they were before the first of the frame's actions."""
    actions, needed = _slice(frame.actions, set(names))
    read = {name: column for name, column in source.items() if name in needed}
    steps = [*_reading(frame.table, read), *actions]
    steps += [Action("factors", _factor(name, factor)) for name, factor in factors.items()]
    r_steps = [(step.topic, step.code.r) for step in steps]
    python_steps = [(step.topic, step.code.python) for step in steps]
    if frame.table.is_simulated:
        r_steps = [
            ("simulate", r_steps[0][1]),
            *(s for s in r_steps[1:] if s[0] not in _OF_DOWNLOAD),
        ]
        python_steps = [
            ("read_simulated", python_steps[0][1]),
            *(step for step in python_steps[1:] if step[0] != "text"),
        ]
    r, python = _merged(r_steps), _merged(python_steps)
    r_code = without_quoted("\n".join(step.code for step in r))
    r_packages = sorted(set(_R_PACKAGE.findall(r_code)) - {"stats"})
    return {
        "r": Listing(r, packages=tuple(r_packages)),
        "python": Listing(python, packages=("numpy", "pandas", *frame.table.python_packages)),
    }


def _merged(steps: list[tuple[str, str]]) -> tuple[Step, ...]:
    return tuple(
        Step("data", f"data.{topic}", "\n".join(code for _, code in run))
        for topic, run in groupby(steps, lambda step: step[0])
    )


def _slice(actions: list[Action], needed: set[str]) -> tuple[list[Action], set[str]]:
    """The actions that the columns depend on, and the columns that those start from."""
    kept = []
    for action in reversed(actions):
        if action.writes is None or action.writes in needed:
            kept.append(action)
            needed = (needed - {action.writes}) | action.reads
    return kept[::-1], needed


def _reading(table: Table, columns: dict[str, Column]) -> list[Action]:
    marks = EITHER_MARK.intersection(*(column.guessed_under for column in columns.values()))
    decimal = None
    # R takes a column without values for a logical one.
    has_values = all(column.values.count() for column in columns.values())
    if table.guesses_types and marks and has_values and not table.row_steps:
        decimal = min(marks, key=(",." if table.separator == ";" else ".,").index)
    steps = [Action("read", table.read(Request(columns, decimal))), *table.row_steps]
    if any(column.by_position or column.header != name for name, column in columns.items()):
        steps.append(Action("names", _naming(columns)))
    return steps + _editing(columns, is_guessed=decimal is not None)


def _editing(columns: dict[str, Column], *, is_guessed: bool) -> list[Action]:
    """Each column's edits in their order, with one loop for the columns that share an edit."""
    groups: dict[tuple[int, int, Edit], list[str]] = {}
    for name, column in columns.items():
        seen: Counter[str] = Counter()
        for edit in (*(() if is_guessed else column.tidying), *column.edits):
            seen[edit.topic] += 1
            key = _EDIT_ORDER.index(edit.topic), seen[edit.topic], edit
            groups.setdefault(key, []).append(name)
    ordered = sorted(groups.items(), key=lambda group: group[0][:2])
    return [Action(edit.topic, _applied(edit, names)) for (_, _, edit), names in ordered]


def _naming(columns: dict[str, Column]) -> Code:
    runs: list[list[int]] = []
    for column in columns.values():
        if runs and runs[-1][-1] == column.position:
            runs[-1].append(column.position + 1)
        else:
            runs.append([column.position + 1])
    ranges = [f"{run[0]}:{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    r = ranges[0] if len(ranges) == 1 else wrapped("c(", ranges, ")")
    python = wrapped("[", (str(column.position) for column in columns.values()), "]")
    names = vector(columns)
    return Code(
        f"d <- d[{r}]\nnames(d) <- {names.r}",
        f"d = d.iloc[:, {python}]\nd.columns = {names.python}",
    )


def _applied(edit: Edit, names: list[str]) -> Code:
    if len(names) == 1:
        r, python = r_column("d", names[0]), python_column("d", names[0])
        return Code(
            f"{r} <- {edit.r.replace(X, r)}", f"{python} = {edit.python.replace(X, python)}"
        )
    listed = vector(names)
    r = edit.r.replace(X, "d[[name]]").replace("\n", "\n  ")
    python = edit.python.replace(X, "d[name]").replace("\n", "\n    ")
    return Code(
        f"for (name in {listed.r}) {{\n  d[[name]] <- {r}\n}}",
        f"for name in {listed.python}:\n    d[name] = {python}",
    )


def _factor(name: str, factor: Factor) -> Code:
    r, python = r_column("d", name), python_column("d", name)
    codes, cells = vector(factor.levels), list(factor.levels.values())
    r_arguments, values = [r, f"levels = {codes.r}"], python
    if not all(isinstance(cell, str) for cell in cells):
        pairs = (
            f"{literal(c).python}: {literal(code).python}" for code, c in factor.levels.items()
        )
        values = f"{python}.map({wrapped('{', pairs, '}')})"
        # R spells 100000 as 1e+05.
        if any(len(code) > 5 for code in factor.levels):
            r_arguments = [r, f"levels = {vector(cells).r}", f"labels = {codes.r}"]
    return Code(
        f"{r} <- {call('factor', r_arguments)}",
        f"{python} = {call('pd.Categorical', [values, f'categories={codes.python}'])}",
    )
