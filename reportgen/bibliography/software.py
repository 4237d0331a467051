"""The reference for a program or package, in the version that ran."""

from collections.abc import Mapping

from msgspec.structs import replace

from reportgen.bibliography.entries import Entry


def software_entry(name: str, version: str, shipped: Mapping[str, Entry]) -> Entry | None:
    """None if we ship no reference. A paper or book about the software has no version."""
    entry = shipped.get(f"software-{name.lower()}")
    if entry is None or entry.kind != "software":
        return entry
    # R prints the version 1.3-0 as 1.3.0.
    if entry.version.replace("-", ".") == version.replace("-", "."):
        return entry
    # The shipped year is that of the shipped version, and says nothing of any other.
    return replace(entry, version=version, year="")
