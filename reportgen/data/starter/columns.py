"""Guesses what each column of a file is, for a starter spec."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import pandas as pd

from reportgen.data import privacy
from reportgen.data.column import Column, Doubt, distinct, is_number, is_text
from reportgen.data.factors import Factor, factor_of
from reportgen.data.hints import scalar, under_data
from reportgen.data.load import frame_of
from reportgen.data.numerals import are_numbers
from reportgen.data.readers.read import read_file
from reportgen.data.starter.answer_scales import AnswerScale, answer_scale
from reportgen.data.steps import recoding, renaming
from reportgen.data.steps.frame import Frame
from reportgen.data.tidy import unit_of
from reportgen.data.variables import Coding, folded
from reportgen.diagnostics import InputError, Place, Problem, error
from reportgen.expressions.collation import alphabetical
from reportgen.expressions.literals import level_code, r_name
from reportgen.spec.data import DataSpec

_LONGEST_NAME = 20
_TIMESTAMP = r"[0-9]{1,4}[-./年][0-9]{1,2}[-./月][0-9]{1,4}.*"
_PERSONAL = re.compile(
    r"((your|full|first|last|family|given|user|twoje|podaj|what is your) )?"
    r"(name|surname|nick|nickname|pseudonim|imię|imie|nazwisko|imię i nazwisko|login|address|adres)"
    r"|(お)?名前|氏名|姓|名|住所|フリガナ|ふりがな"
)
_FREE_TEXT = re.compile(r"\b(comments?|remarks?|feedback|uwagi|komentarze?)\b|自由記述|ご意見|感想")
_KNOWN_QUESTIONS = {
    r"ile .*\blat\?*$|^(twój |podaj swój )?wiek\b": "wiek",
    r"\bpłeć\b": "plec",
    r"how old are you|^(what is )?(your )?age\b": "age",
    r"\bgender\b": "gender",
    "年齢": "年齢",
    "性別": "性別",
}
_FILLERS = re.compile(
    "a|an|the|i|is|are|am|do|did|does|have|you|your|my|what|which|how|of|to|in|on|at|for|please"
    "|czy|jak|jaki|jaka|jakie|jest|jestes|twoj|twoja|twoje|ile|w|z|o|na|sie|masz|prosze|podaj"
)
_POLISH = re.compile(r"[ąćęłńśźż]|\b(wiek|plec|czy|jak|wynik|grupa|ocena|tak|nie|kobieta)\b")
_UNDECIDED = "its values need a decision; a build that uses it says which"
_MISSING_CODES = (-999, -99, -9, 99, 999, 9999)


@dataclass
class Drafted:
    header: str
    key: str  # for `rename`
    name: str = ""
    kind: Literal["numeric", "item", "binary", "categorical", ""] = ""
    label: str = ""
    levels: dict[str, str] = field(default_factory=dict)
    type: str = ""
    missing_codes: list[str] = field(default_factory=list)
    why_dropped: str = ""
    problem: str = ""


class Draft(NamedTuple):
    language: str
    columns: list[Drafted]
    recodes: list[tuple[list[str], AnswerScale]]


def draft(path: Path) -> Draft:
    spec = DataSpec.from_keys({"file": str(path)})
    try:
        frame = frame_of(read_file(path, spec), path.name)
    except InputError as failure:
        raise InputError(*map(_without_spec, failure.problems)) from None
    twins = renaming.twins(frame)
    recoding.clean(frame, spec, {})
    drafts = {}
    for number, (header, column) in enumerate(frame.columns.items(), 1):
        by_position = header in twins or len(header) > 40 or ".." in header or "@" in header
        position = f"{number}..{number}" if str(number) in frame.columns else str(number)
        key = position if by_position else header
        drafts[header] = Drafted(header, key, why_dropped=_why_personal(header, column))
    batteries = _batteries({h: frame.columns[h] for h, d in drafts.items() if not d.why_dropped})
    items = {header for headers, _ in batteries for header in headers}
    for header, drafted in drafts.items():
        if header in items:
            drafted.kind = "item"
        elif not drafted.why_dropped:
            _classify(frame, drafted)
    _name(list(drafts.values()), set(twins))
    for header, drafted in drafts.items():
        if not drafted.why_dropped and not re.search(privacy.ADDRESS, header):
            own = frame.columns[header].label or (header if header != drafted.name else "")
            # A grid's header is "the question [the row]".
            drafted.label = re.sub(r"^.* \[([^\[\]]+)\]$", r"\1", own)
    if all(drafted.why_dropped for drafted in drafts.values()):
        hint = "each holds free text, dates or identifiers"
        raise error(f"no column of {path.name} can be analysed", Place(str(path)), hint)
    recodes = [([drafts[header].name for header in headers], scale) for headers, scale in batteries]
    return Draft(_language(list(drafts.values())), list(drafts.values()), recodes)


def _without_spec(problem: Problem) -> Problem:
    if under_data("") not in problem.hint:
        return problem
    advice = "'init' reads no spec, so give it a copy of the file that needs no such key"
    return problem._replace(hint=f"{problem.hint}\n{advice}")


def _why_personal(header: str, column: Column) -> str:
    values = column.values
    if not values.count():
        return "empty"
    is_serial = is_number(values) and len(values) > 9 and values.diff().iloc[1:].eq(1).all()
    titles = [title.strip(" ?:*") for title in privacy.titles(header, column)]
    texts = distinct(values) if is_text(values) else pd.Series(column.value_labels, dtype="str")
    if texts.str.contains(r"\S@\S").any():
        return "e-mail addresses"
    if texts.str.fullmatch(_TIMESTAMP).sum() * 2 > len(texts):
        return "dates"
    if privacy.is_identifier(header, column) or (is_serial and values.min() <= 1):
        return "identifiers"
    if len(texts) and any(map(_PERSONAL.fullmatch, titles)):
        return "names"
    is_asked_freely = is_text(values) and any(map(_FREE_TEXT.search, titles))
    # Stata's encode and SPSS's AUTORECODE make a label of whatever anyone wrote.
    is_encoded = len(column.value_labels) > 12 and values.nunique() * 1.25 > values.count() > 12
    return "free text" if (is_asked_freely or is_encoded) and not answer_scale(list(texts)) else ""


def _batteries(columns: dict[str, Column]) -> list[tuple[list[str], AnswerScale]]:
    """Columns that share an answer scale. One may lack answers that the others have."""
    answers = {
        header: set(texts)
        for header, column in columns.items()
        if is_text(column.values) and 0 < len(texts := distinct(column.values)) <= 20
    }
    groups: list[tuple[list[str], set[str]]] = []
    for header in sorted(answers, key=lambda header: -len(answers[header])):
        own = answers[header]
        for headers, shared in groups:
            is_yes_or_no = {folded(answer) for answer in own} <= {"tak", "nie"}
            if not is_yes_or_no and answer_scale(shared | own):
                headers.append(header)
                shared |= own
                break
        else:
            if answer_scale(own):
                groups.append(([header], set(own)))
    found = [([h for h in columns if h in headers], answer_scale(s)) for headers, s in groups]
    order = list(columns)
    found.sort(key=lambda battery: order.index(battery[0][0]))
    return [(headers, scale) for headers, scale in found if scale]


def _classify(frame: Frame, drafted: Drafted) -> None:
    column = frame.columns[drafted.header]
    values = column.values
    doubt = frame.doubt(drafted.header)
    verdict = doubt or factor_of(drafted.header, column, Coding(), frame.rows, is_item=False)
    # An unordered factor may be any text: R can make one of each column that it reads.
    if is_text(values) and not (column.value_labels or (column.levels and column.ordered)):
        texts = distinct(values)
        if are_numbers(texts).sum() * 2 > len(texts) and isinstance(verdict, Doubt):
            drafted.problem = "not every value reads as a number; a build that uses it says why"
            return
        if doubt and unit_of(texts):
            drafted.problem = "numbers with a unit; `type: numeric` reads the numbers alone"
            return
        if not privacy.are_shared_answers(values):
            counts = values.map(folded, na_action="ignore").value_counts()
            if len(counts) > 12 or counts[counts == 1].sum() * 10 > counts.sum():
                drafted.why_dropped = "free text"
            elif isinstance(verdict, Doubt):
                drafted.problem = _UNDECIDED
            else:
                drafted.problem = "left out, since an answer that one person gave may be free text"
            return
    if isinstance(verdict, Doubt):
        drafted.problem = _UNDECIDED
    elif verdict is None:
        drafted.kind = "numeric"
        drafted.missing_codes = _missing_codes(values)
        if set(distinct(values)) == {0, 1}:
            drafted.kind, drafted.type = "binary", "nominal"
    else:
        _describe_factor(drafted, column, verdict)


def _describe_factor(drafted: Drafted, column: Column, factor: Factor) -> None:
    labels = {code: column.value_labels.get(code, "") for code in factor.levels}
    if is_number(column.values) and answer_scale(list(column.value_labels.values())):
        drafted.kind, drafted.type = "item", "numeric"
        return
    drafted.kind = "binary" if len(factor.levels) == 2 else "categorical"
    if not any(re.search(privacy.ADDRESS, word) for pair in labels.items() for word in pair):
        drafted.levels = labels
    drafted.type = "ordinal" if factor.ordered else "nominal"


def _missing_codes(values: pd.Series) -> list[str]:
    others = values[~values.isin(_MISSING_CODES)]
    codes = [code for code in _MISSING_CODES if (values == code).any()]
    return [level_code(c) for c in codes if c > 3 * others.abs().max() or c < 0 <= others.min()]


def _name(drafts: list[Drafted], twins: set[str]) -> None:
    """A header that can stand in a formula stays. Items are numbered, and the rest shortened."""
    for drafted in drafts:
        header = drafted.header
        is_fit = len(header) <= _LONGEST_NAME and r_name(header) == header == scalar(header)
        if is_fit and header not in twins and ".." not in header:
            drafted.name = header
    taken = {drafted.name for drafted in drafts}
    items = 0
    for number, drafted in enumerate(drafts, 1):
        if drafted.name:
            continue
        items += drafted.kind == "item"
        stem = f"q{items}" if drafted.kind == "item" else _shortened(drafted.header) or f"v{number}"
        name, attempt = stem, 1
        while name in taken:
            attempt += 1
            name = f"{stem}_{attempt}"
        drafted.name = name
        taken.add(name)


def _shortened(header: str) -> str:
    text = folded(header)
    if re.search(privacy.ADDRESS, text):
        return ""
    for question, name in _KNOWN_QUESTIONS.items():
        if re.search(question, text):
            return name
    is_latin = all(c < "\u2e80" for c in text)
    letters = alphabetical(text)[0] if is_latin else unicodedata.normalize("NFC", text)
    words = re.findall(r"[^\W_]+", letters.replace("e-mail", "email"))
    words = [word for word in words if not _FILLERS.fullmatch(word)] or words
    while words and words[0].isdigit():
        words.pop(0)
    name = "_".join(words[:2] if len("_".join(words[:2])) <= _LONGEST_NAME else words[:1])
    is_short = len(name) <= (_LONGEST_NAME if is_latin else 8)
    return name if name and is_short and r_name(name) == name == scalar(name) else ""


def _language(drafts: list[Drafted]) -> str:
    words = [word for d in drafts for word in (d.header, d.label, *d.levels, *d.levels.values())]
    text = folded(" ".join(words)).replace("_", " ")
    if re.search("[ぁ-ヿ一-鿿]", text):
        return "ja"
    return "pl" if _POLISH.search(text) else "en"
