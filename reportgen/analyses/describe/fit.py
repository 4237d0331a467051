"""Describes each variable in the rows that have it, and by group."""

import numpy as np

from reportgen.analyses.describe import exhibits, sentences
from reportgen.analyses.describe.options import Options
from reportgen.analyses.describe.summaries import Described, Description, counts_of, numbers_of
from reportgen.analyses.listings import listings
from reportgen.analyses.sample import Sample
from reportgen.analyses.shared.columns import Named, group_rows, named, require_values
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import Problems, error
from reportgen.results.findings import Findings, Passage
from reportgen.results.values import Group, Value, message

_MOST_TOLD = 4  # variables of a type that the write-up draws and puts into words
# From a path among a variable's values to its column in the listings' tables.
_PATHS = {
    **{n: n for n in ("mean", "sd", "median", "q1", "q3", "min", "max", "skewness", "kurtosis")},
    "normality.statistic": "W",
    "normality.p": "p",
}


def fit(options: Options, dataset: Dataset) -> Findings:
    description, sample = _described(options, dataset)
    numeric, categorical = description.numeric, description.categorical
    means, modes = sentences.of_means(description), sentences.of_modes(description)
    passages = [Passage("method", (*sentences.method(description, options), sample.sentence()))]
    for key, figure, told in (
        ("numeric", "distributions", means),
        ("categorical", "counts", modes),
    ):
        if len(told) > _MOST_TOLD:
            passages.append(Passage("result", (message(f"describe.mention.{key}"),), (key,)))
        elif told:
            said = (message(f"describe.mention.{key}_and_figure"), *told)
            passages.append(Passage("result", said, (key,), (figure,)))
        if key == "numeric":
            passages.append(Passage("checks", tuple(sentences.of_normality(description))))
    variables: dict[str, Value] = {
        name: each.value() for name, each in description.variables.items()
    }
    by = description.by
    return Findings(
        values=Group(sample.values() | {"variables": Group(variables)}),
        sentence=(*means, *modes),
        writeup=tuple(passages),
        tables=exhibits.tables(description),
        figures=exhibits.figures(description, means, modes),
        listings=listings(
            "describe",
            dataset,
            [*variables, *([by] if by else [])],
            by=by,
            paths=_PATHS,
            numeric=list(numeric),
            categorical=list(categorical),
        ),
        margins={f"variables.*.{part}normality.p": SHAPIRO_MARGIN for part in ("", "groups.*.")},
        title=message("describe.title"),
    )


def _described(options: Options, dataset: Dataset) -> tuple[Description, Sample]:
    if not options.variables:
        raise error("'variables' is empty", options.place_of("variables"), "list some columns")
    kept, groups, by = np.ones(len(dataset), dtype=bool), {}, None
    if options.by:
        by = str(dataset.column(options.by, options.by.place()).name)
        groups = group_rows(dataset, Named(by, options.by.place()), kept)
        kept = np.logical_or.reduce([*groups.values()])
    description, problems = Description(by, {}, {}), Problems()
    for name, place in named(dataset, options.variables):
        with problems.collect():
            column = dataset.column(name, place)
            require_values(column[kept], place)
            if column.dtype == float:
                description.numeric[name] = Described(
                    numbers_of(column, kept, options.alpha),
                    {
                        code: numbers_of(column, rows, options.alpha)
                        for code, rows in groups.items()
                    },
                )
            else:
                description.categorical[name] = Described(
                    counts_of(column, kept),
                    {code: counts_of(column, rows) for code, rows in groups.items()},
                )
    problems.raise_errors()
    return description, Sample(kept)
