"""From a spec to its results, and then to its page in each language."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from reportgen.compose.entry import Entry
from reportgen.compose.mentions import check_texts
from reportgen.compose.page import compose_page
from reportgen.compose.prose import Prose
from reportgen.compose.references import Works
from reportgen.diagnostics import InputError, Problems, Source, error, nearest
from reportgen.document.page import Document
from reportgen.pipeline.computing import results_of
from reportgen.pipeline.project import Project
from reportgen.pipeline.studio import Studio
from reportgen.results.report import Results
from reportgen.verification.lock import proofs_of
from reportgen.writers.artwork import Artwork


class Neighbours(NamedTuple):
    """The other entries, as one page in one language needs them."""

    links: dict[str, Entry]
    backlinks: tuple[Entry, ...] = ()


class Page(NamedTuple):
    document: Document
    artwork: Artwork
    prose: Prose
    works: Works

    @property
    def words(self) -> Mapping[str, str]:
        """What writers put around the content, from the language's page.yaml."""
        return self.prose.wording.topic("page")


class SpecBuild:
    """One spec's way through the stages. Warnings gather in `problems`, and errors are raised."""

    def __init__(self, project: Project, path: Path, problems: Problems) -> None:
        self.project, self.path, self.problems = project, path, problems
        self.spec = project.load(path)
        self.languages = project.languages_of(self.spec)
        self.formats = project.formats_of(self.spec)
        self.studio = Studio(project.cache)
        self.results = Results()

    def compute(self) -> Results:
        def work_ahead() -> None:
            self.studio.work_ahead(self.spec, self.languages)

        try:
            self.results = results_of(
                self.project, self.path.stem, self.spec, self.problems, work_ahead
            )
        except InputError as failure:
            raise InputError(*failure.problems, *self._problems_of_text().found) from None
        return self.results

    def compose(self, neighbours: Callable[[str], Neighbours]) -> list[Page]:
        spec, problems, pages = self.spec, self.problems, []
        with problems.collect():
            self.results.proofs = proofs_of(self.path, spec, self.results, problems)
        for language in self.languages:
            with problems.collect():
                near = neighbours(language)
                wording, works = self.project.wording(language), self.project.library.works(spec)
                prose = Prose(spec, self.results, wording, self._finder(near.links))
                try:
                    document = compose_page(self.path.stem, prose, works, near.backlinks)
                finally:
                    problems.found += prose.problems.found
                artwork = self.studio.artwork(document, spec, problems)
                pages.append(Page(document, artwork, prose, works))
        problems.raise_errors()
        return pages

    def _finder(self, links: dict[str, Entry]) -> Callable[[str, Source], Entry]:
        def find(name: str, source: Source) -> Entry:
            if name in links:
                return links[name]
            known = [path.stem for path in self.project.specs_in(self.path.parent, nested=False)]
            hint = "name a spec of this site, or list the page in the CSV that `external` names"
            start = source.find(f"[[{name}") + 2
            place = source.place(start, start + len(name)) if start > 1 else source.place()
            raise error(f"no entry '{name}'", place, nearest(name, known, hint))

        return find

    def _problems_of_text(self) -> Problems:
        """Those that can be found without results."""
        problems = Problems()
        with problems.collect():
            self.project.library.works(self.spec)
        for language in self.languages:
            check_texts(self.spec, language, problems)
        return problems
