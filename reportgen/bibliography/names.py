"""A person's name, as APA prints it."""

import re
from functools import lru_cache

from reportgen.bibliography.entries import Name
from reportgen.locale.cjk import has_cjk

_PARTICLES = "van von da de di du del den der della dos la le ten ter al el st st."


def surname_first(name: Name) -> str:
    """As in Smith, J., Jr."""
    if has_cjk(name.family):
        return given_first(name)
    return ", ".join(filter(None, (name.family, _initials(name.given), name.suffix)))


def short_given(name: Name) -> str:
    return name.given if has_cjk(name.family) else _initials(name.given)


def given_first(name: Name) -> str:
    """As in J. Smith; a Japanese name stays whole and in its own order."""
    parts = (name.family, name.given) if has_cjk(name.family) else (short_given(name), name.family)
    return " ".join(filter(None, parts))


def is_known_particle(word: str) -> bool:
    return word.lower() in _PARTICLES.split()


@lru_cache(maxsize=4096)
def _initials(given: str) -> str:
    """Hans-Georg gives H.-G., and Google Scholar's Nico JD gives N. J. D."""
    found: list[str] = []
    for word in re.split(r"\s+|(?<=\.)(?!-)", given):
        if word.isupper() and word.isalpha() and len(word) <= 3:
            found.extend(f"{letter}." for letter in word)
        elif word.islower() and is_known_particle(word):
            found.append(word)
        elif parts := [part[0] for part in re.findall(r"[^\W\d_][^-‐]*", word)]:
            capitals = [parts[0].upper(), *filter(str.isupper, parts[1:])]
            found.append("-".join(f"{letter}." for letter in capitals))
    return " ".join(found)
