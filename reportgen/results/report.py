"""Everything that a spec's pages are composed from."""

from msgspec import Struct

from reportgen.results.figures import Plot
from reportgen.results.findings import CodeLanguage, DataSummary, Findings
from reportgen.results.values import Number

VALUES = "values"  # the spec's own `values` stand among the analyses under this name


class Proof(Struct, frozen=True):
    """A recorded run of a listing that still matches the page."""

    outputs: tuple[str, ...]  # of each step
    versions: dict[str, str]  # the language first, then its packages
    compared: int  # how many numbers agreed with ours


class QuotedSummary(Struct, frozen=True):
    """A summary such as data.BMI.sd that prose prints, and so a listing must give again."""

    name: str  # as prose writes it
    data: str
    column: str
    statistic: str
    level: str | None  # of a count or a share
    number: Number


class Results(Struct):
    analyses: dict[str, Findings] = {}
    data: dict[str, DataSummary] = {}
    listing_files: dict[str, bytes] = {}  # by data set, unless listings read the user's own file
    downloads: dict[str, bytes] = {}  # those of them that may be published
    data_hashes: dict[str, str] = {}
    plots: dict[str, Plot] = {}  # declared figures that needed computing
    software: dict[str, str] = {}  # versions, by library
    proofs: dict[str, dict[CodeLanguage, Proof]] = {}  # by analysis or listing
