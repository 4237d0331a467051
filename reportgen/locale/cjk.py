"""Which characters are Japanese or Chinese. A regex class of them is slow to compile."""


def is_cjk(character: str) -> bool:
    return character >= "\u3000" and (
        character <= "\u30ff"  # punctuation and kana
        or "\u3400" <= character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\uff00" <= character <= "\uffef"  # full-width and half-width forms
        or "\U00020000" <= character <= "\U0003ffff"
    )


def has_cjk(text: str) -> bool:
    return any(map(is_cjk, text))
