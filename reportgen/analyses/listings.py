"""Makes an analysis's R and Python listings from its templates.

A template is Jinja. The line `#: STEP COMMENT` starts a step, where COMMENT is a key of the
wording; a step with no code is left out. After `#: probes`, each line is `PATH = EXPRESSION`, as in
Listing.probes. Lines that load a package are gathered into a first step, and the usual Python
aliases (np, pd, stats, sm, smf...) are imported where they are used. Users' text goes in only
through the filters `r`, `py`, `py_line` (a list that is never wrapped), `r_name`, `r_column` and
`py_column`.
"""

import re
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from reportgen.data.code import literal, vector
from reportgen.data.dataset import Dataset
from reportgen.expressions.literals import python_column, r_column, r_name, without_quoted
from reportgen.results.findings import CodeLanguage, Listing, Step
from reportgen.results.statistics import LARGEST_LOG

_TEMPLATES: dict[CodeLanguage, str] = {"r": "listing.R.jinja", "python": "listing.py.jinja"}
_ALIASES = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "sm": "import statsmodels.api as sm",
    "smf": "import statsmodels.formula.api as smf",
    **{name: f"from scipy import {name}" for name in ("linalg", "optimize", "special", "stats")},
}
_LOADING = {
    "r": re.compile(r"^library\(([\w.]+)\)\n?", re.MULTILINE),
    "python": re.compile(r"^(?:import|from) (\w+).*\n?", re.MULTILINE),
}
_PYTHON_PACKAGES = ("numpy", "pandas", "scipy", "statsmodels", "bambi", "pymc", "arviz_stats")


def listings(
    folder: str, dataset: Dataset | None, columns: Iterable[str], /, **context: object
) -> dict[CodeLanguage, Listing]:
    """The code that leaves `columns` in `d`, then the templates in analyses/`folder`."""
    before = dataset.script(list(columns)) if dataset is not None else {}
    return {
        language: assembled(
            language,
            [before.get(language, Listing(())), parsed(rendered(f"{folder}/{name}", **context))],
        )
        for language, name in _TEMPLATES.items()
    }


def rendered(template: str, /, **context: object) -> str:
    return _environment().get_template(template).render(context)


def parsed(text: str) -> Listing:
    _, *parts = re.split(r"^#: (.*)\n", text, flags=re.MULTILINE)
    steps: list[Step] = []
    probes: dict[str, str] = {}
    for marker, code in zip(parts[::2], parts[1::2], strict=True):
        if marker == "probes":
            probes |= dict(
                line.strip().split(" = ", 1) for line in code.splitlines() if line.strip()
            )
        elif code.strip():
            name, comment = marker.split()
            steps.append(Step(name, comment, code.strip("\n")))
    return Listing(tuple(steps), probes)


def assembled(language: CodeLanguage, parts: list[Listing]) -> Listing:
    """The parts as one listing, with what it loads at the top."""
    steps = [step for part in parts for step in part.steps]
    code, loading = "\n".join(step.code for step in steps), _LOADING[language]
    lines = {found[0].strip(): found[1] for found in loading.finditer(code)}
    bare = without_quoted(loading.sub("", code))
    if language == "python":
        used = (_ALIASES[name] for name in re.findall(rf"(?<![\w.])({'|'.join(_ALIASES)})\.", bare))
        lines |= {line: line.split()[1].partition(".")[0] for line in used}
        top = _merged_imports(lines)
        packages = [name for name in _PYTHON_PACKAGES if name in lines.values()]
    else:
        top = list(lines)
        named = re.findall(r"([A-Za-z][\w.]*)::", bare)
        packages = [*lines.values(), *(name for name in named if name not in ("stats", "utils"))]
    steps = [
        Step(step.name, step.comment, loading.sub("", step.code).strip("\n")) for step in steps
    ]
    return Listing(
        tuple(step for step in (Step("packages", "", "\n".join(top)), *steps) if step.code),
        {path: probe for part in parts for path, probe in part.probes.items()},
        tuple(dict.fromkeys([*packages, *(name for part in parts for name in part.packages)])),
    )


def _merged_imports(lines: Iterable[str]) -> list[str]:
    names: dict[str, set[str]] = {}
    for start, _, imported in (line.partition(" import ") for line in lines):
        names.setdefault(start, set()).update(filter(None, imported.split(", ")))
    ordered = sorted(names, key=lambda start: (start.startswith("from"), start))
    return [f"{s} import {', '.join(sorted(names[s]))}" if names[s] else s for s in ordered]


def _literal(index: int, value: Any) -> str:
    """A string, a number or a list of them."""
    is_list = isinstance(value, Iterable) and not isinstance(value, str)
    return (vector(value) if is_list else literal(value))[index]


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["largest_log"] = LARGEST_LOG
    environment.filters |= {
        "r": partial(_literal, 0),
        "py": partial(_literal, 1),
        "py_line": lambda values: f"[{', '.join(literal(value).python for value in values)}]",
        "r_name": r_name,
        "r_column": lambda name, frame="d": r_column(frame, name),
        "py_column": lambda name, frame="d": python_column(frame, name),
    }
    return environment
