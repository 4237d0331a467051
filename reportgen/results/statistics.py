"""Each statistic's symbol, digits and bounds, stated once (APA 7, sections 6.36 and 6.44)."""

from typing import Literal, NamedTuple

LARGEST_LOG = 700  # of a ratio. Past this, exp() leaves the range of floats


class Statistic(NamedTuple):
    # *italic*, ~subscript~ and ^superscript^. Latin symbols are italic and Greek ones upright.
    symbol: str = ""
    digits: int = 2
    # It can't exceed 1, so it has no leading zero.
    bounded: bool = False
    # scaled: in the data's units, so a small value gets more digits and never prints as 0.00.
    # ratio: like scaled, and a value near 1 gets more digits too.
    # exact: whole when it is whole. percent: a share of 1, printed times 100.
    form: Literal["fixed", "scaled", "ratio", "exact", "percent", "p"] = "fixed"


def _bounded(symbol: str) -> Statistic:
    return Statistic(symbol, bounded=True)


def _scaled(symbol: str) -> Statistic:
    return Statistic(symbol, form="scaled")


STATISTICS: dict[str, Statistic] = {
    "number": _scaled(""),
    "exact": Statistic(form="exact"),
    "count": Statistic("*n*", form="exact"),
    "total": Statistic("*N*", form="exact"),
    "percent": Statistic(digits=1, form="percent"),
    "probability": _bounded(""),
    "df": Statistic("*df*", form="exact"),
    "df1": Statistic("*df*~1~", form="exact"),
    "df2": Statistic("*df*~2~", form="exact"),
    "p": Statistic("*p*", 3, bounded=True, form="p"),
    "p_holm": Statistic("*p*~Holm~", 3, bounded=True, form="p"),
    "p_bonferroni": Statistic("*p*~Bonf~", 3, bounded=True, form="p"),
    "p_fdr": Statistic("*p*~BH~", 3, bounded=True, form="p"),
    "alpha": Statistic("α", 3, bounded=True, form="exact"),
    "ci": Statistic("CI"),
    "cri": Statistic("CrI"),
    # Summaries
    "mean": _scaled("*M*"),
    "sd": _scaled("*SD*"),
    "se": _scaled("*SE*"),
    "median": _scaled("*Mdn*"),
    "q1": _scaled("*Q*~1~"),
    "q3": _scaled("*Q*~3~"),
    "min": _scaled("Min"),
    "max": _scaled("Max"),
    "mean_rank": Statistic("*M*~R~"),
    "mean_difference": _scaled("Δ*M*"),
    "skewness": Statistic("*Sk*"),
    "kurtosis": Statistic("*Ku*"),
    # Test statistics
    "chi2": Statistic("χ²"),
    "t": Statistic("*t*"),
    "z": Statistic("*z*"),
    "F": Statistic("*F*"),
    "shapiro_w": _bounded("*W*"),
    "mann_whitney_u": Statistic("*U*", 1, form="exact"),
    "wilcoxon_v": Statistic("*V*", 1, form="exact"),
    "kruskal_h": Statistic("*H*"),
    "ss": _scaled("*SS*"),
    "ms": _scaled("*MS*"),
    "mauchly_w": _bounded("*W*"),
    "epsilon": _bounded("ε"),
    # Regression
    "b": _scaled("*b*"),
    "beta": Statistic("β"),
    "odds_ratio": Statistic("*OR*", form="ratio"),
    "rate_ratio": Statistic("*IRR*", form="ratio"),
    "dispersion": Statistic("χ²/*df*"),
    "theta": _scaled("θ"),
    "r2_marginal": _bounded("*R*²~m~"),
    "r2_conditional": _bounded("*R*²~c~"),
    "log_likelihood": Statistic("*LL*"),
    "aic": Statistic("AIC"),
    "bic": Statistic("BIC"),
    "vif": Statistic("VIF"),
    "auc": _bounded("AUC"),
    "r2": _bounded("*R*²"),
    "r2_adjusted": _bounded("*R*²~adj~"),
    "r2_change": _bounded("Δ*R*²"),
    "durbin_watson": Statistic("*DW*"),
    "cooks_distance": _scaled("*D*"),
    "indirect": _scaled("*ab*"),
    "direct_effect": _scaled("*c*′"),
    "total_effect": _scaled("*c*"),
    "pi": Statistic("PI"),
    "r2_mcfadden": _bounded("*R*²~McF~"),
    "r2_cox_snell": _bounded("*R*²~CS~"),
    "r2_nagelkerke": _bounded("*R*²~N~"),
    "r2_tjur": _bounded("*R*²~T~"),
    # Bayesian models, and comparisons of models
    "argument": Statistic(digits=6, form="exact"),  # of a distribution, as it was given
    "positive": Statistic("Pr(*b* > 0)", 3, bounded=True, form="p"),
    "rhat": Statistic("*R̂*", 3),
    "ess": Statistic("ESS", 0),
    "mcse": _scaled("MCSE"),
    "pareto_k": Statistic("*k*"),
    "elpd": Statistic("elpd", 1),
    "elpd_diff": Statistic("Δelpd", 1),
    "elpd_se": Statistic("*SE*", 1),
    "p_loo": Statistic("*p*~loo~", 1),
    "looic": Statistic("LOOIC", 1),
    "r2_bayes": Statistic("*R*²", 3, bounded=True),
    "aic_diff": Statistic("ΔAIC"),
    # Effect sizes
    "cohens_f": Statistic("*f*"),
    "cohens_f2": _scaled("*f*²"),
    "cohens_w": Statistic("*w*"),
    "cohens_h": Statistic("*h*"),
    "eta2": _bounded("η²"),
    "eta2_partial": _bounded("η²~p~"),
    "eta2_generalized": _bounded("η²~G~"),
    "omega2": _bounded("ω²"),
    "omega2_partial": _bounded("ω²~p~"),
    "r": _bounded("*r*"),
    "cohens_d": Statistic("*d*"),
    "cohens_dz": Statistic("*d*~z~"),
    "hedges_g": Statistic("*g*"),
    "rank_biserial": _bounded("*r*~rb~"),
    "epsilon2": _bounded("ε²"),
    "kendalls_w": _bounded("*W*"),
    # Association and measurement
    "rho": _bounded("*r*~s~"),
    "tau": _bounded("τ~b~"),
    "cramers_v": _bounded("*V*"),
    "cohens_g": _bounded("*g*"),
    "cronbach_alpha": _bounded("α"),
    "mcdonald_omega": _bounded("ω"),
    "kappa": _bounded("κ"),
    "kappa_weighted": _bounded("κ~w~"),
    "icc": _bounded("ICC"),
    "kmo": _bounded("KMO"),
    "loading": _bounded("λ"),
    "communality": _bounded("*h*²"),
    "fixed": Statistic(),
    "points": Statistic(digits=1),  # a percentage, in a column that is headed %
}
