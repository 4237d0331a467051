"""Which columns are categorical, and their levels in order."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportgen.data.code import Cell
from reportgen.data.column import Column, Doubt, distinct, is_number, is_text
from reportgen.data.hints import missing_line, recode_line, variable_line
from reportgen.data.numerals import typed_number
from reportgen.data.tidy import TRUTH_WORDS, tidy_text
from reportgen.data.variables import Coding, folded
from reportgen.diagnostics import listed
from reportgen.expressions.collation import alphabetical
from reportgen.expressions.literals import level_code
from reportgen.expressions.vector import sorted_levels

MAX_LEVELS = 50  # of a column that the spec doesn't declare as categorical
MAX_DECLARED_LEVELS = 1000


class Factor(NamedTuple):
    levels: dict[str, Cell]  # from each code, in order, to the value in the column
    ordered: bool

    def of(self, values: pd.Series) -> pd.Series:
        positions = pd.Index(list(self.levels.values()), dtype=values.dtype).get_indexer(
            pd.Index(values)
        )
        kind = pd.CategoricalDtype(pd.Index(list(self.levels), dtype="str"), self.ordered)
        return pd.Series(pd.Categorical.from_codes(positions, dtype=kind))


def cell_for(word: str, values: pd.Series) -> Cell:
    """The value that a word in the spec stands for in this column. None if it can't be in it."""
    if is_number(values):
        return typed_number(word)
    return tidy_text(word) if is_text(values) else TRUTH_WORDS.get(word.lower())


def in_order(cells: Iterable[Any]) -> list[Any]:
    """One column's values, as its levels come if nothing orders them."""
    cells = list(cells)
    return sorted_levels(cells) if cells and isinstance(cells[0], str) else sorted(cells)


def is_fully_labelled(column: Column) -> bool:
    if not is_number(column.values) or len(column.value_labels) < 2:
        return False
    labelled = [float(code) for code in column.value_labels]
    return bool(column.values.dropna().isin(labelled).all())


def factor_of(
    name: str, column: Column, coding: Coding, rows: NDArray[np.intp], *, is_item: bool
) -> Factor | Doubt | None:
    """None for a column that is used as numbers."""
    values = column.values
    if coding.type == "numeric":
        return None if is_number(values) else _not_numeric(name, values, rows)
    if coding.levels:
        return _declared(name, values, coding, rows)
    is_declared = coding.type is not None or coding.reference is not None
    if is_number(values) and not is_declared:
        if is_item:
            return None
        if not is_fully_labelled(column):
            return _stray_code(name, column, rows)
    cells = distinct(values).tolist()
    is_known = is_declared or bool(column.levels or column.value_labels)
    if len(cells) > (MAX_DECLARED_LEVELS if is_known else MAX_LEVELS):
        return _too_many(name, len(cells), is_known)
    present = set(cells)
    own = [level for level in column.levels if level in present]
    levels = {level_code(cell): cell for cell in own or in_order(cells)}
    return Factor(levels, coding.type == "ordinal" or (column.ordered and coding.type is None))


def spelling_doubt(name: str, column: Column, rows: NDArray[np.intp]) -> Doubt | None:
    """Tak beside tak may be one answer, but Aa beside aa is two."""
    if not is_text(column.values) or column.levels:
        return None
    texts = distinct(column.values)
    if len(texts) > MAX_DECLARED_LEVELS or len(set(map(_gist, texts))) == len(texts):
        return None
    usual: dict[str, str] = {}
    for text in column.values.value_counts().index:
        usual.setdefault(_gist(text), text)
    merged = {text: usual[_gist(text)] for text in texts}
    unusual = texts[texts != texts.map(merged)]
    odd = unusual.iloc[0]
    shown = merged if len(merged) <= MAX_LEVELS else {odd: merged[odd]}
    return Doubt(
        f"column '{name}' has both '{merged[odd]}' and '{odd}'",
        f"if they are one answer, {recode_line(name, shown)}\n"
        "if they are two, list the column's 'levels' under 'variables'",
        int(rows[unusual.index[0]]),
    )


def _gist(text: str) -> str:
    """What is left of an answer without case, a final stop and the accents of Latin letters."""
    bare = folded(text).rstrip(".。")
    return alphabetical(bare)[0] if max(bare, default="") < "\u0250" else bare


def _declared(
    name: str, values: pd.Series, coding: Coding, rows: NDArray[np.intp]
) -> Factor | Doubt:
    if len(coding.levels) > MAX_DECLARED_LEVELS:
        return _too_many(name, len(coding.levels), True)
    cells = [cell_for(word, values) for word in coding.levels]
    if None in cells:
        word = coding.levels[cells.index(None)]
        found = listed(map(level_code, in_order(distinct(values).tolist())))
        return Doubt(
            f"column '{name}' can't have the level '{word}': its values are {found}",
            "write 'levels' as a mapping from value to label, as in {1: low, 2: high}",
        )
    strays = distinct(values[~values.isin(cells)])
    if len(strays):
        codes = [level_code(cell) for cell in strays.head(MAX_LEVELS).tolist()]
        return Doubt(
            f"column '{name}' has {listed(codes)}, which its 'levels' don't list",
            f"add to its 'levels', or mend the cell; for no answer, {missing_line(name, codes)}",
            int(rows[strays.index[0]]),
        )
    levels: dict[str, Cell] = {level_code(cell): cell for cell in cells if cell is not None}
    return Factor(levels, coding.type != "nominal")


def _stray_code(name: str, column: Column, rows: NDArray[np.intp]) -> Doubt | None:
    """A 3 in a column labelled 1 and 2 would turn groups into a quantity."""
    labelled = sorted(float(code) for code in column.value_labels)
    if len(labelled) < 2 or labelled[1] - labelled[0] != 1:
        return None
    values = column.values.dropna()
    strays = values[~values.isin(labelled)]
    if len(strays) * 2 > len(values):
        return None
    codes = [level_code(cell) for cell in distinct(strays).head(MAX_LEVELS).tolist()]
    return Doubt(
        f"column '{name}' has labelled codes, but no label for {listed(codes)}",
        f"if that is no answer, {missing_line(name, codes)}\n"
        f"otherwise, {variable_line(name, 'type: nominal')}\nor the same with 'type: numeric'",
        int(rows[strays.index[0]]),
    )


def _not_numeric(name: str, values: pd.Series, rows: NDArray[np.intp]) -> Doubt:
    texts = distinct(values).map(level_code)
    words = texts[[typed_number(text.replace(",", ".")) is None for text in texts]]
    words = texts if words.empty else words
    return Doubt(
        f"column '{name}' is declared numeric, but holds {listed(words)}",
        "turn answers into numbers with 'recode', or list them under 'missing'",
        int(rows[words.index[0]]) if len(words) else None,
    )


def _too_many(name: str, count: int, is_known: bool) -> Doubt:
    limit = MAX_DECLARED_LEVELS if is_known else MAX_LEVELS
    declare = f"\nif they are categories, {variable_line(name, 'type: nominal')}"
    return Doubt(
        f"column '{name}' has {count} different values, more than the limit of {limit} levels",
        "free text, dates and identifiers can't be analysed; merge categories with 'recode'"
        + ("" if is_known or count > MAX_DECLARED_LEVELS else declare),
    )
