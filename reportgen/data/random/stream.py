"""The uniform numbers that every sampler consumes, as R gives them after set.seed()."""

import numpy as np
from numpy.random import MT19937
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

BLOCK = 1 << 15
"""How many values a sampler works on at once, so that its arrays stay in the processor's cache."""

_STATE_WORDS = 624
_WARM_UP = 51
_INSTEAD_OF_ZERO = 0.5 / (2**32 - 1)


class Stream:
    """The Mersenne Twister (Matsumoto and Nishimura 1998), scaled to the open interval (0, 1).

    A sampler that can't tell in advance how many numbers it needs peeks, then skips those it used.
    """

    def __init__(self, seed: int) -> None:
        words = []
        for _ in range(_WARM_UP + _STATE_WORDS):
            seed = (69069 * seed + 1) % 2**32
            words.append(seed)
        self._twister = MT19937(0)
        self._twister.state = {
            "bit_generator": "MT19937",
            "state": {"key": np.array(words[_WARM_UP:], dtype=np.uint32), "pos": _STATE_WORDS},
        }
        self._ahead: Floats = np.empty(0)
        self._position = 0

    def peek(self, count: int) -> Floats:
        """The next numbers, read-only, without consuming them."""
        lacking = self._position + count - len(self._ahead)
        if lacking > 0:
            fresh = self._twister.random_raw(max(lacking, 4096)).view(np.int64) * 2.0**-32
            fresh[fresh == 0] = _INSTEAD_OF_ZERO
            self._ahead = np.concatenate([self._ahead[self._position :], fresh])
            self._ahead.flags.writeable = False
            self._position = 0
        return self._ahead[self._position : self._position + count]

    def skip(self, count: int) -> None:
        """Consumes numbers that were peeked at."""
        self._position += count

    def take(self, count: int) -> Floats:
        numbers = self.peek(count)
        self.skip(count)
        return numbers

    def next(self) -> float:
        if self._position == len(self._ahead):
            self.peek(1)
        self._position += 1
        return self._ahead.item(self._position - 1)
