"""Images, embedded at their own size or shrunk to the page."""

import io
import re
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageOps

from reportgen.diagnostics import error
from reportgen.document.blocks import Picture
from reportgen.writers.docx.markup import NAMESPACES, escaped

_EMU_PER_TWIP = 635
_SCREEN_DPI = 96
_EXIF_ORIENTATION = 0x0112
_TWIPS_PER_UNIT = {"": 15, "px": 15, "pt": 20, "in": 1440, "cm": 566.9, "mm": 56.69}
_SVG_EXTENSION = (
    '<a:extLst><a:ext uri="{{96DAC541-7B7A-43D3-8B79-37D633B846F1}}"><svgBlip'
    ' xmlns="http://schemas.microsoft.com/office/drawing/2016/SVG/main" r:embed="{}"/>'
    "</a:ext></a:extLst>"
)


class _Image(NamedTuple):
    content: bytes
    extension: str
    width: float  # twips
    height: float


class Media:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}  # by name, which is also the relationship's id

    def drawing(self, picture: Picture, alt: str, room: tuple[int, int]) -> str:
        """The <w:drawing> of a picture, no larger than `room`."""
        vector = picture.media_type == "image/svg+xml"
        try:
            image = _vector(picture.content) if vector else _raster(picture.content)
        except (OSError, ValueError, ElementTree.ParseError, Image.DecompressionBombError):
            raise error(
                f"the image '{alt}' can't be put in a Word file", hint="save it again as PNG"
            ) from None
        name = self._add(image)
        if vector:  # Word wants a bitmap beside it, for versions before 2016
            stand_in = self._add(_png(Image.new("L", (1, 1), "lightgray")))
            blip = f'<a:blip r:embed="{stand_in}">{_SVG_EXTENSION.format(name)}</a:blip>'
        else:
            blip = f'<a:blip r:embed="{name}"/>'
        scale = _EMU_PER_TWIP * min(1, room[0] / image.width, room[1] / image.height)
        size = f'cx="{round(image.width * scale)}" cy="{round(image.height * scale)}"'
        identity = f'id="{len(self.files)}" name="{name}" descr="{escaped(alt)}"'
        return (
            '<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">'
            f"<wp:extent {size}/><wp:docPr {identity}/>"
            '<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>'
            f'<a:graphic><a:graphicData uri="{NAMESPACES["pic"]}"><pic:pic>'
            f"<pic:nvPicPr><pic:cNvPr {identity}/><pic:cNvPicPr/></pic:nvPicPr>"
            f"<pic:blipFill>{blip}<a:stretch><a:fillRect/></a:stretch></pic:blipFill>"
            f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
            '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>'
            "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>"
        )

    def _add(self, image: _Image) -> str:
        name = f"image{len(self.files) + 1}.{image.extension}"
        self.files[name] = image.content
        return name


def _raster(content: bytes) -> _Image:
    with Image.open(io.BytesIO(content)) as image:
        turned = image.format == "JPEG" and image.getexif().get(_EXIF_ORIENTATION, 1) != 1
        if turned or image.format not in ("PNG", "JPEG", "GIF"):
            return _png(ImageOps.exif_transpose(image).convert("RGBA"))
        return _Image(content, image.format.lower(), *_size(image))


def _png(image: Image.Image) -> _Image:
    file = io.BytesIO()
    image.save(file, "PNG")
    return _Image(file.getvalue(), "png", *_size(image))


def _size(image: Image.Image) -> tuple[float, float]:
    twips = 1440 / max(_SCREEN_DPI, float(image.info.get("dpi", [0])[0]))
    return image.width * twips, image.height * twips


def _vector(content: bytes) -> _Image:
    root = ElementTree.fromstring(content)
    lengths = [
        re.fullmatch(r"([\d.]+)(px|pt|in|cm|mm|)", root.get(side, ""))
        for side in ("width", "height")
    ]
    sizes = [float(length[1]) * _TWIPS_PER_UNIT[length[2]] for length in lengths if length]
    if len(sizes) < 2:
        box = root.get("viewBox", "0 0 300 150").replace(",", " ").split()
        sizes = [float(length) * _TWIPS_PER_UNIT["px"] for length in box[2:]]
    width, height = sizes
    if not (0 < width < 1e12 and 0 < height < 1e12):
        raise ValueError(sizes)
    return _Image(content, "svg", width, height)
