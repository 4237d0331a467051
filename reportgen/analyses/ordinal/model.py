"""An ordinal outcome, checked and fitted."""

from typing import NamedTuple

from reportgen.analyses.ordinal.estimation import cumulative_logit
from reportgen.analyses.regression.categories import Categories, outcome_categories
from reportgen.analyses.regression.checks import check_estimable, require_predictors
from reportgen.analyses.regression.design import Design
from reportgen.analyses.regression.likelihood import Likelihood
from reportgen.analyses.regression.newton import Maximum, NoMaximum, refusal
from reportgen.data.hints import sequence, variable_line
from reportgen.data.numerals import typed_number
from reportgen.diagnostics import listed
from reportgen.expressions.tree import Call


class Model(NamedTuple):
    categories: Categories
    maximum: Maximum
    likelihood: Likelihood


def fit_model(design: Design) -> Model:
    require_predictors(design)
    categories = outcome_categories(design)
    _check_order(design, categories.codes)
    cuts = len(categories.levels) - 1
    check_estimable(design, cuts - 1)
    try:
        maximum = cumulative_logit(design.matrix[:, 1:], categories.positions)
    except NoMaximum as failure:
        slopes = None if failure.direction is None else failure.direction[cuts - 1 :]
        remedy = "merge sparse levels with `recode`, or take it out of the formula"
        raise refusal(design, slopes, remedy) from None
    both = maximum.log_likelihood, categories.null_log_likelihood
    likelihood = Likelihood(*both, len(maximum.estimates), cuts, design.sample.n)
    return Model(categories, maximum, likelihood)


def _check_order(design: Design, codes: list[str]) -> None:
    """The alphabet would put "high" before "low" and "medium"."""
    outcome, node = design.outcome, design.outcome.node
    if all(typed_number(code) is not None for code in codes):
        return
    if outcome.column:
        if design.dataset.has_stated_order(outcome.column):
            return
        levels = f"levels: {sequence(codes)}"
        hint = f"from lowest to highest, {variable_line(outcome.column, levels)}"
    elif isinstance(node, Call) and node.function == "cut":
        return
    else:
        hint = "make it a column under `derive`, and list its `levels` under `variables`"
    raise node.error(f"can't tell the order of the values of {outcome.name}: {listed(codes)}", hint)
