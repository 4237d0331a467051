import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

import reportgen

BIB = Path(__file__).parent.parent / "bibliography" / "hard.bib"


@pytest.fixture
def body(page):
    """The HTML that some prose becomes."""

    def body(prose, *more, language="en"):
        spec = f"title: T\nbibliography: {json.dumps(str(BIB))}\nbody: {json.dumps(prose)}"
        html = page(spec, *more, language=language)
        return html[html.rindex("</header>") : html.index("</article>")]

    return body


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("{{ 0.05 }} and {{ 3 }}", "0.05 and 3"),
        ("{{ (1 / 3) | digits(3) }}", "0.333"),
        ('*p* = {{ 0.00001 | stat("p") }}', "p < .001"),
        ('{{ apa(1.5 | stat("t"), 0.2 | stat("p")) }}', "t = 1.50, p = .200"),
        ("{{ 0.256 | percent }}", "25.6%"),
        ("{{ (1.004 | round(2)) + (1.004 | round(2)) }}", "2"),
        ("{% if 1 > 2 %}a{% elif 2 > 1 %}b{% else %}c{% endif %}", "b"),
        ("a\n{% if false %}\nb\n{% endif %}\nc", "a c"),
        ("{% for x in [1, 2] %}{{ x }}{% if not loop.last %}/{% endif %}{% endfor %}", "1/2"),
        ("{% set x = 2 * 3 %}{{ x }}", "6"),
        ('{{ "a" if false }}b', "b"),
        ("`{{ x }}` and \\{{ y }}", "{{ x }} and {{ y }}"),
        ("```\n{{ x }} $a$ @b\n```", "{{ x }} $a$ @b"),
        ("from $5 to $10", "from $5 to $10"),
        ("a <!-- {{ hidden }} --> b", "a  b"),
        ("<b>x</b> &amp; y", "<b>x</b> & y"),
        ('"It\'s" 1--2', "“It’s” 1–2"),
        ("write to a@example.org", "write to a@example.org"),
        ("[@menard2000, p. 3; @akaike1974]", "(Akaike, 1974; Menard, 2000, p. 3)"),
        ("@olkin1958 [p. 2] said", "Olkin and Pratt (1958, p. 2) said"),
    ],
)
def test_prose_reads_as_meant(body, text_of, prose, expected):
    assert text_of(body(prose)).replace("Copy", "").strip().splitlines()[0] == expected


@pytest.mark.parametrize(
    ("count", "noun"), [(1, "osoba"), (2, "osoby"), (5, "osób"), (22, "osoby"), (112, "osób")]
)
def test_polish_plurals(body, text_of, count, noun):
    prose = f'{{{{ {count} | plural("osoba", "osoby", "osób") }}}}'
    assert text_of(body(prose, language="pl")) == noun


def test_polish_letters_bind_to_the_next_word_outside_code(body):
    html = body('W domu i *w polu*, "a b" `a b` [link](https://example.org/a%20b)', language="pl")
    assert "W\u00a0domu i\u00a0<em>w\u00a0polu</em>, „a\u00a0b” <code>a b</code>" in html


def test_japanese_lines_join_and_bold_closes_after_a_bracket(body):
    html = body(
        "**決定係数（R²）**は、\n指標である。", 'style: {punctuation: "，．"}', language="ja"
    )
    assert "<strong>決定係数（R²）</strong>は，指標である．" in html


def test_only_a_brace_pair_with_a_space_opens_a_placeholder_in_math(body):
    html = body(r"$x^{{2}} + \frac{{{ 0.25 }}}{0.5}$", "style: {decimal: comma}")
    mathml = re.sub(r"<[^>]+>|\s", "", html[html.index("<math") : html.index("</math>")])
    assert mathml == "x2+0,250,5"


def test_cross_references_are_numbered_and_inflected(body, text_of):
    prose = (
        "## A {#sec-a}\n\n@tbl-t, w [tabeli @tbl-t], zob. @eq-e, [-@sec-a].\n\n"
        "$$x$$ {#eq-e}\n\n|a|\n|-|\n|1|\n\n: Tytuł {#tbl-t}"
    )
    text = text_of(body(prose, language="pl"))
    assert "Tabela 1, w tabeli 1, zob. wzór (1), 1." in text
    assert "Tabela 1 Tytuł" in text


def test_an_id_ends_before_kana(body, text_of):
    assert "式(1)を見る" in text_of(body("@eq-xを見る\n\n$$x$$ {#eq-x}", language="ja"))


def test_an_appendix_letters_its_numbers(body, text_of):
    html = body(
        "@tbl-t\n\n|a|\n|-|\n|1|\n\n: T {#tbl-t}", "layout: appendix\nstyle: {appendix_letter: B}"
    )
    assert "Table B1 T" in text_of(html)


def test_notes_are_numbered_in_reading_order_and_may_cite(body, text_of):
    html = body("a[^z] b[^a]\n\n[^a]: second\n[^z]: first [@menard2000]", "summary: s^[zeroth]")
    notes = text_of(html[html.index("rg-notes") :])
    assert notes.index("zeroth") < notes.index("first (Menard, 2000)") < notes.index("second")
    assert 'id="ref-menard2000"' in html


def test_an_image_is_embedded_and_numbered(body, text_of, tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "my image.png")
    html = body("See @fig-i.\n\n![A square](<my image.png>){#fig-i}")
    assert 'src="data:image/png;base64,' in html
    assert "See Figure 1.\nFigure 1 A square" in text_of(html)


def test_a_users_key_never_replaces_the_method_that_we_cite(page, write, text_of, small_model):
    write(
        "own.bib", "@book{hosmer2013, author={Other, A.}, title={Else}, year=1999, publisher={P}}"
    )
    text = text_of(page("title: T\nbibliography: own.bib\nsummary: '@hosmer2013'", small_model))
    assert "Other (1999)" in text and "Hosmer, D. W." in text


FRAGMENTS = [
    *"*_`$[]{}()@^~|>#\\!<\n ", "\n\n", "$$", "{{ ", " }}", "{% if 1 %}", "{% endif %}", "1", "a",
    "語", "- ", "[^a]", "[^a]: ", "@sec-x", "{#sec-x}", "```", ": ", "|a|\n|-|\n", "## ", "\ufdd0",
]  # fmt: skip


@settings(
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))
def test_any_prose_builds_or_is_refused_with_its_line(body, prose):
    try:
        assert "\ufdd0" not in body(prose)
    except reportgen.InputError as failure:
        assert all(problem.place and problem.place.line for problem in failure.problems)


def test_the_code_behind_every_number_reaches_the_page(body, small_model):
    steps = ("packages", "data", "fit", "odds_ratios", "test", "r2", "roc", "calibration")
    whole = ", ".join(map(json.dumps, (*steps, "classification")))
    assert body('{{ model.code("fit") }}', small_model).count("fit &lt;- glm") == 2
    assert body(f"{{{{ model.code({whole}) }}}}", small_model).count("fit &lt;- glm") == 1
    assert "unplaced" in body("Words.", "listings: {mine: {r: unplaced}}")
