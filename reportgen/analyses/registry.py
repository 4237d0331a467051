"""The kinds of analysis. Each is a package of that name, with `options.Options` and `fit.fit`."""

from importlib import import_module

from reportgen.spec.analysis import AnalysisOptions

KINDS = (
    "anova",
    "power",
    "linear",
    "logistic",
    "mediation",
    "moderation",
    "describe",
    "t_test",
    "mann_whitney",
    "kruskal_wallis",
    "wilcoxon",
    "friedman",
    "correlation",
    "reliability",
    "crosstab",
    "factor_analysis",
    "agreement",
    "ordinal",
    "multinomial",
    "poisson",
    "negative_binomial",
    "mixed",
    "bayes",
    "compare",
)


def options_of(kind: str) -> type[AnalysisOptions]:
    """The keys that a kind takes. Nothing heavy is imported."""
    options: type[AnalysisOptions] = import_module(f"reportgen.analyses.{kind}.options").Options
    return options
