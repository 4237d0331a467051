"""An analysis written up in full, and the verdict on its hypothesis."""

from reportgen.compose.exhibits import own_figure, own_table
from reportgen.compose.listings import analysis_code, authors_code
from reportgen.compose.prose import Prose
from reportgen.compose.tables import lay_out
from reportgen.diagnostics import Source, nearest
from reportgen.document.blocks import Block, Box, Cell, Paragraph
from reportgen.document.inlines import Inline
from reportgen.results.findings import Effect
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Message, message

_SIGNS = {"positive": 1, "negative": -1, "any": 0}


class Writeups:
    """Remembers what the page has said of each analysis, so that the rest can follow later."""

    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.methods_told: set[str] = set()
        self.doubts_told: set[str] = set()
        self._steps_shown: dict[str, set[str]] = {}
        self.listings_shown: set[str] = set()  # of the author's own
        stated = [name for name, options in prose.spec.analyses.items() if options.hypothesis]
        self.hypotheses = {name: f"H{number}" for number, name in enumerate(stated, 1)}

    def full(self, name: Source) -> list[Block]:
        prose, blocks = self.prose, list[Block]()
        self.methods_told.add(name)
        with prose.within(name):
            if label := self.hypotheses.get(name):
                stated = prose.line(prose.spec.analyses[name].hypothesis)
                blocks.append(
                    Paragraph(prose.say("page.hypothesis.stated", label=label, text=stated))
                )
            for passage in prose.results.analyses[name].writeup:
                if passage.sentences:
                    blocks.append(Paragraph(prose.printer.sentences(passage.sentences)))
                for table in passage.tables:
                    blocks += own_table(prose, name, table)
                for figure in passage.figures:
                    blocks += own_figure(prose, name, figure)
            paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
            if label:
                verdict = prose.say(f"page.hypothesis.{self.verdict(name)}", label=label)
                paragraphs[-1].children = prose.printer.running_on(
                    [paragraphs[-1].children, verdict]
                )
        return blocks + self.doubts([name])

    def method(self, name: str) -> list[Block]:
        self.methods_told.add(name)
        with self.prose.within(name):
            said = self.method_sentences(name)
            return [Paragraph(self.prose.printer.sentences(said))] if said else []

    def method_sentences(self, name: str) -> list[Message]:
        passages = self.prose.results.analyses[name].writeup
        return [said for each in passages if each.role == "method" for said in each.sentences]

    def code(self, name: str, *steps: str, folded: bool | None = None) -> list[Block]:
        every_step = self.prose.results.analyses[name].step_names()
        self._steps_shown.setdefault(name, set()).update(steps or every_step)
        return analysis_code(self.prose, name, *steps, folded=folded)

    def is_code_whole(self, name: str) -> bool:
        """Whether the page has shown every step that the results come from."""
        every_step = self.prose.results.analyses[name].step_names()
        return self._steps_shown.get(name, set()).issuperset(every_step)

    def listing(self, name: Source) -> list[Block]:
        self.listings_shown.add(name)
        return authors_code(self.prose, name)

    def doubts(self, names: list[str] | None = None) -> list[Block]:
        """Those not yet printed, of the analyses named or of all that the page has used."""
        prose, boxes = self.prose, list[Block]()
        for name in names or list(prose.used):
            doubts = prose.results.analyses[name].doubts
            if doubts and name not in self.doubts_told:
                self.doubts_told.add(name)
                with prose.within(name):
                    text = prose.printer.sentences(doubts)
                    if names or len(prose.spec.analyses) == 1:
                        said = prose.say("page.doubt", text=text)
                    else:
                        said = prose.say("page.doubt_about", title=self.title(name), text=text)
                boxes.append(Box("doubt", [Paragraph(said)]))
        return boxes

    def title(self, name: str) -> list[Inline]:
        options = self.prose.spec.analyses.get(Source(name))
        with self.prose.within(name):
            if options and options.title:
                return self.prose.line(options.title)
            return self.prose.printer.inlines(self.prose.results.analyses[name].title)

    def verdict(self, name: Source) -> str:
        """A key of the wording under page.hypothesis."""
        options = self.prose.spec.analyses[name]
        effects = self.prose.results.analyses[name].effects
        if not effects:
            assert options.hypothesis is not None
            raise options.hypothesis.source(self.prose.language).error(
                f"this {options.kind} analysis has no test to judge a hypothesis by",
                "move the hypothesis to the analysis that tests it",
            )
        predicts = options.predicts
        if not isinstance(predicts, dict):
            predicts = dict.fromkeys(map(Source, effects), predicts)
        judged = []
        for term, direction in predicts.items():
            if term not in effects:
                raise term.error(f"no effect '{term}' in this analysis", nearest(term, effects))
            if direction != "any" and effects[term].significant and not effects[term].sign:
                raise name.error(
                    f"the test of '{term}' has no direction",
                    "leave it out of `predicts`, or say `any`",
                )
            judged.append(_judged(effects[term], _SIGNS[direction]))
        if set(judged) == {"supported"}:
            directed = getattr(options, "alternative", "two.sided") != "two.sided"
            unsaid = options.predicts == "any" and any(effect.sign for effect in effects.values())
            return "supported_either_way" if unsaid and not directed else "supported"
        if "supported" in judged:
            return "partly"
        return "opposite" if "opposite" in judged else "unsupported"

    def hypotheses_table(self) -> list[Block]:
        columns = tuple(
            Column(key, message(f"page.hypothesis.table.{key}"), numeric=False)
            for key in ("label", "wording", "outcome")
        )
        rows = tuple(
            Row((label, None, message(f"page.hypothesis.outcome.{self.verdict(name)}")))
            for name, label in self.hypotheses.items()
        )
        title = message("page.hypothesis.table.title")
        table = lay_out(self.prose, Table(title, columns, rows), "tbl-hypotheses")
        for name, row in zip(self.hypotheses, table.body, strict=True):
            row[1] = Cell(self.prose.line(self.prose.spec.analyses[name].hypothesis))
        return [Paragraph(self.prose.say("page.hypothesis.table.mention")), table]


def _judged(effect: Effect, predicted_sign: int) -> str:
    if not effect.significant:
        return "unsupported"
    return "supported" if predicted_sign in (0, effect.sign) else "opposite"
