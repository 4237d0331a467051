"""What the tests of every kind share.

`data` is the name of a file in tests/datasets, or a spec's `data` section. `more` are other keys of
the spec, such as `variables`.
"""

import json
import os
from pathlib import Path

import pytest

from reportgen.diagnostics import InputError, Problems
from reportgen.document.blocks import Paragraph, walk
from reportgen.document.inlines import plain
from reportgen.pipeline.pages import Neighbours, SpecBuild
from reportgen.pipeline.project import Project, Request
from reportgen.results.values import numbers_in

HERE = Path(__file__).parent
DATASETS = HERE.parent / "datasets"


@pytest.fixture
def spec_build(tmp_path):
    def spec_build(options, data=None, **more):
        data = {"file": f"{data}.csv"} if isinstance(data, str) else data
        if data and "file" in data:
            data = data | {"file": str(DATASETS / data["file"])}
        spec = {"title": "T", "languages": ["en", "pl", "ja"], "code": [], "data": data, **more}
        spec["analyses"] = {**more.get("analyses", {}), "model": options}
        path = tmp_path / "spec.yaml"
        path.write_text(json.dumps(spec, ensure_ascii=False, indent=1), encoding="utf-8")
        return SpecBuild(Project(path, Request()), path, Problems())

    return spec_build


@pytest.fixture
def fitted(spec_build):
    """The Findings of one analysis."""
    return lambda *given, **more: spec_build(*given, **more).compute().analyses["model"]


@pytest.fixture
def refusal(fitted):
    """The one problem that stops an analysis. It has a line and a hint."""

    def refusal(*given, **more):
        with pytest.raises(InputError) as caught:
            fitted(*given, **more)
        (problem,) = caught.value.problems
        assert problem.place.line and problem.hint
        return problem

    return refusal


@pytest.fixture
def written_up(spec_build):
    """The write-up's paragraphs in all three languages, one on each line."""

    def written_up(*given, **more):
        build = spec_build(*given, **more)
        build.compute()
        lines = []
        for page in build.compose(lambda _: Neighbours({})):
            blocks = page.document.blocks
            end = [getattr(block, "id", "") for block in blocks].index("software")
            lines += [plain(n.children) for n in walk(blocks[:end]) if isinstance(n, Paragraph)]
        return "\n".join(lines).replace("\u00a0", " ") + "\n"

    return written_up


@pytest.fixture(scope="session")
def assert_reads_as():
    """Compares text with sentences/NAME.txt. UPDATE_MESSAGES=1 writes that file: then read it."""

    def assert_reads_as(text, name):
        path = HERE / "sentences" / f"{name}.txt"
        if os.environ.get("UPDATE_MESSAGES"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")

    return assert_reads_as


@pytest.fixture(scope="session")
def reference():
    """What reference/NAME.R wrote."""
    return lambda name: json.loads((HERE / "reference" / f"{name}.json").read_text("utf-8"))


@pytest.fixture(scope="session")
def assert_agrees():
    """Each number in `expected`, nested as the values are, is within `rel` of ours."""

    def flat(tree, path=()):
        for name, value in tree.items():
            yield from (
                flat(value, (*path, name)) if isinstance(value, dict) else [((*path, name), value)]
            )

    def assert_agrees(findings, expected, rel=1e-6, abs=1e-12):
        ours, theirs = dict(numbers_in(findings.values)), dict(flat(expected))
        assert theirs
        found = {path: ours[path].value for path in theirs}
        assert found == pytest.approx(theirs, rel=rel, abs=abs)

    return assert_agrees


@pytest.fixture(scope="session")
def typed():
    """A `data` section with these columns typed in."""

    def typed(**columns):
        rows = zip(*columns.values(), strict=True)
        return {"rows": [dict(zip(columns, row, strict=True)) for row in rows]}

    return typed
