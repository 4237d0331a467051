"""Several columns as one frame of numbers: items, ratings, outcomes, variables to correlate."""

from itertools import pairwise, starmap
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
    coded: dict[Code, list[str]]  # the categorical columns, by the code that scores them
    sentences: tuple[Message, ...]  # say which were scored by position

    @property
    def code(self) -> Code:
        """Leaves the frame in `x`."""
        columns, (r, python) = vector(self.frame.columns), self.scoring("x")
        r, python = f"x <- d[{columns.r}]\n{r}", f"x = d[{columns.python}]\n{python}"
        return Code(r.strip(), python.strip())

    def scoring(self, frame: str) -> Code:
        """Turns the categories in a listing's `frame` into their scores."""
        r, python, coded = "", "", f"{frame}[coded]"
        for score, some in self.coded.items():
            names = vector(some)
            r += f"coded <- {names.r}\n{coded} <- lapply({coded}, function(x) {score.r})\n"
            python += f"coded = {names.python}\n{coded} = {coded}.apply(lambda x: {score.python})\n"
        return Code(r, python)


def has_numeric_codes(column: pd.Series) -> bool:
    return all(typed_number(code) is not None for code in column.cat.categories)


def levels_by_position(column: pd.Series, *, ranks: bool) -> tuple[str, ...]:
    """The levels of a column that is scored 1, 2, 3 and so on; none if it has scores of its own.

    Numeric codes are scores, but `ranks` must follow the levels' order even where the codes don't.
    """
    if column.dtype == float:
        return ()
    levels = tuple(column.cat.categories)
    if not has_numeric_codes(column):
        return levels
    codes_rise = all(float(low) < float(high) for low, high in pairwise(levels))
    return levels if ranks and column.cat.ordered and not codes_rise else ()


def scores_of(dataset: Dataset, columns: list[Named], *, ranks: bool = False) -> Scores:
    problems, scores = Problems(), {}
    coded: dict[Code, list[str]] = {}
    by_position: dict[tuple[str, ...], list[str]] = {}
    for each in columns:
        with problems.collect():
            column = dataset.column(*each)
            require_values(column, each.place)
            name = str(column.name)
            if levels := levels_by_position(column, ranks=ranks):
                if len(levels) > 2 and not column.cat.ordered:
                    remedy = variable_line(name, f"levels: {sequence(levels)}")
                    hint = f"'recode' it as numbers; or, with its levels in order, {remedy}"
                    raise error(f"column '{name}' holds words that have no order", each.place, hint)
                coded.setdefault(_BY_POSITION, []).append(name)
                by_position.setdefault(levels, []).append(name)
                column = (column.cat.codes + 1).where(column.notna())
            elif column.dtype != float:
                coded.setdefault(_BY_CODE, []).append(name)
            scores[name] = column.astype(float)
    problems.raise_errors()
    return Scores(pd.DataFrame(scores), coded, tuple(starmap(_told, by_position.items())))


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


def _told(levels: tuple[str, ...], names: list[str]) -> Message:
    scored = (
        message("scores.level", name=Level(names[0], code), score=count(score))
        for score, code in enumerate(levels, 1)
    )
    return message("scores.by_position", names=quoted(names), levels=series(scored))
