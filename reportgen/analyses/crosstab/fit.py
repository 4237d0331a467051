"""A table of counts, and the test that suits how its cases were sampled."""

from reportgen.analyses.crosstab.independence import independence
from reportgen.analyses.crosstab.options import Options
from reportgen.analyses.crosstab.symmetry import symmetry
from reportgen.analyses.shared.columns import Named, named
from reportgen.analyses.shared.counts import cross, square
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.findings import Findings


def fit(options: Options, dataset: Dataset) -> Findings:
    pair = named(dataset, options.variables or options.paired)
    if len(pair) != 2:
        raise error("a crosstab needs exactly two columns", pair[0].place, "name two, not a range")
    weights = Named(str(options.weights), options.weights.place()) if options.weights else None
    counts = (square if options.paired else cross)(dataset, pair, weights)
    if options.alternative != "two.sided" and counts.table.shape != (2, 2):
        problem = "only a table of 2 × 2 has a one-sided test"
        raise error(problem, options.place_of("alternative"), "remove 'alternative'")
    return (symmetry if options.paired else independence)(options, dataset, counts)
