"""Where the files that ship with the package are."""

from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel holds templates/ and bib/ inside the package; a checkout holds them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = _ROOT / "templates"
BIB = _ROOT / "bib"


def package_folder(name: str) -> Path:
    """The folder of an installed package, found without importing it."""
    found = find_spec(name)
    if found is None or not found.submodule_search_locations:
        raise ModuleNotFoundError(name)
    return Path(found.submodule_search_locations[0])
