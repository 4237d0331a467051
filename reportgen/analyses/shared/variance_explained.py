"""Shares of variance from an F test, with intervals from the noncentral F (Steiger, 2004)."""

from scipy.optimize import brentq
from scipy.special import ncfdtr

from reportgen.data.code import Code

_FAR = 50  # a noncentrality this many times the statistic's own is past any limit
LIMIT_MARGIN = 1e-6  # for `verify`: R's noncentral F has 9 decimals
# For listings. effectsize's own search for these limits can stop 4e-4 short.
ETA2_LIMIT_CODE = Code(
    """\
eta2_limit <- Vectorize(function(f, df1, df2, below) {
  excess <- function(ncp) pf(f, df1, df2, ncp) - below
  if (excess(0) <= 0) return(0)
  ncp <- uniroot(excess, c(0, f * df1 + 1), extendInt = "downX", tol = 1e-10)$root
  ncp / (ncp + df2)
})""",
    f"""\
def eta2_limit(f, df1, df2, below):
    def excess(ncp):
        return np.nan_to_num(stats.ncf.cdf(f, df1, df2, ncp)) - below
    ncp = optimize.brentq(excess, 0, {_FAR} * (f * df1 + 10)) if excess(0) > 0 else 0
    return ncp / (ncp + df2)""",
)


def partial_eta2(f: float, df1: float, df2: float) -> float:
    return f * df1 / (f * df1 + df2)


def partial_omega2(f: float, df1: float, n: int) -> float:
    """For a between-subjects effect. A negative estimate counts as 0, as in effectsize."""
    return max(0.0, (f - 1) * df1 / ((f - 1) * df1 + n))


def eta2_limits(f: float, df1: float, df2: float, confidence: float) -> tuple[float, float]:
    """Two-sided. A noncentrality λ becomes λ / (λ + df2), as in effectsize."""

    def limit(below: float) -> float:
        def excess(noncentrality: float) -> float:
            # SciPy gives NaN where the probability underflows.
            return max(0.0, float(ncfdtr(df1, df2, noncentrality, f))) - below

        if excess(0) <= 0:
            return 0.0
        noncentrality = float(brentq(excess, 0, _FAR * (f * df1 + 10), rtol=1e-12))
        return noncentrality / (noncentrality + df2)

    return limit((1 + confidence) / 2), limit((1 - confidence) / 2)
