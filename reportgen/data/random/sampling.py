"""The positions that R's sample.int() picks, counted from 0."""

from collections import deque

import numpy as np

from reportgen.data.random.stream import BLOCK, Floats, Integers, Stream

# Both thresholds are R's: the method changes there, and with it the numbers.
_SPARSE_POPULATION = 10_000_000
_ALIAS_ITEMS = 200


def with_replacement(stream: Stream, population: int, count: int) -> Integers:
    """Successive calls continue one sequence, so one call can draw all of a bootstrap's samples.

    Each candidate is the low bits of some 16-bit pieces, and is rejected if it is too large.
    """
    bits = (population - 1).bit_length()
    pieces = bits // 16 + 1
    picks = np.empty(count, np.int64)
    done = 0
    while done < count:
        tries = min(BLOCK, 2 * (count - done) + 16)
        digits = (stream.peek(tries * pieces) * 65536).astype(np.int64)
        candidates = digits[::pieces]
        for piece in range(1, pieces):
            candidates = candidates << 16 | digits[piece::pieces]
        candidates &= (1 << bits) - 1
        kept = np.flatnonzero(candidates < population)[: count - done]
        picks[done : done + len(kept)] = candidates[kept]
        done += len(kept)
        stream.skip(pieces * (tries if done < count else int(kept[-1]) + 1))
    return picks


def without_replacement(stream: Stream, population: int, count: int) -> Integers:
    if population > _SPARSE_POPULATION and count <= population / 2:
        distinct: dict[int, None] = {}
        while lacking := count - len(distinct):
            distinct.update(dict.fromkeys(with_replacement(stream, population, lacking).tolist()))
        return np.array(list(distinct), np.int64)
    # The last item left fills the place of each one picked; only those moves are stored.
    moved: dict[int, int] = {}
    picks = []
    for last in range(population - 1, population - count - 1, -1):
        place = _next_below(stream, last + 1)
        picks.append(moved.get(place, place))
        moved[place] = moved.pop(last, last)
    return np.array(picks, np.int64)


def _next_below(stream: Stream, population: int) -> int:
    """One value of `with_replacement`, without the cost of arrays."""
    bits = (population - 1).bit_length()
    while True:
        candidate = int(stream.next() * 65536)
        for _ in range(bits // 16):
            candidate = candidate << 16 | int(stream.next() * 65536)
        candidate &= (1 << bits) - 1
        if candidate < population:
            return candidate


def weighted_with_replacement(stream: Stream, weights: Floats, count: int) -> Integers:
    p = _shares(weights)
    if np.count_nonzero(len(p) * p > 0.1) > _ALIAS_ITEMS:
        return _by_alias(stream, p, count)
    order = _heaviest_first(p)
    return order[np.searchsorted(np.cumsum(p[order])[:-1], stream.take(count))]


def weighted_without_replacement(stream: Stream, weights: Floats, count: int) -> Integers:
    """Takes time in proportion to `count` times the number of weights."""
    p = _shares(weights)
    order = _heaviest_first(p)
    p = p[order]
    picks = np.empty(count, np.int64)
    remaining = 1.0
    for draw, u in enumerate(stream.take(count).tolist()):
        place = np.searchsorted(np.cumsum(p[:-1]), remaining * u)
        picks[draw] = order[place]
        remaining -= p[place]
        p, order = np.delete(p, place), np.delete(order, place)
    return picks


def _shares(weights: Floats) -> Floats:
    # Summed from left to right: the last bit can decide which items the alias method pairs.
    shares: Floats = weights / np.cumsum(weights)[-1]
    return shares


def _by_alias(stream: Stream, p: Floats, count: int) -> Integers:
    """Walker's method (Ripley 1987): each light item's cell is topped up by a heavy item."""
    cells = len(p)
    filled = (p * cells).tolist()
    light = deque(item for item in range(cells) if filled[item] < 1)
    heavy = [item for item in range(cells) if filled[item] >= 1]
    alias = list(range(cells))
    while light and heavy:
        item, donor = light.popleft(), heavy[-1]
        alias[item] = donor
        filled[donor] += filled[item] - 1
        if filled[donor] < 1:
            light.append(heavy.pop())
    picks = []
    for _ in range(count):
        cell = _next_below(stream, cells)
        picks.append(cell if stream.next() < filled[cell] else alias[cell])
    return np.array(picks, np.int64)


def _heaviest_first(p: Floats) -> Integers:
    """Heapsort (Williams 1964; Floyd 1964): no other sort leaves equal weights in R's order."""
    weight = p.tolist()
    heap = list(range(len(p)))

    def sink(parent: int, end: int) -> None:
        while (child := 2 * parent + 1) < end:
            if child + 1 < end and weight[heap[child + 1]] < weight[heap[child]]:
                child += 1
            if weight[heap[parent]] <= weight[heap[child]]:
                return
            heap[parent], heap[child] = heap[child], heap[parent]
            parent = child

    for parent in reversed(range(len(heap) // 2)):
        sink(parent, len(heap))
    for end in reversed(range(1, len(heap))):
        heap[0], heap[end] = heap[end], heap[0]
        sink(0, end)
    return np.array(heap, np.int64)
