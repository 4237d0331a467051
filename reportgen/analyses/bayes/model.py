"""A spec's model, checked to have a proper posterior."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.analyses.bayes.options import Options
from reportgen.analyses.bayes.priors import Assigned, assign_priors
from reportgen.analyses.bayes.sampling.distributions import Prior
from reportgen.analyses.bayes.sampling.families import FAMILIES, Family
from reportgen.analyses.regression import checks
from reportgen.analyses.regression.design import Design
from reportgen.analyses.sample import Array
from reportgen.analyses.shared.least_squares import LeastSquares
from reportgen.diagnostics import listed
from reportgen.results.values import Level, Value, message

_MOST_DRAWN_NUMBERS = 10_000_000


@dataclass(frozen=True, eq=False)
class Model:
    options: Options
    design: Design
    family: Family
    y: Array
    levels: tuple[Level, ...]  # of a binary outcome, the event last
    assigned: list[Assigned]

    @property
    def event(self) -> Level | None:
        return self.levels[-1] if self.levels else None

    @property
    def names(self) -> list[str]:
        return [*self.design.names, *self.family.floors]

    @cached_property
    def priors(self) -> dict[str, Prior]:
        return {name: each.prior for name, each in zip(self.names, self.assigned, strict=True)}

    @property
    def slope_priors(self) -> dict[str, Prior]:
        return {each.name: self.priors[each.name] for each in self.design.columns if each.parts}

    @property
    def labels(self) -> list[Value]:
        own = (message(f"bayes.parameter.{name}") for name in self.family.floors)
        return [*(column.label for column in self.design.columns), *own]

    @property
    def is_continuous(self) -> bool:
        return self.family.link == "identity"

    @cached_property
    def signed_by_data(self) -> list[str]:
        """The slopes whose prior allows either sign. Only they can speak to a hypothesis."""
        supports = {name: prior.support for name, prior in self.slope_priors.items()}
        return [name for name, (lower, upper) in supports.items() if lower < 0 < upper]

    @cached_property
    def centres(self) -> Array:
        """Taken off the columns, so that the intercept's prior is about the average row."""
        if not self.design.formula.intercept:
            return np.zeros(len(self.design.columns))
        return np.append(0.0, self.design.matrix[:, 1:].mean(axis=0))


def build_model(options: Options, design: Design) -> Model:
    family, levels = FAMILIES[options.family], list[Level]()
    if not design.columns:
        raise options.formula.error("this model has no coefficient", "write outcome ~ predictor")
    if family.link == "logit":
        from reportgen.analyses.logistic.estimation import binary_outcome

        outcome = binary_outcome(design, options.event)
        y, levels = outcome.events, [outcome.other, outcome.event]
    else:
        y = np.asarray(design.numeric_outcome(), float)
        _check_outcome(design, family, y)
    checks.check_estimable(design, len(family.floors))
    assigned = assign_priors(design, family, y, options.priors)
    model = Model(options, design, family, y, tuple(levels), assigned)
    if options.draws * len(assigned) > _MOST_DRAWN_NUMBERS:
        raise options.formula.error(
            f"{options.draws:,} draws of {len(assigned)} parameters are too many",
            f"the limit is {_MOST_DRAWN_NUMBERS:,} numbers: lower `draws`",
        )
    if not model.is_continuous:
        _check_separation(model)
    elif LeastSquares(design.matrix, y).is_exact:
        raise design.outcome.node.error(
            f"the predictors give {design.outcome.name} exactly, so sigma has no posterior",
            "take out the predictor that the outcome was computed from",
        )
    return model


def _check_outcome(design: Design, family: Family, y: Array) -> None:
    outcome = design.outcome
    if np.ptp(y) == 0:
        cause = f"{outcome.name} has the same value in all {len(y):,} rows used"
        raise outcome.node.error(cause, "check `filter` and `missing`")
    if family.link == "log" and len(odd := y[(y < 0) | (y != np.round(y))]):
        raise outcome.node.error(
            f"{outcome.name} is no count in {len(odd):,} of its rows, as in {odd[0]:g}",
            f"{family.name} needs whole numbers from 0 up; use `family: gaussian` for measurements",
        )


def _check_separation(model: Model) -> None:
    """Where the likelihood never falls again, only the prior can hold a coefficient.

    A flat one leaves the posterior improper, and a Cauchy leaves it with no mean or variance.
    """
    from reportgen.analyses.logistic.estimation import maximum_likelihood

    design, y = model.design, model.y
    priors = [model.priors[name] for name in design.names]
    loose = [j for j, prior in enumerate(priors) if not prior.has_variance]
    if not loose or y.all():
        return
    # A heavy-tailed intercept gives way to a slope that pulls on it.
    if design.formula.intercept and priors[0].name == "student_t":
        loose = sorted({0, *loose})
    matrix, events = (design.matrix - model.centres)[:, loose], np.minimum(y, 1)
    if model.family.link == "log":
        # A positive count holds its row's prediction from both sides, as two outcomes would.
        matrix, events = np.vstack([matrix, matrix[y > 0]]), np.append(events, 0 * y[y > 0])
    start = maximum_likelihood(matrix, events).coefficients
    if (direction := checks.runaway_direction(matrix, events, start)) is None:
        return
    moved = np.abs(direction) > 0.01 * np.abs(direction).max()
    columns = [design.columns[j] for j in np.array(loose)[moved] if design.columns[j].parts]
    if columns:
        what = "perfectly" if model.event else "to be zero"
        node = columns[0].parts[0].variable.node
        raise node.error(
            f"separation: {listed(dict.fromkeys(column.term for column in columns))} predicts "
            f"{design.outcome.name} {what} for some or all rows, so under a flat or Cauchy "
            "prior the posterior is improper or has no variance",
            'give the slopes a prior with a variance, as in `priors: {b: "normal(0, 2.5)"}`',
        )
