"""A page of the site, as other pages and the index show it."""

from typing import TypeAlias

from msgspec import Struct


class Entry(Struct, frozen=True):
    name: str  # of its spec
    term: str
    title: str
    lead: str = ""
    summary: str = ""
    slug: str = ""
    url: str = ""  # from a page in the same language; empty where the entry lacks that language
    aliases: dict[str, str] = {}  # each with its reading, if one is given
    category: str = ""
    reading: str = ""
    layout: str = "glossary"
    modified: str = ""
    links: tuple[str, ...] = ()  # the names by which it points at others
    alias: str = ""  # the other name that it was asked for by


Versions: TypeAlias = dict[str, Entry]  # by language
