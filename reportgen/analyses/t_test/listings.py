"""R and Python code for the t tests."""

from reportgen.analyses.shared.groups.code import alternative_argument, level_argument
from reportgen.analyses.shared.groups.comparison import Part
from reportgen.analyses.t_test.options import Options
from reportgen.data.code import Code
from reportgen.expressions.literals import python_number

PROBES = {
    "test.statistic": Code("test$statistic", "test.statistic"),
    "test.df": Code("test$parameter", "test.df"),
    "test.p": Code("test$p.value", "test.pvalue"),
    "mu": Code("test$null.value", "mu"),
    "estimate": Code("mean(interval)", "np.mean(interval)"),
    "se": Code("test$stderr", "se"),
    "lower": Code("interval[1]", "interval[0]"),
    "upper": Code("interval[2]", "interval[1]"),
    "ci.lower": Code("interval[1]", "interval[0]"),
    "ci.upper": Code("interval[2]", "interval[1]"),
    "normality.statistic": Code("normality$statistic", "normality.statistic"),
    "normality.p": Code("normality$p.value", "normality.pvalue"),
} | {
    f"{size}{path}": Code(f"{name}{r}", f"{name}[{index}]")
    for size, name in (("d", "cohen"), ("g", "hedges"))
    for index, (path, r) in enumerate(
        [("", "[[1]]"), ("_ci.lower", "$CI_low"), ("_ci.upper", "$CI_high")]
    )
}

# The arguments of t.test and of effectsize, SciPy's call, and d's standardiser and the SE.
_VARIANTS = {
    "welch": (
        "x, y",
        "x, y, pooled_sd = FALSE",
        "ttest_ind(x, y, equal_var=False",
        "sd = np.sqrt((x.var() + y.var()) / 2)\nse = np.hypot(x.sem(), y.sem())",
    ),
    "student": (
        "x, y, var.equal = TRUE",
        "x, y",
        "ttest_ind(x, y",
        "sd = np.sqrt(np.average([x.var(), y.var()], weights=groups.n - 1))\n"
        "se = sd * np.sqrt(1 / len(x) + 1 / len(y))",
    ),
    "paired": (
        "x, y, paired = TRUE",
        "x - y",
        "ttest_rel(x, y",
        "sd, se = (x - y).std(), (x - y).sem()",
    ),
    "one": ("x, mu = mu", "x, mu = mu", "ttest_1samp(x, mu", "sd, se = x.std(), x.sem()"),
}


def parts(variant: str, options: Options, *, tests_normality: bool) -> tuple[Part, ...]:
    r_test, r_size, python_test, spread = _VARIANTS[variant]
    if options.mu is None:
        named = Code(
            "x <- samples[[1]]\ny <- samples[[2]]", "x, y = (x for _, x in samples.items())"
        )
    else:
        mu = python_number(options.mu)
        named = Code(f"x <- samples[[1]]\nmu <- {mu}", f"x = samples.iloc[:, 0]\nmu = {mu}")
    side, level = alternative_argument(options.alternative), options.confidence
    r_level = level_argument("conf.level", level)
    two_sided = Code(f"t.test({r_test}{r_level})", f"stats.{python_test})")
    interval = two_sided if side.r else Code("test", "test")
    test = Code(
        f"{named.r}\ntest <- t.test({r_test}{side.r}{r_level})\n"
        f"interval <- {interval.r}$conf.int\nprint(test)",
        f"{named.python}\ntest = stats.{python_test}{side.python})\n"
        f"interval = {interval.python}.confidence_interval({level})\n"
        'print(f"t = {test.statistic:.4f}, df = {test.df:.2f}, p = {test.pvalue:.4g}")\n'
        'print("CI:", np.round(interval, 4))',
    )
    tails = f"[{(1 + level) / 2:.12g}, {(1 - level) / 2:.12g}]"
    r_size += level_argument("ci", level)
    size = Code(
        f"cohen <- effectsize::cohens_d({r_size})\nhedges <- effectsize::hedges_g({r_size})\n"
        'print(cohen)\ncat("\\n\\n")\nprint(hedges)',
        f"""{spread}
bounds = special.nctdtrinc(test.df, {tails}, test.statistic)
cohen = np.array([test.statistic, *bounds]) * se / sd
hedges = cohen * special.poch((test.df - 1) / 2, 0.5) / np.sqrt(test.df / 2)
print(pd.DataFrame({{"d": cohen, "g": hedges}}, index=["size", "lower", "upper"]))""",
    )
    steps = [
        Part("fit", f"t_test.code.{variant}", test),
        Part("effect", "t_test.code.effect", size),
    ]
    if tests_normality:
        tested = "x - y" if variant == "paired" else "x"
        check = Code(
            f"normality <- shapiro.test({tested})\nprint(normality)",
            f"normality = stats.shapiro({tested})\n"
            'print(f"W = {normality.statistic:.4f}, p = {normality.pvalue:.4g}")',
        )
        steps.append(Part("checks", "t_test.code.normality", check))
    return tuple(steps)
