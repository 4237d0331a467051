import io
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image

from reportgen.document import blocks as b
from reportgen.document import inlines as i
from reportgen.document.page import Document
from reportgen.writers.artwork import Tex, draw, orders
from reportgen.writers.docx.markup import NAMESPACES
from reportgen.writers.docx.writer import write_docx

WORDS = {
    "en": (
        "Table ",
        "Figure ",
        "Stress and study",
        "Those who slept longer reported less stress. ",
    ),
    "pl": ("Tabela ", "Rysunek ", "Stres a nauka", "Osoby śpiące dłużej zgłaszały niższy stres. "),
    "ja": ("表", "図", "ストレスと学習", "睡眠時間が長い人ほどストレスが低かった。"),
}


def png(size=(1800, 900), dpi=300):
    file = io.BytesIO()
    Image.new("RGB", size, "lightsteelblue").save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


class WordFile:
    def __init__(self, document, reference=None):
        artwork = {order: draw(order) for order in orders(document) if isinstance(order, Tex)}
        words = {"output": "Output"}
        self.content = write_docx(document, artwork, lambda _: png(), words, reference)
        with zipfile.ZipFile(io.BytesIO(self.content)) as package:
            self.files = {name: package.read(name) for name in package.namelist()}

    def all(self, path, part="document"):
        return ElementTree.fromstring(self.files[f"word/{part}.xml"]).findall(path, NAMESPACES)

    def values(self, path, attribute="w:val", part="document"):
        prefix, _, name = attribute.rpartition(":")
        key = f"{{{NAMESPACES[prefix]}}}{name}" if prefix else name
        return [node.get(key) for node in self.all(path, part)]

    def texts(self, path, part="document"):
        return [
            "".join(leaf.text or "" for leaf in node.iter() if leaf.tag.endswith("}t"))
            for node in self.all(path, part)
        ]

    def fields(self):
        return [node.text.strip() for node in self.all(".//w:instrText")]


@pytest.fixture
def written():
    def write(blocks, reference=None, **settings):
        return WordFile(
            Document("en", "article", "a", [i.Text("T")], blocks, **settings), reference
        )

    return write


def text(words):
    return [i.Text(words)]


def row(*cells):
    return [cell if isinstance(cell, b.Cell) else b.Cell(text(cell)) for cell in cells]


def correlations(count, label="Variable", caption=None):
    values = ["−.45***", ".08", ".31**", "−.12"]
    body = [
        row(f"{r + 1}. {label}", "13.52", "0.81", *(values[(r + c) % 4] for c in range(r)), "—")
        for r in range(count)
    ]
    head = row("", "M", "SD", *(str(c + 1) for c in range(count)))
    return b.Table(["left", *["decimal"] * (count + 2)], [head], body, caption)


@pytest.fixture
def matrix():
    return correlations


def every_node_document(language):
    table, figure, title, sentence = WORDS[language]
    prose = b.Paragraph(text(sentence * 5))
    line = b.Paragraph(text(sentence))

    def caption(name, number):
        notes = [[i.Emph(text("Note.")), i.Text(" " + sentence)], text("*p < .05.")]
        words = [i.Text(title + " "), i.Emph(text("R"))]
        return b.Caption(
            f"{'tbl' if name == table else 'fig'}-{number}", name, number, words, notes
        )

    inlines = [
        *(kind(text(title + " ")) for kind in (i.Emph, i.Strong)),
        i.Span([i.Emph(text("R")), i.Sup(text("2")), i.Sub(text("N")), i.Text(" = .17")], "value"),
        i.Span(text(" goodness of fit "), lang="en"),
        i.Code("glm(y ~ x)"),
        i.NoteMark(1),
        i.Text(" <w:p> & "),
        i.Math(r"\hat\beta_1 = 0{,}05"),
        i.LineBreak(),
        i.Link(text(table + "A1"), "#tbl-A1", "crossref"),
        i.Link(text(" (A1) "), "#eq-a", "crossref"),
        i.Link(text("(Cox, 1958) "), "#ref-cox", "citation"),
        i.Link(text("example.org "), 'https://example.org/a b?c="d"'),
        i.Link(text("entry"), "other.html", "entry"),
        i.NoteMark(1),
    ]
    head = [
        row("", b.Cell(text(title), 2), b.Cell(text("95% CI"), 2), ""),
        row(title, "b", "SE", "LL", "UL", "p"),
    ]
    body = [
        row(b.Cell(text(title), 6)),
        row(b.Cell(text(sentence), indent=True), "−12.31", "0.0086", "1,204.5", "7", "< .001"),
        row(b.Cell([i.Math("R^2"), i.NoteMark(2)]), "0.91", "0.15", "—", "112", ".034"),
    ]
    long = [row(f"{title} {n}", f"{n * 1.7:.2f}", "[0.30, 0.49]", title) for n in range(1, 81)]
    code = f'# {sentence}\nfit <- glm(y ~ x, family = "binomial")\n\nif (TRUE) c({"1.5, " * 30}2)\n'
    blocks = [
        b.Box("summary", [prose, b.ItemList([[line], [line]])], text("Summary")),
        b.Contents("headings", [b.ContentsEntry(f"sec-{n}", "", text(title), n) for n in (2, 3)]),
        b.Contents("tables", [b.ContentsEntry(f"tbl-A{n}", f"A{n}", text(title)) for n in (1, 2)]),
        b.Contents("figures", [b.ContentsEntry("fig-A1", "A1", text(title))], text("Figures")),
        *(
            b.Heading(level, text(title), f"sec-{level}", "A.1" * (level == 3))
            for level in (2, 3, 4)
        ),
        prose,
        b.Paragraph(inlines),
        b.ItemList([[line, b.ItemList([[line], [line]])], [line, prose]], start=3),
        b.Equation(r"R^2 = 1 - \frac{\log L_1}{\log L_0}", "eq-a", "A1"),
        b.Equation(r"\sum_{i=1}^n x_i"),
        b.Table(["left", *["decimal"] * 5], head, body, caption(table, "A1")),
        b.Figure(b.Drawing((), 1, "."), sentence, caption(figure, "A1")),
        b.Figure(b.Picture(png((200, 40), 96), "image/png"), title),
        *(b.Box(role, [line]) for role in ("quote", "report", "doubt", "aside")),
        b.Divider(),
        b.Tabs([b.Tab("R", b.CodeBlock(code, "r"), "[1] 0.17", text(sentence))]),
        b.CodeBlock("x\t<y>", "no-such-language"),
        b.Heading(2, text(title), "sec-wide"),
        correlations(15, title, caption(table, "A2")),
        prose,
        b.Table(
            ["left", "decimal", "center", "right"],
            [row(title, "M", "95% CI", title)],
            long,
            caption(table, "A3"),
        ),
        b.Question(text(title + "?"), [line]),
        b.Cards([b.Card(text(title), "https://example.org", text(sentence))]),
        b.Download("Download", "data.csv", "text/csv", b"x\n1\n"),
        b.References([b.Reference("ref-cox", [i.Emph(text(title)), i.Text(". " + sentence * 3)])]),
    ]
    return Document(
        language,
        "appendix",
        "every-node",
        text(title),
        blocks,
        notes=[[line, line], [b.Paragraph([i.Math("x"), i.NoteMark(3)])], [line]],
        subtitle=text(sentence),
        byline=text("2027"),
        authors=["A & B"],
        published="2027-01-05",
        tags=["stress"],
    )


@pytest.fixture(scope="session")
def every_node():
    return every_node_document


@pytest.fixture(scope="session")
def word_file():
    return WordFile
