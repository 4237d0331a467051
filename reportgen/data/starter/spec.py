"""The spec that `reportgen init` writes."""

import os
import re
from pathlib import Path

from reportgen.data.hints import mapping, scalar, sequence
from reportgen.data.starter.columns import Draft, Drafted, draft

_TITLES = {"pl": "Analiza danych", "ja": "データ分析", "en": "Data analysis"}
_MOST_DESCRIBED = 30
_SIMULATED = """\
# Build this with: reportgen build FILE.yaml
title: Who finishes the course?
layout: appendix   # or article, or glossary
languages: [en]    # any of pl, en, ja
formats: [html]    # also pdf, docx

# To start from your own data, run: reportgen init DATA_FILE
data:
  simulate:        # R's syntax and R's random numbers
    seed: 181
    n: 300
    columns:
      motivation: rnorm(n, 0, 1)
      stress: rnorm(n, 0, 1)
      finished: rbinom(n, 1, plogis(0.3 + 0.9 * motivation - 0.6 * stress))

variables:
  finished: {label: finishing the course}

# With no prose of your own, each analysis is written up in full.
analyses:
  model: {kind: logistic, formula: finished ~ motivation + stress}

# To write your own, name the results. `reportgen values FILE.yaml` lists them.
# body: |
#   Among {{ model.n }} people the model beat the empty one, {{ model.lr_test }}.
#
#   {{ model.tables.coefficients }}
"""


def starter_spec(path: Path | None, relative_to: Path) -> str:
    """A commented spec for the data in `path`, to be saved in the folder `relative_to`."""
    if path is None:
        return _SIMULATED
    found = draft(path)
    lines = [
        "# Drafted from the data. Check every guess, then run: reportgen build FILE.yaml",
        f"title: {_TITLES[found.language]}",
        "layout: appendix   # or article, or glossary",
        f"languages: [{found.language}]    # any of pl, en, ja",
        "formats: [html]    # also pdf, docx",
        "",
        "data:",
        f"  file: {scalar(_relative(path, relative_to))}",
        *_data(found),
        *_variables(found.columns),
        *_analyses(found.columns),
    ]
    return "\n".join(lines) + "\n"


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def _data(found: Draft) -> list[str]:
    lines = []
    if renamed := [column for column in found.columns if column.name != column.key]:
        lines.append("  rename:          # short names for formulas, by header or by position")
        lines += [f"    {scalar(column.key)}: {column.name}" for column in renamed]
    if dropped := [column for column in found.columns if column.why_dropped]:
        lines.append("  drop:            # these never reach the report")
        lines += [f"    - {column.name}  # {column.why_dropped}" for column in dropped]
    coded = {c.name: c.missing_codes for c in found.columns if c.missing_codes}
    pairs = ", ".join(f"{name}: {sequence(codes)}" for name, codes in coded.items())
    if coded:
        lines += ["  # These look like codes for no answer:", f"  # missing: {{{pairs}}}"]
    else:
        lines.append("  # missing: [99]  # values that stand for no answer")
    if found.recodes:
        lines.append("  recode:          # check the numbers against your questionnaire")
    for names, scale in found.recodes:
        lines += [f"    - columns: {sequence(names)}", "      values:"]
        lines += [f"        {scalar(answer)}: {n}" for answer, n in scale.numbers.items()]
    if batteries := [(names, scale) for names, scale in found.recodes if len(names) > 2]:
        lines.append("  # scales:        # list the reversed items under `reverse`")
    for number, (names, scale) in enumerate(batteries, 1):
        settings = f"items: {sequence(names)}, reverse: [], range: {list(scale.range)}"
        lines.append(f"  #   scale{number}: {{{settings}}}")
    if numeric := next((c.name for c in found.columns if c.kind == "numeric"), None):
        lines += [
            "  # exclude:       # from a reason to the rows that it drops",
            f"  #   no answer: is.na({numeric})",
            "  # derive:",
            f"  #   {numeric}_high: {numeric} > median({numeric}, na.rm = TRUE)",
        ]
    return lines


def _variables(columns: list[Drafted]) -> list[str]:
    lines = []
    for column in columns:
        settings = [f"label: {scalar(_without_placeholders(column.label))}"] if column.label else []
        if any(column.levels.values()):
            labels = {
                code: _without_placeholders(label or code) for code, label in column.levels.items()
            }
            settings.append(f"levels: {mapping(labels)}")
        elif column.levels:
            settings.append(f"levels: {sequence(column.levels)}")
        settings += [f"type: {column.type}"] if column.type else []
        if column.problem:
            lines.append(f"  # {column.name}: {column.problem}")
        if settings:
            lines += [f"  {column.name}:", *(f"    {setting}" for setting in settings)]
    is_live = any(not line.startswith("  #") for line in lines)
    heading = "variables:         # levels print in this order; the first is the reference"
    return ["", heading if is_live else "# variables:", *lines] if lines else []


def _without_placeholders(text: str) -> str:
    return re.sub(r"(?<=\\)\{|\{(?=[{%])", r"\\{", text)


def _analyses(columns: list[Drafted]) -> list[str]:
    def named(*kinds: str) -> list[str]:
        return [column.name for column in columns if column.kind in kinds]

    numeric, binary = named("numeric", "item"), named("binary")
    categorical = named("binary", "categorical")
    described = named("numeric", "item", "binary", "categorical")[:_MOST_DESCRIBED]
    examples = []
    if len(numeric) > 1:
        examples.append(f"associations: {{kind: correlation, variables: {sequence(numeric[:4])}}}")
        examples.append(f"regression: {{kind: linear, formula: {numeric[1]} ~ {numeric[0]}}}")
    if numeric and binary:
        examples.append(f"difference: {{kind: t_test, formula: {numeric[0]} ~ {binary[0]}}}")
        examples.append(f"model: {{kind: logistic, formula: {binary[-1]} ~ {numeric[0]}}}")
    if len(categorical) > 1:
        examples.append(f"counts: {{kind: crosstab, variables: {sequence(categorical[:2])}}}")
    if not described:
        return ["", "# No column can be described yet.", "body: …"]
    return [
        "",
        "# With no prose of your own, each analysis is written up in full.",
        "analyses:",
        f"  sample: {{kind: describe, variables: {sequence(described)}}}",
        *(f"  # {example}" for example in examples),
    ]
