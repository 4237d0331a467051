"""A data set as a reader hands it over."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from reportgen.data.code import Action, Code
from reportgen.data.column import Column
from reportgen.diagnostics import Place


class Request(NamedTuple):
    """What a listing needs of the call that reads the file."""

    columns: dict[str, Column]
    decimal: str | None  # None: read every cell as text


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    place: Callable[[int], Place | None]  # of a row
    read: Callable[[Request], Code]
    python_packages: tuple[str, ...] = ()
    is_simulated: bool = False  # R draws the data, and only Python reads a file
    guesses_types: bool = False  # the file doesn't state its columns' types
    separator: str = ""
    row_steps: tuple[Action, ...] = ()  # drop the empty and the skipped rows
    notices: tuple[str, ...] = ()
