"""Gets a spec's results: from the cache if it can, and else by reading the data and fitting."""

import platform
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from reportgen.cache import digest
from reportgen.compose.mentions import quoted_summaries
from reportgen.data.variables import codings
from reportgen.diagnostics import Problems, Source, error, nearest
from reportgen.files import existing_file, file_digest, note_input
from reportgen.pipeline.project import Project
from reportgen.results.figures import Plot
from reportgen.results.findings import DataSummary, Findings
from reportgen.results.report import VALUES, QuotedSummary, Results
from reportgen.spec.analysis import AnalysisOptions
from reportgen.spec.data import DataSpec
from reportgen.spec.exhibits import FigureSpec
from reportgen.spec.fields import Text
from reportgen.spec.model import Model
from reportgen.spec.page import Spec
from reportgen.version import __version__

if TYPE_CHECKING:
    from reportgen.data.dataset import Dataset

T = TypeVar("T")


class _Loaded(Struct):
    summary: DataSummary
    columns: list[str]
    listing_file: bytes | None


def results_of(
    project: Project,
    name: str,
    spec: Spec,
    problems: Problems,
    before_slow_work: Callable[[], object] = lambda: None,
) -> Results:
    """Raises with every analysis's errors. Warnings go to `problems`."""
    return _Computing(project, name, spec, before_slow_work).results(problems)


class _Computing:
    """Every key leaves labels and prose out, so that a change of wording refits nothing."""

    def __init__(
        self, project: Project, name: str, spec: Spec, before: Callable[[], object]
    ) -> None:
        self.project, self.name, self.spec, self.before_slow_work = project, name, spec, before
        self.cache = project.cache
        mentioned = {word for each in spec.analyses.values() for word in _words(_dump(each))}
        self.codings = codings(spec.variables, mentioned)
        self.data_keys: dict[str, str] = {}
        self.hashes: dict[str, str] = {}
        self.loaded: dict[str, Dataset] = {}

    def results(self, problems: Problems) -> Results:
        spec, results, failures = self.spec, Results(), Problems()
        columns: set[str] = set()
        for name, data in spec.data_sets.items():
            with failures.collect():
                loaded = self._load(name, data)
                results.data[name] = loaded.summary
                columns.update(loaded.columns, data.exclude)
                if loaded.listing_file is not None:
                    results.listing_files[name] = loaded.listing_file
                    results.downloads |= {name: loaded.listing_file} if data.published else {}
                for notice in loaded.summary.notices:
                    problems.note(notice, data.place)
        failures.raise_errors()
        self._check_variables(columns, failures)
        for done, (name, options) in enumerate(spec.analyses.items()):
            self.project.progress(name, done, len(spec.analyses))
            with failures.collect():
                key = self.cache.key("fit", self._fit_key(options))
                results.analyses[str(name)] = self._get(key, Findings, partial(self._fit, options))
        if (quoted := quoted_summaries(spec, results.data)) or spec.values:
            with failures.collect():
                results.analyses[VALUES] = self._values(quoted)
        for name, figure in spec.figures.items():
            if not failures.failed and (figure.kind or figure.drawing_options):
                with failures.collect():
                    results.plots[str(name)] = self._plot(figure)
        failures.raise_errors()
        results.data_hashes = self.hashes
        results.software = self._software(results)
        return results

    def _software(self, results: Results) -> dict[str, str]:
        """The versions that the page cites. Reading them takes longer than keeping them."""
        more = {name for findings in results.analyses.values() for name in findings.libraries}
        libraries = ["numpy", "scipy", "pandas", *sorted(more)]

        def look_up() -> dict[str, str]:
            from importlib import metadata

            own = {"reportgen": __version__, "Python": platform.python_version()}
            return own | {name: metadata.version(name) for name in libraries}

        return self.cache.remember(self.cache.key("software", libraries), dict[str, str], look_up)

    def _get(self, key: str, kind: type[T], make: Callable[[], T]) -> T:
        def slowly() -> T:
            self.before_slow_work()
            return make()

        return self.cache.remember(key, kind, slowly)

    def _load(self, name: str, data: DataSpec) -> _Loaded:
        if data.file:
            path = existing_file(data.file.as_path(), data.file.place())
            self.hashes[name] = file_digest(path)
            note_input(path, self.hashes[name])
        else:
            self.hashes[name] = digest(data.simulate and _dump(data.simulate), data.rows)
        parts = (self._stem(name), _dump(data), self.hashes[name], [*self.codings.items()])
        self.data_keys[name] = self.cache.key("data", *parts)

        def summarise() -> _Loaded:
            dataset = self._dataset(name)
            return _Loaded(dataset.summary(), list(dataset.columns), dataset.listing_file())

        return self._get(self.data_keys[name], _Loaded, summarise)

    def _stem(self, name: str) -> str:
        return self.name if name == "data" else f"{self.name}-{name}"

    def _dataset(self, name: str) -> "Dataset":
        if name not in self.loaded:
            from reportgen.data.load import load_dataset

            data = self.spec.data_sets[name]
            self.loaded[name] = load_dataset(data, self.codings, self._stem(name))
            if data.file and file_digest(data.file.as_path()) != self.hashes[name]:
                raise data.file.error("this file changed while it was being read", "build again")
        return self.loaded[name]

    def _data_name(self, user: Model, named: Source | None) -> str:
        if named is None and self.spec.data is None:
            hint = "add `data: {file: …}` to the spec, or pick one of `datasets` with `data: NAME`"
            raise error("this needs data, and the spec has none", user.place, hint)
        return str(named or "data")

    def _fit_key(self, options: AnalysisOptions) -> object:
        others = [self._fit_key(other) for other in self._models(options).values()]
        return _dump(options), self.data_keys.get(options.data or "data"), others

    def _models(self, options: AnalysisOptions) -> dict[Source, AnalysisOptions]:
        """The other analyses that this one is about."""
        known = {n: other for n, other in self.spec.analyses.items() if not other.models_named()}
        for name in options.models_named():
            if name not in known:
                raise name.error(f"no model '{name}' among the analyses", nearest(name, known))
        return {name: known[name] for name in options.models_named()}

    def _fit(self, options: AnalysisOptions) -> Findings:
        from reportgen.analyses.run import run_analysis, run_comparison

        if models := self._models(options):
            first = next(iter(models.values()))
            return run_comparison(
                options, self._dataset(self._data_name(first, first.data)), models
            )
        if not options.needs_data:
            return run_analysis(options, None)
        return run_analysis(options, self._dataset(self._data_name(options, options.data)))

    def _values(self, quoted: list[QuotedSummary]) -> Findings:
        declared = self.spec.values
        sets = {str(value.data or "data") for value in declared.values()} & self.data_keys.keys()
        sets |= {summary.data for summary in quoted}

        def compute() -> Findings:
            from reportgen.analyses.values import compute_values

            return compute_values(declared, quoted, {s: self._dataset(s) for s in sorted(sets)})

        parts = [(name, _dump(value)) for name, value in declared.items()]
        key = self.cache.key("values", parts, quoted, [self.data_keys[s] for s in sorted(sets)])
        return self._get(key, Findings, compute)

    def _plot(self, figure: FigureSpec) -> Plot:
        if figure.origin is None:
            data = None if figure.kind == "curve" else self._data_name(figure, figure.data)

            def from_data() -> Plot:
                from reportgen.analyses.raw_plots.plot import plot_data

                return plot_data(figure, self._dataset(data) if data else None)

            key = self.cache.key("plot", _dump(figure), data and self.data_keys[data])
            return self._get(key, Plot, from_data)
        analysis, _, name = figure.origin.replace(".figures.", ".").partition(".")
        if (options := self.spec.analyses.get(Source(analysis))) is None:
            raise figure.origin.error(
                f"no analysis '{analysis}'", nearest(analysis, self.spec.analyses)
            )

        def from_analysis() -> Plot:
            from reportgen.analyses.run import run_figure

            return run_figure(options, self._dataset(options.data or "data"), name, figure)

        key = self.cache.key("plot", _dump(figure), self._fit_key(options))
        return self._get(key, Plot, from_analysis)

    def _check_variables(self, columns: set[str], problems: Problems) -> None:
        own_file = self.spec.place and self.spec.place.file
        for name in self.spec.variables:
            # The site's defaults may describe columns that only other specs have.
            if name not in columns and name.origin and name.origin.file == own_file:
                hint = nearest(name, sorted(columns))
                problems.add(
                    f"`variables` describes '{name}', which is no column", name.place(), hint
                )


def _dump(value: object) -> object:
    """Settings as JSON, without the texts and predictions that only the wording depends on."""
    if isinstance(value, Model):
        return {name: _dump(each) for name, each in value.settings().items() if name != "predicts"}
    if isinstance(value, dict):
        return {str(name): _dump(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_dump(each) for each in value]
    return None if isinstance(value, Text) else value


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _words(inner)
