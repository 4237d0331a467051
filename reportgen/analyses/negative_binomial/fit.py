"""Negative binomial regression."""

from reportgen.analyses.negative_binomial.model import fit_model, theta_se
from reportgen.analyses.negative_binomial.options import Options
from reportgen.analyses.poisson.model import read_counts
from reportgen.analyses.poisson.report import count_findings
from reportgen.analyses.regression.report import ModelReport
from reportgen.analyses.shared.significance import chi_square_test, verdict_of
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings
from reportgen.results.values import Test, number, p_value


def fit(options: Options, dataset: Dataset) -> Findings:
    counts = read_counts(options, dataset)
    model, likelihood, poisson = fit_model(counts)
    report = ModelReport(options, counts.design, tolerance=1e-4)
    gain = model.maximum.log_likelihood - poisson.maximum.log_likelihood
    plain = chi_square_test(2 * gain, 1, options.alpha)
    # Poisson's 1/θ = 0 lies on the boundary, so half of the null distribution is at 0.
    test = Test(plain.statistic, plain.df, p_value(plain.p.value / 2, options.alpha))
    theta, se = number(model.theta, "theta"), number(theta_se(counts.y, model), "se")
    report.values |= {"theta": theta, "theta_se": se, "overdispersion": test}
    # The likelihood is flat in a large θ, and optimisers stop at different places on it.
    report.margins["theta"] = 1e-3 * se.value
    report.margins["theta_se"] = 1e-2 * se.value
    said = report.say(f"dispersion.{verdict_of(test)}", test=test, theta=theta, se=se)
    report.checks.append(said)
    return count_findings(report, counts, model, likelihood)
