"""Analysis of variance. One factor is a comparison of groups; more make a model."""

from reportgen.analyses.anova.factorial import factorial
from reportgen.analyses.anova.layout import formula_layout, repeated_layout
from reportgen.analyses.anova.one_way.fit import one_way
from reportgen.analyses.anova.options import Options
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.expressions.formula import parse_formula
from reportgen.results.findings import Findings


def fit(options: Options, dataset: Dataset) -> Findings:
    formula = parse_formula(options.formula) if options.formula else None
    if options.outcomes or (formula and len(formula.variables) < 2):
        return one_way(options, dataset)
    if not options.equal_variances:
        raise error(
            "Welch's analysis of variance takes one factor",
            options.place_of("equal_variances"),
            "remove this key, or use kind: linear with `robust: true`",
        )
    layout = formula_layout(formula, dataset) if formula else repeated_layout(options, dataset)
    return factorial(options, dataset, layout)
