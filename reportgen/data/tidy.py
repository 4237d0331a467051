"""From a column of text as people and spreadsheets write it to numbers, truths or words."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from reportgen.data import numerals
from reportgen.data.code import TO_NUMBER, Edit, X, literal, to_missing, vector
from reportgen.data.column import Column, Doubt, distinct, is_text, matching
from reportgen.data.hints import missing_line, variable_line
from reportgen.data.numerals import Conventions, Parsed, typed_number
from reportgen.data.variables import Coding
from reportgen.expressions.literals import level_code

_SPACES = "\t\n\v\f\r \x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff"
BLANK = f"[{_SPACES}{_INVISIBLE}]*"
_ERRORS = r"#(?:N/A|N/D!?|NULL!|[A-ZŚĆ/0]{3,9}[!?])"  # Excel's, in English and Polish
_NO_VALUE = f"NA|NaN|nan|NULL|null|<NA>|{_ERRORS}"
# Beside numbers these mean no answer. Beside words they may be answers.
_NO_NUMBER = rf"(?i:n/?a|n\.a\.|nan|null|b\.? ?d\.?|[-–—−－ー.?]|--+)|<NA>|{_ERRORS}"
# R guesses that a column of these is not text, and pandas that any of these is missing.
_R_GUESSES = r"(?i:[-+]?(?:[.,]?[0-9][0-9.,a-fxp+-]*[il]?|inf(?:inity)?|nan)|t|f|true|false)"
_PANDAS_DROPS = rf"{_NO_VALUE}|None|N/A|n/a|-nan|-NaN|#NA|#N/A N/A|-?1\.#(?:IND|QNAN)"
TRUTH_WORDS = {"true": True, "prawda": True, "false": False, "fałsz": False}
_WITH_UNIT = re.compile(r"([$€£¥￥]? ?)([-+−]?\d(?:[\d., ]*\d)?)( ?[^\d\s.,+-][^\d\s]{0,7})?")
_MOST_WORDS = 12


class Wishes(NamedTuple):
    """What the spec says of one column."""

    coding: Coding
    missing: list[str]
    recoded: list[str]  # the old values of its first recode


def tidy_text(text: str) -> str:
    visible = re.sub(f"[{_INVISIBLE}]", "", text)
    return unicodedata.normalize("NFC", re.sub(f"[{_SPACES}]+", " ", visible).strip(" "))


def tidy(
    name: str, column: Column, wishes: Wishes, conventions: Conventions, note: Callable[[str], None]
) -> Column:
    """Settles a column's type, and takes out the words that stand for no answer."""
    if not is_text(column.values) or column.doubt:
        return column
    named = [tidy_text(word) for word in (*wishes.coding.levels, *wishes.recoded)]
    is_words = bool(column.levels) and wishes.coding.type != "numeric"
    is_words |= any(typed_number(word) is None for word in wishes.recoded)
    if not is_words and (plain := _as_plain_numbers(column, "NA" in named, wishes, note)):
        return plain
    column = _without_stray_characters(column)
    column = _without(column, [word for word in wishes.missing if typed_number(word) is None])
    texts = distinct(column.values)
    gaps = matching(texts[~texts.isin(named)], _NO_NUMBER)
    answers = texts[~texts.isin(gaps)]
    if not is_words and numerals.are_numbers(answers).all():
        without_gaps = _without_gaps(column, gaps, note)
        if column.decimal:
            conventions = conventions._replace(declared=column.decimal)
        parsed = numerals.parse(name, without_gaps.values, conventions)
        if isinstance(parsed, Doubt):
            return replace(column, doubt=parsed)
        if parsed and not _merges_codes(without_gaps, parsed, wishes):
            return _as_numbers(without_gaps, parsed)
        return _as_words(name, without_gaps, named, note)
    is_declared = bool(named) or wishes.coding.type in ("nominal", "ordinal")
    if wishes.coding.type == "numeric" and not wishes.recoded and (unit := unit_of(answers)):
        bare = _without_unit(_without_gaps(column, gaps, note), unit)
        numbers = tidy(name, replace(bare, levels=()), wishes, conventions, note)
        return replace(numbers, guessed_under=frozenset())
    column = _as_words(name, column, named, note)
    if is_text(column.values) and not (is_words or is_declared or column.doubt):
        return replace(column, doubt=numbers_among_words(name, answers, note))
    return column


def numbers_among_words(name: str, answers: pd.Series, note: Callable[[str], None]) -> Doubt | None:
    """Why a column of text with these distinct values may be meant as numbers."""
    as_categories = f"if the values are categories, {variable_line(name, 'type: nominal')}"
    numeric = numerals.are_numbers(answers)
    words = answers[~numeric]
    if words.empty:
        return None
    if numeric.sum() > 1 or (numeric.any() and len(words) == 1):
        return Doubt(
            f"column '{name}' holds numbers, but also '{words.iloc[0]}'",
            f"mend the cell; or if it means no answer, "
            f"{missing_line(name, words.head(_MOST_WORDS))}\n{as_categories}",
            int(words.index[0]),
        )
    if len(answers) > 2 and unit_of(answers):
        return Doubt(
            f"column '{name}' holds numbers with a unit, such as '{words.iloc[0]}'",
            f"to read the numbers alone, {variable_line(name, 'type: numeric')}\n{as_categories}",
            int(words.index[0]),
        )
    if numeric.any():
        note("read as categories, though one of the values is a number")
    return None


def is_guessed_as_text(answers: pd.Series) -> bool:
    """Whether R and pandas, left to themselves, read all of these as they are."""
    return matching(answers, _PANDAS_DROPS).empty and not answers.str.fullmatch(_R_GUESSES).all()


def _as_plain_numbers(
    column: Column, keeps_na: bool, wishes: Wishes, note: Callable[[str], None]
) -> Column | None:
    """The quick way, which most columns of a large file take."""
    gaps = pd.Series(["NA"] if not keeps_na and (column.values == "NA").any() else [], dtype="str")
    column = _without_gaps(column, gaps, lambda _: None)
    parsed = numerals.parse_plain(column.values)
    if parsed is None or _merges_codes(column, parsed, wishes):
        return None
    if len(gaps) and "NA" not in wishes.missing:
        note("'NA' is read as no answer")
    return _as_numbers(column, parsed)


def _merges_codes(column: Column, parsed: Parsed, wishes: Wishes) -> bool:
    """Whether categories such as 1.1 and 1.10 would become one."""
    return wishes.coding.type == "nominal" and parsed.values.nunique() < column.values.nunique()


def _tidied(column: Column, values: pd.Series, *edits: Edit) -> Column:
    return replace(
        column, values=values, tidying=(*column.tidying, *edits), guessed_under=frozenset()
    )


def _as_numbers(column: Column, parsed: Parsed) -> Column:
    marks = frozenset() if column.in_cells else column.guessed_under & parsed.guessed_under
    numbers = _tidied(column, parsed.values, *parsed.edits, TO_NUMBER)
    # SPSS may label the codes of a text column: "01", or an "x" that nobody chose.
    labels = {
        level_code(number): label
        for code, label in column.value_labels.items()
        if (number := typed_number(tidy_text(code))) is not None
    }
    return replace(numbers, guessed_under=marks, levels=(), value_labels=labels)


def _as_words(name: str, column: Column, named: list[str], note: Callable[[str], None]) -> Column:
    texts = distinct(column.values)
    gaps = matching(texts[~texts.isin([*named, *column.levels])], _NO_VALUE)
    answers = texts[~texts.isin(gaps)]
    if (gaps == "NA").any() and len(answers) and answers.str.fullmatch("[A-Z]{2}").all():
        doubt = Doubt(
            f"'NA' in column '{name}' could be a code like '{answers.iloc[0]}', or no answer",
            f"if it is no answer, {missing_line(name, ['NA'])}\n"
            f"if it is a code, list it under 'levels' with the others",
            int(gaps.index[gaps == "NA"][0]),
        )
        return replace(column, doubt=doubt)
    column = _without_gaps(column, gaps, note)
    if len(answers) and answers.str.lower().isin(TRUTH_WORDS).all():
        return _as_truths(column, answers)
    for word in matching(answers[~answers.isin(named)], _NO_NUMBER):
        note(f"'{word}' is kept as an answer (list it under 'missing' if it is none)")
    return column if is_guessed_as_text(answers) else replace(column, guessed_under=frozenset())


def _as_truths(column: Column, answers: pd.Series) -> Column:
    true = [word for word in answers if TRUTH_WORDS[word.lower()]]
    # R and pandas spell a spreadsheet's TRUE each in its own way.
    truths = vector(sorted({word.upper() for word in true}) or ["TRUE"])
    edit = Edit(
        "truths",
        f"ifelse(is.na({X}), NA, toupper({X}) %in% {truths.r})",
        f'{X}.str.upper().isin({truths.python}).astype("boolean").mask({X}.isna())',
    )
    values = column.values.isin(true).astype("boolean").mask(column.values.isna())
    return replace(_tidied(column, values, edit), levels=())


def _without_stray_characters(column: Column) -> Column:
    texts = distinct(column.values)
    edits = []
    if texts.str.contains(f"[{_INVISIBLE}]").any():
        pattern = literal(f"[{_INVISIBLE}]")
        python = f'{X}.str.replace({pattern.python}, "", regex=True)'
        edits.append(Edit("spaces", f'gsub({pattern.r}, "", {X})', python))
        texts = texts.str.replace(f"[{_INVISIBLE}]", "", regex=True)
    if texts.str.contains(f"  |[{_SPACES.replace(' ', '')}]").any():
        r = f'trimws(gsub("[\\\\h\\\\v]+", " ", {X}, perl = TRUE))'
        edits.append(Edit("spaces", r, f'{X}.str.split().str.join(" ").astype("str")'))
    elif texts.str.contains("^ | $").any():
        edits.append(Edit("spaces", f"trimws({X})", f"{X}.str.strip()"))
    accented = texts[~texts.str.isascii()]
    if not all(unicodedata.is_normalized("NFC", text) for text in accented):
        edits.append(Edit("accents", f"stringi::stri_trans_nfc({X})", f'{X}.str.normalize("NFC")'))
    if edits:
        clean = {text: tidy_text(text) for text in column.values.dropna().unique()}
        column = _tidied(column, column.values.map(clean).astype("str"), *edits)
    levels = dict.fromkeys(tidy_text(level) for level in column.levels)
    labels = {tidy_text(code): label for code, label in column.value_labels.items()}
    column = replace(column, levels=tuple(filter(None, levels)), value_labels=labels)
    return _without(column, [""], "empty")


def _without(column: Column, words: list[str], topic: str = "gaps") -> Column:
    if not words:
        return column
    found = column.values.isin([tidy_text(word) for word in words])
    if not found.any():
        return column
    present = sorted(column.values[found].unique())
    kept = tuple(level for level in column.levels if level not in present)
    edit = to_missing(present, topic)
    return replace(_tidied(column, column.values.mask(found), edit), levels=kept)


def _without_gaps(column: Column, gaps: pd.Series, note: Callable[[str], None]) -> Column:
    for gap in gaps:
        note(f"'{gap}' is read as no answer")
    without = _without(column, gaps.tolist())
    # Both R and pandas know NA.
    return replace(without, guessed_under=column.guessed_under) if set(gaps) <= {"NA"} else without


def unit_of(answers: pd.Series) -> str:
    """The sign or word that stands beside every number, as in 12% or 5 kg."""
    units: set[str] = set()
    for answer in answers:
        found = _WITH_UNIT.fullmatch(answer)
        if found is None:
            return ""
        units.update(part.strip() for part in (found[1], found[3]) if part)
    units.discard("")
    return units.pop() if len(units) == 1 else ""


def _without_unit(column: Column, unit: str) -> Column:
    written = literal(unit)
    edit = Edit(
        "numbers",
        f'trimws(sub({written.r}, "", {X}, fixed = TRUE))',
        f'{X}.str.replace({written.python}, "").str.strip()',
    )
    return _tidied(column, column.values.str.replace(unit, "", regex=False).str.strip(), edit)
