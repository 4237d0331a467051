"""Scale scores: the mean or the sum of items, some of them reversed."""

import pandas as pd

from reportgen.data.code import Action, Code, literal, vector, wrapped
from reportgen.data.column import Column, Doubt, distinct, is_number
from reportgen.data.hints import missing_line
from reportgen.data.steps.frame import Frame, new_name
from reportgen.diagnostics import Problems, Source, error, listed
from reportgen.expressions.literals import level_code, python_column, r_column
from reportgen.spec.data import Scale


def expanded(frame: Frame, scale: Scale) -> Scale:
    items, reverse = frame.expand(scale.items), frame.expand(scale.reverse)
    for index, item in enumerate(items):
        if item in items[:index]:
            raise item.error(f"'{item}' is in this scale twice", "list each item once")
    for item in reverse:
        if item not in items:
            raise item.error(f"'{item}' is not an item of this scale", "add it to 'items'")
    if (scale.min_answered or 0) > len(items):
        message = f"'min_answered' is {scale.min_answered}, but the scale has {len(items)} items"
        raise error(message, scale.place, "lower it, or leave it out to require every item")
    settings = scale.settings()
    settings.update(items=items, reverse=list(dict.fromkeys(reverse)))
    return Scale(**settings)


def add_scale(frame: Frame, written: Source, scale: Scale) -> None:
    """`scale` has its ranges expanded."""
    name = new_name(written)
    if name in frame.columns:
        raise written.error(f"{frame.name} already has a column '{name}'", "choose another name")
    problems = Problems()
    answers = {}
    for item in scale.items:
        with problems.collect():
            answers[str(item)] = _answers(frame, item, scale)
    problems.raise_errors()
    items = pd.DataFrame(answers)
    for item in scale.reverse:
        items[item] = sum(scale.range or ()) - items[item]
    count = len(scale.items)
    if (scale.min_answered or count) == count:
        score = items.sum(axis=1, skipna=False) / (count if scale.score == "mean" else 1)
    else:
        # A sum is prorated: otherwise an unanswered item would count as 0.
        score = items.mean(axis=1) * (count if scale.score == "sum" else 1)
        score = score.where(items.count(axis=1) >= (scale.min_answered or 0))
    frame.columns[name] = Column(score)
    frame.actions.append(Action("scale", _code(name, scale), frozenset(answers), name))


def _answers(frame: Frame, item: Source, scale: Scale) -> pd.Series:
    values = frame.usable(item, item.place()).values
    if not is_number(values):
        raise item.error(
            f"item '{item}' holds {listed(distinct(values))}, not numbers",
            "turn its answers into numbers with 'recode'",
        )
    if scale.range and len(outside := distinct(values[~values.between(*scale.range)])):
        codes = [level_code(value) for value in outside.head(12)]
        low, high = map(level_code, scale.range)
        doubt = Doubt(
            f"item '{item}' has {listed(codes)}, outside the scale's range of {low} to {high}",
            f"mend the cell; or if it means no answer, {missing_line(item, codes)}",
            int(frame.rows[outside.index[0]]),
        )
        raise frame.refusal(doubt, item.place())
    return values


def _code(name: str, scale: Scale) -> Code:
    items, count = vector(scale.items), len(scale.items)
    r, python = [f"items <- d[{items.r}]"], [f"items = d[{items.python}]"]
    if scale.reverse:
        reverse, ends = vector(scale.reverse), literal(sum(scale.range or ()))
        r.append(f"items[{reverse.r}] <- {ends.r} - items[{reverse.r}]")
        python.append(f"items[{reverse.python}] = {ends.python} - items[{reverse.python}]")
    if (scale.min_answered or count) == count:
        score = Code(
            f"row{scale.score.title()}s(items)", f"items.{scale.score}(axis=1, skipna=False)"
        )
    else:
        times = f" * {count}" if scale.score == "sum" else ""
        enough = f"rowSums(!is.na(items)) >= {scale.min_answered}"
        score = Code(
            wrapped("ifelse(", [enough, f"rowMeans(items, na.rm = TRUE){times}", "NA"], ")"),
            f"items.mean(axis=1).where(items.count(axis=1) >= {scale.min_answered}){times}",
        )
    r.append(f"{r_column('d', name)} <- {score.r}")
    python.append(f"{python_column('d', name)} = {score.python}")
    return Code("\n".join(r), "\n".join(python))
