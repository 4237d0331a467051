import unicodedata
from itertools import pairwise

import pytest

from reportgen.locale.sorting import sort_key


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("pl", "azot ąb Émile emu Lutz Łada mak oś ósmy Szum Ślad test zysk źle Żak"),
        ("en", "cote côte Łada Lutz Ørsted Oz Ślad Szum Żak zysk"),
        ("ja", "ANOVA カーネル かい がい かいき きょう きよう きょうし はは ばば パパ"),
        ("ja", "データ てえぶる テスト"),
    ],
)
def test_order(language, words):
    for first, second in pairwise(words.split()):
        assert sort_key(first, language) < sort_key(second, language)


def test_word_by_word():
    assert sort_key("test t", "pl") < sort_key("test-z", "pl") < sort_key("testament", "pl")


@pytest.mark.parametrize(
    ("text", "same"), [("Żółć", unicodedata.normalize("NFD", "żółć")), ("ﾃﾞｰﾀ", "でーた")]
)
def test_spelling_does_not_matter(text, same):
    assert sort_key(text, "pl")[:2] == sort_key(same, "pl")[:2]
