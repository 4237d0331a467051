"""Runs one analysis, and lets no number through that isn't finite."""

import math
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import TypeVar

import numpy as np

from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Source, error, listed
from reportgen.results.figures import Plot
from reportgen.results.findings import Findings
from reportgen.results.values import Fact
from reportgen.spec.analysis import AnalysisOptions
from reportgen.spec.exhibits import FigureSpec

_Result = TypeVar("_Result", Findings, Plot)
_EXTREME = "look for a variable that hardly varies, or whose values are extremely large or small"


def run_analysis(options: AnalysisOptions, dataset: Dataset | None) -> Findings:
    with _guarded(options):
        rows = None if dataset is None else filtered(options, dataset)
        findings: Findings = _kind(options).fit(options, rows)
    return _finite(findings, options)


def run_comparison(
    options: AnalysisOptions, dataset: Dataset, models: Mapping[Source, AnalysisOptions]
) -> Findings:
    """For a kind that works on other analyses. It applies their filters and its own."""
    with _guarded(options):
        findings: Findings = _kind(options).fit(options, dataset, models)
    return _finite(findings, options)


def run_figure(options: AnalysisOptions, dataset: Dataset, name: str, figure: FigureSpec) -> Plot:
    """One of an analysis's figures with options, from the `figure` beside its kind's `fit`."""
    draw = getattr(_kind(options), "figure", None)
    if draw is None:
        given = listed(sorted(figure.drawing_options))
        raise error(
            f"the figures of a {options.kind} analysis take no {given}",
            figure.place,
            "only a caption, a note and labels can be changed; `kind: scatter` plots the data",
        )
    with _guarded(options):
        plot: Plot = draw(options, filtered(options, dataset), name, figure)
    return _finite(plot, options)


def filtered(options: AnalysisOptions, dataset: Dataset) -> Dataset:
    return dataset.where(options.filter) if options.filter else dataset


def _kind(options: AnalysisOptions) -> ModuleType:
    return import_module(f"reportgen.analyses.{options.kind}.fit")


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


def _finite(result: _Result, options: AnalysisOptions) -> _Result:
    for path in _not_finite(result, ()):
        raise error(
            f"these data give no finite value for {'.'.join(path)}", options.place, _EXTREME
        )
    return result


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
