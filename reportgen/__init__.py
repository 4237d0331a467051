"""Statistical reports in Polish, Japanese and English from one YAML spec."""

from reportgen.api import Built, Verified, build, check, values, verify
from reportgen.diagnostics import InputError, Problem
from reportgen.version import __version__

__all__ = [
    "Built",
    "InputError",
    "Problem",
    "Verified",
    "__version__",
    "build",
    "check",
    "values",
    "verify",
]
