"""Code listings, with their recorded output where `verify` has left a matching record."""

from itertools import starmap

from reportgen.compose.operands import ExpressionError
from reportgen.compose.prose import Prose
from reportgen.diagnostics import Source, nearest
from reportgen.document.blocks import Block, CodeBlock, Download, Paragraph, Tab, Tabs
from reportgen.document.inlines import Inline, one_line, plain
from reportgen.results.findings import LANGUAGE_NAMES, CodeLanguage, Step
from reportgen.results.report import Proof
from reportgen.results.values import count, series

_SPELLINGS = {
    "numpy": "NumPy",
    "scipy": "SciPy",
    "bambi": "Bambi",
    "arviz": "ArviZ",
    "arviz_stats": "arviz-stats",
    "pymc": "PyMC",
}


def with_version(name: str, version: str) -> str:
    return f"{_SPELLINGS.get(name, name)}\u00a0{version}"


def analysis_code(
    prose: Prose, analysis: str, *wanted: str, folded: bool | None = None
) -> list[Block]:
    """The whole listing, or the steps named. An article's can be folded away."""
    findings = prose.results.analyses[analysis]
    listings, known = findings.listings, findings.step_names()
    for name in wanted:
        if name not in known:
            raise ExpressionError(f"no step '{name}' in this listing", nearest(str(name), known))
    tabs = []
    for language in prose.spec.code:
        steps = listings[language].steps if language in listings else ()
        shown = [index for index, step in enumerate(steps) if not wanted or step.name in wanted]
        if shown:
            code = "\n\n".join(_commented(prose, steps[index]) for index in shown)
            proof = prose.results.proofs.get(analysis, {}).get(language)
            tabs.append(_tab(prose, language, code, proof, shown, is_whole=not wanted))
    folded = prose.spec.layout == "article" if folded is None else folded
    return [Tabs(tabs, folded)] if tabs else []


def authors_code(prose: Prose, name: Source) -> list[Block]:
    declared = prose.spec.listings[name]
    tabs = []
    for language, code in declared.code().items():
        proof = prose.results.proofs.get(name, {}).get(language)
        tabs.append(_tab(prose, language, code.rstrip(), proof, [0]))
    return [
        *run_in(prose, "page.code.input", prose.blocks(declared.input)),
        *run_in(prose, "page.code.read", prose.blocks(declared.read)),
        Tabs(tabs),
    ]


def run_in(prose: Prose, key: str, blocks: list[Block]) -> list[Block]:
    """The blocks, with a bold lead-in before their first words."""
    if not blocks:
        return []
    first, rest = (
        (blocks[0].children, blocks[1:]) if isinstance(blocks[0], Paragraph) else ([], blocks)
    )
    return [Paragraph(prose.say(key, text=first)), *rest]


def downloads(prose: Prose) -> list[Block]:
    files = (
        (prose.results.data[name].file_name, csv) for name, csv in prose.results.downloads.items()
    )
    return [
        Download(plain(prose.say("page.code.download", file=name)), name, "text/csv", content)
        for name, content in files
    ]


def _commented(prose: Prose, step: Step) -> str:
    comment = prose.say(step.comment) if step.comment else []
    prose.typography.apply(comment)
    words = one_line(comment)
    return f"# {words}\n{step.code}" if words else step.code


def _tab(
    prose: Prose,
    language: CodeLanguage,
    code: str,
    proof: Proof | None,
    steps: list[int],
    is_whole: bool = True,
) -> Tab:
    output = "\n\n".join(filter(None, (proof.outputs[index] for index in steps))) if proof else ""
    claim = _claim(prose, proof) if proof and is_whole else []  # it counts all the steps' numbers
    return Tab(LANGUAGE_NAMES[language], CodeBlock(code, language), output, claim)


def _claim(prose: Prose, proof: Proof) -> list[Inline]:
    language, *packages = starmap(with_version, proof.versions.items())
    key = "page.code.reproduced" if proof.compared else "page.code.ran"
    return prose.say(key, n=count(proof.compared), language=language, packages=series(packages))
