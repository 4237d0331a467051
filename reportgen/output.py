"""Writing files so that nothing is lost: each in one step, and never over someone else's."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reportgen.diagnostics import error, shown_path
from reportgen.files import file_digest


def write_output(contents: dict[Path, bytes]) -> None:
    with writing():
        replace_all(contents)


@contextmanager
def writing() -> Iterator[None]:
    """A full disk, or a file that Word holds open, is the user's to mend."""
    try:
        yield
    except OSError as failure:
        name = failure.filename2 or failure.filename or ""
        hint = "close the file if it is open, and check the folder's permissions and free space"
        raise error(f"can't write {shown_path(name)}: {failure.strerror}", hint=hint) from None


def replace_all(contents: dict[Path, bytes]) -> None:
    """Writes every file in full before any takes the place of an older one."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            make_room(path)
            staged[path] = path.with_name(f".{os.urandom(8).hex()}.part")
            staged[path].write_bytes(content)
        for path, temporary in staged.items():
            temporary.replace(path)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)


def make_room(path: Path) -> None:
    """Fails now, if a file can't be renamed to `path` later."""
    if path.is_dir():
        raise IsADirectoryError(0, "a folder has that name", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)


def refuse_overwriting(outputs: Iterable[Path], inputs: Iterable[str]) -> None:
    """As when the output folder is the project's own, and the data are in its data/."""
    read = {Path(name).resolve() for name in set(inputs)}
    names = {path.name.lower() for path in read}
    for path in outputs:
        same_name = path.name.lower() in names and path.exists()
        if same_name and any(each.exists() and path.samefile(each) for each in read):
            message = f"the build would write over {shown_path(path)}, which it reads"
            raise error(message, hint="choose another output folder with -o")


def remove_unchanged(folder: Path, name: str, content_hash: str) -> None:
    """Deletes a file that we wrote. One that someone has changed since is theirs now."""
    path = folder / name
    if path.resolve().is_relative_to(folder.resolve()) and file_digest(path) == content_hash != "":
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()
