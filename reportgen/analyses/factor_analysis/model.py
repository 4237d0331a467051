"""Fits the factors, and refuses a solution that isn't valid."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

import numpy as np

from reportgen.analyses.factor_analysis import adequacy
from reportgen.analyses.factor_analysis.options import Options, Rotation
from reportgen.analyses.factor_analysis.rotation import Solution, rotated
from reportgen.analyses.sample import Array, Sample
from reportgen.analyses.shared import common_factors
from reportgen.analyses.shared.columns import named
from reportgen.analyses.shared.common_factors import Extraction
from reportgen.analyses.shared.scores import Scores, scores_of, usable_rows
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error, listed

MOST_ITEMS = 300
_EXTRACTIONS: dict[str, Callable[[Array, int], Extraction]] = {
    "minres": common_factors.minimum_residuals,
    "ml": common_factors.maximum_likelihood,
    "pa": common_factors.principal_axes,
    "pca": lambda matrix, factors: Extraction(common_factors.components(matrix, factors)),
}


@dataclass(frozen=True)
class Model:
    options: Options
    items: list[str]
    scores: Scores
    sample: Sample
    correlations: Array
    eigenvalues: Array
    chance: Array
    suggested: int
    rotation: Rotation
    solution: Solution
    improper: list[str]  # items left with no variance of their own

    @property
    def factors(self) -> list[str]:
        return [f"F{number}" for number in range(1, len(self.solution.variances) + 1)]

    @property
    def is_pca(self) -> bool:
        return self.options.method == "pca"

    @property
    def is_oblique(self) -> bool:
        return self.rotation in ("oblimin", "promax")


def fit_model(options: Options, dataset: Dataset) -> Model:
    columns = named(dataset, options.items)
    if not 3 <= len(columns) <= MOST_ITEMS:
        problem = f"a factor analysis takes from 3 to {MOST_ITEMS} items, not {len(columns)}"
        raise error(problem, options.place_of("items"), "write, say, items: q1..q12")
    scores = scores_of(dataset, columns)
    frame, sample = usable_rows(scores.frame, columns, len(columns) + 1)
    items, correlations = list(frame.columns), np.corrcoef(frame.to_numpy(), rowvar=False)
    eigenvalues, vectors = np.linalg.eigh(correlations)
    if common_factors.is_singular(correlations):
        involved = [item for item, w in zip(items, vectors[:, 0], strict=True) if abs(w) > 1e-6]
        problem = f"one of {listed(involved)} can be computed from the others"
        raise error(problem, options.place_of("items"), "leave out a total or a copy of an item")
    chance = adequacy.chance_eigenvalues(sample.n, len(items), options.seed)
    suggested = int(np.cumprod(eigenvalues[::-1] > chance).sum())
    loadings, improper = _extracted(options, items, correlations, options.factors or suggested)
    rotation = options.rotation or ("varimax" if options.method == "pca" else "oblimin")
    rotation = rotation if loadings.shape[1] > 1 else "none"
    # psych normalises the items before promax in fa(), but not in principal().
    solution = rotated(loadings, rotation, normalise_promax=options.method != "pca")
    return Model(
        options=options,
        items=items,
        scores=scores,
        sample=sample,
        correlations=correlations,
        eigenvalues=eigenvalues[::-1],
        chance=chance,
        suggested=suggested,
        rotation=rotation,
        solution=solution,
        improper=improper,
    )


def _extracted(
    options: Options, items: list[str], correlations: Array, factors: int
) -> tuple[Array, list[str]]:
    k, place = len(items), options.place_of("factors")
    if not factors:
        problem = "parallel analysis finds no factor that stands out from chance"
        raise error(problem, place, "the items hardly correlate; to extract some, set 'factors'")
    # Ledermann's bound: with more, the model has more parameters than there are correlations.
    most = k if options.method == "pca" else int((2 * k + 1 - sqrt(8 * k + 1)) / 2)
    if factors > most:
        problem = f"{factors} factors are too many for {k} items"
        raise error(problem, place, f"set 'factors' to {most} or fewer")
    loadings, has_converged = _EXTRACTIONS[options.method](correlations, factors)
    is_improper = common_factors.has_no_uniqueness(loadings) & (options.method != "pca")
    improper = [item for item, flag in zip(items, is_improper, strict=True) if flag]
    # Maximum likelihood keeps a communality below 1, so its solution can stand with a warning.
    if improper and options.method != "ml":
        problem = f"the communality of {listed(improper)} reaches 1 (a Heywood case)"
        raise error(problem, place, "set fewer 'factors', leave the item out, or use 'method: ml'")
    if not has_converged or (loadings**2).sum(axis=0).min() < 1e-8:
        problem = f"no solution with {factors} factors could be found"
        raise error(problem, place, "set fewer 'factors', or use 'method: pca'")
    return loadings, improper
