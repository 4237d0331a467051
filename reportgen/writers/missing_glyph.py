"""A character that can't be drawn. A writer finds it, and the pipeline knows where it was typed."""

from reportgen.diagnostics import InputError, Place, error


class MissingGlyph(Exception):
    def __init__(self, character: str, where: str) -> None:
        super().__init__(f"no font of ours has '{character}' (U+{ord(character):04X}), {where}")
        self.character = character

    def at(self, place: Place | None) -> InputError:
        hint = "write it another way; if it comes from the data, give a label under `variables`"
        return error(str(self), place, hint)
