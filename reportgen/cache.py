"""Results, figures and formulas, stored under a hash of all that they were made from."""

import hashlib
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import TypeVar

import msgspec

from reportgen.files import replace_all
from reportgen.resources import PACKAGE

T = TypeVar("T")

# Those whose work is stored. pyarrow stands behind pandas' strings and CSV reader.
_LIBRARIES = (
    "numpy", "pandas", "scipy", "statsmodels", "matplotlib", "pyarrow", "pyreadstat", "rdata",
    "python-calamine", "charset-normalizer", "bibtexparser", "pylatexenc", "quickjs-ng",
    "uharfbuzz", "jinja2", "markdown-it-py", "mdit-py-plugins", "pygments", "weasyprint",
    "pypandoc-binary", "babel",
)  # fmt: skip
_CHECKSUM_LENGTH = 64


def digest(*parts: object) -> str:
    """A hash of anything that JSON can hold."""
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=str)).hexdigest()


def file_digest(path: Path) -> str:
    """Empty for a file that can't be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def remove_unchanged(folder: Path, name: str, content_hash: str) -> None:
    """Deletes a file that we wrote. One that someone has changed since is theirs now."""
    path = folder / name
    if path.resolve().is_relative_to(folder.resolve()) and file_digest(path) == content_hash != "":
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()


def folder_digest(folder: Path) -> str:
    hashed = hashlib.sha256()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            # pathlib would take longer than the reading, on every run.
            with open(f"{parent}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                hashed.update(name.encode() + file.read())
    return hashed.hexdigest()


@cache
def library_version(name: str) -> str:
    try:
        # Parsing the whole of each file, as `version` does, would add a tenth to a rebuild.
        metadata = distribution(name).read_text("METADATA") or ""
        return (
            metadata.partition("\nVersion:")[2].partition("\n")[0].strip()
            or distribution(name).version
        )
    except PackageNotFoundError:
        return ""


@cache
def fingerprint() -> str:
    """Our own code and the libraries' versions, which are part of every key."""
    return digest(folder_digest(PACKAGE), sys.version, [*map(library_version, _LIBRARIES)])


def default_folder() -> Path:
    if chosen := os.environ.get("REPORTGEN_CACHE"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("reportgen", appauthor=False)


class Cache:
    """JSON behind a checksum. With no folder, it remembers only for as long as it lives."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._memory: dict[str, bytes] = {}

    def key(self, *parts: object) -> str:
        return digest(fingerprint(), *parts)

    def get(self, key: str, kind: type[T]) -> T | None:
        """None for what is absent or damaged."""
        try:
            stored = (
                (self.folder / key[:2] / key).read_bytes() if self.folder else self._memory[key]
            )
            checksum, content = stored[:_CHECKSUM_LENGTH], stored[_CHECKSUM_LENGTH:]
            if checksum != _checksum(key, content):
                return None
            return msgspec.json.decode(content, type=kind)
        except (OSError, KeyError, msgspec.DecodeError):
            return None

    def put(self, key: str, value: object) -> None:
        content = msgspec.json.encode(value, enc_hook=str)
        stored = _checksum(key, content) + content
        if not self.folder:
            self._memory[key] = stored
            return
        # A full or read-only cache costs time, and nothing else.
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds users' data
            replace_all({self.folder / key[:2] / key: stored})

    def remember(self, key: str, kind: type[T], make: Callable[[], T]) -> T:
        if (value := self.get(key, kind)) is None:
            self.put(key, value := make())
        return value


def _checksum(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).hexdigest().encode()
