"""The steps that change one column's values: tidying, `missing` and `recode`."""

from dataclasses import replace
from functools import cache, partial

import pandas as pd

from reportgen.data.code import Cell, Edit, X, literal, to_missing, vector, wrapped
from reportgen.data.column import Column, Doubt, distinct, is_text
from reportgen.data.factors import MAX_LEVELS, cell_for, is_fully_labelled
from reportgen.data.hints import scalar, variable_line
from reportgen.data.numerals import Conventions, decimal_marks, typed_number
from reportgen.data.steps.frame import Frame
from reportgen.data.tidy import Wishes, numbers_among_words, tidy, tidy_text
from reportgen.data.variables import Coding, folded
from reportgen.diagnostics import Problems, Source, listed
from reportgen.expressions.literals import level_code
from reportgen.spec.data import DataSpec


def clean(frame: Frame, spec: DataSpec, codings: dict[str, Coding]) -> None:
    problems = Problems()
    missing: dict[str, list[str]] = {name: [] for name in frame.columns}
    recodes: dict[str, list[tuple[Source, dict[Source, Source | None]]]] = {}
    for columns, words in spec.missing.items():
        with problems.collect():
            for name in list(missing) if columns == "*" else frame.expand([columns]):
                missing[name] += words
    for recode in spec.recode:
        with problems.collect():
            for named in dict.fromkeys(frame.expand(recode.columns)):
                recodes.setdefault(named, []).append((named, recode.values))
    problems.raise_errors()
    texts = [column.values for column in frame.table.columns if is_text(column.values)]
    elsewhere = cache(lambda: decimal_marks(texts))
    conventions = Conventions(spec.decimal_mark, elsewhere, frame.table.separator)
    for name, column in frame.columns.items():
        old_values = recodes[name][0][1] if name in recodes else {}
        wishes = Wishes(codings.get(name, Coding()), missing[name], list(old_values))
        if not frame.table.is_simulated:
            column = tidy(name, column, wishes, conventions, partial(frame.note, name))
        frame.columns[name] = _without_codes(column, missing[name])
        with problems.collect():
            for named, values in recodes.get(name, []):
                frame.columns[name] = _recoded(frame, named, values, wishes.coding)
    problems.raise_errors()


def _without_codes(column: Column, words: list[str]) -> Column:
    cells = [cell for word in words if (cell := cell_for(word, column.values)) is not None]
    if not cells:
        return column
    codes = set(map(level_code, cells))
    labels = {code: label for code, label in column.value_labels.items() if code not in codes}
    found = column.values.isin(cells)
    edits = (*column.edits, to_missing(cells)) if found.any() else column.edits
    return replace(column, values=column.values.mask(found), value_labels=labels, edits=edits)


def _recoded(
    frame: Frame, name: Source, values: dict[Source, Source | None], coding: Coding
) -> Column:
    column = frame.columns[name]
    if column.doubt:
        raise frame.refusal(column.doubt, name.place())
    words = [tidy_text(new) for new in values.values() if new is not None]
    is_numeric = all(typed_number(word) is not None for word in words if word)
    by_label = {label: code for code, label in column.value_labels.items()}
    pairs: dict[Cell, Cell] = {}
    for old, new in values.items():
        cell = cell_for(old, column.values)
        if cell is None and old in by_label:
            cell = cell_for(by_label[old], column.values)
        if cell is not None:
            word = tidy_text(new or "")
            pairs[cell] = typed_number(word) if is_numeric else word or None
    unmapped = distinct(column.values[~column.values.isin(list(pairs))])
    if len(unmapped):
        raise frame.refusal(_unmapped(name, unmapped, values), name.place())
    recoded = column.values.map(pairs).astype("float64" if is_numeric else "str")
    doubt = None
    if not is_numeric and coding == Coding():
        doubt = numbers_among_words(name, distinct(recoded), partial(frame.note, name))
        declare = variable_line(name, "type: nominal")
        hint = f"in 'recode', write null for no answer; or for categories, {declare}"
        doubt = doubt and doubt._replace(hint=hint)
    if is_numeric and coding == Coding() and is_fully_labelled(column):
        frame.note(name, "recoded, so read as numbers without labels (to change: type: nominal)")
    # The file's labels and order belong to the old values.
    return replace(
        column,
        values=recoded,
        value_labels={},
        levels=(),
        ordered=False,
        doubt=doubt,
        has_spec_words=True,
        edits=(*column.edits, _recoding(pairs, is_numeric)),
    )


def _unmapped(name: str, unmapped: pd.Series, values: dict[Source, Source | None]) -> Doubt:
    codes = [level_code(cell) for cell in unmapped.head(MAX_LEVELS).tolist()]
    alike = {folded(old): new for old, new in values.items() if new}
    new = alike.get(folded(codes[0]))
    return Doubt(
        f"column '{name}' has {listed(codes)}, which its 'recode' doesn't list",
        "add each to 'values', with null for no answer:\n"
        f"  {scalar(codes[0])}: {scalar(new) if new else 'null'}",
        int(unmapped.index[0]),
    )


def _recoding(pairs: dict[Cell, Cell], is_numeric: bool) -> Edit:
    kept = {old: new for old, new in pairs.items() if new is not None}
    written = [(literal(old), literal(new)) for old, new in kept.items()]
    python = wrapped("{", (f"{old.python}: {new.python}" for old, new in written), "}")
    kind = "float" if is_numeric else '"str"'
    if not kept:
        r = f"rep(NA_real_, length({X}))"
    elif all(isinstance(old, str) and old for old in kept):
        r = f"unname({wrapped('c(', (f'{old.r} = {new.r}' for old, new in written), ')')}[{X}])"
    else:
        r = f"{vector(kept.values()).r}[match({X}, {vector(kept).r})]"
    return Edit("recode", r, f"{X}.map({python}).astype({kind})")
