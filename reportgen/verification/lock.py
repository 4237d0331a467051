"""<spec name>.lock: what `verify` ran, and what came out."""

from pathlib import Path

import msgspec
from msgspec import Struct

from reportgen.diagnostics import Place, Problems, as_argument, error
from reportgen.files import note_input, read_text
from reportgen.results.findings import CodeLanguage
from reportgen.results.report import Proof, Results
from reportgen.spec.page import Spec
from reportgen.verification.scripts import Script, scripts_of

FORMAT = 1


class Record(Struct):
    code: str  # a hash of the listing without its comments
    data: str  # a hash of the data
    versions: dict[str, str]
    output: list[list[str]]  # each step's, by line
    numbers: dict[str, float]


class Lock(Struct):
    format: int = FORMAT
    listings: dict[str, dict[CodeLanguage, Record]] = {}


class _Header(Struct):
    format: int


def lock_path(spec_path: Path) -> Path:
    return spec_path.with_suffix(".lock")


def read_lock(spec_path: Path) -> Lock:
    path = lock_path(spec_path)
    if not path.exists():
        note_input(path, "")
        return Lock()
    text = str(read_text(path))
    try:
        if (found := msgspec.json.decode(text, type=_Header).format) > FORMAT:
            message = f"this lock has format {found}, and this reportgen reads up to {FORMAT}"
            raise error(message, Place(str(path)), "upgrade reportgen")
        return msgspec.json.decode(text, type=Lock)
    except (msgspec.DecodeError, RecursionError) as failure:
        hint = f"delete it, then run `reportgen verify {as_argument(spec_path)}`"
        raise error(f"this lock is damaged: {failure}", Place(str(path)), hint) from None


def lock_bytes(lock: Lock) -> bytes:
    return msgspec.json.format(msgspec.json.encode(lock), indent=2) + b"\n"


def proofs_of(
    spec_path: Path, spec: Spec, results: Results, problems: Problems
) -> dict[str, dict[CodeLanguage, Proof]]:
    """The records that still hold. Each of the others is a warning."""
    lock = read_lock(spec_path)
    proofs: dict[str, dict[CodeLanguage, Proof]] = {}
    for script in scripts_of(spec, results) if lock.listings else ():
        record = lock.listings.get(script.name, {}).get(script.language)
        if record is None or (script.findings and script.language not in spec.code):
            continue
        if reason := _staleness(script, record):
            problems.warn(
                f"the record of {script.title} is stale, so its output is left out: {reason}",
                script.place,
                f"run `reportgen verify {as_argument(spec_path)}`",
            )
        else:
            outputs = tuple("\n".join(lines) for lines in record.output)
            proof = Proof(outputs, record.versions, len(script.numbers()))
            proofs.setdefault(script.name, {})[script.language] = proof
    return proofs


def _staleness(script: Script, record: Record) -> str:
    if record.data != script.data_hash:
        return "the data have changed"
    if record.code != script.code_hash or len(record.output) != len(script.listing.steps):
        return "the code has changed"
    if not record.versions:
        return "it names no version"
    for name, ours, theirs in script.disagreements(record.numbers):
        return f"{name} is now {ours:.8g}, and was {'not compared' if theirs is None else theirs}"
    return ""
