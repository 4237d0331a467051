"""Prose as Pandoc and Quarto users type it loses no text and changes no meaning."""

import json

import pytest

import reportgen
from reportgen.compose.prose import Prose
from reportgen.document.blocks import walk
from reportgen.document.inlines import Math

TABLE = "| a | b |\n|---|---|\n| 1 | 2 |\n"
P = '{{ 0.00001 | stat("p") }}'


@pytest.fixture
def lines(page, text_of):
    def lines(prose, *more):
        html = page(f"title: T\nbody: {json.dumps(prose)}", *more)
        return text_of(html[html.rindex("</header>") : html.index("</article>")]).splitlines()

    return lines


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("| a | b |\n|---|---|\n| `x|y` | 2 |", ["a", "b", "x|y", "2"]),
        (TABLE + ": Cap {#tbl-a}", ["Table 1 Cap", "a", "b", "1", "2"]),
        (": Cap\n\n" + TABLE, ["Table 1 Cap", "a", "b", "1", "2"]),
        (TABLE + '\n: Cap {#tbl-a tbl-colwidths="[6, 4]"}', ["Table 1 Cap", "a", "b", "1", "2"]),
        ("see https://a.org/_a_--b/~x~y...z.", ["see https://a.org/_a_--b/~x~y...z."]),
        ("<https://a.org/x--y> *https://a.org*", ["https://a.org/x--y https://a.org"]),
        ("d$x and d$y", ["d$x and d$y"]),
        ("$5, or `d$y`", ["$5, or d$y"]),
        (r"\[1\] \(a, b\) ~~c~~ d\ e", ["[1] (a, b) ~~c~~ d e"]),
        ("a\n<!-- c -->\nb", ["a b"]),
        ("::: {.callout-note}\n## Mind\nthis\n:::", ["Mind", "this"]),
        ("::: {.columns}\nthis\n:::", ["this"]),
        (f"p = **{P}**, p < {P}, p <= {P}", ["p < .001, p < .001, p < .001"]),
        ("[//]: # (a comment)\n\n[a][b]\n\n[b]: https://a.org", ["a"]),
    ],
)
def test_text_is_kept(lines, prose, expected):
    assert lines(prose) == expected


@pytest.mark.parametrize(
    ("prose", "message"),
    [
        (TABLE + "| 3 | 4 | 5 |", "more cells than the header"),
        ("a[^1]\n\n[^1]: one\n\n[^1]: two", "two notes are called"),
        ("[注]: 重要である。", "a link that nothing uses"),
        ("\\begin{align}a\\end{align}", "only in a formula"),
        ("::: {#fig-a}\nx\n:::", "can't take an id"),
        ("{{< pagebreak >}}", "shortcodes"),
        ("$n = {{data.n}}$", "opens with a space"),
    ],
)
def test_what_would_be_lost_is_refused(lines, small_model, prose, message):
    with pytest.raises(reportgen.InputError, match=message):
        lines(prose, small_model)


@pytest.mark.parametrize(
    ("prose", "tex"),
    [
        ("$x^{{ 120 }}$", "x^{120}"),
        (r"$\frac{{ 12 }}{{ 34 }}$", r"\frac{12}{34}"),
        ("${{ -3 }}^2$", "(-3)^2"),
        ("$[{{ 0.1 }}, {{ 0.2 }}]$", "[0{,}1; 0{,}2]"),
        (f"$p =$ {P}", "p "),
        (r"\(x^2\)", "x^2"),
        ("H$_2$O", "_2"),
    ],
)
def test_a_value_in_math_keeps_its_meaning(lines, monkeypatch, prose, tex):
    made, blocks = [], Prose.blocks
    monkeypatch.setattr(Prose, "blocks", lambda *args: made.append(blocks(*args)) or made[-1])
    lines(prose, "style: {decimal: comma}")
    assert [node.tex for node in walk(made) if isinstance(node, Math)] == [tex]


def test_headings_that_repeat_get_ids_of_their_own(page):
    html = page('title: T\nbody: "## A\\n## A\\n## A 2"')
    assert all(f'id="sec-a{end}"' in html for end in ("", "-2", "-2-2"))


def test_a_note_in_a_one_line_text_keeps_its_words(page, text_of):
    assert "Funded by a grant" in text_of(page("title: T^[Funded by a *grant*]"))
