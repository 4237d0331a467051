"""A BibTeX list of names, taken apart."""

import re

from reportgen.bibliography.entries import HAN, Name, Names
from reportgen.bibliography.names import is_known_particle
from reportgen.bibliography.reading.latex import decode
from reportgen.locale.cjk import has_cjk

_AND = re.compile(r"[{}]|(?P<cut> (?i:and)(?= |$))")
_COMMA = re.compile(r"\\.|[{}]|(?P<cut>[,，])")
_SPACE = re.compile(r"\\[A-Za-z]+ |\\.|[{}]|(?P<cut>[ ~\xa0\u3000])")
_OTHER_JOINER = re.compile(
    rf"\\[^&]|[{{}}]|(?P<cut>[;；、]|&|(?<=[{HAN}])・|(?<=\.) i | i (?=\w+\.? \w)| oraz )"
)
_ET_AL = re.compile(r",? (?:and others|et al\.?|i in\.)$", re.IGNORECASE)
_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")
_INITIALS = re.compile(r"(?:[^\W\d_]\.?-?){1,3}")
_GROUP = re.compile(
    r"Team|Organi[sz]ation|Association|Institute|Foundation|Society|Committee|Council|Consortium"
    r"|Collaboration|Group|Agency|University|Ministry|Commission|Office|Bureau|Developers"
    r"|Urząd|Instytut|Ministerstwo|Towarzystwo|Centrum"
)


class JoinedNamesError(ValueError):
    """Several people stand where one should."""


def parse_names(latex: str) -> Names:
    latex, others = _ET_AL.subn("", latex)
    people = _split(latex, _AND)
    parts = [_split(person, _COMMA) for person in people]
    # One "Surname, Given" more shows that the list is written that way throughout.
    inverted = sum(len(person) > 1 for person in parts) > 1
    names = []
    for person, between_commas in zip(people, parts, strict=True):
        words = [[_word(word) for word in _split(part, _SPACE)] for part in between_commas]
        words = [kept for part in words if (kept := [word for word in part if word])]
        suffix = _take_suffix(words)
        if len(_split(person, _OTHER_JOINER)) > 1 or _are_several(words, inverted):
            raise JoinedNamesError(decode(person))
        if words:
            names.append(Name(*_family_and_given(words), suffix))
    return Names(tuple(names), bool(others and names))


class _Braced(str):
    """A word in braces, which is never a particle, an initial or a suffix."""


def _word(latex: str) -> str:
    braced = latex.startswith("{") and latex.endswith("}") and not re.match(r"\{\\\S*\}$", latex)
    return _Braced(decode(latex)) if braced else decode(latex)


def _split(latex: str, marks: re.Pattern[str]) -> list[str]:
    """Cuts at the group `cut` of `marks`, outside braces."""
    parts, depth, start = [], 0, 0
    for mark in marks.finditer(latex):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if mark["cut"] and not depth:
            parts.append(latex[start : mark.start()])
            start = mark.end()
    return [part for text in (*parts, latex[start:]) if (part := text.strip())]


def _take_suffix(parts: list[list[str]]) -> str:
    for index, words in enumerate(parts):
        alone = len(words) == 1
        if _SUFFIX.fullmatch(words[-1]) and not isinstance(words[-1], _Braced):
            # In "Smith, IV" these are initials.
            if alone and (index == 0 or (len(parts) == 2 and words[0].isupper())):
                continue
            suffix = words.pop()
            if alone:
                del parts[index]
            return suffix if suffix.isupper() else suffix.rstrip(".") + "."
    return ""


def _is_initials(word: str) -> bool:
    return word.isupper() and not isinstance(word, _Braced) and bool(_INITIALS.fullmatch(word))


def _is_lower(word: str) -> bool:
    return word.islower() and not isinstance(word, _Braced)


def _are_several(parts: list[list[str]], inverted: bool) -> bool:
    if len(parts) != 2:
        return len(parts) > 2
    family, given = parts
    if has_cjk(family[0]):
        return len(family) > 1 or all(re.fullmatch(f"[{HAN}]{{4,}}", part[0]) for part in parts)
    if len(family) == 1 or len(given) == 1 or _is_lower(family[0]):
        return False
    if any(map(_is_initials, family)):
        return True
    return not (inverted or is_known_particle(family[0]) or _is_initials(given[-1]))


def _family_and_given(parts: list[list[str]]) -> tuple[str, str]:
    if len(parts) == 2:
        family, given = parts
        if _GROUP.fullmatch(family[-1]) and not isinstance(family[-1], _Braced):
            return " ".join(given + family), ""  # Google Scholar's "Team, R Core"
        end = len(given)
        while end > 1 and is_known_particle(given[end - 1]) and _is_lower(given[end - 1]):
            end -= 1
        return " ".join(given[end:] + family), " ".join(given[:end])
    (words,) = parts
    if any(_GROUP.fullmatch(word) for word in words):
        return " ".join(words), ""
    if has_cjk(words[0]):
        return words[0], " ".join(words[1:])
    if _is_initials(words[-1]) and not _is_initials(words[0]):  # PubMed's "Smith JA"
        cut = next(index for index, word in enumerate(words) if _is_initials(word))
        return " ".join(words[:cut]), " ".join(words[cut:])
    particles = (
        index
        for index, word in enumerate(words)
        if _is_lower(word) or (index and word.lower() in ("van", "von", "de"))
    )
    cut = next(particles, len(words) - 1)
    return " ".join(words[cut:]), " ".join(words[:cut])
