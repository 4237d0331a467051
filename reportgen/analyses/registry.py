"""The kinds of analysis. Each is a package with `options.Options` and `fit.fit`."""

from importlib import import_module

from reportgen.analyses.options import AnalysisOptions

KINDS: dict[str, str] = {
    "logistic": "reportgen.analyses.logistic",
}


def options_of(kind: str) -> type[AnalysisOptions]:
    """The keys that a kind takes. Nothing heavy is imported."""
    options: type[AnalysisOptions] = import_module(f"{KINDS[kind]}.options").Options
    return options
