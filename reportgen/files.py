"""Reading the text files that a spec names, and replacing a file in one step."""

import os
import secrets
from pathlib import Path

from reportgen.diagnostics import Place, Source, error, nearest, shown_path

MAX_TEXT_BYTES = 20_000_000


def existing_file(path: Path, named_at: Place | None = None) -> Path:
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return path
    siblings = os.listdir(path.parent) if os.path.isdir(path.parent) else []  # noqa: PTH112, PTH208
    if path.name in siblings:
        raise error(f"{shown_path(path)} is not a file", named_at, "name a file, not a folder")
    hint = nearest(path.name, sorted(siblings)) or "a path in a spec is relative to that spec"
    raise error(f"no file {shown_path(path)}", named_at, hint)


def read_text(path: Path, named_at: Place | None = None, limit: int = MAX_TEXT_BYTES) -> Source:
    if existing_file(path, named_at).stat().st_size > limit:
        raise error(
            f"{path.name} is larger than the limit of {limit // 1_000_000} MB",
            named_at or Place(str(path)),
            "split it into several files",
        )
    try:
        return Source.of_file(path, path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as failure:
        line = failure.object.count(b"\n", 0, failure.start) + 1
        raise error(
            f"{path.name} is not UTF-8 text",
            Place(str(path), line),
            "save it again with the encoding UTF-8",
        ) from None
    except OSError as failure:
        raise error(f"can't read {shown_path(path)}: {failure.strerror}", named_at) from None


def stage(path: Path, content: bytes) -> Path:
    """Writes `content` under a hidden name beside `path`, ready to be renamed to it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        staged.write_bytes(content)
    except BaseException:
        staged.unlink(missing_ok=True)
        raise
    return staged


def replace_all(contents: dict[Path, bytes]) -> None:
    """Writes every file in full before any takes the place of an older one."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if path.is_dir():
                raise IsADirectoryError(0, "a folder has that name", str(path))
            staged[path] = stage(path, content)
        for path, temporary in staged.items():
            temporary.replace(path)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
