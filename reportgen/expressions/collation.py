"""The order of levels that nobody has ordered. It is the same in every language and locale."""

import unicodedata


def alphabetical(word: str) -> tuple[str, str, str]:
    """A sort key: letters first, then accents, then case."""
    accented = unicodedata.normalize("NFKD", word.casefold()).replace("ł", "l\u0337")
    return "".join(c for c in accented if not unicodedata.combining(c)), accented, word
