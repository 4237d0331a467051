"""The kinds of analysis. Each is a package with `options.Options` and `fit.fit`."""

from importlib import import_module

from reportgen.analyses.options import AnalysisOptions

KINDS: dict[str, str] = {
    "anova": "reportgen.analyses.anova",
    "power": "reportgen.analyses.power",
    "linear": "reportgen.analyses.linear",
    "logistic": "reportgen.analyses.logistic",
    "mediation": "reportgen.analyses.mediation",
    "moderation": "reportgen.analyses.moderation",
    "describe": "reportgen.analyses.describe",
    "t_test": "reportgen.analyses.t_test",
    "mann_whitney": "reportgen.analyses.mann_whitney",
    "kruskal_wallis": "reportgen.analyses.kruskal_wallis",
    "wilcoxon": "reportgen.analyses.wilcoxon",
    "friedman": "reportgen.analyses.friedman",
    "correlation": "reportgen.analyses.correlation",
    "reliability": "reportgen.analyses.reliability",
    "crosstab": "reportgen.analyses.crosstab",
    "factor_analysis": "reportgen.analyses.factor_analysis",
    "agreement": "reportgen.analyses.agreement",
    "ordinal": "reportgen.analyses.ordinal",
    "multinomial": "reportgen.analyses.multinomial",
    "poisson": "reportgen.analyses.poisson",
    "negative_binomial": "reportgen.analyses.negative_binomial",
    "mixed": "reportgen.analyses.mixed",
    "bayes": "reportgen.analyses.bayes",
    "compare": "reportgen.analyses.compare",
}
# Pages cite the software that ran. The other kinds need only NumPy, SciPy and pandas.
WITH_STATSMODELS = frozenset({"factor_analysis"})


def options_of(kind: str) -> type[AnalysisOptions]:
    """The keys that a kind takes. Nothing heavy is imported."""
    options: type[AnalysisOptions] = import_module(f"{KINDS[kind]}.options").Options
    return options
