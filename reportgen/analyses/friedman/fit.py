"""Friedman's (1937) test with Kendall's W, followed by signed-rank tests of each pair."""

from reportgen.analyses.friedman.options import Options
from reportgen.analyses.shared.adjustment import adjustment_note
from reportgen.analyses.shared.columns import named
from reportgen.analyses.shared.groups import ranks, samples
from reportgen.analyses.shared.groups.comparison import Comparison, Method
from reportgen.analyses.shared.groups.findings import compare
from reportgen.analyses.shared.groups.pairwise import pairs_of
from reportgen.analyses.shared.groups.sentences import compared_names
from reportgen.analyses.shared.significance import chi_square_test
from reportgen.data.dataset import Dataset
from reportgen.data.factors import MAX_LEVELS
from reportgen.diagnostics import error
from reportgen.results.findings import Findings
from reportgen.results.values import message, number

_FEW_ROWS = 10  # below it, χ² is a rough guide to the statistic's distribution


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
    chi2, df = ranks.rank_chi_square(sample), len(columns) - 1
    comparison = Comparison(
        chi_square_test(chi2, df, options.alpha),
        {"w": number(chi2 / (sample.n * df), "kendalls_w")},
        pairs=ranks.corrected_pairs(tests, options.adjust, options),
    )
    few = message("friedman.few", size=number(_FEW_ROWS, "exact"))
    method = Method(
        name=message("friedman.name"),
        folder="friedman",
        ranks=True,
        described=(
            message("friedman.method", **compared_names(design)),
            message("friedman.pairs", how=message(f"groups.adjust.with.{options.adjust}")),
        ),
        reported=("test", "w"),
        notes=(message("friedman.note"),),
        pair_notes=(message("friedman.pair_note"), adjustment_note(options.adjust)),
        doubts=(few,) if sample.n < _FEW_ROWS else (),
    )
    return compare(options, design, method, [comparison])
