"""A mixed model, checked and fitted."""

from itertools import combinations

import numpy as np
from scipy import sparse

from reportgen.analyses.mixed.estimation import MixedFit, estimate
from reportgen.analyses.mixed.structure import Block, Structure
from reportgen.analyses.regression.checks import check_estimable
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.least_squares import LeastSquares

MAX_VARIANCE_PARAMETERS = 42  # six correlated effects for each of two groupings
MAX_CROSSED_EFFECTS = 3000
_NO_RESIDUAL = 1e-6  # of the outcome's variance


def fit_model(structure: Structure, reml: bool) -> MixedFit:
    design, blocks = structure
    y, source = design.numeric_outcome(), design.formula.source
    if not design.columns:
        raise source.error("this model has no fixed effect", "keep the intercept: take out the 0")
    parameters = sum(block.term.width * (block.term.width + 1) // 2 for block in blocks)
    if parameters > MAX_VARIANCE_PARAMETERS:
        raise source.error(
            f"this model has {parameters:,} variances and covariances, over the limit of "
            f"{MAX_VARIANCE_PARAMETERS}",
            "use fewer random slopes, or `||` to leave out their correlations",
        )
    check_estimable(design, 1)
    if LeastSquares(design.matrix, y).is_exact:
        cause = "is fully determined by the fixed effects" if np.ptp(y) else "has a single value"
        hint = "check the formula, `filter` and `missing`"
        raise design.outcome.node.error(f"{design.outcome.name} {cause}", hint)
    for block in blocks:
        _check_groups(structure, block, y)
        _check_effects(structure, block)
    for finer, coarser in combinations(blocks, 2):
        _check_pair(finer, coarser)
    fit = estimate(y, design.matrix, [block.term for block in blocks], reml)
    effects = len(design.columns) + sum(block.term.n_groups * block.term.width for block in blocks)
    # Where they fit every row, the likelihood has no maximum, and rounding decides where the
    # search ends.
    if effects >= len(y) and (fit is None or fit.residual_variance < _NO_RESIDUAL * y.var()):
        raise source.error(
            f"{effects:,} fixed and random effects are too many for {len(y):,} rows",
            "leave out a random effect or a predictor, or check why rows are missing",
        )
    if fit is None:
        hint = "simplify the random effects: leave out a slope, or write `||` for `|`"
        raise source.error("the estimates didn't converge", hint)
    return fit


def _check_groups(structure: Structure, block: Block, y: Array) -> None:
    design, term, name = structure.design, block.term, block.group
    if term.n_groups == 1:
        hint = "a variance needs several groups: check `filter`, or use `kind: linear`"
        raise block.node.error(f"{name} has a single group in the rows used", hint)
    if term.n_groups * term.width >= len(y):
        raise block.node.error(
            f"{len(y):,} rows are too few for {term.n_groups * term.width:,} random effects "
            f"of {name}",
            "each group needs several rows, one for each measurement"
            + "; or leave out a random slope" * (term.width > 1),
        )
    if _is_constant_within(block, y):
        raise design.outcome.node.error(
            f"{design.outcome.name} doesn't vary within any group of {name}",
            "keep one row for each group, and use `kind: linear`",
        )


def _check_effects(structure: Structure, block: Block) -> None:
    effects, term = block.effects, block.term
    check_estimable(effects)
    for name, column in zip(effects.names, term.columns.T, strict=True):
        is_slope = name != effects.names[0] and effects.formula.intercept
        if is_slope and _is_constant_within(block, column):
            raise block.node.error(
                f"{name} doesn't vary within any group of {block.group}, so it has no slope there",
                "keep it as a fixed effect only",
            )
        if term.n_groups <= len(structure.design.columns):
            own = np.eye(term.n_groups)[term.groups] * column[:, None]
            fitted = structure.design.matrix @ np.linalg.lstsq(structure.design.matrix, own)[0]
            if np.abs(own - fitted).max() < 1e-8 * np.abs(own).max():
                raise block.node.error(
                    f"the fixed effects already tell every group of {block.group} apart",
                    "use it as a fixed or as a random effect, not as both",
                )


def _check_pair(finer: Block, coarser: Block) -> None:
    rows = len(finer.term.groups)
    links = sparse.csr_array((np.ones(rows), (finer.term.groups, coarser.term.groups)))
    is_nested = links.nnz == finer.term.n_groups
    shared = [name for name in finer.effects.names if name in coarser.effects.names]
    if shared and is_nested and finer.term.n_groups == coarser.term.n_groups:
        raise coarser.node.error(
            f"{shared[0]} varies twice over the same groups: by {finer.group} and {coarser.group}",
            "keep one of the two; a slope without an intercept is written (0 + x | group)",
        )
    if not is_nested and coarser.term.n_groups * coarser.term.width > MAX_CROSSED_EFFECTS:
        from scipy.sparse.csgraph import connected_components

        # The cost grows with the cube of the groups that are linked to each other.
        ends = finer.term.groups, coarser.term.groups + finer.term.n_groups
        graph = sparse.csr_array((np.ones(rows), ends), shape=(sum(links.shape),) * 2)
        _, clusters = connected_components(graph, directed=False)
        linked = np.bincount(clusters[finer.term.n_groups :]).max() * coarser.term.width
        if linked > MAX_CROSSED_EFFECTS:
            raise coarser.node.error(
                f"{coarser.group} has {linked:,} random effects crossed with {finer.group}, over "
                f"the limit of {MAX_CROSSED_EFFECTS:,}",
                "use fewer groups or slopes",
            )


def _is_constant_within(block: Block, values: Array) -> bool:
    one_of_each = np.empty(block.term.n_groups)
    one_of_each[block.term.groups] = values
    return bool((values == one_of_each[block.term.groups]).all())
