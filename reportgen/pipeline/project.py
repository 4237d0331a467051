"""What all the specs of one run share: the site's settings, templates, wording and the cache."""

import os
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, get_args

from reportgen.analyses.registry import KINDS, options_of
from reportgen.cache import Cache, digest
from reportgen.diagnostics import Source, error, nearest, shown_path
from reportgen.files import file_digest, folder_digest, note_inputs
from reportgen.locale.wording import Wording, languages_in
from reportgen.pipeline.library import Library
from reportgen.progress import Progress
from reportgen.resources import BIB, TEMPLATES
from reportgen.spec.load import load_spec, site_of
from reportgen.spec.page import Format, Kinds, Spec
from reportgen.spec.site import SITE_FILE
from reportgen.writers.templating import Templates


class Request(NamedTuple):
    """Empty languages or formats leave the choice to each spec."""

    languages: tuple[str, ...] = ()
    formats: tuple[str, ...] = ()
    cache: Path | None = None
    strict: bool = False


def _unshown(_what: str, _done: int, _total: int) -> None:
    pass


class Project:
    """`target` is the spec or the folder that the user named."""

    def __init__(self, target: Path, request: Request, progress: Progress | None = None) -> None:
        self.target, self.request = target, request
        self.progress = progress or _unshown
        self.is_site = os.path.isdir(target)  # noqa: PTH112 (Path.is_dir raises on a long name)
        self.folder, self.site, site_text = site_of(target if self.is_site else target.parent)
        self.cache = Cache(request.cache)
        self.library = Library(self.cache)
        folders = (*self._own_templates(), TEMPLATES)
        self.templates = Templates(folders, digest(*map(folder_digest, folders)))
        for folder in folders[:-1]:
            note_inputs({str(file): file_digest(file) for file in folder.rglob("*.*")})
        self.has_site_file = bool(site_text)
        self.settings_hash = digest(site_text, self.templates.content_hash, folder_digest(BIB))
        self._wordings: dict[str, Wording] = {}
        for name in request.formats:
            if name not in get_args(Format):
                raise error(f"unknown format '{name}'", hint=nearest(name, get_args(Format)))
        self._check_languages([Source(language) for language in request.languages])

    def quiet(self) -> "Project":
        """The same, for a step whose own progress isn't shown."""
        copied = copy(self)
        copied.progress = _unshown
        return copied

    def load(self, path: Path) -> Spec:
        spec = load_spec(path, self.site, Kinds(KINDS, options_of))
        self._check_languages(spec.languages)
        return spec

    def specs(self) -> list[Path]:
        """The spec that was named, or every spec in the folder."""
        if not self.is_site:
            return [self.target]
        if found := self.specs_in(self.target):
            return found
        hint = "a spec's name ends in .yaml; `reportgen init` writes one"
        raise error(f"no spec in {shown_path(self.target)}", hint=hint)

    def specs_in(self, folder: Path, nested: bool = True) -> list[Path]:
        found: list[Path] = []
        templates = [each.resolve() for each in self.templates.folders]
        for parent, folders, names in os.walk(folder):
            folders[:] = [
                name
                for name in sorted(folders)
                if nested and name[0] not in "._" and Path(parent, name).resolve() not in templates
            ]
            specs = (name for name in names if name.lower().endswith((".yaml", ".yml")))
            found += [Path(parent, n) for n in sorted(specs) if n != SITE_FILE and n[0] not in "._"]
        return found

    def languages_of(self, spec: Spec) -> list[str]:
        own, wanted = [str(language) for language in spec.languages], self.request.languages
        if not wanted:
            return own
        # In a site, an entry may exist in only some languages.
        return [each for each in own if each in wanted] if self.is_site else list(wanted)

    def formats_of(self, spec: Spec) -> tuple[str, ...]:
        return self.request.formats or tuple(spec.formats)

    def wording(self, language: str) -> Wording:
        if language not in self._wordings:
            self._wordings[language] = Wording(language, self.templates.folders)
        return self._wordings[language]

    def _own_templates(self) -> list[Path]:
        if (name := self.site.templates) is None:
            return []
        if not name.as_path().is_dir():
            raise name.error(
                f"no folder {shown_path(name.as_path())}", f"it is relative to {SITE_FILE}"
            )
        return [name.as_path().absolute()]

    @cached_property
    def _languages(self) -> list[str]:
        return languages_in(self.templates.folders)

    def _check_languages(self, languages: list[Source]) -> None:
        for language in languages:
            if language not in self._languages:
                raise language.error(
                    f"unknown language '{language}'", nearest(language, self._languages)
                )
