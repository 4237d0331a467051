import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from reportgen.analyses.raw_plots.plot import plot_data
from reportgen.analyses.shared import marks
from reportgen.data.load import load_dataset
from reportgen.diagnostics import InputError
from reportgen.results.figures import Band, Line, Points, Ranges
from reportgen.spec.data import DataSpec
from reportgen.spec.exhibits import FigureSpec

HERE = Path(__file__).parent
DATASETS = HERE.parent / "datasets"
R = json.loads((HERE / "reference" / "plots.json").read_text())


def plot(data, **keys):
    spec = data and DataSpec.from_keys({"file": str(DATASETS / f"{data}.csv")})
    return plot_data(FigureSpec.from_keys(keys), spec and load_dataset(spec, {}, data))


def layers(plot, kind):
    return [layer for layer in plot.panels[0].layers if isinstance(layer, kind)]


def test_trends_within_groups_agree_with_lm():
    found = plot("birthwt", kind="scatter", x="lwt", y="log(bwt)", by="smoke", trend=True)
    assert found.alt.args["r"].value == approx(R["r"])
    assert sum(len(each.x) for each in layers(found, Points)) == 189
    for band, line, rows in zip(layers(found, Band), layers(found, Line), R["trends"], strict=True):
        assert band.lower[::20] == approx([row["lwr"] for row in rows])
        assert band.upper[::20] == approx([row["upr"] for row in rows])
        assert line.y == approx([row["fit"] for row in rows[::2]])


@pytest.mark.parametrize(("data", "x"), [("birthwt", "bwt"), ("titanic", "age")])
def test_default_bins_agree_with_hist(data, x):
    (bars,) = plot(data, kind="histogram", x=x).panels[0].layers
    assert bars.x == approx(R[x]["mids"])
    assert list(bars.height) == R[x]["counts"]


def test_groups_share_their_bins_and_their_axis():
    found = plot("titanic", kind="histogram", x="age", by="sex", bins=7)
    assert [list(p.layers[0].height) for p in found.panels] == [
        each["counts"] for each in R["age_by_sex"]
    ]
    assert found.panels[0].y == found.panels[1].y
    assert [note.args["n"].value for note in found.notes] == [R["dropped"]]


def test_whole_numbers_get_a_bar_each():
    (bars,) = plot("birthwt", kind="histogram", x="ftv").panels[0].layers
    assert bars.x == (0, 1, 2, 3, 4, 5, 6)


def test_boxes_agree_with_boxplot():
    boxes = plot("titanic", kind="box", x="passengerClass", y="age", by="sex").panels[0].layers
    for box, expected in zip(boxes, R["boxes"], strict=True):
        assert box.summary == approx(expected["summary"])
        assert box.outliers == approx(expected["outliers"])


def test_bars_are_counts_or_means_with_intervals():
    bars = plot("titanic", kind="bar", x="passengerClass", by="sex").panels[0].layers
    assert [each.height[0] for each in bars] == R["counts"]
    ranges = layers(plot("birthwt", kind="bar", x="race", y="bwt"), Ranges)
    found = [each.estimate + each.lower + each.upper for each in ranges]
    assert np.array(found) == approx(np.array(R["means"]))


def test_curves_agree_with_r():
    lines = plot(None, kind="curve", y=["dnorm(x)", "dt(x, 3)"], range=[-4, 4]).panels[0].layers
    assert [lines[1].y[index] for index in (0, 200, 300)] == approx(R["curve"])


def test_density_agrees_with_the_exact_kernel_sum():
    age = pd.read_csv(DATASETS / "titanic.csv")["age"].dropna().to_numpy()
    assert marks.density(age, np.arange(0.0, 81, 10)) == approx(R["density"], rel=1e-3)


def test_thinning_keeps_the_extremes_and_says_so():
    x, y = np.random.default_rng(1).normal(size=(2, 30_000))
    drawn = marks.points(x, y)
    assert len(drawn.x) == marks.MOST_POINTS
    assert {x.min(), x.max()} <= set(drawn.x) and {y.min(), y.max()} <= set(drawn.y)
    assert marks.thinning_notes(30_000) and not marks.thinning_notes(marks.MOST_POINTS)


@given(st.lists(st.integers(-(10**7), 10**7), min_size=1, max_size=50), st.sampled_from([1, 1000]))
def test_bins_hold_every_value(whole, divisor):
    values = np.array(whole) / divisor
    edges = marks.histogram_edges(values)
    assert edges[0] - 1e-6 <= values.min() and values.max() <= edges[-1] + 1e-6
    assert sum(marks.histogram(values, edges).height) == len(values)
    assert len(edges) <= 60


@pytest.mark.parametrize(
    ("data", "keys", "expected"),
    [
        ("birthwt", {"kind": "scatter", "x": "lwt"}, "a scatter plot needs 'y'"),
        ("birthwt", {"kind": "histogram", "x": "lwt", "trend": True}, "no use for 'trend'"),
        ("birthwt", {"kind": "box", "y": ["lwt", "bwt"]}, "takes one 'y'"),
        ("birthwt", {"kind": "histogram", "x": "race"}, "holds categories"),
        ("birthwt", {"kind": "histogram", "x": "lwtt"}, "did you mean 'lwt'"),
        ("birthwt", {"kind": "histogram", "x": "log(ftv)"}, "log"),
        ("birthwt", {"kind": "bar", "x": "race", "by": "age"}, "has room for 8"),
        ("birthwt", {"kind": "box", "y": "ifelse(age > 99, age, NA)"}, "nothing to plot"),
        ("birthwt", {"kind": "histogram", "x": "(age - 30) * 1e307"}, "too large"),
        ("birthwt", {"kind": "scatter", "x": "age * 1e-200", "y": "lwt"}, "too small"),
        (None, {"kind": "curve", "y": "z", "range": [0, 1]}, "a curve knows no 'z'"),
        (None, {"kind": "curve", "y": "x", "range": [1, 0]}, "no range"),
        (None, {"kind": "curve", "y": "x > 0", "range": [0, 1]}, "no numbers"),
    ],
)
def test_bad_plots_are_refused(data, keys, expected):
    with pytest.raises(InputError, match=expected):
        plot(data, **keys)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "1 observation with missing data is left out."),
        ("pl", "Pominięto 1 obserwację z brakami danych."),
        ("ja", "欠測値のある1件は除いた。"),
    ],
)
def test_every_kind_is_worded_even_for_constant_data(page, text_of, language, expected):
    html = page(
        """
        title: Plots
        data:
          simulate: {seed: 1, n: 3, columns: {x: "c(1, 1, NA)", g: "c('a', 'b', 'b')"}}
        figures:
          a: {kind: scatter, x: x, y: sqrt(x), trend: true}
          b: {kind: histogram, x: x, by: g}
          c: {kind: box, y: x, by: g}
          d: {kind: bar, x: g}
          e: {kind: bar, x: g, y: x, by: x > 0}
          f: {kind: curve, y: x^2, range: [0, 0.5]}
          all: {panels: [a, b, c, d, e, f]}
        body: "{{ figures.all }}"
        """,
        language=language,
    )
    assert expected in text_of(html)


def test_a_panel_keeps_its_own_labels_unless_the_whole_figure_has_one(page):
    html = page(
        """
        title: Panels
        figures:
          a: {kind: curve, y: x, range: [0, 1], x_label: Dose, y_label: Hidden, alt: A rising line.}
          b: {kind: curve, y: x^2, range: [0, 1], x_label: Weeks}
          both: {panels: [a, b], y_label: Response}
        body: "{{ figures.both }}"
        """
    )
    assert all(words in html for words in ("Dose", "Weeks", "Response", "A rising line."))
    assert "Hidden" not in html
