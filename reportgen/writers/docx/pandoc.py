"""Pandoc as a subprocess, to turn TeX into Word's equations."""

import io
import json
import subprocess
import zipfile
from xml.etree import ElementTree

from reportgen.diagnostics import error
from reportgen.resources import package_folder
from reportgen.writers.docx.markup import NAMESPACES

_MAX_SECONDS = 60


def convert(formulas: list[str]) -> list[ElementTree.Element | None]:
    """An <m:oMath> for each formula, or None where pandoc can't read it."""
    blocks = [
        {"t": "Para", "c": [{"t": "Math", "c": [{"t": "DisplayMath"}, tex]}]} for tex in formulas
    ]
    tree = {"pandoc-api-version": [1, 23], "meta": {}, "blocks": blocks}
    command = [_program(), "--sandbox", "--quiet", "--from=json", "--to=docx", "--output=-"]
    try:
        done = subprocess.run(
            command,
            input=json.dumps(tree).encode(),
            capture_output=True,
            timeout=_MAX_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as failure:
        raise error(f"pandoc couldn't convert the formulas for Word: {failure}") from None
    body = ElementTree.fromstring(
        zipfile.ZipFile(io.BytesIO(done.stdout)).read("word/document.xml")
    )
    return [line.find(".//m:oMath", NAMESPACES) for line in body.iterfind("*/w:p", NAMESPACES)]


def _program() -> str:
    try:
        return str(next(package_folder("pypandoc").glob("files/pandoc*")))
    except (ModuleNotFoundError, StopIteration):
        raise error(
            "formulas in a Word file need pandoc, which isn't installed",
            hint="install the docx extra, or: pip install pypandoc-binary",
        ) from None
