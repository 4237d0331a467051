"""Several columns as one frame of numbers: items, ratings, or variables to correlate."""

from typing import NamedTuple

import pandas as pd

from reportgen.analyses.sample import Array, Sample, is_complete
from reportgen.analyses.shared.columns import Named, is_constant, quoted, require_values
from reportgen.data.code import Code, vector
from reportgen.data.dataset import Dataset
from reportgen.data.hints import sequence, variable_line
from reportgen.data.numerals import typed_number
from reportgen.diagnostics import Problems, error, listed
from reportgen.results.values import Level, Message, count, message, series

_BY_CODE = Code("as.numeric(as.character(x))", "x.astype(float)")
_BY_POSITION = Code("as.numeric(x)", "(x.cat.codes + 1).where(x.notna())")


class Scores(NamedTuple):
    frame: pd.DataFrame
    code: Code  # leaves the frame in `x`
    sentences: tuple[Message, ...]  # say how answers in words were scored


def has_numeric_codes(column: pd.Series) -> bool:
    return all(typed_number(code) is not None for code in column.cat.categories)


def scores_of(dataset: Dataset, columns: list[Named]) -> Scores:
    """A category counts as its code if that is a number, and else as its position."""
    problems, scores = Problems(), {}
    converted: dict[Code, list[str]] = {}
    worded: dict[tuple[str, ...], list[str]] = {}
    for name, place in columns:
        with problems.collect():
            column = dataset.column(name, place)
            require_values(column, place)
            if column.dtype != float and has_numeric_codes(column):
                converted.setdefault(_BY_CODE, []).append(name)
            elif column.dtype != float:
                levels = tuple(column.cat.categories)
                if len(levels) > 2 and not column.cat.ordered:
                    remedy = variable_line(name, f"levels: {sequence(levels)}")
                    hint = f"'recode' it as numbers; or, with its levels in order, {remedy}"
                    raise error(f"column '{name}' holds words that have no order", place, hint)
                converted.setdefault(_BY_POSITION, []).append(name)
                worded.setdefault(levels, []).append(name)
                column = (column.cat.codes + 1).where(column.notna())
            scores[name] = column.astype(float)
    problems.raise_errors()
    sentences = tuple(
        message(
            "scores.by_position",
            names=quoted(names),
            levels=series(
                message("scores.level", name=Level(names[0], code), score=count(score))
                for score, code in enumerate(levels, 1)
            ),
        )
        for levels, names in worded.items()
    )
    return Scores(pd.DataFrame(scores), _code(list(scores), converted), sentences)


def ranked(values: Array) -> Array:
    """Tied values share their mean rank. A matrix is ranked within each of its columns."""
    return pd.DataFrame(values).rank().to_numpy().reshape(values.shape)


def usable_rows(
    frame: pd.DataFrame, columns: list[Named], least: int
) -> tuple[pd.DataFrame, Sample]:
    """The rows with a value in each of the columns, all of which must vary there."""
    names = [each.name for each in columns]
    sample = Sample(is_complete(frame[name] for name in names))
    kept = frame.loc[sample.kept, names]
    if len(kept) < least:
        raise error(
            f"too few rows have a value in each of {listed(names)}: {len(kept)}",
            columns[0].place,
            f"this analysis needs at least {least}; check 'missing' and 'filter'",
        )
    problems = Problems()
    for name, place in columns:
        if is_constant(kept[name].to_numpy()):
            problem = f"'{name}' has the same value in every row that is used"
            problems.add(problem, place, "leave it out, or check 'filter'")
    problems.raise_errors()
    return kept, sample


def _code(names: list[str], converted: dict[Code, list[str]]) -> Code:
    columns = vector(names)
    r, python = [f"x <- d[{columns.r}]"], [f"x = d[{columns.python}]"]
    for score, some in converted.items():
        coded = vector(some)
        r += [f"coded <- {coded.r}", f"x[coded] <- lapply(x[coded], function(x) {score.r})"]
        python += [
            f"coded = {coded.python}",
            f"x[coded] = x[coded].apply(lambda x: {score.python})",
        ]
    return Code("\n".join(r), "\n".join(python))
