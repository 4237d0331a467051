"""The Johnson–Neyman technique: the moderator's values at which the slope is significant."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import special

from reportgen.analyses.linear.model import LinearModel
from reportgen.analyses.moderation.interaction import Interaction
from reportgen.analyses.sample import Array
from reportgen.results.values import Group, Message, Value, message, number, series


class Regions(NamedTuple):
    bounds: list[float]  # only those within the moderator's observed range
    signs: list[int]  # of the slope before, between and after them; 0 where not significant
    share: float  # of the observations that lie where it is significant

    def values(self) -> Group:
        bounds = dict(zip(("first", "second"), map(number, self.bounds), strict=False))
        return Group({**bounds, "share": number(self.share, "percent")})

    def sentence(self, **about: Value) -> Message:
        if not self.bounds:
            verdict = {1: "positive", -1: "negative", 0: "none"}[self.signs[0]]
            return message(f"moderation.regions.throughout.{verdict}", **about)
        stretches = []
        ends = pairwise([None, *map(number, self.bounds), None])
        for (low, high), sign in zip(ends, self.signs, strict=True):
            if sign:
                key = "below" if low is None else "above" if high is None else "between"
                known: dict[str, Value] = {
                    "low": low or "",
                    "high": high or "",
                    "positive": sign > 0,
                }
                stretches.append(Message(f"moderation.regions.{key}", known))
        share = number(self.share, "percent")
        return message("moderation.regions.some", stretches=series(stretches), share=share, **about)


def johnson_neyman(model: LinearModel, interaction: Interaction) -> Regions:
    """The roots of slope² − t² · variance, a quadratic in w (Bauer and Curran, 2005)."""
    w, both = interaction.w, [interaction.main, *interaction.products]
    b, v = model.fit.coefficients[both], model.covariance[np.ix_(both, both)]
    form = np.outer(b, b) - special.stdtrit(model.fit.df, 1 - model.alpha / 2) ** 2 * v
    quadratic = np.polynomial.Polynomial([form[0, 0], 2 * form[0, 1], form[1, 1]])
    real = (float(root.real) for root in quadratic.roots() if not root.imag)
    bounds = sorted(root for root in real if w.min() < root < w.max())
    edges = np.array([w.min(), *bounds, w.max()])
    middles: Array = (edges[:-1] + edges[1:]) / 2
    signs = np.sign(b[0] + b[1] * middles) * (quadratic(middles) > 0)
    return Regions(bounds, signs.astype(int).tolist(), float(np.mean(quadratic(w) > 0)))
