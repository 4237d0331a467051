"""Reading the files that a spec names, and noting what was read."""

import hashlib
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from reportgen.diagnostics import Place, Source, error, nearest, shown_path

MAX_TEXT_BYTES = 20_000_000
_inputs: ContextVar[dict[str, str] | None] = ContextVar("inputs", default=None)


def existing_file(path: Path, named_at: Place | None = None) -> Path:
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return path
    note_input(path, "")
    siblings = os.listdir(path.parent) if os.path.isdir(path.parent) else []  # noqa: PTH112, PTH208
    if path.name in siblings:
        raise error(f"{shown_path(path)} is not a file", named_at, "name a file, not a folder")
    hint = nearest(path.name, sorted(siblings), "a path in a spec is relative to that spec")
    raise error(f"no file {shown_path(path)}", named_at, hint)


def read_bytes(path: Path, named_at: Place | None, limit: int) -> bytes:
    if existing_file(path, named_at).stat().st_size > limit:
        raise error(
            f"{path.name} is larger than the limit of {limit // 1_000_000} MB",
            named_at or Place(str(path)),
            "split it, or make it smaller",
        )
    try:
        content = path.read_bytes()
    except OSError as failure:
        raise error(f"can't read {shown_path(path)}: {failure.strerror}", named_at) from None
    note_input(path, hashlib.sha256(content).hexdigest())
    return content


def read_text(path: Path, named_at: Place | None = None, limit: int = MAX_TEXT_BYTES) -> Source:
    content = io.BytesIO(read_bytes(path, named_at, limit))
    try:
        return Source.of_file(path, io.TextIOWrapper(content, "utf-8-sig").read())
    except UnicodeDecodeError as failure:
        line = failure.object.count(b"\n", 0, failure.start) + 1
        raise error(
            f"{path.name} is not UTF-8 text",
            Place(str(path), line),
            "save it again with the encoding UTF-8",
        ) from None


@contextmanager
def inputs_read() -> Iterator[dict[str, str]]:
    """Notes each file that is read meanwhile, with its hash: a page is stale once one differs."""
    inputs: dict[str, str] = {}
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)
        note_inputs(inputs)


def note_inputs(inputs: dict[str, str]) -> None:
    if (noted := _inputs.get()) is not None:
        noted.update(inputs)


def note_input(path: Path, content_hash: str) -> None:
    note_inputs({str(path.absolute()): content_hash})


def unchanged(inputs: dict[str, str]) -> bool:
    """Whether files that were noted earlier still have those hashes."""
    note_inputs(inputs)
    return all(file_digest(Path(path)) == content_hash for path, content_hash in inputs.items())


def file_digest(path: Path) -> str:
    """Empty for a file that can't be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def folder_digest(folder: Path) -> str:
    hashed = hashlib.sha256()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            # pathlib would take longer than the reading, on every run.
            with open(f"{parent}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                hashed.update(name.encode() + file.read())
    return hashed.hexdigest()
