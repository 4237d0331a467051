"""What every kind in the registry promises. cases/KIND.yaml covers a kind's variants."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

import reportgen
from reportgen.analyses.registry import KINDS
from reportgen.compose.pending import CrossReference
from reportgen.diagnostics import Problems
from reportgen.document.blocks import Caption, Drawing, Figure, Heading, Paragraph, walk
from reportgen.document.inlines import Link, Span, Text, plain
from reportgen.locale.wording import Wording
from reportgen.pipeline.pages import Neighbours, SpecBuild
from reportgen.pipeline.project import Project, Request
from reportgen.resources import TEMPLATES
from reportgen.results.tables import Marked
from reportgen.results.values import Number, numbers_in
from reportgen.verification.scripts import matches

TESTS = Path(__file__).parent.parent
LANGUAGES = ("pl", "en", "ja")
ENGLISH = re.compile(r"\b(the|was|were|with|of|for|between|than)\b")
each_kind = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture
def case(kind, tmp_path):
    """A copy, so that `verify` writes its lock outside the checkout."""
    shutil.copytree(TESTS / "datasets", tmp_path / "datasets")
    (tmp_path / "analyses/cases").mkdir(parents=True)
    return Path(shutil.copy(TESTS / f"analyses/cases/{kind}.yaml", tmp_path / "analyses/cases"))


def computed(case, **request):
    build = SpecBuild(Project(case, Request(LANGUAGES, **request)), case, Problems())
    build.compute()
    return build


def append(case, text):
    case.write_text(f"{case.read_text('utf-8')}\n{text}\n", encoding="utf-8")


@each_kind
def test_it_has_every_part_and_its_listings_cover_its_numbers(case, kind):
    build = computed(case)
    own = [
        build.results.analyses[n]
        for n, options in build.spec.analyses.items()
        if options.kind == kind
    ]
    assert any(findings.figures for findings in own)
    for findings in own:
        assert (
            findings.sentence and findings.tables and findings.title.key != "page.headings.analysis"
        )
        assert {"method", "result"} <= {passage.role for passage in findings.writeup}
        values = dict(numbers_in(findings.values))
        for language in ("r", "python"):
            listing = findings.listings[language]
            assert "reportgen" not in "".join(step.code for step in listing.steps)
            patterns = [*listing.probes, *findings.incomparable]
            assert [path for path in values if not any(matches(p, path) for p in patterns)] == []
        known = {number.value for number in values.values()}
        for table in findings.tables.values():
            cells = [
                cell.number if isinstance(cell, Marked) else cell
                for row in table.rows
                for cell in row.cells[1:]
            ]
            given = ("exact", "argument")
            results = [
                cell for cell in cells if isinstance(cell, Number) and cell.stat not in given
            ]
            shares = {round(100 * value, 9) for value in known}  # under a head that says %
            unknown = [cell for cell in results if cell.value not in known]
            assert [
                c for c in unknown if c.stat != "points" or round(c.value, 9) not in shares
            ] == []


@each_kind
def test_every_table_and_figure_composes_in_every_language(case):
    results = computed(case).results.analyses
    blocks = [
        f"{name}.{part}.{each}"
        for name, found in results.items()
        for part in ("tables", "figures")
        for each in getattr(found, part)
    ]
    blocks += [f"{name}.{part}" for name in results for part in ("sentence", "code")]
    append(
        case,
        "style: {decimal: comma}\nbody: |\n"
        + "\n\n".join(f"  {{{{ {block} }}}}" for block in blocks),
    )
    for page in computed(case).compose(lambda _: Neighbours({})):
        figures = [node for node in page.document.blocks if isinstance(node, Figure)]
        assert all(len(figure.alt) > 10 and isinstance(figure.image, Drawing) for figure in figures)
        printed = " ".join(own_words(page.document.blocks) + [figure.alt for figure in figures])
        printed += re.sub(
            r"<[^>]*>", " ", " ".join(page.artwork[figure.image] for figure in figures)
        )
        assert not re.search(r"(?i)\b(nan|inf)\b|\{\{|\ufdd0", printed)
        assert not re.search(r"(?<![\w.])\.\d|\d\.\d", printed)
        assert page.document.language == "en" or not ENGLISH.search(printed)


def own_words(node):
    """The page's text, without names from the data, citations and what follows the body."""
    words, hidden = [], set()
    for each in walk(node):
        if isinstance(each, Heading) and each.id in ("code", "software"):
            break
        if isinstance(each, Span | Link) and each.role in ("verbatim", "citation"):
            hidden |= set(map(id, walk(each)))
        if isinstance(each, Text) and id(each) not in hidden:
            words.append(each.text)
    return words


@each_kind
def test_the_write_up_mentions_each_exhibit_first(case):
    append(case, "layout: appendix\ncode: []")
    for page in computed(case).compose(lambda _: Neighbours({})):
        mentioned = set()
        for node in walk(page.document.blocks):
            mentioned |= {node.target[1:]} if isinstance(node, CrossReference) else set()
            assert not isinstance(node, Caption) or node.id in mentioned
        prose = " ".join(own_words(page.document.blocks))
        assert page.document.language == "en" or not ENGLISH.search(prose)
        assert all(
            plain(n.children).strip()
            for n in walk(page.document.blocks)
            if isinstance(n, Paragraph)
        )


@each_kind
def test_the_write_up_reaches_every_format_in_every_language(case, kind, tmp_path, pango):
    spec = Project(case, Request()).load(case)
    name = next(name for name, options in spec.analyses.items() if options.kind == kind)
    append(case, f"code: []\nbody: '{{{{ {name}.writeup }}}}'")
    reportgen.build(case, tmp_path, languages=LANGUAGES, formats="html,pdf,docx,fragment")
    for language, first in zip(LANGUAGES, ("Tabela\u00a01", "Table\u00a01", "表1"), strict=True):
        stem = tmp_path / language / kind
        with zipfile.ZipFile(f"{stem}.docx") as word:
            assert b"<w:tbl>" in word.read("word/document.xml")
        assert first in Path(f"{stem}.html").read_text("utf-8")
        assert first in Path(f"{stem}.fragment.html").read_text("utf-8")
        assert first in "".join(page.extract_text() for page in PdfReader(f"{stem}.pdf").pages[:2])


@each_kind
@pytest.mark.parametrize("language", ["python", "r"])
@pytest.mark.listings
def test_verify_passes(case, kind, language):
    if language == "r" and not shutil.which("Rscript"):
        pytest.skip("R isn't installed")
    if kind == "bayes" and not os.environ.get("VERIFY_BAYES"):
        pytest.skip("brms and Bambi compile for many minutes: set VERIFY_BAYES=1")
    runs = reportgen.verify(case, code=language)
    assert runs and all(run.compared for run in runs)


def test_options_import_nothing_heavy():
    program = (
        "import sys\nfrom reportgen.analyses.registry import KINDS, options_of\n"
        "[options_of(kind) for kind in KINDS]\nprint({'numpy', 'pandas', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize(
    "topic", sorted(file.stem for file in (TEMPLATES / "wording/en").iterdir())
)
def test_every_language_has_the_same_keys(topic):
    optional = {"typography.binding", "endings", "plural.one", "plural.few", "plural.many"}
    keys = [set(Wording(language, [TEMPLATES]).topic(topic)) - optional for language in LANGUAGES]
    keys = [
        {key for key in each if not re.match(r"headings\.\w+\.|japanese\.", key)} for each in keys
    ]
    assert keys[0] == keys[1] == keys[2]


@each_kind
def test_it_has_a_docs_page_and_a_benchmark(kind):
    assert f"kind: {kind}" in (TESTS.parent / f"docs/analyses/{kind}.md").read_text("utf-8")
    assert f"kind: {kind}" in (TESTS.parent / f"benchmarks/kinds/{kind}.yaml").read_text("utf-8")
