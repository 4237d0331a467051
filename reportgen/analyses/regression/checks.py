"""Data that give no valid estimate. Libraries only warn of these, or say nothing."""

import numpy as np
import pandas as pd

from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.analyses.sample import Array
from reportgen.diagnostics import InputError, listed

_ALIASED = 1e-7  # lm()'s tolerance
_NEWTON_STEPS = 5


def require_predictors(design: Design) -> None:
    if not (design.terms and design.formula.intercept):
        hint = "write it as outcome ~ predictor + predictor"
        raise design.formula.source.error("this model needs an intercept and a predictor", hint)


def check_estimable(design: Design, other_parameters: int = 0) -> None:
    """Enough rows, no empty cell in an interaction, and no column that the others add up to."""
    rows, parameters = design.sample.n, len(design.columns) + other_parameters
    if rows <= parameters:
        raise design.formula.source.error(
            f"{rows} complete rows are too few for {parameters} parameters",
            "use fewer predictors, or check why rows are missing",
        )
    for term in design.formula.terms:
        _check_cells([design.variables[node] for node in term if design.variables[node].levels])
    matrix = design.matrix
    norms = np.linalg.norm(matrix, axis=0)
    triangle = np.linalg.qr(matrix, mode="r") / np.where(norms, norms, 1)
    for position in np.flatnonzero(np.abs(np.diag(triangle)) < _ALIASED)[:1]:
        weights = np.linalg.solve(triangle[:position, :position], triangle[:position, position])
        others = [
            design.names[i]
            for i in np.flatnonzero(np.abs(weights) > 1e-6)
            if design.columns[i].parts
        ]
        column = design.columns[position]
        cause = f"is an exact combination of {listed(others)}" if others else "hardly varies"
        raise column.parts[0].variable.node.error(
            f"'{column.name}' {cause}, so it has no estimate of its own",
            "take one of them out of the formula" if others else "take it out, or centre it",
        )


def _check_cells(factors: list[ModelVariable]) -> None:
    if len(factors) < 2:
        return
    frame = pd.DataFrame({index: each.series[0] for index, each in enumerate(factors)})
    sizes = frame.groupby(list(frame), observed=False).size()
    for levels in sizes.index[sizes == 0][:1]:
        cell = " and ".join(f"{f.name} = {level}" for f, level in zip(factors, levels, strict=True))
        hint = "merge levels with `recode`, or leave the interaction out"
        raise factors[0].node.error(f"an empty cell: no row has {cell}", hint)


def runaway_direction(matrix: Array, events: Array, coefficients: Array) -> Array | None:
    """The way in which a binary model's estimates grow without end, if they do.

    At a maximum, Newton's steps vanish. Under complete or quasi-complete separation (Albert and
    Anderson, 1984) each step still adds about 1 to the linear predictor of the separated rows.
    The direction is for columns scaled to a length of 1.
    """
    scaled = matrix / np.linalg.norm(matrix, axis=0)
    signs = 2 * events - 1
    margins = signs * (matrix @ coefficients)
    for _ in range(_NEWTON_STEPS):
        half = np.clip(margins, -600, 600) / 2
        root_weights = 0.5 / np.cosh(half)
        weighted = scaled * root_weights[:, None]
        step: Array = np.linalg.lstsq(weighted, signs * np.exp(-half), 1e-14)[0]
        change = signs * (scaled @ step)
        if np.abs(change).max() < 0.05:
            return None
        margins += change
    return step


def terms_along(design: Design, direction: Array) -> list[str]:
    """The terms that move most when the coefficients of one or more equations run off this way."""
    shares = np.abs(np.atleast_2d(direction)).max(axis=0) * design.matrix.std(axis=0)
    by_term = {term: shares[columns].max() for term, columns in design.terms.items()}
    moving = (term for term, share in by_term.items() if share > 0.01 * shares.max())
    return sorted(moving, key=lambda term: -by_term[term])


def separation_error(design: Design, terms: list[str], remedy: str) -> InputError:
    node = design.columns[design.terms[terms[0]][0]].parts[0].variable.node
    return node.error(
        f"separation: {listed(terms)} predicts {design.outcome.name} perfectly for some or all "
        "rows, so no finite estimate exists",
        remedy,
    )


def no_convergence(design: Design) -> InputError:
    hint = "rescale predictors with extreme values, as by scale(x), or simplify the model"
    return design.formula.source.error("the estimates didn't converge", hint)
