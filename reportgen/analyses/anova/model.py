"""The linear model behind every design, in sum contrasts.

Repeated measurements are columns of the outcome, so each contrast among them has its own error
term, as in afex and SPSS (O'Brien and Kaiser, 1985). Without them the outcome has one column.
"""

import math
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np
from scipy import linalg, special

from reportgen.analyses.anova.layout import WITHIN, Layout, Term
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.groups.squares import Ratio, Squares
from reportgen.diagnostics import error, listed

NOTHING_LEFT = 1e-9  # of a variance, or of a column's length


class Weights(NamedTuple):
    """A linear function of the coefficients: of their rows, and of their columns."""

    between: Array
    within: Array


class Estimate(NamedTuple):
    value: float
    se: float
    df: float


class Sphericity(NamedTuple):
    w: float
    chi2: float
    df: float
    p: float
    epsilon: float


class Model:
    """`q` and `r` are the factors of the design matrix, and `spans` each term's columns in it."""

    def __init__(self, layout: Layout, q: Array, r: Array, spans: dict[Term, slice]) -> None:
        self.layout, self.spans = layout, spans
        self.df = float(layout.n - len(r))
        inverse = np.linalg.inv(r)
        self.unscaled = inverse @ inverse.T
        self.centre = float(layout.y.mean())  # taken out, so that a large mean costs no digits
        y = layout.y - self.centre
        projection = q.T @ y
        self.coefficients = inverse @ projection
        self.residuals = y - q @ projection
        self.covariance = self.residuals.T @ self.residuals / self.df
        self.k = y.shape[1]

    @property
    def sd(self) -> float:
        """Of one measurement about its fitted value: the unit of Cohen's d."""
        return math.sqrt(np.trace(self.covariance) / self.k)

    def squares(self, term: Term) -> Squares:
        """Type III."""
        span = self.spans[tuple(name for name in term if name != WITHIN)]
        tested = self.coefficients[span] @ self._basis(WITHIN in term)
        ss = np.sum(tested * np.linalg.solve(self.unscaled[span, span], tested))
        return Squares(float(ss), float(tested.size))

    def error(self, within: bool) -> Squares:
        covariance = self.covariance_of(within)
        return Squares(float(np.trace(covariance)) * self.df, len(covariance) * self.df)

    def covariance_of(self, within: bool) -> Array:
        basis = self._basis(within)
        return np.asarray(basis.T @ self.covariance @ basis)

    def weights(self, cell: Mapping[str, int]) -> Weights:
        """Of a marginal mean. A factor that isn't named is averaged over, its levels alike."""
        between = np.zeros(len(self.unscaled))
        for term, span in self.spans.items():
            if all(name in cell for name in term):
                rows = [_sum_coding(len(self.layout.levels(n)))[[cell[n]]] for n in term]
                between[span] = _product(rows, 1)[0]
        within = np.eye(self.k)[cell[WITHIN]] if WITHIN in cell else np.full(self.k, 1 / self.k)
        return Weights(between, within)

    def mean(self, cell: Mapping[str, int]) -> Estimate:
        centred = self._estimate(self.weights(cell))
        return centred._replace(value=centred.value + self.centre)

    def difference(self, factor: str, first: int, second: int, at: Mapping[str, int]) -> Estimate:
        return self._estimate(self._contrast(factor, first, second, at))

    def simple_effect(self, factor: str, at: Mapping[str, int]) -> Ratio:
        """Wald's F. Among measurements it is Hotelling's, which needs no sphericity."""
        df1 = len(self.layout.levels(factor)) - 1
        contrasts = [self._contrast(factor, level, df1, at) for level in range(df1)]
        between, within = map(np.array, zip(*contrasts, strict=True))
        values = np.sum(between @ self.coefficients * within, axis=1)
        variance = (between @ self.unscaled @ between.T) * (within @ self.covariance @ within.T)
        df2 = self.df - (df1 - 1 if factor == WITHIN else 0)
        wald = float(values @ np.linalg.solve(variance, values))
        return Ratio(wald / df1 * df2 / self.df, df1, df2)

    def sphericity(self) -> Sphericity:
        """Mauchly's (1940) test, and Greenhouse and Geisser's (1959) ε."""
        roots = np.linalg.eigvalsh(self.covariance_of(within=True))
        m = len(roots)
        log_w = min(0.0, float(np.log(roots / roots.mean()).sum()))
        size = self.df - (2 * m**2 + m + 2) / (6 * m)
        chi2, df = -size * log_w, m * (m + 1) / 2 - 1
        # Box's second-order term. Where Anderson's has 3m, R's has 3k, and so has this one.
        weight = (m**2 - 4) * (m - 1) * (2 * m**3 + 6 * m**2 + 3 * self.k + 2) / 288
        first, second = special.chdtrc([df, df + 4], chi2)
        p = min(1.0, first + weight / (m * size) ** 2 * (second - first))
        return Sphericity(math.exp(log_w), chi2, df, p, roots.sum() ** 2 / (m * roots @ roots))

    def slopes(self) -> Ratio | None:
        """Whether the covariates' slopes differ between groups; None if the rows can't tell."""
        layout = self.layout
        crossed = [(*term, name) for name in layout.covariates for term in layout.factor_terms]
        x, _ = _design_matrix(layout, [*layout.terms, *crossed])
        solution, _, rank, _ = np.linalg.lstsq(x, self.residuals, rcond=1e-9)
        whole = self.error(within=False)
        left = Squares(float(np.sum((self.residuals - x @ solution) ** 2)), layout.n - float(rank))
        if not 0 < left.df < whole.df or left.ss < 1e-12 * whole.ss:
            return None
        return Squares(max(0.0, whole.ss - left.ss), whole.df - left.df).over(left)

    def _basis(self, within: bool) -> Array:
        return np.asarray(linalg.helmert(self.k, full=True)[slice(1, None) if within else [0]].T)

    def _contrast(self, factor: str, first: int, second: int, at: Mapping[str, int]) -> Weights:
        one, other = (self.weights({**at, factor: level}) for level in (first, second))
        if factor == WITHIN:
            return Weights(one.between, one.within - other.within)
        return Weights(one.between - other.between, one.within)

    def _estimate(self, weights: Weights) -> Estimate:
        between, within = weights
        variance = (between @ self.unscaled @ between) * (within @ self.covariance @ within)
        return Estimate(float(between @ self.coefficients @ within), math.sqrt(variance), self.df)


def estimable_model(layout: Layout) -> Model:
    x, spans = _design_matrix(layout, layout.terms)
    needed = x.shape[1] + max(2, len(layout.outcomes) - 1)
    if layout.n < needed:
        raise error(
            f"this design needs at least {needed} complete rows, and there are {layout.n}",
            layout.place,
            "leave out an interaction or a factor; with gaps in repeated measures, use kind: mixed",
        )
    q, r = np.linalg.qr(x)
    left = np.abs(np.diag(r)) / np.linalg.norm(x, axis=0)
    for term, span in spans.items():
        if left[span].min() < NOTHING_LEFT:
            cause = f"'{':'.join(term)}' is determined by the other variables of this design"
            raise error(cause, layout.place, "leave it out")
    model, names = Model(layout, q, r, spans), listed(each.name for each in layout.outcomes)
    variances = [*np.diag(model.covariance), model.covariance_of(within=False).item()]
    if min(variances) < NOTHING_LEFT * layout.y.var():
        hint = "without variation about the model, there is nothing to test against"
        what = f"one of {names}, or their sum," if layout.is_repeated else names
        raise error(f"the design predicts {what} exactly", layout.place, hint)
    roots = np.linalg.eigvalsh(model.covariance_of(layout.is_repeated))
    if roots.min() < NOTHING_LEFT * layout.y.var():
        hint = "look for a column that is a copy, or the mean, of others"
        raise error(f"one of {names} is determined by the rest", layout.place, hint)
    return model


def _design_matrix(layout: Layout, terms: list[Term]) -> tuple[Array, dict[Term, slice]]:
    """With the intercept as the empty term. Covariates are standardized: means are at theirs.

    regression/design.py has sum contrasts too, but it codes rows of data. `Model.weights` must
    code a cell that leaves factors out, column for column as here; and `Model.slopes` adds terms
    that the formula lacks.
    """
    coded = {name: _sum_coding(len(f.levels))[f.codes] for name, f in layout.factors.items()}
    coded |= {name: ((x - x.mean()) / x.std())[:, None] for name, x in layout.covariates.items()}
    blocks = {term: _product([coded[name] for name in term], layout.n) for term in ((), *terms)}
    ends = np.cumsum([block.shape[1] for block in blocks.values()]).tolist()
    spans = dict(zip(blocks, map(slice, [0, *ends], ends), strict=False))
    return np.hstack(list(blocks.values())), spans


def _sum_coding(levels: int) -> Array:
    return np.vstack([np.eye(levels - 1), -np.ones(levels - 1)])


def _product(blocks: list[Array], rows: int) -> Array:
    """Each column of one block times each of the next."""

    def crossed(left: Array, right: Array) -> Array:
        return (left[:, :, None] * right[:, None, :]).reshape(rows, -1)

    return reduce(crossed, blocks, np.ones((rows, 1)))
