"""The spec's own `values`, and the summaries of data that prose prints, with their listings."""

from collections.abc import Mapping
from typing import NamedTuple, NoReturn

from reportgen.analyses.listings import assembled
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source
from reportgen.expressions.evaluate import Scope, evaluate
from reportgen.expressions.literals import python_string, r_name, r_string
from reportgen.expressions.parser import parse_expression
from reportgen.expressions.printing import to_python, to_r
from reportgen.expressions.tree import Name, Node, names_in
from reportgen.results.findings import Findings, Listing, Step
from reportgen.results.report import QuotedSummary
from reportgen.results.values import Group, Number, message, number
from reportgen.spec.exhibits import ValueSpec

_SUMMARIES = {
    "n": "sum(!is.na({x}))",
    "n_missing": "sum(is.na({x}))",
    "q1": "quantile({x}, 0.25{skip})",
    "q3": "quantile({x}, 0.75{skip})",
    "count": "sum({x} == {level}{skip})",
    "share": "mean({x} == {level}{skip})",
}
# One value a line, each in its own format: a tiny p would put a whole vector in e-notation.
_PRINT_R = r'cat(sprintf("%s: %.7g\n", names(values), values), sep = "")'
_PRINT_PYTHON = 'for name, value in values.items():\n    print(f"{name}: {value:.7g}")'


class _Line(NamedTuple):
    name: str
    data: str | None
    node: Node
    number: Number


def compute_values(
    declared: Mapping[Source, ValueSpec], quoted: list[QuotedSummary], data: Mapping[str, Dataset]
) -> Findings:
    lines = [_declared(name, value, data) for name, value in declared.items()]
    lines += [_Line(q.name, q.data, _summary(q, data[q.data]), q.number) for q in quoted]
    r, python = [], []
    needed = [name for name in (None, *data) if any(line.data == name for line in lines)]
    for name in needed:
        own = [line for line in lines if line.data == name]
        scope = data[name].plain_scope() if name else Scope(_no_column)
        if name:
            used = {found.name for line in own for found in names_in(line.node)}
            script = data[name].script([column for column in data[name].columns if column in used])
            r.append(_unfactored(script["r"]))
            python.append(_unfactored(script["python"]))
        in_r = [f"values[{r_string(v.name)}] <- {to_r(v.node, 'd', scope)}" for v in own]
        in_python = [
            f"values[{python_string(v.name)}] = {to_python(v.node, 'd', scope)}" for v in own
        ]
        is_first, is_last = name == needed[0], name == needed[-1]
        in_r = ["values <- numeric()"] * is_first + in_r + [_PRINT_R] * is_last
        in_python = ["values = {}"] * is_first + in_python + [_PRINT_PYTHON] * is_last
        r.append(_step(in_r, {v.name: f"values[{r_string(v.name)}]" for v in own}))
        python.append(_step(in_python, {v.name: f"values[{python_string(v.name)}]" for v in own}))
    return Findings(
        title=message("page.headings.values"),
        values=Group({line.name: line.number for line in lines}),
        sentence=(),
        writeup=(),
        tables={},
        figures={},
        listings={"r": assembled("r", r), "python": assembled("python", python)},
    )


def _declared(name: str, value: ValueSpec, data: Mapping[str, Dataset]) -> _Line:
    node, where = parse_expression(value.expr), str(value.data or "data")
    result = evaluate(node, data[where].plain_scope() if where in data else Scope(_no_column))
    if len(result) != 1 or result.dtype != float or not result.abs().lt(float("inf")).all():
        raise node.error("this gives no single number", "summarise the column, as in mean(x > 1)")
    printed = number(result.iloc[0], str(value.stat))
    return _Line(str(name), where if where in data and names_in(node) else None, node, printed)


def _no_column(name: Name) -> NoReturn:
    hint = "add `data: {file: …}` to the spec, or pick one of `datasets` with `data: NAME`"
    raise name.error(f"'{name.name}' needs data, and this value has none", hint)


def _summary(quoted: QuotedSummary, dataset: Dataset) -> Node:
    column = r_name(quoted.column)
    values = evaluate(parse_expression(Source(column)), dataset.plain_scope())
    level = quoted.level or ""
    pattern = _SUMMARIES.get(quoted.statistic, quoted.statistic + "({x}{skip})")
    code = pattern.format(
        x=column,
        level=level if values.dtype in (float, "boolean") else r_string(level),
        skip=", na.rm = TRUE" * bool(values.hasnans),
    )
    return parse_expression(Source(code))


def _unfactored(script: Listing) -> Listing:
    """Values see columns as `derive` does: a coded column is still a number."""
    steps = tuple(step for step in script.steps if step.comment != "data.factors")
    return Listing(steps, packages=script.packages)


def _step(lines: list[str], probes: dict[str, str]) -> Listing:
    return Listing((Step("values", "page.code.values", "\n".join(lines)),), probes)
