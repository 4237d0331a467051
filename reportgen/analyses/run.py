"""Runs one analysis, and lets no number through that isn't finite."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import numpy as np

from reportgen.analyses.registry import KINDS
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.findings import Findings
from reportgen.results.values import Fact
from reportgen.spec.analysis import AnalysisOptions

_EXTREME = "look for a variable that hardly varies, or whose values are extremely large or small"


def run_analysis(options: AnalysisOptions, dataset: Dataset | None) -> Findings:
    with _guarded(options):
        fit = import_module(f"{KINDS[options.kind]}.fit").fit
        findings: Findings = fit(options, None if dataset is None else filtered(options, dataset))
    for path in _not_finite(findings, ()):
        raise error(
            f"these data give no finite value for {'.'.join(path)}", options.place, _EXTREME
        )
    return findings


def filtered(options: AnalysisOptions, dataset: Dataset) -> Dataset:
    return dataset.where(options.filter) if options.filter else dataset


@contextmanager
def _guarded(options: AnalysisOptions) -> Iterator[None]:
    """Each kind checks for itself what libraries only warn of."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        try:
            yield
        except (np.linalg.LinAlgError, ArithmeticError) as failure:
            message = f"this analysis can't be computed from these data ({failure})"
            raise error(message, options.place, _EXTREME) from None


def _not_finite(value: object, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if isinstance(value, float):
        if not math.isfinite(value):
            yield path
    elif isinstance(value, Fact):
        for field in value.__struct_fields__:
            named = () if field in ("values", "items", "value", "args") else (field,)
            yield from _not_finite(getattr(value, field), (*path, *named))
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _not_finite(item, (*path, name))
    elif isinstance(value, tuple):
        for item in value:
            yield from _not_finite(item, path)
