"""What stands around a page: the site's name, its menus, and the page's other versions."""

from typing import NamedTuple


class Pointer(NamedTuple):
    title: str
    url: str
    description: str = ""


class Version(NamedTuple):
    language: str
    name: str  # in that language
    slug: str
    url: str
    absolute_url: str  # empty without a base URL


class Frame(NamedTuple):
    """Addresses are relative to the page unless they say otherwise."""

    site_title: str = ""
    navigation: tuple[Pointer, ...] = ()
    calls_to_action: tuple[Pointer, ...] = ()
    colors: tuple[tuple[str, str], ...] = ()
    versions: tuple[Version, ...] = ()  # in every language, this one included
    files: tuple[Pointer, ...] = ()  # this page as PDF and Word
    index_url: str = ""  # empty for a page that is built alone
    absolute_index_url: str = ""
    absolute_url: str = ""
    stylesheet_url: str = ""  # with `script_url`, empty where the page holds its own
    script_url: str = ""

    def bare(self) -> "Frame":
        """With none of the site's furniture, for an appendix."""
        return Frame(stylesheet_url=self.stylesheet_url, script_url=self.script_url)
