"""Agreement between raters."""

from reportgen.analyses.agreement.icc import icc_findings
from reportgen.analyses.agreement.kappa import kappa_findings
from reportgen.analyses.agreement.options import Options
from reportgen.analyses.shared.columns import named
from reportgen.data.dataset import Dataset
from reportgen.diagnostics import error
from reportgen.results.findings import Findings


def fit(options: Options, dataset: Dataset) -> Findings:
    raters, place = named(dataset, options.raters), options.place_of("raters")
    if len(raters) < 2:
        raise error("agreement needs two raters or more", place, "write, say, raters: [a, b]")
    if options.method == "icc":
        return icc_findings(options, dataset, raters)
    if len(raters) > 2:
        hint = "declare an analysis for each pair; for ratings in numbers, add 'method: icc'"
        raise error(f"Cohen's kappa compares two raters, not {len(raters)}", place, hint)
    return kappa_findings(options, dataset, raters)
