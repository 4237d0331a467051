import random
import shutil

import pandas as pd
import pyreadstat
import pytest
import yaml

from reportgen.data.starter.answer_scales import answer_scale
from reportgen.data.starter.spec import starter_spec
from reportgen.diagnostics import InputError
from tests.data import survey
from tests.data.support import FILES, load

AGREEMENT = [
    "Zdecydowanie się nie zgadzam",
    "Raczej się nie zgadzam",
    "Nie mam zdania",
    "Raczej się zgadzam",
    "Zdecydowanie się zgadzam",
]


def form_export(path):
    pick, rows = random.Random(1).choice, range(40)
    columns = {
        "Sygnatura czasowa": [f"2026/03/01 10:{row:02}:00 AM CET" for row in rows],
        "Adres e-mail": [f"osoba{row}@example.org" for row in rows],
        "Imię i nazwisko": [pick(["Anna Nowak", "Jan Kowal"]) for _ in rows],
        "Ile masz lat?": [pick(range(18, 30)) for _ in rows],
        "Płeć": [pick(["Kobieta", "Mężczyzna"]) for _ in rows],
        "Oceń zdania [Śpię dobrze]": [AGREEMENT[row % 5] for row in rows],
        "Oceń zdania [Mam {{ czas }} i $5 *dla* @siebie]": [pick(AGREEMENT[3:]) for _ in rows],
        "Oceń zdania [Lubię: studia, #1]": [pick(AGREEMENT[1:4]) for _ in rows],
        "Czy pracujesz?": [pick(["Tak", "Nie"]) for _ in rows],
        "Co byś zmienił?": [f"sekret {row}" if row < 6 else "nic" for row in rows],
        "Kierunek": ["tajny kierunek", *(pick(["prawo", "fizyka"]) for _ in rows[1:])],
    }
    pd.DataFrame(columns).to_csv(path, index=False)


def drafted(path):
    """The text, its keys and its data, once every column that it describes has been used."""
    text = starter_spec(path, path.parent)
    spec, dataset = yaml.safe_load(text), load(path.parent, text)
    for name in spec["analyses"]["sample"]["variables"]:
        dataset.column(name)
    return text, spec, dataset


def test_a_form_export(tmp_path):
    form_export(tmp_path / "ankieta.csv")
    text, spec, dataset = drafted(tmp_path / "ankieta.csv")
    assert spec["languages"] == ["pl"]
    assert dataset.columns == ["wiek", "Płeć", "q1", "q2", "q3", "pracujesz", "Kierunek"]
    assert dataset.column("q1").tolist()[:5] == [1, 2, 3, 4, 5]
    assert set(dataset.column("q2")) == {4, 5}
    assert spec["variables"]["q2"]["label"] == r"Mam \{{ czas }} i $5 *dla* @siebie"
    for private in ("example.org", "Nowak", "sekret", "tajny", str(tmp_path)):
        assert private not in text


@pytest.mark.parametrize(
    "way", ["polish excel", "questions", "unused mess", "xlsx title", "parquet"]
)
def test_untidy_files_give_specs_that_load(way, tmp_path):
    survey.save(way, tmp_path)
    _, spec, _ = drafted(next(tmp_path.iterdir()))
    assert {"wiek", "płeć", "dochód"} <= set(spec["analyses"]["sample"]["variables"])


def test_columns_with_one_header_get_their_own_names(tmp_path):
    (tmp_path / "a.csv").write_text("x,x\n1,2\n3,5\n")
    _, spec, _ = drafted(tmp_path / "a.csv")
    assert spec["analyses"]["sample"]["variables"] == ["x", "x_2"]


def test_labels_come_from_an_spss_file(tmp_path):
    shutil.copy(FILES / "labelled.sav", tmp_path)
    _, spec, _ = drafted(tmp_path / "labelled.sav")
    assert spec["variables"]["plec"]["levels"] == {1: "kobieta", 2: "mężczyzna"}
    assert spec["variables"]["wiek"]["label"] == "Wiek w latach"
    assert spec["data"]["drop"] == ["kiedy"]


def test_without_a_file_the_data_are_simulated(tmp_path):
    assert load(tmp_path, starter_spec(None, tmp_path)).event("finished", None) == "1"


@pytest.mark.parametrize(
    "numbers",
    [
        {"Never": 1, "Rarely": 2, "Often": 4, "Always": 5},
        {"Strongly disagree": 1, "Disagree": 2, "Agree": 3, "Strongly agree": 4},
        {"Strongly disagree": 1, "Disagree": 2, "Somewhat disagree": 3, "Neutral": 4, "Agree": 6},
        {
            "全くそう思わない": 1,
            "あまりそう思わない": 2,
            "どちらともいえない": 3,
            "ややそう思う": 4,
        },
        {"そう思わない": 1, "あまりそう思わない": 2, "ややそう思う": 3, "そう思う": 4},
        {"1 - Nigdy": 1, "2": 2, "5 - Zawsze": 5},
    ],
)
def test_answer_scales_are_numbered_in_order(numbers):
    assert list(answer_scale(sorted(numbers)).numbers.items()) == list(numbers.items())


@pytest.mark.parametrize(
    "answers", [["Tak", "Nie"], ["1 rok", "2 rok", "3 rok"], ["Never", "Often", "Blue"]]
)
def test_other_answers_are_no_scale(answers):
    assert answer_scale(answers) is None


def test_amounts_of_money_are_not_dropped_as_free_text(tmp_path):
    rows = "".join(f"{20 + 3 * i % 17};{3000 + 137 * i} zł\n" for i in range(20))
    (tmp_path / "a.csv").write_text(f"wiek;pensja\n{rows}", encoding="utf-8")
    text, spec, _ = drafted(tmp_path / "a.csv")
    assert "drop" not in spec["data"]
    assert "pensja: numbers with a unit" in text


@pytest.mark.parametrize(
    "header", ["StudentID", "回答者ID", "NrIndeksu", "Student number", "Numer studenta", "学生番号"]
)
@pytest.mark.parametrize("prefix", ["", "s"])
def test_identifiers_are_dropped_even_if_each_has_two_rows(header, prefix, tmp_path):
    rows = "".join(f"{prefix}{317_000 + 7 * (row // 2)},{row % 5}\n" for row in range(20))
    (tmp_path / "a.csv").write_text(f"{header},score\n{rows}", encoding="utf-8")
    assert drafted(tmp_path / "a.csv")[2].columns == ["score"]


def test_a_question_about_phones_is_no_identifier(tmp_path):
    (tmp_path / "a.csv").write_text("Hours on the phone,Number of steps\n2,8000\n5,12000\n")
    assert "drop" not in drafted(tmp_path / "a.csv")[1]["data"]


def test_labels_tell_and_hold_what_is_personal(tmp_path):
    rows = range(20)
    frame = pd.DataFrame(
        {"v1": [317_000 + 7 * row for row in rows], "v2": [row * 7 % 20 for row in rows], "v3": 5}
    )
    pyreadstat.write_sav(
        frame,
        tmp_path / "a.sav",
        column_labels={"v1": "Nr albumu"},
        variable_value_labels={"v2": {row: f"Nowak {row}" for row in rows}},
    )
    assert drafted(tmp_path / "a.sav")[2].columns == ["v3"]


def test_a_factor_of_free_text_is_not_copied(tmp_path):
    frame = pd.DataFrame({"why": ["sekret", "tajne", "nic", "nic"], "g": ["a", "a", "b", "b"]})
    frame.astype("category").to_parquet(tmp_path / "a.parquet")
    text, spec, _ = drafted(tmp_path / "a.parquet")
    assert spec["analyses"]["sample"]["variables"] == ["g"]
    assert "sekret" not in text


def test_a_hint_that_needs_a_spec_says_what_to_do_without_one(tmp_path):
    survey.save("xlsx sheets", tmp_path)
    with pytest.raises(InputError, match=r"(?s)several sheets.*a copy of the file"):
        starter_spec(tmp_path / "ankieta.xlsx", tmp_path)
