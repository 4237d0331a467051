"""Which sections each layout has, and in what order. References are added once all is cited."""

from collections.abc import Callable
from typing import Literal

from reportgen.compose.pending import NUMBERED
from reportgen.compose.sample import flow_of_participants
from reportgen.compose.sections import Sections, under
from reportgen.document.blocks import Block, Contents, References


def glossary(sections: Sections) -> list[Block]:
    prose, spec, doubts = sections.prose, sections.spec, sections.writeups.doubts
    blocks = [
        *sections.summary(),
        *sections.headed("definition", prose.blocks(spec.definition)),
        *sections.headed("formulas", prose.blocks(spec.formulas)),
    ]
    if spec.example or spec.body:
        example = prose.blocks(spec.example)
        blocks += sections.headed("example", example + doubts() if example else [])
        blocks += under(2, prose.blocks(spec.body)) + doubts()
    else:
        written = sections.analyses(list(spec.analyses), with_code=False)
        blocks += sections.headed("example", written[1:] if len(spec.analyses) == 1 else written)
    return [_contents(sections, "headings"), *blocks, *_closing(sections)]


def article(sections: Sections) -> list[Block]:
    prose, spec = sections.prose, sections.spec
    blocks = [*sections.summary(), _contents(sections, "headings")]
    if spec.body:
        blocks += under(2, prose.blocks(spec.body)) + sections.writeups.doubts()
    else:
        blocks += _sample(sections, always=False)
        blocks += sections.analyses(list(spec.analyses), with_code=True) + _hypotheses(sections)
    return blocks + _closing(sections)


def appendix(sections: Sections) -> list[Block]:
    prose, spec, told = sections.prose, sections.spec, sections.writeups.methods_told
    blocks = [
        *sections.summary(),
        _contents(sections, "headings"),
        _contents(sections, "tables"),
        _contents(sections, "figures"),
        *under(2, prose.blocks(spec.body)),
        *_sample(sections, always=True),
    ]
    blocks += sections.analyses(
        [name for name in spec.analyses if name not in told], with_code=False
    )
    blocks += _hypotheses(sections) + sections.reporting() + sections.faq()
    blocks += sections.further_reading()
    code = sections.code() if spec.code or spec.listings else []
    return [*blocks, *sections.software(), *sections.headed("references", [References([])]), *code]


def _closing(sections: Sections) -> list[Block]:
    # The code and the software come before the FAQ, but must cover the results that it shows.
    advice = sections.reporting() + sections.pitfalls()
    questions = sections.faq() + sections.further_reading()
    references = sections.headed("references", [References([])])
    return advice + sections.code() + sections.software() + questions + references


def _contents(sections: Sections, of: Literal["headings", "tables", "figures"]) -> Contents:
    return Contents(of, [], sections.prose.say(f"page.contents.{of}"))


def _sample(sections: Sections, always: bool) -> list[Block]:
    summary = sections.prose.results.data.get("data")
    if summary is None or not (always or summary.excluded):
        return []
    return sections.headed("sample", flow_of_participants(sections.prose), NUMBERED)


def _hypotheses(sections: Sections) -> list[Block]:
    if sections.writeups.hypotheses:
        with sections.prose.problems.collect():
            return sections.headed("hypotheses", sections.writeups.hypotheses_table(), NUMBERED)
    return []


LAYOUTS: dict[str, Callable[[Sections], list[Block]]] = {
    "glossary": glossary,
    "article": article,
    "appendix": appendix,
}
