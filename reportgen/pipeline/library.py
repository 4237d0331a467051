"""The .bib files of one run, each parsed once and kept by content."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from reportgen.bibliography.entries import Entry
from reportgen.cache import Cache
from reportgen.compose.references import Works
from reportgen.diagnostics import Place, Problems
from reportgen.files import read_text
from reportgen.resources import BIB
from reportgen.spec.page import Spec


class Library:
    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self._parsed: dict[str, list[Entry]] = {}

    def works(self, spec: Spec) -> Works:
        problems = Problems()
        own: dict[str, Entry] = {}
        files: dict[str, str] = {}
        for name in {name.as_path().resolve(): name for name in spec.bibliography}.values():
            with problems.collect():
                for entry in self._entries(name.as_path(), name.place()):
                    files[entry.key] = str(name.as_path())
                    if own.setdefault(entry.key, entry) is not entry:
                        message = f"another .bib file has the key '{entry.key}' too"
                        problems.add(message, Place(files[entry.key], entry.line), "rename one")
        problems.raise_errors()
        return Works(own, files, lambda: self._shipped)

    @cached_property
    def _shipped(self) -> Mapping[str, Entry]:
        files = sorted(BIB.glob("*.bib"))
        return {entry.key: entry for file in files for entry in self._entries(file, None)}

    def _entries(self, path: Path, named_at: Place | None) -> list[Entry]:
        source = read_text(path, named_at)

        def parse() -> list[Entry]:
            from reportgen.bibliography.reading.bibtex import read_bibtex

            return read_bibtex(source)

        key = self.cache.key("bib", source)
        if key not in self._parsed:
            self._parsed[key] = self.cache.remember(key, list[Entry], parse)
        return self._parsed[key]
