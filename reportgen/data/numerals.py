"""Numbers written as text: decimal commas, thousands separators, full-width digits."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from reportgen.data.code import Edit, X, literal
from reportgen.data.column import EITHER_MARK, Doubt, matching
from reportgen.data.hints import under_data

_ASCII = dict(zip("０１２３４５６７８９．，＋－−–‐’", "0123456789.,+----'", strict=True))
_LARGEST_EXACT = 2**53
_SAMPLE = 1000
_OTHER = {".": ",", ",": "."}
_NAMES = {".": "point", ",": "comma"}
_EXPONENT = r"(?:[eE][-+]?[0-9]+)?"


def _grouped(separators: str) -> str:
    return rf"[1-9][0-9]{{0,2}}(?:[{separators}][0-9]{{3}})+"


def _with_decimal(mark: str) -> str:
    whole = rf"(?:[0-9]+|{_grouped(' ' + chr(39) + _OTHER[mark])})"
    return rf"[-+]?(?:{whole}(?:[{mark}][0-9]*)?|[{mark}][0-9]+){_EXPONENT}"


_NUMBER = f"{_with_decimal('.')}|{_with_decimal(',')}"
_AMBIGUOUS = r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}"
_NUMERAL = re.compile("[-+0-9.,eE]+")
_TYPED = re.compile(rf"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+){_EXPONENT}")


class Conventions(NamedTuple):
    """What is known of the decimal mark from outside a column."""

    declared: str | None
    elsewhere: Callable[[], frozenset[str]]  # the marks that the file's columns surely use
    separator: str


class Parsed(NamedTuple):
    values: pd.Series
    edits: tuple[Edit, ...] = ()  # those before as.numeric
    guessed_under: frozenset[str] = frozenset()


def typed_number(text: str) -> float | None:
    """The number that a spec's scalar stands for, if it is one."""
    return float(text) if _TYPED.fullmatch(text) and np.isfinite(float(text)) else None


def in_ascii(texts: pd.Series) -> tuple[pd.Series, tuple[Edit, ...]]:
    unusual = texts[texts.str.contains(f"[{''.join(_ASCII)}]", na=False)]
    if unusual.empty:
        return texts, ()
    present = set("".join(unusual.unique()))
    # A hyphen between two characters is a range to R's chartr, so each dash is replaced alone.
    dashes = "".join(old for old, new in _ASCII.items() if old in present and new == "-")
    others = {old: new for old, new in _ASCII.items() if old in present and new != "-"}
    edits = [_replacing(dash, "-") for dash in dashes]
    if others:
        old, new = literal("".join(others)), literal("".join(others.values()))
        python = f"{X}.str.translate(str.maketrans({old.python}, {new.python}))"
        edits.append(Edit("numbers", f"chartr({old.r}, {new.r}, {X})", python))
    return texts.str.translate(str.maketrans(_ASCII)), tuple(edits)


def are_numbers(texts: pd.Series) -> pd.Series:
    return in_ascii(texts)[0].str.fullmatch(f"(?:{_NUMBER})", na=False)


def decimal_marks(columns: Iterable[pd.Series]) -> frozenset[str]:
    """The marks that can only be decimal ones, in the first rows of some column of numbers."""
    found: set[str] = set()
    for texts in columns:
        head = in_ascii(texts.head(_SAMPLE).dropna().str.strip())[0]
        if are_numbers(head).sum() * 2 > len(head):
            found.update(mark for mark in ".," if not _only_with(head, mark, mark).empty)
    return frozenset(found)


def parse_plain(texts: pd.Series) -> Parsed | None:
    """The quick way, for a column in which there is nothing to tidy and nothing to decide."""
    head = texts.head(_SAMPLE)
    if not _NUMERAL.fullmatch(next((text for text in head if isinstance(text, str)), "0")):
        return None
    mark = "," if head.str.contains(",", regex=False, na=False).any() else "."
    if mark == "," and texts.str.contains(".", regex=False, na=False).any():
        return None
    values = _cast(texts if mark == "." else texts.str.replace(",", ".", regex=False))
    if values is None or values.count() != texts.count() or values.abs().max() >= _LARGEST_EXACT:
        return None
    if not texts.str.contains(mark, regex=False, na=False).any():
        return Parsed(values, (), EITHER_MARK)
    if _only_with(head, mark, mark).empty:
        return None
    return Parsed(values, (_replacing(",", "."),) if mark == "," else (), frozenset(mark))


def parse(name: str, written: pd.Series, conventions: Conventions) -> Parsed | Doubt | None:
    """Reads texts that are all numbers. None if they are too long to be anything but codes."""
    texts, ascii_edits = in_ascii(written)
    roles = _roles(name, texts, conventions)
    if isinstance(roles, Doubt):
        return roles
    grouping = [mark for mark in " '" if texts.str.contains(mark, regex=False, na=False).any()]
    grouping += [mark for mark, is_decimal in roles.items() if not is_decimal]
    replacements = dict.fromkeys(grouping, "") | ({",": "."} if roles.get(",") else {})
    for old, new in replacements.items():
        texts = texts.str.replace(old, new, regex=False)
    values = _cast(texts)
    if values is None or np.isinf(values).any():
        return None
    if values.abs().max() >= _LARGEST_EXACT and not matching(texts, "[0-9]{16,}").empty:
        return None
    edits = (*ascii_edits, *(_replacing(old, new) for old, new in replacements.items()))
    is_plain = not ascii_edits and not grouping and len(roles) < 2
    return Parsed(values, edits, frozenset(roles or ".,") if is_plain else frozenset())


def _roles(name: str, texts: pd.Series, conventions: Conventions) -> dict[str, bool] | Doubt:
    """For each mark in the column, whether it is the decimal one."""
    marks = [mark for mark in ".," if texts.str.contains(mark, regex=False, na=False).any()]
    sure: dict[str, bool] = {}
    for mark in marks:
        decimal, grouping = _only_with(texts, mark, mark), _only_with(texts, mark, _OTHER[mark])
        if not decimal.empty and not grouping.empty:
            return Doubt(
                f"column '{name}' has both '{decimal.iloc[0]}' and '{grouping.iloc[0]}'",
                "write its numbers with one decimal mark",
                int(max(decimal.index[0], grouping.index[0])),
            )
        if not decimal.empty or not grouping.empty:
            sure[mark] = grouping.empty
    roles = dict(sure)
    for mark in marks:
        role = sure[mark] if mark in sure else _open_role(mark, sure.get(_OTHER[mark]), conventions)
        if role is None:
            unclear = matching(texts[texts.str.contains(mark, regex=False, na=False)], _AMBIGUOUS)
            value = unclear.iloc[0]
            return Doubt(
                f"'{value}' in column '{name}' could be a fraction or {value.replace(mark, '')}",
                f"if it is a fraction, {under_data(f'decimal: {_NAMES[mark]}')}\n"
                f"if not, {under_data(f'decimal: {_NAMES[_OTHER[mark]]}')}",
                int(unclear.index[0]),
            )
        roles[mark] = role
    return roles


def _open_role(mark: str, other_is_decimal: bool | None, conventions: Conventions) -> bool | None:
    """Whether `mark` is decimal, where a column has it only as in 1,234."""
    if conventions.declared:
        return mark == conventions.declared
    if other_is_decimal is not None:
        # People who type into a form mix the marks, so 1.75 doesn't settle 1,805.
        return None if other_is_decimal else True
    elsewhere = conventions.elsewhere()
    if elsewhere == {mark} or (mark == "." and not elsewhere and conventions.separator != ";"):
        return True
    return False if mark == "," and elsewhere == {"."} and conventions.separator != ";" else None


def _only_with(texts: pd.Series, mark: str, decimal: str) -> pd.Series:
    """The texts that hold `mark`, and are numbers only if `decimal` is the decimal mark."""
    found = matching(texts[texts.str.contains(mark, regex=False, na=False)], _with_decimal(decimal))
    return found[~found.str.fullmatch(_with_decimal(_OTHER[decimal]))]


def _cast(texts: pd.Series) -> pd.Series | None:
    try:
        numbers = pa.array(texts).cast(pa.float64())
    except pa.ArrowInvalid:
        return None
    return pd.Series(numbers.to_numpy(zero_copy_only=False), index=texts.index, dtype="float64")


def _replacing(old: str, new: str) -> Edit:
    before, after = literal(old), literal(new)
    return Edit(
        "numbers",
        f"gsub({before.r}, {after.r}, {X}, fixed = TRUE)",
        f"{X}.str.replace({before.python}, {after.python})",
    )
