from pathlib import Path

import pytest
import yaml

from reportgen.bibliography.citations import Citer
from reportgen.bibliography.reading.bibtex import read_bibtex
from reportgen.bibliography.syntax import parse_cluster
from reportgen.diagnostics import Source
from reportgen.document.inlines import Emph, Math, Parent, Sub
from reportgen.resources import TEMPLATES


def flattened(mapping, prefix=""):
    for key, value in mapping.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


TERMS = {
    path.parent.name: dict(flattened(yaml.safe_load(path.read_text(encoding="utf-8"))))
    for path in TEMPLATES.glob("wording/*/citations.yaml")
}


def marked(inlines):
    """The text, with *italics*, ~subscripts~ and $math$."""
    text = ""
    for node in inlines:
        if isinstance(node, Parent):
            mark = {Emph: "*", Sub: "~"}.get(type(node), "")
            text += mark + marked(node.children) + mark
        else:
            text += f"${node.tex}$" if isinstance(node, Math) else node.text
    return text.replace("\xa0", " ")


class Page:
    """A page that cites every entry of some BibTeX, or of a file beside the tests."""

    def __init__(self, bibtex, language="en"):
        if bibtex.endswith(".bib"):
            bibtex = (Path(__file__).parent / bibtex).read_text(encoding="utf-8")
        self.entries = read_bibtex(Source.of_file("refs.bib", bibtex))
        self.citer = Citer(self.entries, language, TERMS[language])

    @property
    def references(self):
        return {item.id[4:]: marked(item.children) for item in self.citer.references()}

    def cite(self, typed):
        items = parse_cluster(typed.strip("[]"))
        bracketed = typed.startswith("[")
        return marked(
            self.citer.parenthetical(items) if bracketed else self.citer.narrative(*items)
        )


@pytest.fixture(scope="session")
def page():
    return Page
