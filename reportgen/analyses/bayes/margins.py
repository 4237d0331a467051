"""How far another sampler's numbers may lie from ours, by Monte Carlo error. `verify` uses it."""

import math

import numpy as np

from reportgen.analyses.bayes.posterior import Posterior
from reportgen.analyses.sample import Array
from reportgen.results.values import Interval, Value, number

_STANDARD_ERRORS = 4  # a right number fails once in 16,000 comparisons
_THEIR_EFFICIENCY = 0.25  # NUTS's ESS for each draw, where coefficients are strongly correlated


def allowance(posterior: Posterior, most: float = math.inf) -> float:
    """The margin for a mean, in SDs, if at most `most` of the draws are used."""
    draws = posterior.model.options.draws
    ours = min(draws, *(min(each.ess_bulk, each.ess_tail) for each in posterior.convergence))
    sizes = (ours, draws * _THEIR_EFFICIENCY)
    return _STANDARD_ERRORS * math.sqrt(sum(1 / min(size, most) for size in sizes))


def loo_margins(posterior: Posterior) -> tuple[float, float]:
    """For elpd, and for its SE, which can't move further than the vector of its terms does."""
    scores, effective = posterior.scores, posterior.model.options.draws * posterior.efficiency
    spreads = float(scores.influence.std()), scores.mcse * math.sqrt(effective)
    return allowance(posterior) * spreads[0], allowance(posterior) * spreads[1]


class Margins:
    """Summarises draws, and notes each number's margin under its path among the values."""

    def __init__(self, posterior: Posterior) -> None:
        self._posterior, self._level = posterior, posterior.model.options.confidence
        self.allowed: dict[str, float] = {}

    def summary(self, path: str, draws: Array, stat: str, more: float = 0) -> dict[str, Value]:
        """`more` widens each margin."""
        error, sd = allowance(self._posterior, len(draws)), float(draws.std(ddof=1))
        spread_of_sd = float(np.std((draws - draws.mean()) ** 2)) / (2 * sd) if sd else 0
        self.allowed[f"{path}.estimate"] = error * sd + more
        self.allowed[f"{path}.se"] = error * spread_of_sd + more
        interval = self.interval(f"{path}.ci", draws, stat, more)
        for end in ("lower", "upper"):
            self.allowed[f"{path}.{end}"] = self.allowed[f"{path}.ci.{end}"]
        return {
            "estimate": number(draws.mean(), stat),
            "se": number(sd, "sd"),
            "median": number(self._quantile(f"{path}.median", draws, 0.5, more), stat),
            "lower": interval.lower,
            "upper": interval.upper,
            "ci": interval,
        }

    def interval(self, path: str, draws: Array, stat: str, more: float = 0) -> Interval:
        shares = {"lower": (1 - self._level) / 2, "upper": (1 + self._level) / 2}
        lower, upper = (
            self._quantile(f"{path}.{end}", draws, p, more) for end, p in shares.items()
        )
        return Interval(number(lower, stat), number(upper, stat), self._level, "cri")

    def share_positive(self, path: str, draws: Array) -> Value:
        """Its margin is Wilson's, which isn't zero when no draw is negative."""
        share, error = float((draws > 0).mean()), allowance(self._posterior)
        self.allowed[path] = error * math.sqrt(share * (1 - share)) + error**2
        return number(share, "positive")

    def _quantile(self, path: str, draws: Array, share: float, more: float) -> float:
        """Its margin is that of the share, carried over (Vehtari et al., 2021, section 4.4)."""
        reach = allowance(self._posterior, len(draws)) * math.sqrt(share * (1 - share))
        low, value, high = np.quantile(draws, np.clip([share - reach, share, share + reach], 0, 1))
        self.allowed[path] = float(max(high - value, value - low)) + more
        return float(value)
