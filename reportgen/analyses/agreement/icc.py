"""The write-up of the intraclass correlation."""

import numpy as np
import pandas as pd

from reportgen.analyses.agreement.coefficients import intraclass, mean_squares
from reportgen.analyses.agreement.options import Options
from reportgen.analyses.listings import listings
from reportgen.analyses.sample import Array
from reportgen.analyses.shared import marks
from reportgen.analyses.shared.bands import band
from reportgen.analyses.shared.columns import Named, quoted
from reportgen.analyses.shared.scores import scores_of, usable_rows
from reportgen.analyses.shared.significance import f_test, is_significant, significance_level
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.figures import Axis, Line, Panel, Plot
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import (
    Group,
    Interval,
    Message,
    Number,
    Symbol,
    Test,
    members,
    message,
    number,
    series,
)

_GRADES = {"poor": 0, "moderate": 0.5, "good": 0.75, "excellent": 0.9}  # Koo and Li (2016)
_CASES = {"oneway": 1, "agreement": 2, "consistency": 3}  # Shrout and Fleiss's numbers
_LEAST_ROWS = 3
_FEW_CASES = 30


def icc_findings(options: Options, dataset: Dataset, raters: list[Named]) -> Findings:
    scores = scores_of(dataset, raters)
    frame, sample = usable_rows(scores.frame, raters, _LEAST_ROWS)
    _require_variance(options, frame.to_numpy())
    found = intraclass(frame.to_numpy(), options.form, options.confidence)
    units = {
        unit: _estimate(each, options.confidence)
        for unit, each in (("single", found.single), ("average", found.average))
        if each is not None and np.isfinite(each).all()
    }
    if options.unit not in units:
        problem = "the raters disagree so much that this ICC has no interval"
        raise error(problem, raters[0].place, "check that all of them rate in the same direction")
    estimate, interval = units[options.unit]
    test = f_test(found.f, *found.df, options.alpha)
    values = sample.values() | members(interval) | members(test)
    values |= {"estimate": estimate, "ci": interval, "test": test}
    values |= {unit: Group({"estimate": icc, "ci": ci}) for unit, (icc, ci) in units.items()}
    significant, is_average = is_significant(test), options.unit == "average"
    low, high = (band(bound.value, _GRADES) for bound in (interval.lower, interval.upper))
    result = (
        message(
            f"agreement.icc.result.{'some' if significant else 'none'}",
            average=is_average,
            stats=series((estimate, interval, test)),
        ),
        message(
            f"agreement.icc.grade.{'one' if low == high else 'range'}",
            low=message(f"agreement.icc.grades.{low}"),
            high=message(f"agreement.icc.grades.{high}"),
        ),
    )
    method = (
        message(
            "agreement.icc.method", raters=quoted(frame.columns), form=_form(options, options.unit)
        ),
        message(f"agreement.icc.model.{options.form}", average=is_average),
        *scores.sentences,
        sample.sentence(),
        significance_level(options.alpha),
    )
    few = message("agreement.icc.few", size=number(_FEW_CASES, "exact"))
    return Findings(
        title=message("agreement.title"),
        values=Group(values),
        sentence=result,
        writeup=(
            Passage("method", method),
            Passage("result", (*result, message("agreement.icc.mention")), ("icc",)),
        ),
        tables={"icc": _table(options, units, test)},
        figures={"ratings": _plot(frame, estimate)},
        listings=listings(
            "agreement",
            dataset,
            frame.columns,
            options=options,
            scores=scores,
            case=_CASES[options.form],
        ),
        effects={"icc": Effect(significant, 1 if estimate.value > 0 else -1)},
        doubts=(few,) if sample.n < _FEW_CASES else (),
    )


def _require_variance(options: Options, ratings: Array) -> None:
    squares, place = mean_squares(ratings), options.place_of("raters")
    negligible = 1e-12 * ratings.var()
    if squares.cases < negligible:
        problem = "every case has the same mean rating, so there is no ICC"
        raise error(problem, place, "check that the raters rate in the same direction")
    if (squares.within if options.form == "oneway" else squares.error) < negligible:
        problem = "the raters' ratings are equal, or differ by a constant, so the ICC has no test"
        raise error(problem, place, "check that they are different columns")


def _estimate(found: Array, level: float) -> tuple[Number, Interval]:
    estimate, lower, upper = (number(each, "icc") for each in found)
    return estimate, Interval(lower, upper, level)


def _form(options: Options, unit: str) -> Message:
    return message(f"agreement.icc.form.{unit}", case=number(_CASES[options.form], "exact"))


def _table(options: Options, units: dict[str, tuple[Number, Interval]], test: Test) -> Table:
    columns = (
        Column("unit", message("agreement.icc.heads.unit"), numeric=False),
        Column("form", message("agreement.icc.heads.form"), numeric=False),
        Column("estimate", Symbol("icc")),
        Column("ci", Symbol("ci", options.confidence)),
    )
    rows = tuple(
        Row((message(f"agreement.icc.heads.{unit}"), _form(options, unit), *found))
        for unit, found in units.items()
    )
    notes = (
        message(f"agreement.icc.notes.{options.form}"),
        message("agreement.icc.notes.test", test=test),
    )
    return Table(message("agreement.icc.table"), columns, rows, notes)


def _plot(frame: pd.DataFrame, estimate: Number) -> Plot:
    ratings = frame.to_numpy()
    means = ratings.mean(axis=1)
    ends = marks.floats([means.min(), means.max()])
    panel = Panel(
        Axis(message("agreement.icc.figure.x")),
        Axis(message("agreement.icc.figure.y")),
        (
            Line(ends, ends, weight="guide"),
            marks.points(means.repeat(frame.shape[1]), ratings.ravel()),
        ),
    )
    return Plot(
        message("agreement.icc.figure.title"),
        message("agreement.icc.figure.alt", icc=estimate),
        (panel,),
        (message("agreement.icc.figure.note"), *marks.thinning_notes(ratings.size)),
    )
