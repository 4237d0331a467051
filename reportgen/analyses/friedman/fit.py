"""Friedman's (1937) test with Kendall's W, followed by signed-rank tests of each pair."""

from reportgen.analyses.friedman.options import Options
from reportgen.analyses.shared.adjustment import adjustment_note
from reportgen.analyses.shared.columns import named
from reportgen.analyses.shared.groups import ranks, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method, Part
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.pairwise import pairs_of
from reportgen.analyses.shared.groups.rank_pairs import PAIR_PROBES, corrected_pairs, pairs_code
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.analyses.shared.significance import chi_square_test
from reportgen.data.code import Code
from reportgen.data.dataset import Dataset
from reportgen.data.factors import MAX_LEVELS
from reportgen.diagnostics import error
from reportgen.results.findings import Findings
from reportgen.results.values import message, number

_FEW_ROWS = 10  # below it, χ² is a rough guide to the statistic's distribution
_TEST = Code(
    """\
overall <- friedman.test(as.matrix(samples))
w <- overall$statistic[[1]] / (nrow(samples) * (ncol(samples) - 1))
print(overall)
print(c(W = w))""",
    """\
overall = stats.friedmanchisquare(*samples.to_numpy().T)
w = overall.statistic / (len(samples) * (samples.shape[1] - 1))
print(f"chi2 = {overall.statistic:.4f}, p = {overall.pvalue:.4g}, W = {w:.4f}")""",
)
_PROBES = PAIR_PROBES | {
    "test.statistic": Code("overall$statistic", "overall.statistic"),
    "test.df": Code("overall$parameter", "len(groups) - 1"),
    "test.p": Code("overall$p.value", "overall.pvalue"),
    "w": Code("w", "w"),
}


def fit(options: Options, dataset: Dataset) -> Findings:
    columns = named(dataset, options.repeated)
    if not 3 <= len(columns) <= MAX_LEVELS:
        raise error(
            f"'repeated' takes 3 to {MAX_LEVELS} columns, not {len(columns)}",
            options.place_of("repeated"),
            "for two measurements, use kind: wilcoxon",
        )
    design = samples.by_columns(columns, dataset, ranks=True)
    (sample,) = design.samples
    tests = {pair: ranks.signed_rank(sample, pair) for pair in pairs_of(sample)}
    chi2 = ranks.rank_chi_square(sample)
    df = len(columns) - 1
    comparison = Comparison(
        chi_square_test(chi2, df, options.alpha),
        {"w": number(chi2 / (sample.n * df), "kendalls_w")},
        pairs=corrected_pairs(tests, options.adjust, options),
    )
    test, effect = ranks.signed_rank_code("two.sided", options.confidence)
    body = Code(f"{test.r}\n{effect.r}", f"{test.python}\n{effect.python}")
    pairwise = pairs_code(body, Code("test$p.value", "test.pvalue"), options.adjust)
    few = message("friedman.few", size=number(_FEW_ROWS, "exact"))
    method = Method(
        name=message("friedman.name"),
        ranks=True,
        described=(
            message("friedman.method", **compared_names(design)),
            message("friedman.pairs", how=message(f"groups.adjust.with.{options.adjust}")),
        ),
        reported=("test", "w"),
        notes=(message("friedman.note"),),
        parts=(
            Part("fit", "friedman.code.test", _TEST),
            Part("pairwise", "friedman.code.pairs", pairwise),
        ),
        probes=_PROBES,
        pair_notes=(message("friedman.pair_note"), adjustment_note(options.adjust)),
        doubts=(few,) if sample.n < _FEW_ROWS else (),
    )
    return compare(options, design, method, [comparison], [])
