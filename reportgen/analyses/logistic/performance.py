"""How well predicted probabilities tell the outcomes apart, and how well they match them."""

from typing import NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.logistic.estimation import Model
from reportgen.analyses.sample import Array

_DIGITS = 10
_GROUPS = 10


class Roc(NamedTuple):
    false_positive_rate: Array
    sensitivity: Array
    auc: float
    lower: float
    upper: float


class Calibration(NamedTuple):
    """By group of predicted probability."""

    sizes: Array
    observed: Array
    expected: Array

    @property
    def statistic(self) -> float:
        """Hosmer and Lemeshow's Ĉ."""
        variance = self.expected * (1 - self.expected / self.sizes)
        return float(((self.observed - self.expected) ** 2 / variance).sum())


def fitted(model: Model, matrix: Array) -> Array:
    """Rounded, so that rows with the same predictors tie whatever happened to their last digits."""
    return np.asarray(special.expit(matrix @ model.coefficients).round(_DIGITS))


def tjur(probabilities: Array, events: Array) -> float:
    """Tjur's (2009) coefficient of discrimination."""
    return float(probabilities[events == 1].mean() - probabilities[events == 0].mean())


def roc(probabilities: Array, events: Array, level: float) -> Roc:
    """The interval is that of DeLong, DeLong and Clarke-Pearson (1988), from placement values."""
    _, ranks = np.unique(-probabilities, return_inverse=True)
    yes, no = np.bincount(ranks, events), np.bincount(ranks, 1 - events)
    sensitivity, false_positives = (np.r_[0, each.cumsum() / each.sum()] for each in (yes, no))
    of_events = (1 - (false_positives[1:] + false_positives[:-1]) / 2)[ranks[events == 1]]
    of_others = ((sensitivity[1:] + sensitivity[:-1]) / 2)[ranks[events == 0]]
    auc = float(of_events.mean())
    se = np.sqrt(sum(each.var(ddof=1) / len(each) for each in (of_events, of_others)))
    margin = float(special.ndtri((1 + level) / 2) * se)
    return Roc(false_positives, sensitivity, auc, max(0, auc - margin), min(1, auc + margin))


def calibration(probabilities: Array, events: Array) -> Calibration:
    """Groups between the deciles, as cut(p, unique(quantile(p))) makes them. Ties leave fewer."""
    breaks = np.unique(np.quantile(probabilities, np.linspace(0, 1, _GROUPS + 1)).round(_DIGITS))
    _, groups = np.unique(np.searchsorted(breaks[1:-1], probabilities), return_inverse=True)
    weights = (None, events, probabilities)
    return Calibration(*(np.bincount(groups, each).astype(float) for each in weights))


def classification(probabilities: Array, events: Array, cutoff: float) -> Array:
    """Counts by observed outcome (rows) and predicted one (columns), the event second."""
    cells = 2 * events.astype(int) + (probabilities >= cutoff)
    return np.bincount(cells, minlength=4).reshape(2, 2).astype(float)
