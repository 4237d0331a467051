"""Poisson regression."""

from reportgen.analyses.poisson.model import fit_model, read_counts
from reportgen.analyses.poisson.options import Options
from reportgen.analyses.poisson.report import count_findings
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.shared.significance import chi_square_test, is_significant
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import number


def fit(options: Options, dataset: Dataset) -> Findings:
    counts = read_counts(options, dataset)
    model, likelihood = fit_model(counts)
    report = ModelReport(options, counts.design, tolerance=1e-4)
    pearson = float(((counts.y - model.means) ** 2 / model.means).sum())
    df = likelihood.n - likelihood.parameters
    test, ratio = chi_square_test(pearson, df, options.alpha), number(pearson / df, "dispersion")
    report.values |= {"dispersion": ratio, "overdispersion": test}
    verdict = "failed" if is_significant(test) else "passed"
    if test.p.value > 1 - options.alpha / 2:
        verdict = "under"
    said = report.say(f"dispersion.{verdict}", test=test, ratio=ratio)
    report.add_check(said, verdict == "failed")
    return count_findings(report, counts, model, likelihood)
