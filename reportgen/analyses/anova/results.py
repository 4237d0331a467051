"""A fitted design with all its tests, and the names that they go by."""

from dataclasses import dataclass

from reportgen.analyses.anova.assumptions import Assumptions
from reportgen.analyses.anova.effects import Family, Tested
from reportgen.analyses.anova.layout import WITHIN, Layout, Term
from reportgen.analyses.anova.model import Model
from reportgen.analyses.anova.options import Options
from reportgen.results.values import Level, Message, Value, Variable, message, series


@dataclass(frozen=True)
class Anova:
    options: Options
    layout: Layout
    model: Model
    assumptions: Assumptions
    effects: dict[Term, Tested]
    families: dict[Term, list[Family]]

    @property
    def variant(self) -> str:
        if self.layout.is_repeated:
            return "mixed" if self.layout.factors else "repeated"
        return "ancova" if self.layout.covariates else "factorial"

    @property
    def outcome(self) -> Value:
        if self.layout.is_repeated:
            return message("anova.score")
        return Variable(self.layout.outcomes[0].name)

    @property
    def followed_up(self) -> list[Family]:
        """The simple effects of the significant interactions."""
        found = [term for term in self.families if len(term) > 1 and self.effects[term].significant]
        return [family for term in found for family in self.families[term]]

    @property
    def compared(self) -> list[Family]:
        """The families whose pairs are worth reading: those after a significant test."""
        main = [own[0] for term, own in self.families.items() if len(term) == 1]
        several = [family for family in main if len(family.pairs) > 1]
        return [family for family in (*several, *self.followed_up) if family.tested.significant]

    def key(self, cell: dict[str, int]) -> str:
        """A combination of levels, as values name it."""
        return ":".join(self.layout.levels(name)[at] for name, at in cell.items())

    def level(self, name: str, at: int) -> Value:
        code = self.layout.levels(name)[at]
        return Variable(code) if name == WITHIN else Level(name, code)

    def cell(self, cell: dict[str, int]) -> Message:
        return message("anova.cell", levels=series(self.level(*each) for each in cell.items()))

    def where(self, family: Family) -> dict[str, Value]:
        """The factors that a simple effect holds fixed, and their levels."""
        return {"by": term_label(tuple(family.at)), "at": self.cell(family.at)}


def factor_label(name: str) -> Value:
    return message("anova.measurement") if name == WITHIN else Variable(name)


def term_label(term: Term) -> Message:
    return message("anova.term", names=series(map(factor_label, term)))
