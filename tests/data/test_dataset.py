"""Levels, labels, events, filters, summaries and downloads."""

import csv
import io
import shutil

import msgspec
import pandas as pd
import pyreadstat
import pytest
import yaml

from reportgen.data.variables import codings
from reportgen.diagnostics import InputError, Source
from reportgen.resources import TEMPLATES
from reportgen.spec.data import VariableSpec
from tests.data import survey
from tests.data.support import (
    FILES,
    assert_r_agrees,
    assert_same,
    cells,
    code,
    in_python,
    load,
    load_csv,
    prepared,
)

LABELLED = ["sav", "dta", "rds"]
SIMULATED = """
data:
  simulate:
    seed: 7
    n: 12
    columns:
      x: rnorm(n)
      g: factor(sample(c("u", "v"), n, replace = TRUE), levels = c("v", "u"))
      h: rep(c("01", "NA", "=x"), 4)
      flag: x > 0
      k: rbinom(n, 2, 0.5)
  rename: {k: count}
  recode: [{columns: g, values: {u: 10, v: 20}}]
  exclude: {low: x < -1}
  derive: {y: x * g + count}
variables: {count: {type: ordinal}}
"""
TYPED = """
data:
  rows: [{x: 1.5, g: a, who: Ann}, {x: null, g: b, who: Bob}, {x: 9, g: a, who: Cy}]
  drop: who
  exclude: {high: x > 5}
"""
ODD_NAMES = ['a"b', "c`d", "e\\f", "年齢", "=sum(1)", "if", "x); stop('no') #"]


def levels(dataset, name):
    return list(dataset.column(name).cat.categories)


def labelled(kind, folder):
    shutil.copy(FILES / f"labelled.{kind}", folder)
    return load(folder, f"data: {{file: labelled.{kind}}}"), ["plec", "q1", "koniec"]


def odd_names(folder, publish):
    text = io.StringIO()
    csv.writer(text).writerows([ODD_NAMES, ODD_NAMES, ["z"] * len(ODD_NAMES)])
    return load_csv(folder, text.getvalue(), f"publish: {publish}"), ODD_NAMES


def filtered(folder):
    dataset = load_csv(folder, "x,g\n1,1\n2,2\n3,\n4,3\n", "", "g: {type: nominal}")
    return dataset.where(Source("g < 3")), ["x", "g"]


LISTED = {
    **{kind: lambda folder, kind=kind: labelled(kind, folder) for kind in LABELLED},
    "simulated": lambda folder: (load(folder, SIMULATED), ["x", "h", "flag", "count", "y"]),
    "typed in": lambda folder: (load(folder, TYPED), ["x", "g"]),
    "odd names": lambda folder: odd_names(folder, False),
    "odd names, published": lambda folder: odd_names(folder, True),
    "filtered": filtered,
    "filtered by 0 and 1": lambda folder: (
        load_csv(folder, "x,kept\n1,1\n2,0\n3,\n").where(Source("kept")),
        ["x"],
    ),
}


@pytest.mark.parametrize("case", LISTED)
def test_python_repeats_the_preparation(case, tmp_path):
    dataset, names = LISTED[case](tmp_path)
    assert_same(in_python(dataset, names, tmp_path), prepared(dataset, names))
    for language in ("en", "pl", "ja"):
        wording = yaml.safe_load((TEMPLATES / f"wording/{language}/data.yaml").read_bytes())
        for listing in dataset.script(names).values():
            assert {step.comment.removeprefix("data.") for step in listing.steps} <= set(wording)


def test_r_repeats_the_preparation(tmp_path_factory):
    folders = {case: tmp_path_factory.mktemp("r") for case in LISTED}
    assert_r_agrees((case, (*LISTED[case](folder), folder)) for case, folder in folders.items())


def test_a_listing_does_only_what_its_columns_need(tmp_path):
    dataset = load_csv(tmp_path, "x,y,z\n1.5,2, a \n", "derive: {w: y * 2}")
    assert code(dataset, ["x", "y"], "r") == 'd <- read.csv("a.csv")'
    assert code(dataset, ["x", "y"], "python") == 'd = pd.read_csv("a.csv")'


@pytest.mark.parametrize("kind", LABELLED)
def test_labels_and_user_missing_codes(kind, tmp_path):
    dataset, _ = labelled(kind, tmp_path)
    summary = dataset.summary()
    assert cells(dataset.column("plec")) == ["1", "2", None, "1", "2"]
    assert cells(dataset.column("q1")) == [1, 3, 5, None, None]
    assert summary.labels == {"plec": "Płeć", "wiek": "Wiek w latach"}
    assert summary.level_labels["plec"] == {"1": "kobieta", "2": "mężczyzna"}
    assert summary.level_labels["q1"] == {"1": "nigdy", "5": "zawsze"}
    assert dataset.level_named("plec", Source("Mężczyzna")) == "2"
    assert dataset.event("koniec", None) == "1"
    assert any("'plec', 'koniec': every value has a label" in each for each in summary.notices)
    with pytest.raises(InputError, match="holds dates"):
        dataset.column("kiedy")


def test_when_a_labelled_column_is_a_factor(tmp_path):
    frame = pd.DataFrame({name: [1, 2, 3, 1] for name in ("item", "rank", "plain", "stray")})
    labels = {name: {1: "low", 2: "mid", 3: "high"} for name in frame} | {"stray": {1: "F", 2: "M"}}
    pyreadstat.write_sav(
        frame,
        tmp_path / "a.sav",
        variable_value_labels=labels,
        variable_measure={"rank": "ordinal"},
    )
    spec = "data: {file: a.sav, scales: {s: {items: item}}}\nvariables: {plain: {type: numeric}}"
    dataset = load(tmp_path, spec)
    assert dataset.column("item").dtype == dataset.column("plain").dtype == "float64"
    assert dataset.column("rank").cat.ordered
    with pytest.raises(InputError, match="no label for '3'"):
        dataset.column("stray")


def test_the_order_of_levels(tmp_path):
    content = "word,code,rank\nżaba,10,b\nŁódź,9,a\nlato,2,a\nZebra,2,a\nmama,2,a\n"
    dataset = load_csv(tmp_path, content, "", "code: {reference: 9}, rank: {levels: [c, b, a]}")
    assert levels(dataset, "word") == ["lato", "Łódź", "mama", "żaba", "Zebra"]
    assert levels(dataset, "code") == ["2", "9", "10"]
    assert levels(dataset, "rank") == ["c", "b", "a"]
    assert dataset.column("rank").cat.ordered and not dataset.column("word").cat.ordered
    assert (dataset.reference("code"), dataset.reference("word")) == ("9", None)


@pytest.mark.parametrize(
    ("values", "variables", "event"),
    [
        ("0 1", "", "1"),
        ("False True", "", "TRUE"),
        ("TAK nie", "", "TAK"),
        ("なし あり", "", "あり"),
        ("1 2", "y: {levels: {1: {pl: nie, en: no}, 2: {pl: tak, en: yes}}}", "2"),
        ("0 1", "y: {levels: {0: yes, 1: no}}", "0"),
        ("0 1", "y: {levels: {0: passed, 1: no}}", None),
        ("1 2", "", None),
        ("pass fail", "", None),
    ],
)
def test_the_event(values, variables, event, tmp_path):
    dataset = load_csv(tmp_path, "\n".join(["y", *values.split()]), "", variables)
    if event:
        assert dataset.event("y", None) == event
    else:
        with pytest.raises(InputError, match="can't tell which value of 'y' is the event"):
            dataset.event("y", None)


def test_only_labels_that_can_change_a_fit_are_in_its_coding():
    def coding(label, mentioned=()):
        variable = VariableSpec.from_keys({"label": label, "levels": {"1": label, "2": "tak"}})
        return codings({Source("g"): variable}, set(mentioned))["g"]

    assert coding("woman") == coding("female") != coding("woman", ["Woman"])


def test_a_filter_drops_unknown_rows_and_keeps_the_levels(tmp_path):
    dataset, _ = filtered(tmp_path)
    assert cells(dataset.column("x")) == [1, 2]
    assert levels(dataset, "g") == ["1", "2", "3"]


def test_summaries(tmp_path):
    values = load_csv(tmp_path, "n,g\n1,a\n2,a\n6,b\n,b\n3,a\n").summary().values.items
    column = {
        name: v.value
        for name, v in values["columns"].items["n"].items.items()
        if hasattr(v, "value")
    }
    assert values["n"].value == 5
    assert column == pytest.approx(
        {"n": 4, "n_missing": 1, "mean": 3, "sd": (14 / 3) ** 0.5, "median": 2.5}
        | {"q1": 1.75, "q3": 3.75, "min": 1, "max": 6, "sum": 12}
    )
    assert values["g"].items["share"].items["a"].value == 0.6


def test_summaries_name_nobody(tmp_path):
    rows = [
        "brak,a@x.pl,90010112345",
        "brak,a@x.pl,85020254321",
        "Jan mnie bije,a@x.pl,77030398765",
    ]
    summary = load_csv(tmp_path, "\n".join(["note,mail,number", *rows])).summary()
    for name in ("note", "mail", "number"):
        assert list(summary.values.items[name].items) == ["n", "n_missing"]
    assert b"Jan" not in msgspec.json.encode(summary)


@pytest.mark.parametrize(
    "steps",
    [
        "derive: {x: factor(pesel)}",
        "recode: [{columns: x, values: {1: a, 2: b}}], derive: {x: note}",
    ],
)
def test_a_derived_column_names_nobody(steps, tmp_path):
    content = "x,note,pesel\n1,brak,90010112345\n2,Jan mnie bije,85020254321\n"
    summary = load_csv(tmp_path, content, steps).summary()
    assert list(summary.values.items["x"].items) == ["n", "n_missing"]


def test_a_renamed_identifier_names_nobody(tmp_path):
    summary = load_csv(tmp_path, "Nr albumu\n317001\n317250\n", "rename: {1: x}").summary()
    assert list(summary.values.items["x"].items) == ["n", "n_missing"]


def test_words_that_the_spec_gives_are_counted_however_rare(tmp_path):
    dataset = load_csv(tmp_path, "x\n1\n2\n3\n", 'derive: {g: \'ifelse(x > 1, "a", "b")\'}')
    assert dataset.summary().values.items["g"].items["count"].items["b"].value == 1


def test_a_download_holds_only_what_is_published(tmp_path):
    assert load(tmp_path, survey.save("plain", tmp_path)).listing_file() is None
    assert load(tmp_path, TYPED).listing_file() == b"x,g\n1.5,a\n,b\n"
    assert load(tmp_path, survey.save("published", tmp_path)).listing_file().decode().splitlines()[
        :3
    ] == [
        "wiek,płeć,dochód,q1,q2,q3,zgoda,stres",
        "23,kobieta,3500.5,1,2,,TRUE,2.5",
        "45,kobieta,,2,1,2,TRUE,3",
    ]


def test_no_text_in_a_download_is_a_formula(tmp_path):
    dataset = load_csv(tmp_path, "=a,b\n=1+1,-2\n@x,3\n", "publish: true")
    assert dataset.listing_file() == b"'=a,b\n'=1+1,-2\n'@x,3\n"
