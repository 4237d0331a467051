"""Wraps a listing so that it reports its output by step, its numbers and its versions."""

import json
from typing import NamedTuple

from reportgen.results.findings import CodeLanguage
from reportgen.verification.scripts import Script

STEP_END = "--- reportgen: end of step ---"
REPORT = "reportgen-report.txt"  # lines of a label, a tab and a value


class _Dialect(NamedTuple):
    file_name: str
    step_end: str
    closing: str
    probe: str


_R = _Dialect(
    "listing.R",
    f'cat("\\n{STEP_END}\\n")',
    f"""\
.file <- file.path(Sys.getenv("REPORTGEN_RUN"), "{REPORT}")
.report <- function(label, values) {{
  cat(paste0(label, "\\t", values, "\\n"), sep = "", file = .file, append = TRUE)
}}
.report("R", format(getRversion()))
.attached <- setdiff(.packages(), rownames(installed.packages(.Library, priority = "base")))
for (.name in unique(c(strsplit("PACKAGES", " ")[[1]], rev(.attached)))) {{
  .report(.name, packageDescription(.name)$Version)
}}""",
    '.report("#{}", sprintf("%.17g", as.numeric(unlist({}))))',
)
_PYTHON = _Dialect(
    "listing.py",
    f'print("\\n{STEP_END}")',
    f"""\
def _report(label, values):
    import os
    with open(os.path.join(os.environ["REPORTGEN_RUN"], "{REPORT}"), "a", encoding="utf-8") as file:
        file.writelines(f"{{label}}\\t{{value}}\\n" for value in values)
import importlib.metadata as _metadata, platform as _platform, numpy as _numpy
_report("Python", [_platform.python_version()])
for _name in "PACKAGES".split():
    _report(_name, [_metadata.version(_name)])""",
    '_report("#{}", _numpy.asarray({}, dtype=float).ravel().tolist())',
)
_DIALECTS: dict[CodeLanguage, _Dialect] = {"r": _R, "python": _PYTHON}


def program(script: Script, packages: list[str]) -> tuple[str, str]:
    """The name and the text of the file to run."""
    dialect = _DIALECTS[script.language]
    lines = [line for step in script.listing.steps for line in (step.code, dialect.step_end)]
    lines.append(dialect.closing.replace('"PACKAGES"', json.dumps(" ".join(packages))))
    lines += [dialect.probe.format(*probe) for probe in enumerate(script.listing.probes.values())]
    return dialect.file_name, "\n".join(lines) + "\n"
