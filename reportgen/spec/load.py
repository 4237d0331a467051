"""Opens a spec with the settings of the site that it stands in."""

from pathlib import Path
from typing import NamedTuple

from reportgen.diagnostics import Problems, Source, error, nearest
from reportgen.files import read_text
from reportgen.spec.model import Keys
from reportgen.spec.page import Kinds, Spec
from reportgen.spec.reader import MAX_SPEC_BYTES, read_yaml
from reportgen.spec.site import SITE_FILE, Site
from reportgen.spec.validation import validate

_GLOSSARY_KEYS = ("definition", "formulas", "example", "pitfalls")
_MERGED = ("style", "headings", "variables")  # with the site's defaults, key by key
# Names that placeholders already use.
_RESERVED = ("data", "datasets", "values", "figures", "tables", "listings", "apa", "symbol")


class SiteFile(NamedTuple):
    folder: Path  # that holds the site's specs
    site: Site
    text: str


def site_of(folder: Path) -> SiteFile:
    """The nearest reportgen.yaml at or above `folder`, or a site with no settings."""
    for candidate in (folder, *folder.resolve().parents):
        if (candidate / SITE_FILE).is_file():
            source = read_text(candidate / SITE_FILE, limit=MAX_SPEC_BYTES)
            return SiteFile(candidate, _site(source), source)
    return SiteFile(folder, Site(), "")


def _site(source: Source) -> Site:
    problems = Problems()
    keys = read_yaml(source, problems)
    # A spec's key may stand beside the site's own, as well as under `defaults`.
    defaults = keys.setdefault(Source("defaults"), Keys())
    for key in [key for key in keys if key in Spec.fields() and key not in Site.fields()]:
        if isinstance(defaults, dict):
            defaults[key] = keys.pop(key)
    problems.raise_errors()
    return validate(Site, keys)


def load_spec(path: Path, site: Site, kinds: Kinds) -> Spec:
    if path.name == SITE_FILE:
        raise error(f"{SITE_FILE} holds a site's settings", hint="name its folder instead")
    problems = Problems()
    keys = read_yaml(read_text(path, limit=MAX_SPEC_BYTES), problems)
    for key, default in site.defaults.items():
        own = keys.setdefault(key, default)
        if key in _MERGED and isinstance(own, dict) and isinstance(default, dict):
            own.update({name: value for name, value in default.items() if name not in own})
    with problems.collect():
        spec = validate(Spec, keys, kinds)
        _check_names(spec, problems)
    problems.raise_errors()
    return spec


def _check_names(spec: Spec, problems: Problems) -> None:
    for key in _GLOSSARY_KEYS if spec.layout != "glossary" else ():
        if getattr(spec, key):
            hint = "add `layout: glossary`, or move this text to `body`"
            problems.add(f"an {spec.layout} has no place for '{key}'", spec.place_of(key), hint)
    for name in (*spec.analyses, *spec.listings, *spec.datasets):
        if name in _RESERVED:
            problems.add(f"the name '{name}' is taken", name.place(), "choose another")
    for name in spec.listings:
        if name in spec.analyses:
            problems.add(f"an analysis is also called '{name}'", name.place(), "rename one")
    users = (spec.analyses, spec.values, spec.figures)
    for data in (user.data for named in users for user in named.values()):
        if data and data not in spec.data_sets:
            hint = nearest(data, spec.data_sets, "declare it under `datasets`")
            problems.add(f"no data set '{data}'", data.place(), hint)
