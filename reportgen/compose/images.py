"""A user's own images, read into the page so that nothing is fetched later."""

import io
import re
from urllib.parse import unquote

from reportgen.diagnostics import Place, Source, error
from reportgen.document.blocks import Picture
from reportgen.files import read_bytes

MAX_IMAGE_BYTES = 20_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def read_picture(address: Source, place: Place | None) -> Picture:
    if re.match(r"//|[a-zA-Z][\w+.-]+:", address):
        hint = "a build never uses the network: save the image beside the spec"
        raise error("an image must be a local file", place, hint)
    path = Source(unquote(address), address.origin).as_path()
    content = read_bytes(path, place, MAX_IMAGE_BYTES)
    if path.suffix.lower() == ".svg" and b"<svg" in content:
        return Picture(content, "image/svg+xml")
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            image.verify()
            return Picture(
                content, f"image/{'jpeg' if image.format == 'MPO' else image.format}".lower()
            )
    except (OSError, SyntaxError, Image.DecompressionBombError):
        hint = "save it as PNG, JPEG, GIF, WebP or SVG"
        raise error(f"can't read {path.name} as an image", place, hint) from None
