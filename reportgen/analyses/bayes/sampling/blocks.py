"""Blocks that keep memory flat however many rows there are."""

from collections.abc import Iterator

_CELLS = 1 << 16  # a block and its temporaries stay in the processor's cache
_FEWEST = 4


def blocks(count: int, width: int) -> Iterator[slice]:
    """Slices of `count` items, each of which takes `width` numbers."""
    size = max(_FEWEST, _CELLS // width)
    return (slice(start, start + size) for start in range(0, count, size))
