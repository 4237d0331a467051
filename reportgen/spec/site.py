"""reportgen.yaml: what a folder of specs shares."""

import re
from typing import Annotated, Any, Literal

from reportgen.diagnostics import Source
from reportgen.spec.fields import Scalar, Text, Verbatim, Verbatims
from reportgen.spec.model import Model, field, invalid
from reportgen.spec.page import Pointer
from reportgen.spec.schemas import after

SITE_FILE = "reportgen.yaml"


def _colour(value: Source) -> Source:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value):
        raise invalid(f"'{value}' is not a colour", 'write it in quotes, as in "#1f5f8b"')
    return value


def _base_url(value: Source) -> Source:
    if not re.fullmatch(r"https?://[^\s/?#<>\"]+(/[^\s?#<>\"]*)?", value):
        raise invalid(f"'{value}' is not a site's address", "write it as https://example.org/path/")
    return Source(value.rstrip("/") + "/", value.origin)


class Site(Model):
    title: Text | None = None
    description: Text | None = None
    base_url: Annotated[Scalar, after(_base_url)] | None = field(
        None, description="Where the output folder is served."
    )
    navigation: list[Pointer] = []
    calls_to_action: list[Pointer] = []
    colors: dict[Literal["accent", "accent_dark"], Annotated[Scalar, after(_colour)]] = {}
    templates: Verbatim | None = field(None, description="A folder whose files override ours.")
    url: Text | None = field(None, description='The shape of links in a CMS: "/slownik/{slug}/".')
    external: Verbatim | None = field(
        None, description="A CSV of entries that exist only in a CMS."
    )
    exclude: Verbatims = field([], description="Specs, by name, that are no part of the site.")
    defaults: dict[Scalar, Any] = field({}, description="A default for any key of a spec.")
