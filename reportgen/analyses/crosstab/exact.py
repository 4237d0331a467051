"""Fisher's exact test for a table of any size (Freeman and Halton 1951).

With its margins fixed, a table's probability is a constant times exp(−cost), where the cost is the
sum of log(cell!). The p value adds up the tables that cost at least as much as the one observed.
The columns are cut into two halves. Every way to fill each half is listed, and halves whose row
totals complete each other are matched by sorting, so that whole tables are never listed.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import gammaln

from reportgen.analyses.sample import Array

Cells: TypeAlias = NDArray[np.int64]

SIMULATED_TABLES = 100_000
SEED = 1
_MOST_FILLINGS = 1_000_000
_MOST_CASES = 1000  # in a table beyond 2 × 2, so that the R listing can follow
_TIE = 1e-7  # costs this close are equal


class Fisher(NamedTuple):
    p: float
    is_simulated: bool


class _Half(NamedTuple):
    used: Cells  # each filling's row totals
    cost: Array
    ways: Array  # how many fillings share these totals and this cost


def fisher_test(table: Cells, alternative: str) -> Fisher:
    """Only a 2 × 2 table has sides. A table too large to enumerate is simulated."""
    if table.shape == (2, 2):
        return Fisher(_two_by_two(table, alternative), False)
    p = _enumerated(table if len(table) <= table.shape[1] else table.T)
    return Fisher(_simulated(table), True) if p is None else Fisher(min(p, 1.0), False)


def _cost(cells: Cells) -> Array:
    cost: Array = gammaln(cells + 1.0)
    return cost


def _log_constant(table: Cells) -> float:
    margins = np.r_[table.sum(axis=0), table.sum(axis=1)]
    return float(_cost(margins).sum() - gammaln(table.sum() + 1.0))


def _two_by_two(table: Cells, alternative: str) -> float:
    # The tables differ by a shift of the diagonal. Far from the likeliest, probabilities underflow.
    likeliest = int(table[0].sum() * table[:, 0].sum() // table.sum() - table[0, 0])
    reach = 20 * int(np.sqrt(table.sum())) + 50
    least, most = -table.diagonal().min(), min(table[0, 1], table[1, 0])
    shifts = np.arange(max(least, likeliest - reach), min(most, likeliest + reach) + 1)
    costs = _cost(table.ravel() + np.outer(shifts, [1, -1, -1, 1])).sum(axis=1)
    as_extreme = {
        "less": shifts <= 0,
        "greater": shifts >= 0,
        "two.sided": costs >= _cost(table).sum() - _TIE,
    }[alternative]
    weights = np.exp(costs.min() - costs)
    return float(weights[as_extreme].sum() / weights.sum())


def _enumerated(table: Cells) -> float | None:
    rows, columns = table.sum(axis=1), np.sort(table.sum(axis=0))
    if table.sum() > _MOST_CASES or np.log2(rows + 1).sum() > 62:
        return None
    # From the largest down, the columns go left, right, right, left: the halves are then alike.
    goes_left = np.isin(np.arange(len(columns))[::-1] % 4, (0, 3))
    left = _fillings(rows, columns[goes_left])
    right = left and _fillings(rows, columns[~goes_left])
    if not left or not right:
        return None
    # Complex numbers sort by their real part, the totals, and then by the cost.
    keys = _keys(np.vstack([rows - left.used, right.used]), rows)
    wanted, offered = np.split(np.unique(keys, return_inverse=True)[1], [len(left.cost)])
    order = np.lexsort((right.cost, offered))
    offered, cost, ways = offered[order], right.cost[order], right.ways[order]
    cheapest = cost[np.searchsorted(offered, offered)]
    weights = pd.Series((ways * np.exp(cheapest - cost))[::-1])
    tails = weights.groupby(offered[::-1]).cumsum().to_numpy()[::-1]
    needed = _cost(table).sum() - _TIE - left.cost
    first = np.searchsorted(offered + 1j * cost, wanted + 1j * needed)
    found = np.append(offered, -1)[first] == wanted
    first = first[found]
    scale = np.exp(_log_constant(table) - left.cost[found] - cheapest[first])
    return float(np.sum(left.ways[found] * scale * tails[first]))


def _keys(used: Cells, rows: Cells) -> Cells:
    keys: Cells = used @ np.cumprod(np.r_[1, rows[:-1] + 1])
    return keys


def _fillings(rows: Cells, columns: Cells) -> _Half | None:
    used, cost, ways = np.zeros((1, len(rows)), np.int64), np.zeros(1), np.ones(1)
    for total in columns:
        unplaced = np.full(len(cost), total)
        for row in range(len(rows)):
            room_below = (rows[row + 1 :] - used[:, row + 1 :]).sum(axis=1)
            least = np.maximum(0, unplaced - room_below)
            choices = np.minimum(unplaced, rows[row] - used[:, row]) - least + 1
            if choices.sum() > _MOST_FILLINGS:
                return None
            parent = np.repeat(np.arange(len(cost)), choices)
            cell = np.arange(len(parent)) + (least + choices - choices.cumsum())[parent]
            used, cost, ways = used[parent], cost[parent] + _cost(cell), ways[parent]
            used[:, row] += cell
            unplaced = unplaced[parent] - cell
        keys, rounded = _keys(used, rows), cost.round(10)
        order = np.lexsort((rounded, keys))
        differs = (np.diff(keys[order]) != 0) | (np.diff(rounded[order]) != 0)
        starts = np.flatnonzero(np.r_[True, differs])
        used, cost = used[order[starts]], cost[order[starts]]
        ways = np.add.reduceat(ways[order], starts)
    return _Half(used, cost, ways)


def _simulated(table: Cells) -> float:
    """Each cell in turn is hypergeometric, given those before it (Patefield 1981)."""
    generator = np.random.default_rng(SEED)
    free = np.tile(table.sum(axis=1)[:, None], SIMULATED_TABLES)
    cost = np.zeros(SIMULATED_TABLES)
    for total in table.sum(axis=0):
        unplaced, below = np.full(SIMULATED_TABLES, total), free.sum(axis=0)
        for row in free:
            below -= row
            cell = generator.hypergeometric(row, below, unplaced)
            row -= cell
            unplaced -= cell
            cost += _cost(cell)
    return float((1 + np.sum(cost >= _cost(table).sum() - _TIE)) / (SIMULATED_TABLES + 1))
