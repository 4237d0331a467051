"""The whole result of one analysis, and of reading one data set."""

from typing import Literal, TypeAlias

from reportgen.results.figures import Plot
from reportgen.results.tables import Table
from reportgen.results.values import Fact, Group, Message

CodeLanguage: TypeAlias = Literal["r", "python"]
LANGUAGE_NAMES: dict[CodeLanguage, str] = {"r": "R", "python": "Python"}


class Step(Fact, frozen=True):
    """Lines of a listing under one comment."""

    name: str  # as in model.code("fit"); several steps may share one
    comment: str  # a key of the wording
    code: str


class Listing(Fact, frozen=True):
    """Code that reproduces an analysis without reportgen."""

    steps: tuple[Step, ...]
    # For `verify`: from a path among the values, such as "r2.tjur" or "coefficients.*.se", to an
    # expression that reads that number from what the listing left behind. A `*` stands for each
    # name at its place, in order, and the expression then gives a flat vector.
    probes: dict[str, str] = {}
    packages: tuple[str, ...] = ()  # beyond base R or the standard library, as they are installed


class Passage(Fact, frozen=True):
    """A paragraph of whole sentences, then the tables and figures that it mentions."""

    role: Literal["method", "checks", "result"]
    sentences: tuple[Message, ...]
    tables: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()


class Effect(Fact, frozen=True):
    """What a hypothesis can be judged by."""

    significant: bool
    sign: Literal[-1, 0, 1] = 0  # 0 for a test that has no direction


class Findings(Fact, frozen=True):
    values: Group
    sentence: tuple[Message, ...]  # the result, ready to paste into a thesis
    writeup: tuple[Passage, ...]
    tables: dict[str, Table]
    figures: dict[str, Plot]
    listings: dict[CodeLanguage, Listing]
    effects: dict[str, Effect] = {}  # by term or outcome
    doubts: tuple[Message, ...] = ()  # printed on any page that uses the analysis
    # For `verify`: the relative difference allowed, and for sampled or loosely converged numbers
    # an absolute one, by path as in Listing.probes.
    tolerance: float = 1e-6
    margins: dict[str, float] = {}
    # Paths that `verify` neither compares nor counts: they describe one sampler's run, as ESS does.
    incomparable: tuple[str, ...] = ()
    seed: int | None = None
    libraries: tuple[str, ...] = ()  # those that ran beyond NumPy, SciPy and pandas, to be cited
    title: Message = Message("page.headings.analysis")  # the heading of its write-up

    def step_names(self) -> list[str]:
        return list({step.name: None for each in self.listings.values() for step in each.steps})


class DataSummary(Fact, frozen=True):
    """What pages need of a data set. It holds no rows."""

    values: Group  # n, and summaries by column
    rows_read: int
    excluded: dict[str, int]  # rows lost to each reason, in order
    labels: dict[str, str]  # from the file, by column
    level_labels: dict[str, dict[str, str]]  # from the file, by column and code
    file_name: str  # the name that listings read, with no folder
    notices: tuple[str, ...] = ()  # what was tidied or assumed, for the terminal
