"""Problems in a user's input: a place, a cause and a hint, all of a run's at once."""

import os
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

MAX_PROBLEMS = 200  # each hint searches all the names that are known
_EXCERPT_WIDTH = 100
_MOST_LISTED = 12


class Place(NamedTuple):
    """Lines and columns count from 1; 0 stands for unknown."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 0
    excerpt: str = ""

    @classmethod
    def in_text(cls, file: str, text: str, start: int, end: int) -> Self:
        lines, starts = _lines_of(text)
        number = bisect_right(starts, start, hi=len(lines))
        column, excerpt = start - starts[number - 1], lines[number - 1]
        length = max(1, min(end - start, len(excerpt) - column))
        return cls(file, number, column + 1, length, excerpt)

    def __str__(self) -> str:
        numbers = [str(number) for number in (self.line, self.column) if number]
        return ":".join([shown_path(self.file), *numbers])

    def quoted(self) -> list[str]:
        """The line, shortened around the place, with carets under the place."""
        if not self.excerpt:
            return []
        start = max(0, self.column - 1)
        skipped = max(0, start - _EXCERPT_WIDTH // 2) if len(self.excerpt) > _EXCERPT_WIDTH else 0
        shown = _printable(self.excerpt[skipped : skipped + _EXCERPT_WIDTH]).rstrip()
        gutter = f"{self.line} | " + ("…" if skipped else "")
        if not self.column:
            return [gutter + shown]
        start -= skipped
        indent = " " * (_width(shown[:start]) + bool(skipped))
        carets = "^" * max(1, _width(shown[start : start + self.length]))
        return [gutter + shown, f"{' ' * len(str(self.line))} | {indent}{carets}"]


@lru_cache(maxsize=16)
def _lines_of(text: str) -> tuple[list[str], list[int]]:
    """With where each starts. Every formula of a long text asks for its place."""
    lines = text.split("\n")
    return lines, list(accumulate((len(line) + 1 for line in lines), initial=0))


class Problem(NamedTuple):
    message: str
    place: Place | None = None
    hint: str = ""
    severity: str = "error"

    def __str__(self) -> str:
        details = [str(self.place), *self.place.quoted()] if self.place else []
        if self.hint:
            details.extend(f"hint: {self.hint}".splitlines())
        lines = [f"{self.severity}: {self.message}", *(f"  {line}" for line in details)]
        return "\n".join(map(_printable, lines))


class InputError(Exception):
    """The input has problems that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


def error(message: str, place: Place | None = None, hint: str = "") -> InputError:
    return InputError(Problem(message, place, hint))


class Problems:
    """Gathers problems, so that one doesn't hide the next."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, message: str, place: Place | None = None, hint: str = "") -> None:
        self._add_errors([Problem(message, place, hint)])

    def warn(self, message: str, place: Place | None = None, hint: str = "") -> None:
        self.found.append(Problem(message, place, hint, "warning"))

    def note(self, message: str, place: Place | None = None) -> None:
        """Says what was assumed or tidied. Unlike a warning, it asks for no change."""
        self.found.append(Problem(message, place, "", "note"))

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except InputError as failure:
            self._add_errors(failure.problems)

    def distinct(self) -> list[Problem]:
        """Each language's page may have met the same one."""
        return list(dict.fromkeys(self.found))

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.found)

    def raise_errors(self, strict: bool = False) -> None:
        """With `strict`, a warning is reason enough."""
        if self.failed or (strict and any(each.severity == "warning" for each in self.found)):
            raise InputError(*self.found)

    def _add_errors(self, errors: Iterable[Problem]) -> None:
        self.found.extend(errors)
        if len(self.found) > MAX_PROBLEMS:
            raise InputError(*self.found)


class Origin(NamedTuple):
    """The stretch of a file that a string was read from."""

    file: str
    text: str
    start: int
    end: int


class Source(str):
    """A string that knows where the user wrote it."""

    origin: Origin | None

    def __new__(cls, value: str, origin: Origin | None = None) -> Self:
        source = super().__new__(cls, value)
        source.origin = origin
        return source

    @classmethod
    def of_file(cls, file: str | Path, text: str) -> Self:
        return cls(text, Origin(str(file), text, 0, len(text)))

    def place(self, start: int = 0, end: int | None = None) -> Place | None:
        """Where the characters from `start` to `end` stand in the file."""
        if self.origin is None:
            return None
        last = max(start, (len(self) if end is None else end) - 1)
        file, text, _, _ = self.origin
        first, last = (self._offsets[min(index, len(self))] for index in (start, last))
        return Place.in_text(file, text, first, last + 1)

    def place_of(self, snippet: str) -> Place | None:
        """Where `snippet` first stands, or where the string starts if it doesn't."""
        start = self.find(snippet)
        return self.place(start, start + len(snippet)) if start >= 0 else self.place()

    def error(
        self, message: str, hint: str = "", start: int = 0, end: int | None = None
    ) -> InputError:
        return error(message, self.place(start, end), hint)

    def as_path(self) -> Path:
        """The file that this string names, relative to the file that it stands in."""
        return Path(self.origin.file).parent / self if self.origin else Path(self)

    @cached_property
    def _offsets(self) -> Sequence[int]:
        """Where each character stands in the file, and then the last one again."""
        assert self.origin
        _, text, position, end = self.origin
        if text.startswith(self, position):
            return range(position, position + len(self) + 1)
        # YAML adds quotes and indentation and folds lines, but keeps the other characters in order.
        offsets, found = [], position
        for character in self:
            if not character.isspace() and (hit := text.find(character, position, end)) >= 0:
                found, position = hit, hit + 1
            offsets.append(found)
        return [*offsets, found]


def nearest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that offers the known name closest to `name`; else `otherwise`, or a list of them."""
    from difflib import get_close_matches

    known = list(known)
    by_folded = {_folded(str(option)): option for option in known}
    close = get_close_matches(_folded(name[:200]), by_folded, n=1, cutoff=0.6)
    if close:
        return f"did you mean '{by_folded[close[0]]}'?"
    return otherwise or (f"choose from {listed(known)}" if by_folded else "")


def _folded(name: str) -> str:
    """Without case and accents, so that plec finds Płeć."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def listed(names: Iterable[object]) -> str:
    """Names in quotes, for a message; a long list is cut short."""
    quoted = [f"'{name}'" for name in names]
    more = f" and {len(quoted) - _MOST_LISTED} more" if len(quoted) > _MOST_LISTED else ""
    return ", ".join(quoted[:_MOST_LISTED]) + more


def as_argument(path: Path) -> str:
    """For a command that the user will type. Double quotes work in every system's shell."""
    shown = shown_path(path)
    return f'"{shown}"' if " " in shown else shown


def shown_path(file: str | Path) -> str:
    """A path as the user would type it from the working folder."""
    path = Path(os.path.normpath(Path(file).absolute()))
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _printable(text: str) -> str:
    # A control character from a user's file could move the terminal's cursor.
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
