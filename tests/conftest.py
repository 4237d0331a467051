import os
import textwrap
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import reportgen
from reportgen.writers.pdf.writer import get_ready

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,  # like too_slow, it would fail a test on a busy machine
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

SMALL_MODEL = """
data:
  simulate:
    seed: 7
    n: 120
    columns:
      x: rnorm(n)
      y: rbinom(n, 1, plogis(1.2 * x))
analyses:
  model: {kind: logistic, formula: y ~ x}
"""


@pytest.fixture(autouse=True, scope="session")
def _cache_of_its_own(tmp_path_factory):
    os.environ["REPORTGEN_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def pango():
    """For a test that makes a PDF: pip can't install the library that lays its text out."""
    try:
        get_ready()
    except reportgen.InputError:
        pytest.skip("Pango isn't installed")


@pytest.fixture(scope="session")
def specs_folder():
    return Path(__file__).parent.parent / "specs"


@pytest.fixture(scope="session")
def small_model():
    """A spec's `data` and `analyses`, with a logistic regression called `model`."""
    return SMALL_MODEL


@pytest.fixture
def write(tmp_path):
    """Writes its parts, each without its indentation, as one file in the test's folder."""

    def write(name, *parts):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = "\n".join(textwrap.dedent(part).strip("\n") for part in parts) + "\n"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def page(write, tmp_path):
    """Builds a spec from its parts, and gives the HTML of its page."""

    def page(*parts, language="en"):
        reportgen.build(write("page.yaml", *parts), tmp_path / "out", languages=language)
        return (tmp_path / "out" / language / "page.html").read_text(encoding="utf-8")

    return page


class _Reader(HTMLParser):
    BLOCKS = {"p", "li", "td", "th", "h1", "h2", "h3", "div", "figcaption", "text", "pre"}

    def __init__(self):
        super().__init__()
        self.parts, self.hidden = [], 0

    def handle_starttag(self, tag, attrs):
        self.hidden += tag in ("head", "script", "math")
        self.parts.append("\n" * (tag in self.BLOCKS))

    def handle_endtag(self, tag):
        self.hidden -= tag in ("head", "script", "math")
        self.parts.append("\n" * (tag in self.BLOCKS))

    def handle_data(self, data):
        self.parts.append("" if self.hidden else data)


@pytest.fixture(scope="session")
def text_of():
    """What a reader sees of some HTML, a block on each line, with ordinary spaces."""

    def text_of(html):
        reader = _Reader()
        reader.feed(html)
        lines = "".join(reader.parts).replace("\u00a0", " ").splitlines()
        return "\n".join(line for line in lines if line.strip())

    return text_of
