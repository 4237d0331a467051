"""One spec's share of a site build."""

import hashlib
from pathlib import Path

from msgspec import Struct

from reportgen.diagnostics import Problem, Problems
from reportgen.files import inputs_read
from reportgen.output import writing
from reportgen.pipeline.formats import files_of
from reportgen.pipeline.pages import Neighbours, SpecBuild
from reportgen.pipeline.project import Project
from reportgen.site.search import searchable_text


class Outcome(Struct):
    """What a spec gave. It stands for as long as its inputs are unchanged."""

    files: dict[str, str]  # hashes, by path in the output
    texts: dict[str, str]  # for search, by language
    warnings: list[Problem]
    inputs: dict[str, str]


def build_entry(
    project: Project, path: Path, neighbours: dict[str, Neighbours], staging: Path
) -> Outcome:
    """Writes the spec's files into `staging`."""
    problems = Problems()
    with inputs_read() as inputs:
        build = SpecBuild(project, path, problems)
        build.compute()
        pages = build.compose(neighbours.__getitem__)
        texts = {page.document.language: searchable_text(page.document) for page in pages}
        files = files_of(build, pages)
    return Outcome(staged(files, staging), texts, problems.distinct(), inputs)


def staged(files: dict[str, bytes], staging: Path) -> dict[str, str]:
    with writing():
        for name, content in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
