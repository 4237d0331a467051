"""When a result counts as significant, and the χ² and F tests that many kinds end in."""

from scipy import special

from reportgen.results.values import Message, Number, Test, message, number, p_value


def is_significant(result: Test | Number) -> bool:
    """Of a test or a p value, at the level that it carries."""
    p = result.p if isinstance(result, Test) else result
    return p.value < p.alpha


def verdict_of(result: Test | Number) -> str:
    """The last part of the key of a sentence that reports it."""
    return "some" if is_significant(result) else "none"


def significance_level(alpha: float) -> Message:
    return message("analysis.alpha", alpha=number(alpha, "alpha"))


def chi_square_test(statistic: float, df: int, alpha: float) -> Test:
    statistic = max(statistic, 0)  # rounding can leave a difference of likelihoods just below it
    return Test(
        number(statistic, "chi2"), (float(df),), p_value(special.chdtrc(df, statistic), alpha)
    )


def f_test(f: float, df1: float, df2: float, alpha: float) -> Test:
    df = float(df1), float(df2)
    return Test(number(f, "F"), df, p_value(special.fdtrc(*df, f), alpha))
