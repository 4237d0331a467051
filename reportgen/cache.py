"""Results, figures and formulas, stored under a hash of all that they were made from."""

import hashlib
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from reportgen.files import folder_digest
from reportgen.output import replace_all
from reportgen.resources import PACKAGE

T = TypeVar("T")

_CHECKSUM_LENGTH = 64
_DAY = 86_400  # seconds
_LIFETIME = 30 * _DAY


def digest(*parts: object) -> str:
    """A hash of anything that JSON can hold."""
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=str)).hexdigest()


@cache
def fingerprint() -> str:
    """Our own code and the versions of all that is installed, which are part of every key."""
    installed = set()
    for folder in sys.path:
        with suppress(OSError):
            # A metadata folder's name holds the version, and is quicker to read than its files.
            installed |= {name for name in os.listdir(folder) if name.endswith("-info")}  # noqa: PTH208
    return digest(folder_digest(PACKAGE), sys.version, sorted(installed))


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
            stored = _path(self.folder, key).read_bytes() if self.folder else self._memory[key]
            if not _is_whole(key, stored):
                return None
            return msgspec.json.decode(stored[_CHECKSUM_LENGTH:], type=kind)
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
            replace_all({_path(self.folder, key): stored})
            _prune_daily(self.folder)

    def remember(self, key: str, kind: type[T], make: Callable[[], T]) -> T:
        if (value := self.get(key, kind)) is None:
            self.put(key, value := make())
        return value


def _path(folder: Path, key: str) -> Path:
    return folder / key[:2] / key


def _is_whole(key: str, stored: bytes) -> bool:
    return stored[:_CHECKSUM_LENGTH] == _checksum(key, stored[_CHECKSUM_LENGTH:])


def _prune_daily(folder: Path) -> None:
    """Each edit leaves entries behind that no key leads to again, and some hold users' data."""
    mark, now = folder / "reportgen-pruned", time.time()
    if mark.exists() and now - mark.stat().st_mtime < _DAY:
        return
    mark.touch()
    for path in folder.glob(f"??/{'?' * _CHECKSUM_LENGTH}"):
        # The checksum shows that the file is ours, in a folder that a user may have chosen.
        if now - path.stat().st_mtime > _LIFETIME and _is_whole(path.name, path.read_bytes()):
            path.unlink()


def _checksum(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).hexdigest().encode()
