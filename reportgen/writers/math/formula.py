"""A typeset formula. It imports nothing heavy, so that a cached page needs no MathJax."""

from msgspec import Struct


class Formula(Struct, frozen=True):
    """Sizes are in em: `height` above the baseline and `depth` below it."""

    svg: str
    mathml: str
    width: float
    height: float
    depth: float
