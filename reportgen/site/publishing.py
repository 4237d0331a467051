"""Moves a finished site into the output folder, and clears away what an earlier build left."""

from pathlib import Path, PurePosixPath

import msgspec
from msgspec import Struct

from reportgen.files import file_digest
from reportgen.output import make_room, remove_unchanged, replace_all, writing
from reportgen.pipeline.project import Request

MANIFEST = ".reportgen-files.json"


class Written(Struct, array_like=True):
    spec: str  # empty for the site's own files
    hash: str


def holds(out: Path, files: dict[str, str]) -> bool:
    """Whether the output already has these files, with these hashes."""
    return all(file_digest(out / name) == content_hash for name, content_hash in files.items())


def publish(
    out: Path, staging: Path, files: dict[str, Written], specs: set[str], request: Request
) -> None:
    """`specs` names those that still exist, whether or not this run built them."""
    earlier = _manifest(out)
    built = {written.spec for written in files.values()}
    kept = {
        name: written
        for name, written in earlier.items()
        if name not in files and written.spec in specs | {""} and not _covered(name, request)
        # Data belong to no language or format: any build of their spec withdraws them.
        if not (name.startswith("data/") and written.spec in built)
    }
    with writing():
        moves = [name for name in files if (staging / name).exists()]
        for name in moves:
            make_room(out / name)
        # First, so that an interrupted run's files are still known to be ours.
        _record(out, earlier | files)
        for name in moves:
            (staging / name).replace(out / name)
        for name in earlier.keys() - files.keys() - kept.keys():
            remove_unchanged(out, name, earlier[name].hash)
        _record(out, kept | files)


def _covered(name: str, request: Request) -> bool:
    """Whether a run with these languages and formats would have written such a file."""
    path = PurePosixPath(name)
    folder = path.parts[0] if len(path.parts) > 1 else ""
    if request.languages and folder not in request.languages:
        return False
    kind = "fragment" if "fragment" in path.name.split(".")[-2:-1] else path.suffix[1:]
    return not request.formats or kind in request.formats


def _manifest(out: Path) -> dict[str, Written]:
    try:
        return msgspec.json.decode((out / MANIFEST).read_bytes(), type=dict[str, Written])
    except (OSError, msgspec.DecodeError):
        return {}


def _record(out: Path, files: dict[str, Written]) -> None:
    replace_all({out / MANIFEST: msgspec.json.encode(files, order="sorted")})
