"""results.json: every result unrounded, with what it takes to get it again."""

import hashlib
from pathlib import Path

import msgspec

from reportgen.results.report import VALUES, Results
from reportgen.results.values import Level, Message, Number, Series, Value, Variable, members
from reportgen.spec.page import Spec


class _Published(msgspec.Struct):
    published: dict[str, str] = {}


def results_name(spec_path: Path) -> str:
    return f"{spec_path.stem}.results.json"


def data_files(results: Results) -> dict[str, bytes]:
    """The published data, by their paths in the output folder."""
    return {f"data/{results.data[name].file_name}": csv for name, csv in results.downloads.items()}


def published_by(record: Path) -> dict[str, str]:
    """The hashes of the data files that an earlier build wrote beside this results.json."""
    try:
        return msgspec.json.decode(record.read_bytes(), type=_Published).published
    except (OSError, msgspec.DecodeError):
        return {}


def results_json(spec: Spec, results: Results) -> bytes:
    data = {
        name: {"hash": results.data_hashes[name], "rows_read": summary.rows_read}
        | {"n": summary.rows_read - sum(summary.excluded.values()), "excluded": summary.excluded}
        for name, summary in results.data.items()
    }
    seeds = {name: each.simulate.seed for name, each in spec.data_sets.items() if each.simulate}
    sampled = {name: each.seed for name, each in results.analyses.items() if each.seed is not None}
    analyses = {name: _plain(findings.values) for name, findings in results.analyses.items()}
    record = {
        "versions": results.software,
        "seeds": {"data": seeds, "analyses": sampled},
        "data": data.pop("data", None),
        "datasets": data,
        "published": {
            name: hashlib.sha256(csv).hexdigest() for name, csv in data_files(results).items()
        },
        "values": analyses.pop(VALUES, {}),
        "analyses": analyses,
    }
    return msgspec.json.format(msgspec.json.encode(record, enc_hook=str), indent=2) + b"\n"


def _plain(value: Value) -> object:
    match value:
        case Number(number, stat):
            return (
                int(number) if stat in ("count", "total", "df") and number.is_integer() else number
            )
        case Variable(name) | Level(_, name):
            return name
        case Series(items):
            return [_plain(item) for item in items if not isinstance(item, Message)]
        case str() | bool():
            return value
    return {
        name: _plain(part) for name, part in members(value).items() if not isinstance(part, Message)
    }
