"""A spec: one page's keys."""

from collections.abc import Callable, Collection
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic_core import core_schema

from reportgen.diagnostics import Source, listed, nearest
from reportgen.spec.analysis import AnalysisOptions
from reportgen.spec.data import DataSpec, VariableSpec
from reportgen.spec.exhibits import FigureSpec, ListingSpec, TableSpec, ValueSpec
from reportgen.spec.fields import Identifier, Scalar, Scalars, Text, TextList, Verbatim, Verbatims
from reportgen.spec.model import Model, field, invalid
from reportgen.spec.schemas import Schema, Step, after, before
from reportgen.spec.style import Style

Format = Literal["html", "pdf", "docx", "fragment"]
Section = Literal[
    "summary", "definition", "formulas", "example", "reporting", "pitfalls", "code", "software",
    "faq", "related", "guides", "references", "sample", "hypotheses",
]  # fmt: skip


class Kinds(NamedTuple):
    """The kinds of analysis, as the pipeline hands them to the spec."""

    names: Collection[str]
    options_of: Callable[[str], type[AnalysisOptions]]


def _analysis(value: Any, info: core_schema.ValidationInfo) -> AnalysisOptions:
    kinds = cast(Kinds, info.context)
    if not isinstance(value, dict) or not isinstance(value.get("kind"), str):
        raise invalid("this analysis has no `kind`", f"choose from {listed(kinds.names)}")
    if (kind := value["kind"]) not in kinds.names:
        raise invalid(f"unknown kind of analysis '{kind}'", nearest(kind, kinds.names), kind)
    return kinds.options_of(kind).from_keys(value)


def _of_its_kind(_shared_keys: Schema) -> Schema:
    return core_schema.with_info_plain_validator_function(
        _analysis, json_schema_input_schema=core_schema.dict_schema()
    )


def _listed_once(value: object) -> object:
    """A list without repeats, or its only item; letter case doesn't matter."""
    items: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(item, Source) for item in items):
        return items
    return list(dict.fromkeys(Source(item.lower(), item.origin) for item in items))


def _choices(item: Any) -> Step:
    return before(_listed_once, written=list[item] | item)


def _iso_date(value: object) -> object:
    # pydantic would read 2027 as seconds since 1970.
    if isinstance(value, str) and "-" not in value:
        raise invalid(f"'{value}' is not a date", "write it as 2027-01-31")
    return value


Date = Annotated[date, before(_iso_date)]


def _figure_name(name: Source) -> Source:
    if not (name.isascii() and name.replace("-", "_").isidentifier()):
        raise invalid(f"'{name}' can't be used as a name", "use ASCII letters, digits and _", name)
    return name


ExhibitName = Annotated[Scalar, after(_figure_name)]


class Question(Model):
    question: Text
    answer: Text


class Pointer(Model):
    """A link to a page that has no spec."""

    title: Text
    url: Text
    description: Text | None = None


class Reproduce(Model):
    input: Text | None = field(None, description="What the code starts from.")
    read: Text | None = field(None, description="What to read from its output.")


class Spec(Model):
    title: Text
    layout: Literal["glossary", "article", "appendix"] = "article"
    languages: Annotated[list[Scalar], _choices(Scalar)] = field([Source("en")], min_length=1)
    formats: Annotated[list[Format], _choices(Format)] = field(["html"], min_length=1)
    subtitle: Text | None = field(None, description="The lead, under the title.")
    description: Text | None = field(None, description="For search engines.")
    authors: TextList = {}
    published: Date | None = None
    modified: Date | None = None
    tags: TextList = {}
    category: Text | None = None
    slug: Text | None = field(None, description="The output's name. By default, the spec's.")
    bibliography: Verbatims = field([], description="BibTeX or BibLaTeX files.")
    code: Annotated[list[Literal["r", "python"]], _choices(Literal["r", "python"])] = field(
        ["r", "python"], description="The listings to show; [] for none."
    )
    style: Style = Style()

    data: DataSpec | None = None
    datasets: dict[Identifier, DataSpec] = {}
    variables: dict[Scalar, VariableSpec] = {}
    analyses: dict[Identifier, Annotated[AnalysisOptions, _of_its_kind]] = {}
    values: dict[Identifier, ValueSpec] = {}
    figures: dict[ExhibitName, FigureSpec] = {}
    tables: dict[ExhibitName, TableSpec] = {}
    listings: dict[Identifier, ListingSpec] = {}
    expect: Scalars = field([], description="What the prose claims. An untrue one stops the build.")

    summary: Text | None = None
    body: Text | None = None
    reporting: Text | None = field(None, description="A sentence to paste into a thesis.")
    reproduce: Reproduce | None = None
    faq: list[Question] = []
    related: list[Verbatim | Pointer] = []
    guides: list[Verbatim | Pointer] = []
    headings: dict[Section, Text] = field({}, description="Other names for standard headings.")

    term: Text | None = field(None, description="The short name, for breadcrumb and index.")
    aliases: TextList = {}
    reading: Text | None = field(None, description="The term in kana, for sorting.")
    definition: Text | None = None
    formulas: Text | None = None
    example: Text | None = None
    pitfalls: TextList = {}

    @property
    def data_sets(self) -> dict[str, DataSpec]:
        """Every data set by name; the main one is called "data"."""
        main = {"data": self.data} if self.data else {}
        return main | {str(name): data for name, data in self.datasets.items()}
