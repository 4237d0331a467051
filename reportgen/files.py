"""Reading the text files that a spec names, and replacing a file in one step."""

import hashlib
import io
import os
from collections.abc import Iterable, Iterator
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


def refuse_overwriting(outputs: Iterable[Path], inputs: Iterable[str]) -> None:
    """As when the output folder is the project's own, and the data are in its data/."""
    read = {Path(name).resolve() for name in inputs}
    names = {path.name.lower() for path in read}
    for path in outputs:
        same_name = path.name.lower() in names and path.exists()
        if same_name and any(each.exists() and path.samefile(each) for each in read):
            message = f"the build would write over {shown_path(path)}, which it reads"
            raise error(message, hint="choose another output folder with -o")


def stage(path: Path, content: bytes) -> Path:
    """Writes `content` under a hidden name beside `path`, ready to be renamed to it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{os.urandom(8).hex()}.part")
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


@contextmanager
def writing() -> Iterator[None]:
    """A full disk, or a file that Word holds open, is the user's to mend."""
    try:
        yield
    except OSError as failure:
        name = failure.filename2 or failure.filename or ""
        hint = "close the file if it is open, and check the folder's permissions and free space"
        raise error(f"can't write {shown_path(name)}: {failure.strerror}", hint=hint) from None


def write_output(contents: dict[Path, bytes]) -> None:
    with writing():
        replace_all(contents)
