import io
import logging
import math
import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path as FilePath
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from reportgen.document.blocks import Drawing
from reportgen.document.inlines import Emph, Text, lettered
from reportgen.results.figures import (
    Arrow,
    Axis,
    Band,
    Bars,
    Box,
    Label,
    Line,
    Panel,
    Points,
    Ranges,
    Rule,
    Tiles,
)
from reportgen.writers.figures import lettering, palette
from reportgen.writers.figures.clipping import Path, crosses
from reportgen.writers.figures.draw import draw_png, draw_svg
from reportgen.writers.figures.layout import lay_out
from reportgen.writers.figures.scene import Rect
from reportgen.writers.missing_glyph import MissingGlyph
from tests.figures.gallery import LABELS, floats, gallery

GALLERY = {
    (name, language): each for language in LABELS for name, each in gallery(language).items()
}
BLUE = palette.SERIES[0]
PLAIN = Axis()
quick = settings(max_examples=100)


def one(*layers, x=PLAIN, y=PLAIN, decimal=".", **options):
    return Drawing((Panel(x, y, layers, **options),), 1, decimal)


def texts(drawing):
    return [node.text for node in ElementTree.fromstring(draw_svg(drawing)).findall(".//{*}text")]


def outlines(figure, chosen=lambda style: True):
    return [
        outline + np.array([x, y])
        for x, y, shapes in figure.shapes
        for shape in shapes
        if chosen(shape.style)
        for outline in shape.outlines
    ]


def assert_nothing_clipped_or_overprinted(figure):
    for corners in outlines(figure) + [np.array(text.corners) for text in figure.texts]:
        assert (corners >= 0).all()
        assert (corners <= figure.bounds[2:]).all()
    boxes = [(text, text.bounds) for text in figure.texts]
    for (a, around_a), (b, around_b) in combinations(boxes, 2):
        if around_a.overlaps(around_b):
            first, second = (Path([*t.corners, t.corners[0]]) for t in (a, b))
            assert not first.intersects_path(second), (a.text, b.text)


@pytest.mark.parametrize(("name", "language"), GALLERY)
def test_long_labels_are_neither_clipped_nor_overprinted(name, language):
    assert_nothing_clipped_or_overprinted(lay_out(GALLERY[name, language]))


@pytest.mark.parametrize("language", LABELS)
@pytest.mark.parametrize("count", [1, 5, 9, 15, 40])
def test_any_number_of_categories_stays_whole(count, language):
    names = tuple(LABELS[language][n % 7] for n in range(count))
    axis = Axis(categories=names)
    figure = lay_out(one(x=axis, y=axis))
    assert_nothing_clipped_or_overprinted(figure)
    written = "".join(text.text for text in figure.texts)
    assert written.replace(" ", "") == "".join(names * 2).replace(" ", "")


def test_svg_can_share_a_page():
    for drawing in GALLERY.values():
        root = ElementTree.fromstring(draw_svg(drawing))
        assert {node.tag.partition("}")[2] for node in root.iter()} == {"svg", "g", "path", "text"}
        assert not {"id", "class", "href"} & {name for node in root.iter() for name in node.attrib}
        assert root.get("width").endswith("pt")
        assert root.get("viewBox")


def test_svg_is_small():
    assert len(draw_svg(GALLERY["roc", "en"])) < 5_000
    assert len(draw_svg(GALLERY["check", "en"])) < 100_000


@pytest.mark.parametrize("log", [False, True])
def test_a_point_stands_at_the_ticks_of_its_values(log):
    layers = Line((1, 100), (0, 10), 1), Points((20,), (4,))
    figure = lay_out(one(*layers, x=Axis(log=log)))
    [dot] = outlines(figure, lambda style: style.stroke == BLUE)
    ticks = {(text.text, text.anchor): text for text in figure.texts}
    assert dot[0, 0] == pytest.approx(ticks["20", "middle"].x, abs=0.1)
    assert dot[0, 1] == pytest.approx(ticks["4", "end"].y - 0.33 * ticks["4", "end"].size, abs=0.1)


def test_the_first_category_is_at_the_top():
    ranges = Ranges((0,), (1,), (0,), (2,), horizontal=True)
    figure = lay_out(one(ranges, y=Axis(categories=("first", "second"))))
    first, second = (text.y for text in figure.texts if text.text.isalpha())
    [dot] = outlines(figure, lambda style: style.round_ends)
    assert first < second
    assert dot[0, 1] == pytest.approx(first, abs=4)


@pytest.mark.parametrize(
    ("axis", "values", "decimal", "expected"),
    [
        (Axis(stat="probability", limits=(0, 1)), (0, 1), ".", ".00 .20 .40 .60 .80 1.00"),
        (Axis(), (-1.1, 1.1), ",", "−1,0 −0,5 0,0 0,5 1,0"),
        (Axis(stat="count"), (0, 2), ".", "0 1 2"),
        (Axis(stat="percent"), (0, 1), ".", "0% 20% 40% 60% 80% 100%"),
        (Axis(log=True), (0.97, 1.06), ".", "0.98 1.00 1.02 1.04 1.06"),
        (Axis(log=True), (0.2, 12), ",", "0,2 0,5 1 2 5 10"),
        (Axis(log=True), (0.005, 2000), ".", "0.01 0.1 1 10 100 1000"),
        (Axis(log=True), (1e-6, 1e6), ".", "10⁻⁶ 10⁻⁴ 10⁻² 1 10² 10⁴ 10⁶"),
    ],
)
def test_ticks(axis, values, decimal, expected):
    drawing = one(Line(values, (0, 1)), x=axis, y=Axis(ticks=False), decimal=decimal)
    assert texts(drawing) == expected.split()


@quick
@given(st.floats(1e-6, 1e9), st.floats(1e-3, 1e6), st.booleans())
def test_any_range_has_ticks_that_differ(low, spread, log):
    axis, values = Axis(log=log), (low, low * (1 + spread))
    figure = lay_out(one(Line(values, values), x=axis, y=axis))
    assert_nothing_clipped_or_overprinted(figure)
    for anchor in ("middle", "end"):
        labels = [text.text for text in figure.texts if text.anchor == anchor]
        assert len(set(labels)) == len(labels) >= 2


ODD = (math.nan, 1.0, math.inf, 0.0, -math.inf, 2.0)


@pytest.mark.parametrize("axis", [Axis(), Axis(log=True), Axis(limits=(1.2, 1.4))])
@pytest.mark.parametrize("values", [(), (3.0,), (0.0, 0.0), ODD])
def test_empty_constant_and_infinite_data_stay_inside(values, axis):
    at = floats(range(len(values)))
    drawing = one(
        Points(at, values),
        Line(at, values, markers=True),
        Band(at, values, values[::-1]),
        Bars(at, values, 0.8, 1),
        Ranges(at, values, values, values[::-1]),
        Rule("y", 1),
        Box(0, (1, 1, 1, 1, 1), values),
        y=axis,
    )
    assert_nothing_clipped_or_overprinted(lay_out(drawing))
    assert not re.search("nan|inf", draw_svg(drawing))


def test_an_interval_that_runs_off_the_panel_ends_in_an_arrow():
    def heads(upper):
        figure = lay_out(one(Ranges((0,), (2,), (1,), (upper,)), y=Axis(limits=(0, 5))))
        return len(outlines(figure, lambda style: style.fill == BLUE))

    assert [heads(4), heads(6), heads(math.inf)] == [0, 1, 1]


def test_series_on_one_category_stand_side_by_side():
    bars = [Bars((0,), (1,), 0.8, series) for series in range(3)]
    figure = lay_out(one(*bars, x=Axis(categories=("a",))))
    first, second, third = outlines(figure, lambda style: style.fill)
    assert first[:, 0].max() < second[:, 0].min() < second[:, 0].max() < third[:, 0].min()


@pytest.mark.parametrize("language", LABELS)
def test_arrows_run_from_edge_to_edge(language):
    figure = lay_out(GALLERY["parallel", language])
    boxes = [Rect(*c[0], *c[2]) for c in outlines(figure, lambda s: s.fill == palette.PAPER)]
    tails = [shaft[0] for shaft in outlines(figure, lambda style: not style.fill)]
    tips = [head[0] for head in outlines(figure, lambda style: style.fill == palette.INK)]
    assert len(tails) == len(tips) == 5
    for point in tails + tips:
        spot = Rect.around(*point, 0.02, 0.02)
        assert any(spot.overlaps(box) and not spot.overlaps(box.widened(-0.1)) for box in boxes)
    for text in figure.texts:
        assert any(map(text.bounds.overlaps, boxes)) == ("=" not in text.text)


def test_a_symbol_is_italic():
    label = lettered([Emph([Text("SD")]), Text(" = 1 <")])
    drawing = one(x=Axis(label))
    spans = ElementTree.fromstring(draw_svg(drawing)).findall(".//{*}tspan")
    assert [(span.text, span.get("font-style")) for span in spans] == [
        ("SD", "italic"),
        ("\u00a0=\u00a01\u00a0<", None),
    ]
    assert draw_png(drawing) != draw_png(one(x=Axis("SD = 1 <")))


def test_labels_stay_text():
    label = '_$x$ <b>&amp; fill="#ffffff"'
    drawing = one(Line((0, 1), (0, 1)), x=Axis(label), legend=(label,))
    assert texts(drawing).count(label) == 2
    page = ElementTree.fromstring(palette.themed(draw_svg(drawing)))
    assert list(page.itertext()).count(label) == 2


@pytest.mark.parametrize("draw", [draw_svg, draw_png])
def test_a_character_that_no_font_has_is_an_error(draw):
    with pytest.raises(MissingGlyph, match=r"'ก' \(U\+0E01\).*wiek ก"):
        draw(one(x=Axis("wiek ก")))


@quick
@given(st.text("aż W-/_.()（）。、の漢カー\u00a0\n", max_size=60), st.floats(20, 200))
def test_wrapping_loses_nothing(label, room):
    lines = lettering.wrap(label, 10, room)
    assert "".join(lines).replace(" ", "") == label.replace(" ", "").replace("\n", "")
    assert all(lines)


def test_japanese_wraps_between_words():
    assert lettering.wrap("知覚されたストレス（合計）", 10, 60) == [
        "知覚された",
        "ストレス",
        "（合計）",
    ]


def test_every_colour_follows_the_theme():
    used = set()
    for drawing in GALLERY.values():
        svg = palette.themed(draw_svg(drawing))
        variables = re.findall(r"var\((--figure-\w+), #\w{6}\)", svg)
        assert len(variables) == len(re.findall(r"#\w{6}", svg))
        used.update(variables)
    assert used <= palette.DARK.keys()
    assert "--figure-ink" in used


def test_png_is_over_300_dpi_and_shows_what_the_layout_holds():
    drawing = one(Points((0, 1), (0, 1)), x=Axis("年齢 ż"))
    figure, image = lay_out(drawing), Image.open(io.BytesIO(draw_png(drawing)))
    zoom = 300 / 72
    assert image.info["dpi"] == pytest.approx((366, 366), abs=0.5)
    assert image.width == math.ceil(figure.bounds.right * zoom)
    for dot in outlines(figure, lambda style: style.stroke == BLUE):
        red, _, blue = image.getpixel(tuple((dot[0] * zoom).astype(int).tolist()))
        assert blue > red + 80
    for text in figure.texts:
        assert np.asarray(image.crop([side * zoom for side in text.bounds])).min() < 60


def test_points_on_one_spot_darken_each_other():
    def darkest(count):
        hidden = Axis(ticks=False)
        image = Image.open(
            io.BytesIO(draw_png(one(Points((0,) * count, (0,) * count), x=hidden, y=hidden)))
        )
        return np.asarray(image)[50:-50, 50:-50].min()

    assert darkest(3) < darkest(1) - 20


def test_weasyprint_sets_the_text_without_a_warning(caplog, pango):
    import pypdf
    import weasyprint

    tiles = one(
        Tiles(((0.5,),), (("0,50",),)), x=Axis(categories=("a",)), y=Axis(categories=("b",))
    )
    path = one(Label(0, 0, "Źródło", True), Arrow((0, 0), (1, 0), dashed=True), shape="diagram")
    with caplog.at_level(logging.WARNING, "weasyprint"):
        pdf = weasyprint.HTML(string=draw_svg(tiles) + draw_svg(path)).write_pdf()
    assert not caplog.records
    assert "Źródło" in "".join(pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text().split())


def test_the_users_matplotlib_settings_change_nothing_and_are_kept(tmp_path):
    (tmp_path / "matplotlibrc").write_text(
        "path.simplify: False\npath.simplify_threshold: 1\npath.snap: True\n"
        "path.sketch: (5, 50, 2)\nlines.antialiased: False\nagg.path.chunksize: 101\n"
    )
    script = """
import sys
from reportgen.writers.figures.draw import draw_png, draw_svg
from tests.figures.gallery import gallery
drawing = gallery("ja")["probability"]
sys.stdout.buffer.write(draw_svg(drawing).encode() + draw_png(drawing))
assert "matplotlib.pyplot" not in sys.modules
assert sys.modules["matplotlib"].rcParams["path.simplify_threshold"] == 1
"""
    settings = {"MATPLOTLIBRC": str(tmp_path), "MPLBACKEND": "not-installed", "PYTHONHASHSEED": "7"}
    run = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | settings,
        cwd=FilePath(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    drawing = GALLERY["probability", "ja"]
    assert run.stdout == draw_svg(drawing).encode() + draw_png(drawing)


def test_arrows_pass_beside_a_stack_of_mediators():
    stack = [(1, y) for y in (3, 2, 1, -1)]
    labels = [Label(*point, LABELS["pl"][1], True) for point in ((0, 0), (2, 0), *stack)]
    arrows = [Arrow(*ends) for point in stack for ends in (((0, 0), point), (point, (2, 0)))]
    figure = lay_out(one(*labels, *arrows, shape="diagram"))
    boxes = [Rect(*c[0], *c[2]) for c in outlines(figure, lambda s: s.fill == palette.PAPER)]
    shafts = outlines(figure, lambda style: not style.fill)
    assert len(shafts) == 8
    assert not any(crosses(*shaft, box.widened(-1)) for shaft in shafts for box in boxes)
