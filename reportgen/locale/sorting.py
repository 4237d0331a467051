"""Alphabetical order that doesn't depend on the machine's locale."""

import unicodedata
from functools import cache

# Letters that have a place of their own, straight after the letter that they are built on.
_OWN_LETTERS = {"pl": "ąćęłńóśźż"}
# Letters that Unicode doesn't decompose into a base and an accent.
_BASES = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
_FULL_SIZE = dict(zip("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", strict=True))
_ROWS = (
    "あかさたなはまやらわ",
    "いきしちにひみりゐ",
    "うくすつぬふむゆる",
    "えけせてねへめれゑ",
    "おこそとのほもよろを",
)
_VOWELS = {kana: row[0] for row in _ROWS for kana in row}
_LAST = "\U0010fffd"
_LONG, _SMALL, _PLAIN = "\1", "\2", "\3"


def sort_key(text: str, language: str) -> tuple[str, str, str]:
    """Orders word by word: by letters, then by accents, voicing and kana size, then by case."""
    letters, marks = [], []
    previous = ""
    for character in " ".join(unicodedata.normalize("NFKC", text).casefold().split()):
        if character == "ー":
            # JIS X 4061: the long-vowel mark counts as the vowel that it lengthens.
            letter, mark = _VOWELS.get(previous, previous), _LONG
        else:
            letter, mark = _weights(character, language)
        if letter:
            letters.append(letter)
            marks.append(mark)
            previous = letter
    return "".join(letters), "\0".join(marks), text


def initial(text: str, language: str) -> str:
    """The heading that `text` stands under in an index: a capital, a row of kana, or nothing."""
    first = next((c for c in unicodedata.normalize("NFKC", text).casefold() if c.isalnum()), "")
    if first and first in _OWN_LETTERS.get(language, ""):
        return first.upper()
    letter = sort_key(first, language)[0][:1]
    if "あ" <= letter <= "ん":
        return max(row for row in _ROWS[0] if row <= letter) + "行"
    return letter.upper() if "a" <= letter <= "z" else ""


@cache
def _weights(character: str, language: str) -> tuple[str, str]:
    if character.isspace() or unicodedata.category(character) == "Pd":
        return " ", ""
    if not character.isalnum():
        return "", ""
    if "ァ" <= character <= "ヶ":
        character = chr(ord(character) - ord("ァ") + ord("ぁ"))
    decomposed = unicodedata.normalize("NFD", character)
    base, accents = decomposed[0], decomposed[1:]
    own = _OWN_LETTERS.get(language, "").find(character)
    if own >= 0:
        return _BASES.get(base, base) + _LAST + chr(ord("a") + own), ""
    if base in _BASES:
        return _BASES[base], _LAST
    if base in _FULL_SIZE:
        return _FULL_SIZE[base], _SMALL
    if accents and unicodedata.combining(accents[0]):
        return base, accents
    return character, _PLAIN
